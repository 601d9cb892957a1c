<scene number="5" en="Market" it="Mercato" de="Markt" fr="Marché" es="Mercado" nl="Markt">
  <defs>
    <pattern id="cobbles" width="230" height="120" patternUnits="userSpaceOnUse">
      <path d="M0 0h230v120H0z" fill="#e6ddd0" stroke="none"/>
      <path d="M24 20h36M96 20h30M60 50h40M170 80h34M140 106h30M20 96h22M180 34h20" stroke="#d5c8b5" line="22"/>
    </pattern>
  </defs>

  <!-- The town -->
  <path is="sky" d="M0 0h2000v740H0z" fill="#c9e9fa"/>
  <put art="town-cloud" at="1030 170" w="170"/><put art="town-cloud" at="440 140" w="150" flip=""/><put art="town-cloud" at="1620 135" w="140"/>
  <path is="hill" d="M900 400q200-110 460-30v370H900z" fill="#b1cc33"/>
  <g is="hot-air-balloon" transform="translate(1205 76)"><path is="rope" d="M-20 140l-8 46M20 140l8 46" line="3"/><path d="M-22 142q-46-44-46-78Q-66 0 0 0t68 64q0 34-46 78z" fill="#b399c8"/><path d="M-8 142Q-60 30 0 0q60 30 8 142z" fill="#fff"/><g is="pig"><path d="M-18 166l-4-18 16 8M18 166l4-18-16 8" fill="#ffa7c0" line="3"/><circle cy="174" r="20" fill="#ffa7c0" line="3"/><ellipse cy="178" rx="9" ry="6" fill="#f28b9f" line="2.5"/><path d="M-8 167v.1M8 167v.1" line="5"/></g><path is="basket" d="M-32 188h64l-6 34h-52z" fill="#c98f4e"/></g>
  <g is="tree"><path is="trunk" d="M1040 310h32l6 110h-44z" fill="#a57939"/><path is="treetop" d="M1010 336q-44-4-36-44q-14-40 24-54q10-44 56-36q42-16 60 24q40 14 26 54q12 44-32 54q-24 18-48 2q-28 14-50 0z" fill="#5c9e31"/><g is="apple"><put art="🍎" is="" at="1012 306" h="40"/><put art="🍎" is="" at="1060 262" h="40"/><put art="🍎" is="" at="1098 312" h="40"/></g></g>
  <g is="house" no="paper">
    <path is="wall" no="wood" d="M40 740V210h50v-46h50v-46h50V80h80v38h50v46h50v46h40v530z" fill="#f2a99b"/>
    <path is="brick" d="M66 250h40v18H66zM82 268h40v18H82zM342 226h40v18h-40zM358 244h40v18h-40zM150 168h40v18h-40z" fill="#d9806f" line="2.5"/>
    <path is="shutter" d="M132 206h38v134h-38zM290 206h38v134h-38z" fill="#5fb3a1"/><path is="window" d="M170 206h120v134H170z" fill="#fff6d8"/><circle is="window" yes="round" no="square" cx="230" cy="150" r="24" fill="#f2fbff"/>
  </g>
  <g is="house" no="paper">
    <path is="chimney" yes="square" no="round" d="M660 114h50v86h-50zM652 96h66v18h-66z" fill="#d9806f"/>
    <path is="wall" no="wood" d="M410 230h374v510H410z" fill="#fbe7a8"/><g is="roof"><path d="M394 240l56-90h280l56 90z" fill="#c9563c"/><path d="M432 180h316M414 210h352" line="2.5"/></g>
    <path is="window" d="M670 266h76v100h-76zM708 266v100" fill="#f2fbff"/>
  </g>
  <g is="tower" yes="pointed" no="round wood">
    <path d="M780 220h180v520H780z" fill="#d8cfc4"/><path is="roof" yes="pointed" no="square" d="M764 224L870 66l106 158z" fill="#6b8fa8"/>
    <path is="arch" no="wood pointed" d="M826 350v-66q0-44 44-44t44 44v66z" fill="#4b4f5c"/><path is="bell" d="M838 328q10-8 10-30q2-24 22-24t22 24q0 22 10 30h-24q-8 16-16 0z" fill="#f1b31c"/>
    <g is="clock" no="square wood"><circle cx="870" cy="436" r="60" fill="#fff"/><path d="M870 382v8M870 490v-8M816 436h8M924 436h-8"/><path is="hand.clock" d="M870 396v40l-26-12" line="6"/></g>
  </g>
  <g is="house" no="paper">
    <path is="wall" no="wood" d="M1290 740V250l160-160 176 176v474z" fill="#fff6e2"/><path is="beam" yes="wood" d="M1300 256h300M1300 260v130M1600 260v130M1304 380l70-120M1596 380l-70-120M1450 110v140M1380 170l66 80M1520 170l-66 80" tube="14" stroke="#8a5f36"/>
    <path is="roof" yes="pointed" no="square" d="M1276 262L1450 88l174 174" tube="26" stroke="#c9563c"/><path is="window" d="M1400 280h100v86h-100zM1450 280v86" fill="#bfe6fa"/>
  </g>
  <g is="house" no="paper">
    <path is="wall" no="wood" d="M1624 190h340v550h-340z" fill="#b9c8ee"/><g is="roof"><path d="M1612 196l44-90h320v90z" fill="#7d7d90"/><path d="M1642 136h330M1628 166h340M1700 106v30M1880 106v30M1670 136v30M1920 136v30M1710 166v30M1880 166v30" line="2.5"/><path is="skylight" d="M1756 122h76l8 58h-92z" fill="#bfe6fa"/></g>
    <path is="window" d="M1770 222h120v130h-120z" fill="#4b4f5c"/><path is="shutter" d="M1734 222h36v130h-36zM1890 222h36v130h-36z" fill="#fff"/>
  </g>
  <g is="ground"><path is="paving-stone" d="M0 740h2000v680H0z" fill="url(#cobbles)"/></g>

  <!-- Breakfast upstairs -->
  <g is="man"><g is="grandfather" transform="translate(222 268) scale(.68)"><path is="pyjamas" d="M-58 106q0-54 58-54t58 54z" fill="#92d3f5"/><path d="M-30 62v42M0 60v44M30 62v42" stroke="#fff" line="5"/><path is="arm" d="M46 84l54 12 22-20" tube="28" stroke="#92d3f5"/><g is="head"><g art="face-dozing" is="face"/><g art="hair-sparse" is="hair" color="#e8e8e8"/></g><g art="hand" is="hand" transform="translate(120 80) rotate(50) scale(.8)"/>
    <g is="cup" no="wood paper" transform="translate(164 76)"><path d="M-30-50h64Q34 0 2 0t-32-50z" fill="#fff"/><ellipse is="coffee" also="tea" cx="2" cy="-50" rx="32" ry="11" fill="#6a462f"/></g></g></g>
  <g is="window-box" yes="wood"><path is="leaf" d="M156 346q0-26 20-14q14-16 28 0q14-14 28 0q14-14 28 0q20-14 30 2q16-2 14 12z" fill="#77b255"/><g is="flower"><g art="market-daisy" transform="translate(166 328)"/><g art="market-daisy" transform="translate(208 336)"/><g art="market-daisy" transform="translate(250 332)"/></g><path d="M150 344h160l-8 32H158z" fill="#c98f4e"/></g>

  <!-- A cat goes fishing from upstairs -->
  <g is="cat" transform="translate(1830 300)">
    <path d="M-40 52q0-40 40-40t40 40z" fill="#f4aa41"/><path is="ear" yes="pointed" no="round" d="M-38-22l-2-40 32 20zM38-22l2-40L8-42z" fill="#f4aa41"/><ellipse cy="-8" rx="44" ry="37" fill="#f4aa41"/>
    <path is="eye" d="M-22-12v.1M8-12v.1" line="10"/><path d="M-12 0h8l-4 5zM-20 10q8 6 12-5q4 11 12 5" line="3"/><path is="whisker" d="M-30 2l-26-2M-30 10l-24 8M20 2l30-2M20 10l28 8" line="2.5"/><circle is="paw" cx="-34" cy="42" r="13" fill="#fff"/>
  </g>

  <!-- The fountain -->
  <g is="fountain" yes="liquid round noise" transform="translate(862 900)">
    <ellipse cy="-76" rx="124" ry="32" fill="#d0cfce"/><ellipse is="water" arguable="edible" cy="-76" rx="106" ry="22" fill="#92d3f5"/>
    <path d="M-22-76q12-50 6-110h32q-6 60 6 110z" fill="#d0cfce"/><path d="M-70-214H70q-14 38-70 38t-70-38z" fill="#d0cfce"/>
    <path is="water" arguable="edible" d="M0-218v-70q-8-44-40-20q-14 16-16 46M0-288q8-44 40-20q14 16 16 46M-68-210q-22 30-22 124M68-210q22 30 22 124" tube="13" stroke="#92d3f5"/>
    <path is="paper-boat" d="M-86-84h20l16-34 16 34h20l-16 22h-40z" fill="#fff" line="3"/>
    <path d="M-124-76q10 32 124 32t124-32v50Q114 6 0 6t-124-32z" fill="#b9b8b6"/><path d="M-70-46v44M0-44V6M70-46v44" line="3"/>
  </g>

  <!-- Fruit and vegetables -->
  <g is="stall" id="greengrocer" yes="wood"><path d="M90 450h620v330H90z" fill="#e9f3d6"/><path is="pole" yes="wood" d="M90 470v470M710 470v470" tube="18" stroke="#c98f4e"/>
    <g is="awning">
      <path d="M96 386H157L133 452v14Q99 508 66 466v-14zM218 386H278L266 452v14Q233 508 200 466v-14zM339 386H400L400 452v14Q367 508 333 466v-14zM461 386H522L534 452v14Q500 508 467 466v-14zM582 386H643L667 452v14Q634 508 600 466v-14z" fill="#5c9e31"/>
      <path d="M157 386H218L200 452v14Q166 508 133 466v-14zM278 386H339L333 452v14Q300 508 266 466v-14zM400 386H461L467 452v14Q433 508 400 466v-14zM522 386H582L600 452v14Q567 508 534 466v-14zM643 386H704L734 452v14Q701 508 667 466v-14z" fill="#fff"/><path d="M66 452H734" line="3"/>
    </g>
  </g>
  <g is="man"><g is="greengrocer" transform="translate(330 566) scale(.85)">
    <path is="arm" d="M40 84l70 30 40-46" tube="32" stroke="#ea5a47"/><path is="arm" d="M-40 84l-44 50 10 80" tube="32" stroke="#ea5a47"/>
    <path is="shirt" d="M-60 190V96q0-44 60-44t60 44v94z" fill="#ea5a47"/><path is="apron" d="M-36 190V60h10v26h52V60h10v130z" fill="#1e50a0"/>
    <g art="hand" is="hand" transform="translate(148 70) rotate(36) scale(.85)"/>
    <g is="head"><g art="face-gasping" is="face"/><g art="hair-sparse" is="hair" color="#3f3f3f"/><path is="moustache" d="M16 22q-20-8-34 10q20 4 34-4q12 8 28 2q-10-16-28-8z" fill="#3f3f3f"/></g>
    <path is="cap" no="pointed" d="M-54-22q-8-46 50-42q40 2 50 28l24 10q-50 2-124 4z" fill="#9b9b9a"/>
  </g></g>
  <g is="garlic"><path d="M150 486v30" line="3"/><put art="🧄" is="" at="138 556" h="56"/><put art="🧄" is="" at="164 590" h="56"/><put art="🧄" is="" at="138 622" h="56"/></g>
  <g is="chilli"><path d="M222 486v80" line="3"/><put art="🌶️" is="" at="212 560" h="64" turn="-30"/><put art="🌶️" is="" at="226 594" h="64" turn="-30"/><put art="🌶️" is="" at="212 626" h="64" turn="-30"/></g>
  <g is="scales" yes="moves" transform="translate(545 690)"><path d="M-8-96h16v20H-8z" fill="#9b9b9a"/><path d="M-52-116H52q-8 22-52 22t-52-22z" fill="#d0cfce"/><path d="M-46 0l10-78h72L46 0z" fill="#fff"/><g is="gauge"><circle cy="-40" r="26" fill="#d5eefb"/><path d="M0-40l12-14" stroke="#d22f27"/></g><put art="🍇" is="grape" at="0 -110" w="84" turn="70"/></g>
  <put art="🍍" is="pineapple" at="652 672" h="160" recolour="#a57939:#f1b31c #6a462f:#e27022"><path d="M26 40l18 20M32 33l15 17M46 40L28 60M40 33L25 50" line="2.5"/></put>
  <path joins="greengrocer" d="M84 740h632v190H84z" fill="#8a5f36"/>
  <g transform="translate(165 780)">
    <g is="apple"><put art="🍎" is="" at="-23 -66" size="60" turn="-10"/><put art="🍎" is="" at="23 -66" size="60" turn="10"/><put art="🍎" is="" at="-46 -34" size="60"/><put art="🍎" is="" at="46 -34" size="60"/><put art="🍎" is="" at="0 -32" size="60"/></g>
    <g is="crate" art="fruit-crate"><g is="label"><path d="M-24-38h48v32h-48z" fill="#fff" line="3"/><text is="number" y="-13" font-size="25" text-anchor="middle" fill="#000" stroke="none">2</text></g></g>
  </g>
  <g transform="translate(322 780)">
    <g is="pear"><put art="🍐" is="" at="-23 -66" size="60" turn="10"/><put art="🍐" is="" at="23 -66" size="60" turn="30"/><put art="🍐" is="" at="-46 -34" size="60" turn="20"/><put art="🍐" is="" at="46 -34" size="60" turn="20"/><put art="🍐" is="" at="0 -32" size="60" turn="20"/></g>
    <g is="crate" art="fruit-crate"><g is="label"><path d="M-24-38h48v32h-48z" fill="#fff" line="3"/><text is="number" y="-13" font-size="25" text-anchor="middle" fill="#000" stroke="none">3</text></g></g>
  </g>
  <g transform="translate(479 780)">
    <g is="lemon"><put art="🍋" is="" at="-23 -66" size="60" turn="10"/><put art="🍋" is="" at="23 -66" size="60" turn="30"/><put art="🍋" is="" at="-46 -34" size="60" turn="20"/><put art="🍋" is="" at="46 -34" size="60" turn="20"/><put art="🍋" is="" at="0 -32" size="60" turn="20"/></g>
    <g is="crate" art="fruit-crate"><g is="label"><path d="M-24-38h48v32h-48z" fill="#fff" line="3"/><text is="number" y="-13" font-size="25" text-anchor="middle" fill="#000" stroke="none">1</text></g></g>
  </g>
  <g transform="translate(636 780)">
    <g is="strawberry"><put art="🍓" is="" at="-23 -66" size="60" turn="-10"/><put art="🍓" is="" at="23 -66" size="60" turn="10"/><put art="🍓" is="" at="-46 -34" size="60"/><put art="🍓" is="" at="46 -34" size="60"/><put art="🍓" is="" at="0 -32" size="60"/></g>
    <g is="crate" art="fruit-crate"><g is="label"><path d="M-24-38h48v32h-48z" fill="#fff" line="3"/><text is="number" y="-13" font-size="25" text-anchor="middle" fill="#000" stroke="none">4</text></g></g>
  </g>
  <g transform="translate(165 916)">
    <g is="broccoli"><put art="🥦" is="" at="-23 -66" size="60" turn="-10"/><put art="🥦" is="" at="23 -66" size="60" turn="10"/><put art="🥦" is="" at="-46 -34" size="60"/><put art="🥦" is="" at="46 -34" size="60"/><put art="🥦" is="" at="0 -32" size="60"/></g>
    <g is="crate" art="fruit-crate"><g is="label"><path d="M-24-38h48v32h-48z" fill="#fff" line="3"/><text is="number" y="-13" font-size="25" text-anchor="middle" fill="#000" stroke="none">2</text></g></g>
  </g>
  <g transform="translate(322 916)">
    <g is="tomato"><put art="🍅" is="" at="-23 -66" size="60" turn="-10"/><put art="🍅" is="" at="23 -66" size="60" turn="10"/><put art="🍅" is="" at="-46 -34" size="60"/><put art="🍅" is="" at="46 -34" size="60"/><put art="🍅" is="" at="0 -32" size="60"/></g>
    <g is="crate" art="fruit-crate"><g is="label"><path d="M-24-38h48v32h-48z" fill="#fff" line="3"/><text is="number" y="-13" font-size="25" text-anchor="middle" fill="#000" stroke="none">3</text></g></g>
  </g>
  <g transform="translate(479 916)">
    <g is="aubergine"><put art="🍆" is="" at="-23 -66" size="60" turn="-30"/><put art="🍆" is="" at="23 -66" size="60" turn="-10"/><put art="🍆" is="" at="-46 -34" size="60" turn="-20"/><put art="🍆" is="" at="46 -34" size="60" turn="-20"/><put art="🍆" is="" at="0 -32" size="60" turn="-20"/></g>
    <g is="crate" art="fruit-crate"><g is="label"><path d="M-24-38h48v32h-48z" fill="#fff" line="3"/><text is="number" y="-13" font-size="25" text-anchor="middle" fill="#000" stroke="none">2</text></g></g>
  </g>
  <g transform="translate(636 916)">
    <g is="onion"><put art="🧅" is="" at="-23 -66" size="60" turn="-10"/><put art="🧅" is="" at="23 -66" size="60" turn="10"/><put art="🧅" is="" at="-46 -34" size="60"/><put art="🧅" is="" at="46 -34" size="60"/><put art="🧅" is="" at="0 -32" size="60"/></g>
    <g is="crate" art="fruit-crate"><g is="label"><path d="M-24-38h48v32h-48z" fill="#fff" line="3"/><text is="number" y="-13" font-size="25" text-anchor="middle" fill="#000" stroke="none">1</text></g></g>
  </g>
  <g is="monkey" yes="soft" transform="translate(600 372)">
    <path is="tail" d="M30-14q60 6 56-36q-4-26-26-16q-8 10 2 16" tube="13" stroke="#8a5f36"/>
    <path is="leg" no="edible" d="M-12-12l-30 8 2 40h-14M16-10l-8 46h14" tube="18" stroke="#8a5f36"/><ellipse cy="-36" rx="32" ry="38" fill="#8a5f36"/><ellipse is="tummy" cx="-4" cy="-30" rx="17" ry="22" fill="#f6d9a0" stroke="none"/>
    <path is="arm" d="M-20-56l-40 10-20-24M22-56l16 30" tube="16" stroke="#8a5f36"/>
    <g is="banana"><path d="M-100-134l8-2q28 30 22 62q-4 18-24 30q-8-2-4-10q16-30-2-80z" fill="#fcea2b"/><path d="M-100-134l8-2" stroke="#6a462f" line="7"/></g><circle is="paw" cx="-80" cy="-68" r="11" fill="#f6d9a0"/>
    <path is="ear" yes="round" no="pointed" d="M-38-100v.1M38-100v.1" tube="28" stroke="#f6d9a0"/><circle cy="-100" r="36" fill="#8a5f36"/><path is="face" d="M0-114q-22-16-26 6q0 8 4 12q-10 28 22 28t22-28q4-4 4-12q-4-22-26-6z" fill="#f6d9a0" line="3"/><path is="eye" d="M-12-104v.1M10-104v.1" line="8"/><path d="M-12-86q12 12 24 0" line="3"/>
  </g>

  <!-- Cheese and honey -->
  <g is="stall" id="dairy" yes="wood"><path d="M1010 460h360v310h-360z" fill="#fff6d8"/><path is="pole" yes="wood" d="M1010 480v450M1370 480v450" tube="18" stroke="#c98f4e"/>
    <g is="awning">
      <path d="M1020 396H1077L1057 462v14Q1023 518 990 476v-14zM1133 396H1190L1190 462v14Q1157 518 1123 476v-14zM1247 396H1303L1323 462v14Q1290 518 1257 476v-14z" fill="#f4aa41"/>
      <path d="M1077 396H1133L1123 462v14Q1090 518 1057 476v-14zM1190 396H1247L1257 462v14Q1223 518 1190 476v-14zM1303 396H1360L1390 462v14Q1357 518 1323 476v-14z" fill="#fff"/><path d="M990 462H1390" line="3"/>
    </g>
  </g>
  <g is="woman"><g is="shopkeeper" transform="translate(1190 574) scale(-.82 .82)">
    <path is="arm" d="M40 84l34 56-20 70M-40 84l-34 56 20 70" tube="30" stroke="#b399c8"/><path is="dress" d="M-56 220V96q0-44 56-44t56 44v124z" fill="#b399c8"/><path is="necklace" yes="round" d="M-28 60q28 46 56 0" stroke="#fff" line="10" stroke-dasharray="0 12"/>
    <g is="head"><g art="face-laughing" is="face"/><g art="hair-bob" is="hair" color="#f4c44e"/></g>
  </g></g>
  <g is="sausage"><path d="M1046 494v20M1084 494v30" line="3"/><path d="M1046 524q-12 40 0 84M1084 534q12 40 0 84" tube="28" stroke="#c9563c"/><path d="M1038 548l8 2M1036 578l8 2M1084 560l8 2M1086 590l8 2" stroke="#fff" line="3"/></g>
  <g is="pretzel" transform="translate(1316 566)"><path d="M0-72v50" line="3"/><path d="M-30 36L14-14q16-22 30 0Q56 42 0 42t-44-56q14-22 30 0l44 50" tube="17" stroke="#c98f4e"/><path d="M-46 4v.1M-12 42v.1M14 42v.1M46 4v.1M30-24v.1M-30-24v.1" stroke="#fff" line="5"/></g>
  <g is="tablecloth" no="round paper"><path d="M1000 736h380v150h-380z" fill="#fff"/><path d="M1002 800h376M1002 850h376M1040 770v114M1100 770v114M1160 770v114M1220 770v114M1280 770v114M1340 770v114" stroke="#f7b9b2" line="22" stroke-linecap="butt"/><path d="M1000 736h380v150h-380zM1000 768h380"/></g>
  <g is="jar" arguable="liquid" transform="translate(1062 758)"><rect x="-42" y="-92" width="84" height="92" rx="18" fill="#f2fbff"/><path is="honey" d="M-42-72h84v54Q42 0 24 0h-48q-18 0-18-18z" fill="#f1b31c"/><path is="lid" no="square paper" d="M-36-108h72v18h-72z" fill="#ea5a47"/><path is="label" no="square" d="M-10-56h20l10 17-10 17h-20l-10-17z" fill="#fff" line="3"/></g>
  <put art="🧀" is="cheese" no="round" at="1182 758" w="124"/>
  <g is="bottle" yes="liquid" transform="translate(1282 758)"><path d="M-13-124h26v24q14 12 14 28V0h-54v-72q0-16 14-28z" fill="#f2fbff"/><path is="milk" d="M-27-74h54V0h-54z" fill="#fff"/><path is="bottle-top" d="M-16-134h32v12h-32z" fill="#61b2e4"/><path d="M-27-46h54v20h-54z" fill="#61b2e4" line="3"/></g>
  <g is="bottle" yes="liquid" transform="translate(1342 758)"><path is="cork" d="M-7-130H7v16H-7z" fill="#c98f4e"/><path d="M-10-116h20v28q14 8 14 22V0h-48v-66q0-14 14-22z" fill="#e6f5dc"/><path is="oil" d="M-24-64h48V0h-48z" fill="#d9d23a"/></g>

  <!-- The fishmonger -->
  <g is="stall" id="fishmonger" yes="wood"><path d="M1430 450h490v320h-490z" fill="#e3f4f7"/><path is="pole" yes="wood" d="M1430 470v470M1920 470v470" tube="18" stroke="#c98f4e"/>
    <g is="awning">
      <path d="M1440 386H1499L1476 452v14Q1443 508 1410 466v-14zM1558 386H1616L1609 452v14Q1576 508 1542 466v-14zM1675 386H1734L1741 452v14Q1708 508 1675 466v-14zM1792 386H1851L1874 452v14Q1841 508 1808 466v-14z" fill="#3f86c9"/>
      <path d="M1499 386H1558L1542 452v14Q1509 508 1476 466v-14zM1616 386H1675L1675 452v14Q1642 508 1609 466v-14zM1734 386H1792L1808 452v14Q1774 508 1741 466v-14zM1851 386H1910L1940 452v14Q1907 508 1874 466v-14z" fill="#fff"/><path d="M1410 452H1940" line="3"/>
    </g>
  </g>
  <g is="man"><g is="fishmonger" transform="translate(1580 572) scale(.85)" recolour="#fadcbc:#c19a65 #e27022:#4a3426">
    <path is="arm" d="M44 84l56 30 20-40M-44 84l-44 40 4 60" tube="32" stroke="#fcea2b"/><path is="raincoat" d="M-62 220V96q0-44 62-44t62 44v124z" fill="#fcea2b"/><g art="hand" is="hand" transform="translate(120 76) rotate(24) scale(.85)"/>
    <g is="head"><path is="beard" id="beard" d="M-48 16q-14 76 56 80q56-8 44-80z" fill="#e27022"/><g art="face-gasping" is="face"/><path joins="beard" d="M-44 28q20 4 34 20q22 14 42-2l18-22q4 60-42 66q-50-4-52-62z" fill="#e27022" stroke="none"/></g>
    <g is="woolly-hat"><circle is="pompom" cx="-6" cy="-86" r="13" fill="#fff"/><path d="M-50-34q0-46 48-46t52 46z" fill="#d22f27"/><rect x="-55" y="-42" width="110" height="22" rx="9" fill="#d22f27"/></g>
  </g></g>
  <g is="fishing-rod" yes="wood"><path d="M1800 346L1700 236" tube="10" stroke="#a57939"/><path is="fishing-line" d="M1700 236l60 270" line="3.5"/></g>
  <put art="mackerel" at="1764 654" h="156" turn="84"/>
  <put art="🦑" is="squid" yes="edible" at="1868 650" h="156" recolour="#f4aa41:#ffa7c0 #e27022:#e67a94"/>
  <g joins="fishmonger"><path d="M1424 800h502v124h-502z" fill="#7fb2dd"/><path d="M1424 884h502" line="3"/></g>
  <g is="bunting" yes="paper pointed" no="soft"><path d="M1436 804h60l-30 56zM1556 804h60l-30 56zM1676 804h60l-30 56zM1796 804h60l-30 56z" fill="#fff"/><path d="M1496 804h60l-30 56zM1616 804h60l-30 56zM1736 804h60l-30 56zM1856 804h60l-30 56z" fill="#f28b82"/></g>
  <path is="ice" id="ice" d="M1424 800l10-100 30-12 26 10 40-12 40 12 36-10 44 10 40-12 40 12 44-10 40 10 40-12 36 12 26 2 10 100z" fill="#f2fbff"/>
  <g joins="ice" fill="#d5eefb" line="2.5"><path is="ice-cube" d="M1452 712l24-6 6 24-24 6zM1714 716l24 4-4 24-24-4zM1720 764l24-6 6 24-24 6zM1450 768l22 4-4 22-22-4z"/></g>
  <put art="swordfish" at="1570 790" w="262"/>
  <put art="🦞" is="lobster" yes="pointed" at="1826 792" w="170" turn="-80"/>
  <g is="seagull" transform="translate(1500 396)"><path is="leg" no="edible" d="M-6-30V0h-12M12-30V0h12" stroke="#f4aa41" line="6"/><path d="M14-100q4-20 22-20q22 2 20 28q8 62-56 64q-40-2-66-40q50 6 76-8z" fill="#fff"/><path is="wing" no="edible" d="M24-66Q0-26-72-70q50-12 96 4z" fill="#aab4c2"/><path is="beak" d="M54-106l28 8-26 8z" fill="#f1b31c" line="3"/><circle is="eye" cx="40" cy="-103" r="2.5" fill="#000"/></g>

  <!-- The customers -->
  <g is="seal" transform="translate(1566 1086)">
    <path is="tail" d="M-60-14l-34-50q-12 24 0 40q-12 8-10 26z" fill="#8793a3"/>
    <path d="M-72-6q36-36 46-132q6-56 50-54q26 2 36 26q30 4 24 24q-4 16-30 20q30 80-4 122z" fill="#aab4c2"/><path is="fin" d="M6-60q-2 44-30 64q50 6 62-50z" fill="#8793a3"/><path is="fin" d="M52-92q30 8 62-14q0 40-54 44z" fill="#8793a3"/>
    <circle is="eye" cx="40" cy="-162" r="3.5" fill="#000"/><circle is="nose" cx="80" cy="-156" r="6" fill="#000"/><path d="M72-134q-16 4-24-6" line="3"/><path is="whisker" d="M60-148l-30 2M60-144l-26 12" line="2"/>
    <path is="bow-tie" d="M44-112l-24-14v28l48-28v28z" fill="#8967aa"/>
  </g>
  <g is="banknote" transform="translate(1660 986) rotate(-70)"><path d="M0 0h104v52H0z" fill="#b9dfa5"/><circle cx="52" cy="26" r="17" fill="#fff" line="3"/><text is="number" x="52" y="35" font-size="25" text-anchor="middle" fill="#000" stroke="none">5</text></g>
  <g is="bear" yes="soft" transform="translate(1120 880)">
    <path is="leg" no="edible" d="M-36 200v70h-18M36 200v70h18" tube="50" stroke="#a57939"/><path is="arm" d="M-50 80l-50-10-14-44" tube="40" stroke="#a57939"/>
    <ellipse cy="136" rx="80" ry="98" fill="#a57939"/><ellipse is="tummy" cx="-8" cy="152" rx="48" ry="60" fill="#e2b075" stroke="none"/><path is="arm" d="M54 84l40 56-6 30" tube="40" stroke="#a57939"/>
    <path is="ear" yes="round" no="pointed" d="M-44-44v.1M44-44v.1" tube="42" stroke="#a57939"/><g is="head"><ellipse rx="62" ry="56" fill="#a57939"/><ellipse is="snout" cx="-16" cy="18" rx="30" ry="24" fill="#e2b075"/><ellipse is="nose" cx="-20" cy="7" rx="9" ry="6" fill="#000"/><path is="tongue" d="M-22 29q0 22 14 16q4-6 0-17z" fill="#ffa7c0" line="3"/><path d="M-32 24q14 10 30 0" line="3"/><path is="eye" d="M-34-16v.1M8-16v.1" line="11"/></g>
    <g is="scarf"><path d="M20 60l6 62h26l-6-68z" fill="#5fb3a1"/><path d="M-46 52q46 24 92 0" tube="22" stroke="#5fb3a1"/></g>
  </g>
  <g is="list" yes="square" transform="translate(944 826) rotate(-8)"><path d="M0 0h68v100H0z" fill="#fff"/><path d="M12 20h44M12 40h36M12 60h44M12 80h26" stroke="#1e50a0" line="3"/></g>
  <g is="basket" no="square" transform="translate(1212 1150)"><path is="handle" no="wood" d="M-50-50q0-54 46-54t54 54" tube="11" stroke="#e2b075"/><g is="egg" yes="round" fill="#fff6e2"><ellipse cx="-28" cy="-52" rx="16" ry="21"/><ellipse cx="30" cy="-52" rx="16" ry="21"/><ellipse cx="1" cy="-56" rx="16" ry="21"/></g><path d="M-60-50H60L46 4h-92z" fill="#e2b075"/><path d="M-54-24H54M-26-50l4 54M26-50L22 4M0-50V4" line="2.5"/></g>
  <g is="bee" yes="pointed"><g art="market-bee" transform="translate(964 548) rotate(20)"/><g art="market-bee" transform="translate(982 632) rotate(-6)"/></g>

  <!-- Grandmother's bag has split -->
  <g is="woman"><g is="grandmother" id="grandmother" transform="translate(730 950) scale(.95)">
    <path is="leg" no="edible" d="M-24 290v52M26 290v52" tube="24" stroke="#fadcbc"/><g art="shoe" is="shoe" no="pointed" color="#6a462f" transform="translate(-26 342) scale(.8)"/><g art="shoe" is="shoe" no="pointed" color="#6a462f" transform="translate(30 342) scale(.8)"/>
    <path is="arm" d="M-40 86l-50 46-4 40" tube="30" stroke="#e67a94"/>
    <g is="coat"><path d="M-54 96q0-44 54-44t54 44l20 200H-74z" fill="#e67a94"/><path d="M8 90v206" line="3"/><path is="button" no="wood" d="M-8 124v.1M-8 164v.1M-8 204v.1" tube="13" stroke="#fff"/><path is="collar" d="M-40 58l8 34 40-14 30 14 4-34z" fill="#fff"/></g>
    <g art="hand" is="hand" transform="translate(-94 166) rotate(180) scale(.8)"/>
    <g is="head"><circle is="bun" cx="-22" cy="-84" r="24" fill="#e8e8e8"/><g art="face-smiling" is="face"/><g art="hair-curls" is="hair" color="#e8e8e8"/><path is="glasses" d="M-19 1a15 15 0 1 0 0-.1M18 0a15 15 0 1 0 0-.1M11 0h7M-19 0l-22-3" line="3"/></g>
  </g></g>
  <path is="walking-stick" d="M660 1146q0-22-20-22t-20 22v158" tube="13" stroke="#8a5f36"/>
  <put art="🥖" is="baguette" at="826 1100" h="190" turn="-38"/>
  <g is="leek" transform="translate(872 1070) rotate(16)"><path d="M-12-70l-22-60 22 8 10 24 6-40 16 10-4 30 20-16-24 46z" fill="#5c9e31"/><path d="M-12 0v-72h24V0z" fill="#f3f7c8"/></g>
  <path is="paper-bag" d="M786 1044l14 8 14-8 14 8 14-8 14 8 14-8 14 8 12-8v124l-14-14-12 20-14-22-18 16-10-14-42 14z" fill="#dcb67f"/>
  <g joins="grandmother"><path is="arm" d="M770 1030l14 66 50 8" tube="28" stroke="#e67a94"/><g art="hand" is="hand" transform="translate(836 1104) rotate(90) scale(.75)"/></g>
  <g is="potato"><put art="🥔" is="" at="862 1226" h="56" turn="30"/><put art="🥔" is="" at="842 1290" h="58" turn="80"/><put art="🥔" is="" at="900 1296" h="54" turn="-20"/></g>
  <g is="orange"><put art="🍊" is="" at="936 1232" h="62" turn="30"/><put art="🍊" is="" at="964 1330" h="64" turn="70"/></g>

  <!-- The flower seller has a customer too -->
  <g is="sunflower" yes="round" arguable="smells"><path is="stem" d="M130 1240v-200M170 1240q10-80 50-130" tube="11" stroke="#5c9e31"/><path is="leaf" d="M130 1150q-46 0-52-42q46-2 52 42z" fill="#77b255"/><g art="sunflower-head" transform="translate(130 1010)"/><g art="sunflower-head" transform="translate(226 1084) scale(.85)"/></g>
  <g is="bucket"><path d="M88 1196h124l-14 130h-96z" fill="#aab4c2"/><path d="M91 1214h118" line="3"/><path is="handle" no="wood" d="M90 1214q8 66 60 66t60-66" tube="10" stroke="#6b7684"/></g>
  <g is="rose"><path is="stem" d="M280 1270l-24-66M286 1270l4-90M292 1270l32-60" tube="9" stroke="#5c9e31"/><g art="rose-head" transform="translate(250 1196)"/><g art="rose-head" transform="translate(326 1200)"/><g art="rose-head" transform="translate(290 1162)"/></g>
  <g is="vase"><path d="M260 1240h54l-8 18q26 20 20 48q-4 26-20 36h-38q-16-10-20-36q-6-28 20-48z" fill="#61b2e4"/><path d="M252 1296q9-12 18 0t17 0t17 0t18 0" stroke="#fff"/></g>
  <g is="goat" transform="translate(500 1330)">
    <path is="tail" d="M76-122l22-28" tube="15" stroke="#fff"/><path is="leg" no="edible" d="M-40-70v60M-14-70v56M44-70v56M70-80v70" tube="18" stroke="#fff"/><path is="hoof" d="M-50-14h20V0h-20zM-24-18h20v14h-20zM34-18h20v14H34zM60-14h20V0H60z" fill="#3f3f3f"/>
    <path d="M-74-176l40-14q10 50 40 54h50q34 4 30 44q-4 34-40 34h-70q-44-4-50-118z" fill="#fff"/><path d="M14-134h40q10 40-20 42t-20-42z" fill="#c98f4e" stroke="none"/>
    <path is="horn" d="M-66-214q0-46 44-42q-26 12-24 46z" fill="#c98f4e"/><path is="beard" d="M-108-160q-4 26 8 40q10-16 12-38z" fill="#d0cfce"/>
    <g is="head"><path d="M-80-216q44-10 46 26q0 24-56 34q-36 2-32-22q10-18 42-38z" fill="#fff"/><path is="ear" d="M-44-204q34-12 46 10q-24 14-46-10z" fill="#c98f4e"/><circle is="eye" cx="-74" cy="-196" r="3" fill="#000"/><path d="M-112-180v.1M-112-166q14 2 22-6"/></g>
    <path is="cowbell" d="M-68-132h20l6 28h-32z" fill="#f1b31c"/>
  </g>
  <g is="tulip" transform="translate(396 1168) rotate(-48)"><path is="stem" d="M0 0v-64" tube="9" stroke="#5c9e31"/><path is="leaf" d="M0-24q28-4 32-36Q4-56 0-24z" fill="#77b255"/><path is="petal" d="M-20-106l12 12 8-16 8 16 12-12q8 50-20 50t-20-50z" fill="#b399c8"/></g>
  <g is="rabbit" transform="translate(580 1062)"><circle is="tail" yes="round soft" no="pointed" cx="44" cy="-18" r="13" fill="#fff"/><path d="M-26 0q-16-60 24-64q44 6 42 64z" fill="#d0cfce"/><path is="ear" d="M-26-92q-16-50 2-50q14 8 12 48zM-6-94q6-50 22-44q8 14-10 50z" fill="#d0cfce"/><ellipse cx="-16" cy="-74" rx="29" ry="25" fill="#d0cfce"/><circle is="eye" cx="-26" cy="-78" r="2.5" fill="#000"/><path d="M-44-70v.1" stroke="#e67a94" line="9"/><path is="paw" d="M-38-5h24M-10-40l-26-2" tube="14" stroke="#fff"/></g>
  <put art="🥕" is="carrot" at="492 1048" w="120" turn="205"/>
  <g is="box" yes="paper square" no="wood" transform="translate(350 1060) scale(.95)"><g is="mushroom"><g art="market-mushroom" transform="translate(-42 -58) rotate(-12) scale(.9)"/><g art="market-mushroom" transform="translate(42 -58) rotate(12) scale(.9)"/><g art="market-mushroom" transform="translate(0 -70) scale(1.1)"/></g><path d="M-64-62H64V0H-64z" fill="#dcb67f"/><g is="label"><path d="M-24-46h48v32h-48z" fill="#fff" line="3"/><text is="number" y="-21" font-size="25" text-anchor="middle" fill="#000" stroke="none">3</text></g></g>
  <put art="town-pigeon" at="1306 402" w="122"/>

  <!-- The busker, and a mole who came up to listen -->
  <g is="man"><g is="musician" id="busker" transform="translate(1372 930) scale(-.95 .95)" recolour="#fadcbc:#8d5a36">
    <path is="trousers" d="M-50 210H50l8 156H12L0 260l-12 106h-46z" fill="#3f6b5b"/><g art="shoe" is="shoe" no="pointed" color="#d22f27" transform="translate(-36 368) scale(-.85 .85)"/><g art="shoe" is="shoe" no="pointed" color="#d22f27" transform="translate(36 368) scale(.85)"/>
    <path is="arm" d="M-40 84l-58 40 10 30M40 84l58 40-10 30" tube="30" stroke="#fff"/><path is="waistcoat" d="M-54 216V96q0-44 54-44t54 44v120z" fill="#8967aa"/><path is="shirt" d="M-22 54L0 104l22-50z" fill="#fff"/>
    <g is="head"><g art="face-laughing" is="face"/><g art="hair-curls" is="hair" color="#2b2b2b"/></g>
  </g></g>
  <put art="🪗" is="accordion" yes="moves" at="1372 1140" w="190" recolour="#781e32:#d22f27"/>
  <g joins="busker" recolour="#fadcbc:#8d5a36"><g art="hand" is="hand" transform="translate(1274 1076) rotate(80) scale(.75)"/><g art="hand" is="hand" transform="translate(1470 1076) rotate(-80) scale(-.75 .75)"/></g>
  <g is="note.music" fill="#000"><path d="M1240 930v-52l36-10v52" fill="none" line="5"/><ellipse cx="1231" cy="931" rx="10" ry="7"/><ellipse cx="1267" cy="921" rx="10" ry="7"/><path d="M1262 1004v-46q6 14 18 18" fill="none" line="5"/><ellipse cx="1253" cy="1005" rx="10" ry="7"/></g>
  <g is="top-hat" transform="translate(1240 1340)"><path d="M-42-70h84L38 0h-76z" fill="#3f3f3f"/><path is="ribbon" d="M-42-58h84v18h-84z" fill="#ea5a47"/><ellipse is="brim" yes="round" cy="-72" rx="62" ry="17" fill="#3f3f3f"/><g is="coin" yes="round" fill="#fcea2b" line="3"><circle cx="-22" cy="-80" r="13"/><circle cx="22" cy="-80" r="13"/><circle cy="-86" r="13"/></g></g>
  <ellipse is="hole" cx="1086" cy="1318" rx="66" ry="22" fill="#3f3f3f"/>
  <g is="mole" transform="translate(1086 1330)"><path d="M-38 0q-10-96 38-96T38 0q-38 10-76 0z" fill="#6b6b7b"/><path is="eye" d="M-6-62v.1M20-62v.1" line="8"/><ellipse is="nose" cx="12" cy="-46" rx="11" ry="8" fill="#ffa7c0" line="3"/><path d="M-2-30q10 8 20 0" line="3"/><path is="paw" d="M-54 0q0-20 16-18t14 22zM54 0q0-20-16-18T24 4z" fill="#ffa7c0" line="3"/></g>
  <g is="manhole-cover" yes="round" transform="translate(1080 1226) rotate(-10)"><ellipse rx="64" ry="19" fill="#9b9b9a"/><ellipse rx="42" ry="10" line="3"/></g>

  <!-- The prize pumpkin, and a crab on the run -->
  <path is="puddle" d="M1456 1206q10-28 70-22q70-12 90 12q8 22-44 24q-20 18-66 10q-60 0-50-24z" fill="#bfe6fa"/>
  <g is="bucket" transform="translate(1590 1150) rotate(-100)"><path d="M-50-46H50L38 50h-76z" fill="#ea5a47"/><ellipse cy="-46" rx="50" ry="18" fill="#a83228"/><path is="handle" no="wood" d="M50-40q20 50-30 60" line="5"/></g>
  <g is="crab" yes="pointed" transform="translate(1540 1312)"><path is="leg" no="edible" d="M-30 4l-26 6-8 20M-24 14l-16 8-2 12M30 4l26 6 8 20M24 14l16 8 2 12M-30-8l-22-16M30-8l22-16" tube="10" stroke="#ea5a47"/><path is="pincer" d="M-52-20q-30-8-18-42l14 20 10-22q20 30-6 44zM52-20q30-8 18-42L56-42 46-64q-20 30 6 44z" fill="#ea5a47"/><path d="M-13-20v-16M13-20v-16"/><ellipse rx="40" ry="25" fill="#ea5a47"/><g is="eye"><path d="M-13-40v.1M13-40v.1" tube="19" stroke="#fff"/><path d="M-14-40v.1M12-40v.1" line="7"/></g><path d="M-14 2q14 12 28 0" line="3"/></g>
  <g is="pumpkin" id="pumpkin" transform="translate(1790 1140)"><ellipse rx="124" ry="92" fill="#e8862e"/><ellipse rx="82" ry="92" fill="#f49a3c"/><ellipse rx="32" ry="92" fill="#f4aa41"/></g>
  <g is="wheelbarrow" no="wood" transform="translate(1790 1190)"><path d="M70 50l14 96" tube="14" stroke="#9b9b9a"/><path d="M-140 0h270L84 76H-84z" fill="#5c9e31"/><path is="handle" yes="wood" d="M-100 108L60 72l78-30" tube="16" stroke="#c98f4e"/><g is="wheel" no="wood"><circle cx="-100" cy="108" r="44" fill="#3f3f3f"/><circle cx="-100" cy="108" r="22" fill="#d0cfce"/></g></g>
  <g joins="pumpkin"><g is="rosette" yes="paper" transform="translate(1866 1140)"><path d="M-14 10l-12 60 14-8 10 12L2 14l8 60 8-12 14 6-16-60z" fill="#1e50a0"/><circle r="27" fill="#1e50a0"/><circle r="17" fill="#fff" line="3"/><text is="number" y="9" font-size="24" text-anchor="middle" fill="#000" stroke="none">1</text></g></g>
  <g is="girl" transform="translate(1806 922) scale(-.78 .78)" recolour="#fadcbc:#e0b287">
    <path is="leg" no="edible" d="M0 166l44 6 8 60M20 160l62 6 12 54" tube="28" stroke="#fadcbc"/><g art="shoe" is="shoe" no="pointed" color="#fff" transform="translate(54 234) scale(.7)"/><g art="shoe" is="shoe" no="pointed" color="#fff" transform="translate(96 222) scale(.7)"/>
    <path is="arm" d="M-34 84l-60 10-24-40" tube="26" stroke="#fadcbc"/><path is="dress" d="M-44 92q0-40 44-40t44 40l16 84q-60 22-118 0z" fill="#ea5a47"/><path is="spot" d="M-20 96v.1M18 110v.1M-30 146v.1M4 150v.1M36 152v.1" stroke="#fff" line="9"/><path is="arm" d="M34 80l22 44 4 28" tube="24" stroke="#fadcbc"/>
    <g is="head"><g art="face-laughing" is="face"/><g art="hair-bob" is="hair" color="#3f3f3f"/></g><g art="hand" is="hand" transform="translate(-118 56) rotate(-20) scale(.75)"/>
  </g>
  <g is="ice-cream" yes="pointed" transform="translate(1906 984) rotate(4)"><path is="cone.ice-cream" d="M-22-58h44L0 0z" fill="#e2b075"/><circle cy="-70" r="23" fill="#ffa7c0"/><circle cy="-100" r="20" fill="#8a5f36"/><path is="drop" d="M12 14q-16 26 0 26t0-26z" fill="#ffa7c0" line="3"/></g>

  <drawing id="market-bee" is="bee" viewBox="-40 -50 80 80"><path d="M-3-11q-22-30-2-28q9 4 5 27q4-30 18-24q7 9-14 25z" fill="#fff" line="3"/><path d="M-22-4l-12 4 12 4z" fill="#000" line="2"/><ellipse rx="24" ry="16" fill="#fcea2b"/><path d="M-11-11v22M2-13v26" line="6"/><path d="M14-3v.1" line="6"/></drawing>
  <drawing id="market-daisy" is="flower" viewBox="-30 -30 60 60"><path d="M-5-7a7 7 0 1 1 10 0a7 7 0 1 1 3 10a7 7 0 1 1-8 6a7 7 0 1 1-8-6a7 7 0 1 1 3-10z" fill="#fff" line="2.5"/><circle r="4.5" fill="#f1b31c" stroke="none"/></drawing>
  <drawing id="market-mushroom" is="mushroom" viewBox="-40 -60 80 80"><path d="M-9 10v-34H9v34z" fill="#fff6e2"/><path d="M-26-20q0-28 26-28t26 28z" fill="#b87d3f"/><path d="M-11-29v.1M2-39v.1M12-28v.1" stroke="#fff6e2" line="6"/></drawing>
  <drawing id="sunflower-head" is="" viewBox="-70 -70 140 140"><path is="petal" d="M30 0Q50 0 58 16Q43 25 26 15Q43 25 42 42Q25 43 15 26Q25 43 16 58Q0 50 0 30Q0 50 -16 58Q-25 43 -15 26Q-25 43 -42 42Q-43 25 -26 15Q-43 25 -58 16Q-50 0 -30 0Q-50 0 -58 -16Q-43 -25 -26 -15Q-43 -25 -42 -42Q-25 -43 -15 -26Q-25 -43 -16 -58Q-0 -50 -0 -30Q-0 -50 16 -58Q25 -43 15 -26Q25 -43 42 -42Q43 -25 26 -15Q43 -25 58 -16Q50 -0 30 -0z" fill="#fcea2b"/><circle is="seed" r="25" fill="#6a462f"/><path d="M-10-8v.1M8-10v.1M0 2v.1M-10 11v.1M12 8v.1" stroke="#c98f4e" line="5"/></drawing>
  <drawing id="rose-head" is="" viewBox="-40 -40 80 80"><path d="M-24-10q0-18 16-16q14-8 24 4q14 6 8 22q2 20-16 22q-12 10-24-2q-16-10-8-30z" fill="#ea5a47"/><path d="M0 0q8-2 4-9q-14-6-16 8q4 18 20 10q10-8 6-20" line="2.5"/></drawing>
  <drawing id="mackerel" is="fish" viewBox="0 0 170 90"><path is="tail" d="M128 45l36-26q-10 26 0 52z" fill="#3f86c9"/><path is="fin" d="M60 22l30-16 8 22zM70 68l22 14 4-20z" fill="#3f86c9"/><path d="M6 45q56-56 130 0Q62 101 6 45z" fill="#92d3f5"/><path is="scale.fish" d="M64 30q9 7 0 14q9 7 0 14M82 30q9 7 0 14q9 7 0 14M100 37q9 7 0 14" line="2.5"/><path d="M46 28q10 16 0 34" line="3"/><circle is="eye" cx="30" cy="41" r="2.5" fill="#000"/></drawing>
  <drawing id="swordfish" yes="smells edible" viewBox="0 0 270 100"><path is="tail" d="M226 58l38-42q-14 42 0 78z" fill="#1e50a0"/><path is="fin" d="M116 34q6-26 40-28q-8 18 4 32z" fill="#1e50a0"/><path d="M4 54l72-6q60-38 158 10q-90 50-158 2z" fill="#6b8fc8"/><path d="M92 66q60 6 120-2q-64 28-120 2z" fill="#fff" stroke="none"/><path is="fin" d="M124 60l30 24-4-26z" fill="#1e50a0" line="3"/><circle is="eye" cx="98" cy="51" r="2.5" fill="#000"/></drawing>
  <drawing id="fruit-crate" is="crate" viewBox="-80 -60 160 70"><path d="M-75-44H75V0H-75z" fill="#e2b075"/><path d="M-60-44V0M60-44V0M-60-22H60" line="3"/></drawing>
</scene>
