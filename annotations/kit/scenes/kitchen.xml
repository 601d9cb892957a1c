<scene number="1" en="Kitchen" it="Cucina" de="Küche" fr="Cuisine" es="Cocina" nl="Keuken">
  <drawing id="puppy" is="dog" viewBox="0 0 280 200">
    <path is="tail" d="M228 110q34-8 34-50" tube="18" stroke="#a57939"/>
    <path d="M118 140l10 42M198 140l-4 42" tube="26" stroke="#d0cfce"/>
    <path d="M90 96h116q34 0 34 36v58h-30l-6-36h-88l-12 36H74l10-50z" fill="#fff"/>
    <path d="M160 96h46q4 36-24 34t-22-34z" fill="#a57939"/><path zone="paw" d="M60 170h190v30H60z"/>
    <path is="collar.pet" d="M80 118q22 2 40-22" tube="15" stroke="#ea5a47"/>
    <path d="M48 56q6-38 42-36q42 4 36 52q-6 40-62 40q-46 0-48-28q-2-24 32-28z" fill="#fff"/>
    <path is="ear" d="M96 24q42-6 46 52q-4 26-24 16q-18-20-22-68z" fill="#a57939"/>
    <ellipse is="nose" cx="20" cy="72" rx="10" ry="8" fill="#000"/><circle is="eye" cx="70" cy="56" r="4" fill="#000"/><path d="M30 98q30 6 44-10"/>
  </drawing>
  <drawing id="kitchen-roll" viewBox="0 0 140 140">
    <path d="M62 8v12" tube="12" stroke="#c98f4e"/><path d="M94 28h28v96H94z" fill="#fff"/><path d="M30 22h64v106H30z" fill="#fff"/>
    <path d="M42 46v.1M62 60v.1M82 46v.1M42 78v.1M82 78v.1M62 92v.1M42 110v.1M82 110v.1M109 60v.1M109 92v.1" stroke="#92d3f5" line="8"/><path d="M22 128h80v8H22z" fill="#c98f4e"/>
  </drawing>

  <defs>
    <pattern id="paper" width="90" height="90" patternUnits="userSpaceOnUse">
      <path d="M0 0h90v90H0z" fill="#fdf0cf" stroke="none"/><path d="M0 0h34v90H0z" fill="#fae6b4" stroke="none"/>
    </pattern>
    <pattern id="tiles" width="56" height="56" patternUnits="userSpaceOnUse">
      <path d="M0 0h56v56H0z" fill="#e3f4f7" stroke="#a9cfd8" line="3"/>
    </pattern>
    <clipPath id="pane"><path d="M1040 140h360v330h-360z"/></clipPath>
  </defs>

  <!-- The room -->
  <path is="wall" d="M0 0h2000v900H0z" fill="url(#paper)"/>
  <path is="tile" d="M470 504h1530v150H470z" fill="url(#tiles)"/>
  <g is="floor" yes="wood">
    <path d="M0 890h2000v530H0z" fill="#ecd0a4"/>
    <path d="M0 960h2000M0 1040h2000M0 1130h2000M0 1235h2000M300 960l-20 80M640 890l-12 70M560 1040l-18 90M900 1130l-8 105M200 1235l-36 120M1200 1235l8 120M1500 1130l20 105M1840 960l26 80M700 1235l-14 120" stroke="#c9a571" line="3"/>
  </g>

  <!-- The window, and a guest for breakfast -->
  <g is="window" id="window"><path d="M1022 122h396v366h-396z" fill="#fff"/></g>
  <g clip-path="url(#pane)">
    <g joins="window"><path is="sky" d="M1040 140h360v330h-360z" fill="#bfe6fa"/></g>
    <g is="sun"><path d="M1150 158v-14M1150 262v14M1098 210h-14M1202 210h14M1113 173l-10-10M1187 173l10-10M1113 247l-10 10M1187 247l10 10" stroke="#f1b31c" line="6"/><circle cx="1150" cy="210" r="40" fill="#fcea2b"/></g>
    <path is="hill" d="M1030 400q120-80 240-20t140-20v120h-380z" fill="#b1cc33"/>
    <g is="tree"><path is="trunk" d="M1128 430l4-60h18l4 60z" fill="#a57939"/><path is="leaf" d="M1104 376a24 24 0 0 1-2-44a28 28 0 0 1 40-30a28 28 0 0 1 38 30a24 24 0 0 1-2 44q-36 12-74 0z" fill="#5c9e31"/></g>
    <g is="giraffe">
      <path d="M1290 290l50-30q30 110 50 220h-76q-6-100-24-190z" fill="#f4c44e"/>
      <path d="M1318 336q10-18 26-10q12 22-8 30q-14 2-18-20zM1336 392q12-14 26-4q12 28-10 34q-18-2-16-30zM1326 448q14-14 28-2l4 24h-28z" fill="#a57939" stroke="none"/>
      <path zone="neck" d="M1280 250h120v230h-120z"/>
      <g is="horn" arguable="pointed"><path d="M1292 226l-6-42M1320 226l6-42" tube="11" stroke="#f4c44e"/><circle cx="1285" cy="180" r="9" fill="#a57939"/><circle cx="1327" cy="180" r="9" fill="#a57939"/></g>
      <path is="ear" d="M1336 242q10-34 42-28q-6 32-42 28z" fill="#f4c44e"/>
      <path d="M1272 228q40-22 66 8q18 40-30 66l-46 26q-40 6-38-30q4-16 22-32z" fill="#f4c44e"/>
      <path d="M1236 276q36 4 44 42l-18 10q-40 6-38-30q2-10 12-22z" fill="#fadcbc"/>
      <circle is="eye" cx="1296" cy="256" r="4" fill="#000"/><path d="M1238 296v2M1244 314q14 4 24-6"/>
    </g>
  </g>
  <path joins="window" d="M1040 140h360v330h-360z"/>
  <path is="windowsill" yes="square" d="M1000 480h440v22h-440z" fill="#fff"/>
  <g is="curtain"><path d="M985 108h100q0 170-66 250q22 50 16 110h-50z" fill="#f28b82"/><path d="M1018 112q4 130-16 240M1052 112q0 120-42 240M985 358h34" line="3"/></g>
  <g is="curtain"><path d="M1470 108h-90q0 170 56 250q-22 50-16 110h50z" fill="#f28b82"/><path d="M1440 112q-4 130 14 240M1410 112q0 120 36 240M1470 358h-34" line="3"/></g>
  <path d="M968 106h520" is="curtain-rail" yes="wood" tube="14" stroke="#a57939"/>

  <!-- Shelves on the right -->
  <g is="shelf"><path d="M1510 250h410v18h-410z" fill="#c98f4e"/><path d="M1550 268v30l28-30M1880 268v30l-28-30" fill="#c98f4e"/></g>
  <put art="teapot" at="1590 250" w="145"/>
  <g is="jar" arguable="liquid"><put art="🍯" is="honey" at="1725 250" h="102"/></g>
  <g is="book"><path d="M1800 250v-135h34v135z" fill="#61b2e4"/><path d="M1800 140h34M1800 226h34"/></g>
  <g is="book" transform="rotate(-16 1872 250)"><path d="M1872 250v-128h36v128z" fill="#5c9e31"/><path d="M1872 146h36M1872 226h36"/></g>
  <g is="shelf"><path d="M1510 440h410v18h-410z" fill="#c98f4e"/><path d="M1550 458v30l28-30M1880 458v30l-28-30" fill="#c98f4e"/></g>
  <put art="radio" at="1600 440" w="150"/>
  <put art="jam" at="1742 440" h="112"/>
  <put art="kitchen-roll" at="1858 440" h="140"/>

  <!-- The fridge, and who lives in it -->
  <g is="fridge" id="fridge">
    <rect x="180" y="340" width="280" height="590" rx="20" fill="#a8dcd1"/>
    <path d="M200 362h240v545H200z" fill="#f2fbff"/>
    <path is="shelf" no="wood" d="M200 510h240v10H200zM200 660h240v10H200z" fill="#bfe6fa"/>
    <g is="door" no="wood"><path d="M180 345l-108-30v650l108-40z" fill="#a8dcd1"/><path d="M168 366l-84-22v592l84-30z" fill="#f2fbff"/></g>
  </g>
  <put art="milk" at="126 560" h="135"/>
  <put art="ketchup" at="126 800" h="135"/>
  <path joins="fridge" d="M82 548l88 4v26l-88 4zM82 788l88-6v26l-88 12z" fill="#bfe6fa"/>
  <put art="🍰" is="cake" at="262 510" w="112"><path zone="cherry" d="M40 4h22v22H40z"/></put>
  <put art="🍇" is="grape" at="382 510" h="118"/>
  <put art="🍉" is="watermelon" arguable="round" at="266 660" w="124" turn="-45"/>
  <put art="🥦" is="broccoli" at="384 660" h="122"/>
  <put art="penguin" at="320 906" h="215"/>
  <put art="sitting-cat" at="290 340" h="212"/>
  <g is="shelf"><path d="M400 270h170v18H400z" fill="#c98f4e"/><path d="M470 288v30l28-30" fill="#c98f4e"/></g>
  <g is="fishbowl">
    <path d="M440 135h90q34 26 34 66q0 48-44 69h-70q-44-21-44-69q0-40 34-66z" fill="#f2fbff"/>
    <path is="water" d="M414 168q18-8 36 0t36 0t36 0t34 0q8 15 8 33q0 48-44 69h-70q-44-21-44-69q0-18 8-33z" fill="#92d3f5"/>
  </g>
  <put art="goldfish" at="485 254" w="114"/>
  <g is="web" stroke="#6b6b6b" line="2.5"><path d="M60 60l130 22M60 60l100 76M60 60l40 122M186 60q-14 8-8 20q-34 14-30 48q-40 0-52 44q-18-12-36-2M134 60q-8 6-4 12q-20 8-18 28q-24 0-30 28q-10-8-22-2"/></g>

  <g is="spider">
    <path d="M122 140v60" stroke="#6b6b6b" line="2.5"/><path d="M104 224l-22-14-10 14M102 234l-24 0-6 18M106 246l-18 10v16M140 224l22-14 10 14M142 234l24 0 6 18M138 246l18 10v16"/>
    <circle cx="122" cy="228" r="26" fill="#3f3f3f"/><g fill="#fff" line="2"><circle cx="112" cy="226" r="8"/><circle cx="132" cy="226" r="8"/></g><path d="M114 227v.1M134 227v.1" line="6"/>
  </g>

  <!-- The cooker -->
  <g is="clock" no="square wood">
    <circle cx="680" cy="190" r="74" fill="#ea5a47"/><circle cx="680" cy="190" r="58" fill="#fff"/>
    <path d="M680 138v8M680 242v-8M628 190h8M732 190h-8"/><path is="hand.clock" d="M680 154v36l-24 16" line="6"/>
  </g>
  <path is="bar.rod" no="wood" d="M500 345h270" tube="11" stroke="#d0cfce"/>
  <put art="ladle" at="525 488" h="150"/>
  <put art="whisk" at="598 480" h="140"/>
  <put art="🔪" is="knife" at="660 490" h="150" turn="90"/>
  <put art="oven-glove" at="730 474" h="135"/>
  <g is="cooker">
    <path d="M480 650h270v270H480z" fill="#fff"/><path d="M474 636h282v20H474z" fill="#3f3f3f"/><path d="M480 706h270"/>
    <g is="knob" no="wood" fill="#ea5a47"><circle cx="525" cy="681" r="14"/><circle cx="585" cy="681" r="14"/><circle cx="645" cy="681" r="14"/><circle cx="705" cy="681" r="14"/></g>
    <g is="oven"><rect x="502" y="748" width="226" height="148" rx="14" fill="#6a462f"/><path is="handle" no="wood" d="M530 727h170" tube="12" stroke="#d0cfce"/><path d="M504 876h222" stroke="#d0cfce"/></g>
  </g>
  <put art="🥧" is="pie" yes="smells" at="615 874" w="150" recolour="#fcea2b:#f4aa41"/>
  <g is="pot">
    <path is="handle" no="wood" d="M500 572h-16v22h16M610 572h16v22h-16" line="6"/>
    <path d="M498 552h114v66q0 18-18 18h-78q-18 0-18-18z" fill="#ea5a47"/>
    <path is="soup" yes="smells" d="M496 552q4-22 24-16q14-20 34-6q22-14 34 6q22-4 26 16q0 12-14 10v24q-9 12-18 0v-22q-24 8-42 0v10q-9 12-18 0v-10q-24 4-26-12z" fill="#f4aa41"/>
  </g>
  <put art="kettle" at="692 636" h="118"/>

  <!-- The worktop, and the one who washes up -->
  <g is="cupboard" yes="wood">
    <path d="M756 660h904v255H756z" fill="#7fb7a4"/>
    <g is="drawer"><path d="M775 678h220v58H775z" fill="#a8dcd1"/><circle is="knob" cx="885" cy="707" r="10" fill="#fff"/></g>
    <path is="door" d="M775 752h220v146H775z" fill="#a8dcd1"/>
    <g is="door"><path d="M1015 745h190v153h-190z" fill="#a8dcd1"/><circle is="knob" cx="1182" cy="775" r="10" fill="#fff"/></g>
    <g is="door"><path d="M1220 745h190v153h-190z" fill="#a8dcd1"/><circle is="knob" cx="1243" cy="775" r="10" fill="#fff"/></g>
    <g is="drawer"><path d="M1430 678h212v58h-212z" fill="#a8dcd1"/><circle is="knob" cx="1536" cy="707" r="10" fill="#fff"/></g>
    <path is="door" d="M1430 752h212v146h-212z" fill="#a8dcd1"/>
  </g>
  <g is="drawing" yes="square" transform="translate(10) rotate(5 1585 770)"><path d="M1545 690h96v116h-96z" fill="#fff" line="3"/><path is="house" yes="square pointed" no="wood" arguable="hard paper" d="M1564 790v-40h58v40zM1558 752l35-40 35 40M1586 790v-22h14v22" fill="#fff" stroke="#ea5a47" line="5"/></g>
  <g is="washing-machine">
    <path d="M1660 660h270v260h-270z" fill="#fff"/><path d="M1660 708h270M1684 684h70"/><circle is="knob" cx="1890" cy="684" r="13" fill="#61b2e4" no="wood"/>
    <circle cx="1795" cy="812" r="90" fill="#d0cfce"/><circle is="water" cx="1795" cy="812" r="72" fill="#92d3f5"/>
  </g>
  <put art="🧦" is="sock" at="1795 868" h="112" recolour="#f4aa41:#ea5a47 #e27022:#fff"/>
  <path is="worktop" yes="wood" d="M756 636h1200v26H756z" fill="#c98f4e"/>
  <g is="tap"><path d="M1075 606h-26M1075 636v-76q0-30 28-30t28 28" tube="18" stroke="#d0cfce"/><path d="M1048 594v24" tube="14" stroke="#ea5a47"/><path is="water" d="M1131 572v60" tube="13" stroke="#92d3f5"/></g>
  <put art="octopus" at="1265 660" w="240"/>
  <put art="🧽" is="sponge" at="1385 560" w="116" turn="-12"><path zone="bubble" d="M8 37h17v9h12v12H8z"/></put>
  <path is="foam" d="M1090 640q-4-26 22-22q10-22 34-6q22-14 36 8q24-12 38 6q24-14 44 0q22-16 42 0q20-20 42-4q30-8 34 18z" fill="#fff"/>
  <path is="sink" yes="square" d="M1040 634h360v70q0 26-26 26h-308q-26 0-26-26z" fill="#fff" />
  <g is="tea-towel"><path d="M1070 632h84v150h-84z" fill="#fcea2b"/><path d="M1072 746h80M1072 762h80" stroke="#ea5a47" line="6"/></g>
  <put art="toaster" at="1530 636" w="140"/>
  <put art="toast" at="1516 572" h="104" turn="10"/>
  <put art="🍞" is="bread" at="1690 636" w="130" recolour="#fcea2b:#fdf0cf #f1b31c:#c98f4e"/>
  <put art="🍍" is="pineapple" yes="pointed" at="1805 636" h="165" recolour="#a57939:#f1b31c #6a462f:#e27022"/>
  <put art="bottle" at="1890 636" h="150"/>

  <put art="broom" at="730 1040" h="290" turn="5"/>

  <!-- The cook, whose pancake has gone too high -->
  <g is="lamp"><path d="M880 60v50"/><circle is="light-bulb" cx="880" cy="172" r="22" fill="#fcea2b"/><path d="M810 170q6-62 70-62t70 62z" fill="#61b2e4"/></g>
  <g is="pancake" yes="smells" transform="rotate(-14 884 276)"><path d="M816 276q0 34 68 34t68-34z" fill="#c98f4e"/><ellipse cx="884" cy="272" rx="68" ry="28" fill="#f4c44e"/><path d="M850 270h12M884 282h14M900 262h12M872 258h4" stroke="#c98f4e" line="7"/></g>
  <path d="M950 318q22 30 28 66M926 330q16 22 22 48" stroke="#c9a571" stroke-dasharray="2 12" line="5"/>
  <g is="man" recolour="#fadcbc:#c19a65"><g is="cook">
    <path is="trousers" d="M806 800h128l6 210h-56l-14-150-14 150h-56z" fill="#1e50a0"/>
    <g art="shoe" is="shoe" color="#6a462f" transform="translate(826 1012) scale(-1 1)"/>
    <g art="shoe" is="shoe" color="#6a462f" transform="translate(914 1012)"/>
    <path is="arm" d="M815 640l-50 70 36 50" tube="36" stroke="#ea5a47"/>
    <path is="arm" d="M925 640l56 44 12-66" tube="36" stroke="#ea5a47"/>
    <path is="shirt" d="M800 650q0-44 70-44t70 44v160H800z" fill="#ea5a47"/>
    <g is="apron"><path d="M836 612v40M904 612v40" tube="10" stroke="#fff"/><path d="M830 648h80q4 60 30 76v150q-70 16-140 0V724q26-16 30-76z" fill="#fff"/><path is="pocket" d="M838 770h64v30q0 22-32 22t-32-22z" fill="#92d3f5"/></g>
    <g art="hand" is="hand" transform="translate(796 752) rotate(140)"/>
    <g is="head" art="head-short" color="#3f3f3f" transform="translate(870 556)">
      <path is="moustache" d="M0 20q-20-8-36 10q22 8 36-4q14 12 36 4q-16-18-36-10z" fill="#3f3f3f"/>
    </g>
    <path is="chefs-hat" yes="soft" d="M824 512v-46q-34-10-24-42q12-24 40-12q30-34 60 0q28-12 40 12q10 32-24 42v46q-46-12-92 0z" fill="#fff"/>
    <g art="hand" is="hand" transform="translate(993 620) rotate(8)"/>
  </g></g>
  <g is="frying-pan" transform="translate(997 596) rotate(8)"><path is="handle" yes="wood" d="M0 -8v-70" tube="15" stroke="#a57939"/><circle cy="-126" r="52" fill="#3f3f3f"/><circle cy="-126" r="39" fill="#6b6b6b"/></g>

  <!-- The table -->
  <g is="rug" yes="round" no="square"><ellipse cx="1370" cy="1262" rx="470" ry="84" fill="#b399c8"/><ellipse cx="1370" cy="1262" rx="430" ry="64" stroke="#fff" line="7" stroke-dasharray="20 18"/></g>
  <g is="chair" stroke="#dcb67f"><path d="M1335 1220V860M1505 1220V860" tube="20"/><path d="M1335 880h170M1335 930h170" tube="22"/></g>
  <g is="girl" id="girl">
    <path is="arm" d="M1385 925l-50 46M1455 925l54 14 18-44" tube="30" stroke="#fcea2b"/>
    <path is="jumper" d="M1362 1010v-66q0-44 58-44t58 44v66z" fill="#fcea2b"/>
    <g is="head" art="head-bunches" color="#e27022" transform="translate(1420 850)"/>
    <g art="hand" is="hand" transform="translate(1526 898) rotate(14) scale(.9)"/>
  </g>
  <put art="fork" at="1534 884" h="125" turn="14"/>
  <g is="table" no="round" id="table">
    <path is="leg.furniture" d="M1050 1140h36l-6 150h-26zM1654 1140h36l-4 150h-26z" fill="#c98f4e"/>
  </g>
  <g joins="table"><g is="tablecloth" no="round">
    <path d="M1070 980h600l60 120H1010z" fill="#d5eefb"/>
    <path d="M1010 1100h720v48q-30 30-60 0q-30 30-60 0t-60 0q-30 30-60 0t-60 0q-30 30-60 0t-60 0q-30 30-60 0t-60 0q-30 30-60 0t-60 0q-30 30-60 0z" fill="#92d3f5"/>
  </g></g>
  <put art="🍌" is="banana" at="1092 975" h="135" turn="-14" flip=""/>
  <put art="apple" at="1160 976" h="120"/>
  <put art="🍊" is="orange" at="1262 980" h="122"/>
  <g is="fruit-bowl" yes="wood" no="fragile edible"><path d="M1060 966h260q-14 60-80 60h-100q-66 0-80-60z" fill="#a57939"/></g>
  <put art="cup" at="1100 1092" w="112"/>
  <g is="napkin" yes="paper"><path d="M1190 1040h122l10 50h-142z" fill="#ffa7c0" line="3"/></g>
  <put art="spoon" at="1252 1080" w="118" turn="-90"/>
  <g is="plate"><ellipse cx="1430" cy="1046" rx="96" ry="42" fill="#fff"/></g>
  <g is="fried-egg" yes="round"><path d="M1368 1044q0-24 40-22q30-12 56 2q36 6 26 26q-14 22-56 18q-66 6-66-24z" fill="#fffbe8" line="3"/><ellipse is="yolk" cx="1430" cy="1041" rx="22" ry="15" fill="#f1b31c"/></g>
  <g is="glass"><path d="M1556 964h70l-8 108h-54z" fill="#f2fbff"/><path is="juice" d="M1559 996h64l-5 76h-54z" fill="#f4aa41"/><path is="straw.drinking" d="M1596 994l10-56 26-10" tube="10" stroke="#ea5a47"/></g>

  <!-- The baby, and what became of the spaghetti -->
  <g is="high-chair" yes="wood" id="high-chair" stroke="#c98f4e"><path d="M1790 1130l-34 200M1886 1130l34 200M1770 1256h136" tube="18"/><rect x="1776" y="980" width="124" height="160" rx="26" fill="#c98f4e" stroke="#000"/></g>
  <g is="baby">
    <path is="leg" d="M1816 1120l-6 66M1860 1120l8 66" tube="32" stroke="#ffa7c0"/>
    <path is="sock" d="M1810 1184l-14 14M1868 1184l14 14" tube="30" stroke="#fff"/>
    <path is="arm" d="M1804 1046l-48-26M1872 1046l34 30" tube="26" stroke="#ffa7c0"/>
    <path d="M1792 1130v-70q0-36 46-36t46 36v70z" fill="#ffa7c0"/>
    <path is="bib" d="M1806 1026h64q6 56-32 56t-32-56z" fill="#fff"/>
    <g is="head" art="head-bald" transform="translate(1838 986) scale(.9)"/>
    <g art="hand" is="hand" transform="translate(1758 1022) rotate(-50) scale(.7)"/>
  </g>
  <path joins="high-chair" d="M1750 1092h180v24h-180z" fill="#c98f4e"/>
  <path is="spaghetti" d="M1790 950q-16 20-6 36t-10 34M1806 950q8 10-2 22M1832 950q-6 10 4 16M1866 950q12 8 6 22M1886 950q18 20 8 40t12 36" tube="10" stroke="#fcea2b"/>
  <g is="bowl" no="wood" transform="rotate(8 1840 950)"><path d="M1778 954q4-52 42-54v-9h40v9q38 2 42 54z" fill="#5c9e31"/></g>
  <put art="spoon" at="1716 1012" h="104" turn="-34"/>

  <!-- The floor -->
  <put art="puppy" at="1290 1334" w="262"/>
  <g is="sausage" stroke="#c9563c"><path d="M1182 1248q-22 42-66 54" tube="28"/></g>
  <g is="sausage" stroke="#c9563c"><path d="M1090 1310q-40 18-88 6" tube="28"/></g>
  <g is="sausage" stroke="#c9563c"><path d="M976 1312q-40-14-88 4" tube="28"/></g>
  <put art="🦴" is="bone" at="1480 1326" size="116" turn="35"/>
  <put art="⚽" is="ball" also="football" at="1596 1300" size="116"/>
  <g is="bin" yes="round" no="square">
    <g is="fishbone" transform="translate(420 1030) rotate(24)"><path d="M0 0v-64M-18-14l18-10 18 10M-18-32l18-10 18 10" line="5"/><path d="M-20-58q4-34 20-38q16 4 20 38z" fill="#92d3f5"/><path d="M0-72v.1" line="7"/></g>
    <path is="lid" yes="round" no="square" d="M352 1020q-44-44-14-104q20 4 24 50z" fill="#9b9b9a"/>
    <path d="M352 1022h112l-8 128H360z" fill="#d0cfce"/><path d="M382 1046v82M408 1046v82M434 1046v82" stroke="#9b9b9a"/><path d="M350 1022h116" tube="14" stroke="#9b9b9a"/>
  </g>
  <g is="bucket" transform="translate(-52 -12)"><path is="handle" no="wood" d="M590 990q60-120 120 0" line="6"/><path d="M588 990h124l-16 110h-92z" fill="#d22f27"/><ellipse is="water" cx="650" cy="990" rx="62" ry="16" fill="#92d3f5"/></g>
  <path is="puddle" d="M130 992q30-30 100-24q80-14 100 10q10 26-50 26q-20 22-80 18q-90 0-70-30z" fill="#bfe6fa"/>
  <put art="hen" at="200 1240" h="200" flip=""/>
  <g is="basket" arguable="wood"><path d="M90 1200h230l-26 130H116z" fill="#c98f4e"/><path d="M100 1246h210M108 1288h194M150 1200l10 130M205 1200v130M260 1200l-10 130" line="3"/><path d="M86 1200h238" tube="20" stroke="#a57939"/></g>
  <g is="egg" arguable="edible" transform="translate(388 1336)">
    <g is="chick"><circle cy="-84" r="34" fill="#fcea2b"/><path is="beak" d="M-32-90l-18 8 18 8z" fill="#f4aa41" line="3"/><path d="M-12-90v.1" line="9"/></g>
    <path is="eggshell" d="M-48-66l16 14 16-16 16 16 16-16 16 16 16-14q6 66-48 66t-48-66zM-22-118q30-34 60 6l-8 14-12-14-14 8-10-16z" fill="#fff"/>
  </g>
  <g is="box" no="wood" id="box"><path d="M520 1184h120v30H520z" fill="#a57939"/><path d="M470 1210l-34-44h110l20 44zM690 1210l30-44h-100l-20 44z" fill="#c9a571"/></g>
  <put art="🥕" is="carrot" at="516 1256" h="170" turn="-52"/>
  <put art="🥖" is="baguette" at="622 1290" h="185" turn="-20"/>
  <g joins="box"><path d="M470 1210h220v125H470z" fill="#dcb67f"/><path d="M470 1272h220" stroke="#c9a571" line="18" stroke-linecap="butt"/><path d="M470 1210h220v125H470z"/></g>
  <g is="newspaper" transform="translate(770 1078) skewX(-14)"><path d="M0 0h170v66H0z" fill="#f4f4f0" line="3"/><path d="M85 0v66M12 32h60M12 43h60M12 54h40M98 54h60M140 14h18M140 26h18M140 38h18" line="2.5"/><path d="M14 16h56" line="8"/><path d="M98 12h32v30H98z" fill="#9b9b9a" line="2.5"/></g>
  <g is="skateboard"><g is="wheel" fill="#fcea2b"><circle cx="776" cy="1262" r="15"/><circle cx="920" cy="1262" r="15"/></g><path d="M728 1226q8 14 26 14h190q18 0 26-14" tube="16" stroke="#61b2e4"/></g>
  <put art="🧀" is="cheese" at="792 1232" w="108"/>
  <put art="mouse" at="910 1250" w="122" flip=""/>
</scene>
