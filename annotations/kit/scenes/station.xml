<scene number="8" en="Station" it="Stazione" de="Bahnhof" fr="Gare" es="Estación" nl="Station">
  <defs>
    <pattern id="ballast" width="70" height="44" patternUnits="userSpaceOnUse"><path d="M0 0h70v44H0z" fill="#bdb5aa" stroke="none"/><path d="M10 10h5M44 16h7M24 32h6M58 36h3" stroke="#9c9388" line="7"/></pattern>
    <pattern id="bricks" width="80" height="64" patternUnits="userSpaceOnUse"><path d="M0 0h80v64H0z" fill="#e39a7b" stroke="none"/><path d="M0 1h80M0 33h80M20 1v32M60 33v31" stroke="#f2c4ad" line="3"/></pattern>
  </defs>

  <!-- The country beyond -->
  <path is="sky" d="M0 0h2000v620H0z" fill="#d5eefb"/>
  <g is="sun" transform="translate(1850 146)"><path d="M0-54v-16M0 54v16M-54 0h-16M54 0h16M-38-38l-12-12M38-38l12-12M-38 38l-12 12M38 38l12 12" stroke="#f1b31c" line="6"/><circle r="42" fill="#fcea2b"/><path d="M-14-8v.1M14-8v.1" line="8"/><path d="M-16 12q16 16 32 0" line="3"/></g>
  <g is="mountain"><path d="M760 460l250-340 110 140 70-70 230 270z" fill="#a9b4cf"/><path is="snow" d="M1010 120l76 97-36-10-20 30-26-32-34 24-8-24-24 12z" fill="#fff"/></g>
  <g is="hill"><path is="grass" d="M440 380q200-130 420-30q200 50 440-10q340-80 720 0v440H440z" fill="#b1cc33"/></g>
  <path is="lake" d="M880 400q40-34 150-26q130-14 170 22q10 40-150 44q-170 0-170-40z" fill="#61b2e4"/>
  <g is="waterfall"><path d="M1118 256q10-10 22 0q-6 40 2 60q10 30 8 72h-62q2-50 16-76q12-24 14-56z" fill="#92d3f5"/><path d="M1126 284l-6 40M1112 334l-6 34M1132 336l2 32" stroke="#fff"/><path is="foam" d="M1074 394q-4-18 14-16q10-14 24-4q14-12 26 0q22-4 22 20z" fill="#fff" line="3"/></g>
  <g is="castle" no="wood" transform="translate(660 330)"><path d="M-56 0v-76h16v12h16v-12h16v12H8v-12h16v12h16v-12h16V0z" fill="#e8e2d8"/><g is="tower" yes="pointed" no="wood"><path d="M-90 4v-104h40V4zM50 4v-104h40V4z" fill="#e8e2d8"/><path is="roof" yes="pointed" no="square" d="M-98-100l28-52 28 52zM42-100l28-52 28 52z" fill="#ea5a47"/><path d="M-70-76v16M70-76v16" line="8"/></g><path is="gate" d="M-18 0v-24q18-28 36 0V0z" fill="#8a5f36"/></g>
  <put art="station-fir" at="820 400" h="136"/><put art="station-fir" at="532 416" h="120"/><put art="station-fir" at="1636 460" h="140"/>
  <g is="cow" transform="translate(1500 402)"><path is="tail" d="M-52-52q-16 6-12 30"/><path is="leg" no="edible" d="M-42-24V-4M-24-24V-4M10-24V-4M26-24V-4" tube="12" stroke="#fff"/><rect x="-54" y="-66" width="92" height="48" rx="18" fill="#fff"/><path is="spot" d="M-36-65h28q2 22-14 22t-14-22zM-4-19q0-22 14-20t10 20z" fill="#3f3f3f" stroke="none"/><path is="horn" d="M30-84l-6-16 14 12M54-84l6-16-14 12" fill="#f6d9a0" line="3"/><path d="M26-80l-14 4 14 6M58-80l14 4-14 6M26-72q0-16 16-16t16 16v20H26z" fill="#fff" line="3"/><ellipse is="snout" cx="42" cy="-50" rx="19" ry="12" fill="#ffa7c0" line="3"/><path d="M35-72v.1M49-72v.1M36-50v.1M48-50v.1" line="5"/></g>
  <g is="plane" transform="translate(790 130) rotate(-8)"><path is="tail-fin" d="M-76-4l-12-40h22l28 32z" fill="#ea5a47"/><path d="M-80-12H50q36 4 38 20q-4 12-40 12h-90q-30-6-38-32z" fill="#fff"/><path is="wing.plane" d="M-6 8h36L-14 50h-22z" fill="#ea5a47"/><path d="M-30-1v.1M-12-1v.1M6-1v.1M24-1v.1M56-2h10" stroke="#1e50a0" line="8"/></g>
  <path is="bird" d="M1110 120q16-20 30 2q14-22 30-2M1180 96q14-18 26 2q12-20 26-2M1270 112q12-16 24 2q12-18 24-2" line="5"/>
  <put art="town-cloud" at="606 146" w="150"/>
  <g is="fence" yes="wood pointed"><path d="M1780 682h180M1780 726h180" tube="14" stroke="#e2b075"/><path d="M1822 760V660l12-16 12 16v100zM1866 760V660l12-16 12 16v100zM1910 760V660l12-16 12 16v100z" fill="#e2b075"/></g>
  <g is="signal" transform="translate(1886 300)"><path is="pole" no="wood" d="M0 100v370" tube="15" stroke="#9b9b9a"/><rect x="-32" width="64" height="124" rx="30" fill="#3f3f3f"/><circle cy="34" r="17" fill="#7a3a34"/><circle cy="88" r="17" fill="#8be07a"/></g>

  <g is="loudspeaker" yes="round" no="square wood" transform="translate(1244 330)"><path d="M0-14h30l66-34v96L30 14H0z" fill="#d0cfce"/><ellipse cx="96" rx="13" ry="48" fill="#6b7684"/><path d="M124-24q12 24 0 48M140-38q20 38 0 76" line="3"/></g>
  <g is="street-lamp" yes="fragile" transform="translate(1236 960)"><path is="pole" no="wood" d="M0-200v-490" tube="16" stroke="#2f6b5b"/><path d="M-36-770h72l-14 80h-44z" fill="#fff6d8"/><circle is="light-bulb" cy="-730" r="13" fill="#fcea2b" line="3"/><path d="M-46-770L0-806l46 36z" fill="#2f6b5b"/></g>

  <!-- The line -->
  <path is="gravel" d="M0 750h2000v170H0z" fill="url(#ballast)"/>
  <g is="railway-track" arguable="wood"><path is="sleeper" d="M500 846h40l-8 30h-40zM584 846h40l-8 30h-40zM668 846h40l-8 30h-40zM752 846h40l-8 30h-40zM836 846h40l-8 30h-40zM920 846h40l-8 30h-40zM1004 846h40l-8 30h-40zM1088 846h40l-8 30h-40zM1172 846h40l-8 30h-40zM1256 846h40l-8 30h-40zM1340 846h40l-8 30h-40zM1424 846h40l-8 30h-40zM1508 846h40l-8 30h-40zM1592 846h40l-8 30h-40zM1676 846h40l-8 30h-40zM1760 846h40l-8 30h-40zM1844 846h40l-8 30h-40zM1928 846h40l-8 30h-40z" fill="#8a5f36" line="3"/><path d="M400 840h1600" tube="16" stroke="#d0cfce"/></g>

  <!-- The train -->
  <g is="smoke" also="steam"><path d="M1724 396q-40-20-24-52q-50-4-48-50q-56 10-72-36q-60 16-84-30q-70 10-84-40q-56-14-36-62q24-40 72-20q40-40 90-6q60-16 80 36q60 0 62 56q52 14 40 64q50 22 36 66q34 34 16 74z" fill="#ececec"/><path d="M1440 150q0-34 34-30M1530 190q30 14 44-16M1570 150q20-22 46 0M1620 250q26 8 34-18M1690 330q20 10 34-10" stroke="#b5b5b5"/></g>
  <g is="train" id="train">
    <path is="chain" no="round" d="M1200 736h70" tube="14" stroke="#6b6b6b"/>
    <g is="carriage.train" no="wood">
      <g art="train-wheel" is="wheel" no="wood" transform="translate(600 788) scale(.6)"/><g art="train-wheel" is="wheel" no="wood" transform="translate(706 788) scale(.6)"/><g art="train-wheel" is="wheel" no="wood" transform="translate(1020 788) scale(.6)"/><g art="train-wheel" is="wheel" no="wood" transform="translate(1126 788) scale(.6)"/>
      <path d="M480 470h730v280H480z" fill="#fdf0cf"/><path d="M480 660h730v90H480z" fill="#3f86c9"/><path is="stripe" d="M482 726h726" stroke="#fdf0cf" line="8" stroke-linecap="butt"/><text is="number" x="610" y="712" font-size="48" text-anchor="middle" fill="#fff" stroke="none">1</text><path d="M480 748h736v20H480z" fill="#3f3f3f"/><path is="roof" d="M470 474q10-44 60-44h640q44 0 52 44z" fill="#6b7684"/>
      <g is="window" fill="#9fc9dd"><rect x="530" y="500" width="160" height="140" rx="16"/></g><g is="window" fill="#9fc9dd"><rect x="712" y="500" width="160" height="140" rx="16"/></g><g is="window" fill="#9fc9dd"><rect x="894" y="500" width="160" height="140" rx="16"/></g>
      <g is="door" no="wood"><rect x="1078" y="490" width="112" height="256" rx="10" fill="#1e50a0"/><rect is="window" x="1092" y="506" width="84" height="124" rx="12" fill="#9fc9dd"/><path is="door-handle" no="wood" d="M1096 668h28" tube="12" stroke="#f1b31c"/></g>
    </g>
    <g is="locomotive" yes="smells">
      <path is="smokestack" yes="smells" d="M1722 550v-80l-24-46v-24h100v24l-24 46v80z" fill="#3f3f3f"/><path d="M1698 400h100v22h-100z" fill="#f1b31c"/>
      <path is="dome" d="M1604 550v-30q0-34 34-34t34 34v30z" fill="#f1b31c"/>
      <g is="bell"><path d="M1504 546v-50q0-26 32-26t32 26v50" line="6"/><path d="M1512 528q8-8 8-24q2-20 16-20t16 20q0 16 8 24h-17q-7 12-14 0z" fill="#fcea2b"/></g>
      <g is="headlight"><path d="M1796 570h22l16-10v52l-16-10h-22z" fill="#f1b31c"/><path d="M1834 560q30 26 0 52z" fill="#fff6b0"/></g>
      <g is="boiler" yes="round noise" no="square"><path d="M1460 544h310q44 0 44 84t-44 84h-310z" fill="#d9433a"/><path d="M1750 544h20q44 0 44 84t-44 84h-20z" fill="#3f3f3f"/><path d="M1560 546v164M1680 546v164" tube="13" stroke="#f1b31c" stroke-linecap="butt"/><path is="pipe" d="M1476 590h240q14 0 14 16v90" tube="11" stroke="#d0cfce"/></g>
      <g is="cab"><path d="M1262 450h208v270h-208z" fill="#d9433a"/><path is="roof" d="M1244 454q10-34 50-34h150q36 0 44 34z" fill="#3f3f3f"/><rect is="window" x="1288" y="478" width="156" height="140" rx="16" fill="#9fc9dd"/></g>
      <path d="M1254 704h580v32h-580z" fill="#3f3f3f"/><path is="cowcatcher" d="M1810 736h24l60 90h-84zM1828 760l6 66M1846 770l16 56" fill="#f1b31c"/>
      <g art="train-wheel" is="wheel" no="wood" transform="translate(1366 754)"/><g art="train-wheel" is="wheel" no="wood" transform="translate(1540 754)"/><g art="train-wheel" is="wheel" no="wood" transform="translate(1676 790) scale(.56)"/><g art="train-wheel" is="wheel" no="wood" transform="translate(1766 790) scale(.56)"/>
      <path is="bar.rod" yes="moves" no="wood" d="M1396 782h174l80-48" tube="16" stroke="#d0cfce"/>
    </g>
  </g>
  <g is="woman"><g is="driver" transform="translate(1360 548) scale(.74)" recolour="#fadcbc:#a57044">
    <path is="jacket" d="M-60 94q0-44 60-44t60 44z" fill="#1e50a0"/><path is="arm" d="M40 80l66 14 34-40" tube="30" stroke="#1e50a0"/><g art="hand" is="hand" transform="translate(138 56) rotate(34) scale(.9)"/><path is="scarf" d="M-30 52h60L0 88z" fill="#fcea2b"/>
    <g is="head"><g art="face-laughing" is="face"/><g art="hair-tied" is="hair" color="#2b2b2b"/></g><g art="peaked-cap" is="cap" no="pointed" color="#1e50a0"/>
  </g></g>
  <g is="sheep" transform="translate(610 580)">
    <path is="wool" d="M-56 58q-18-24 4-38q-4-24 22-22h60q26-2 22 22q22 14 4 38z" fill="#fff"/><path is="ear" d="M-26-24q-36-8-42 12q22 12 42-2zM26-24q36-8 42 12q-22 12-42-2z" fill="#f2c4ad"/><path is="face" d="M-30-30h60q6 62-30 64t-30-64z" fill="#f2c4ad"/>
    <path d="M-30-24q-16-14 0-26q4-20 22-12q14-12 26 2q22 0 16 20q6 18-14 18q-10 8-20 0q-16 10-30-2z" fill="#fff"/><path is="eye" d="M-13-6v.1M13-6v.1" line="9"/><path d="M-6 10l6 6 6-6M-9 22q9 5 9-6q0 11 9 6" line="3"/>
  </g>
  <g is="crocodile" transform="translate(790 580)">
    <path d="M-62 58q-6-60 4-84q4-28 26-26q18 0 22 22h64q10-14 20 0q12 4 10 20L-8 6l84 12q0 20-30 20H0v20z" fill="#5c9e31"/><path is="tooth" yes="pointed" no="square" d="M4 4l10 10 6-13 10 11 6-14 10 11 6-13 10 10 6-13z" fill="#fff" line="2.5"/><g is="eye"><circle cx="-32" cy="-30" r="11" fill="#fff" line="3"/><circle cx="-29" cy="-30" r="2.5" fill="#000"/></g><path is="tie" d="M-40 16h16l-4 8 8 22-12 12-12-12 8-22z" fill="#ea5a47"/>
  </g>
  <g is="elephant" transform="translate(972 570)">
    <path d="M-56 68q0-40 56-40t56 40z" fill="#aab4c2"/><path is="ear" d="M-30-40q-50-30-50 20q2 56 46 44zM30-40q50-30 50 20q-2 56-46 44z" fill="#c7cedb"/><ellipse cy="-8" rx="46" ry="50" fill="#aab4c2"/>
    <path is="tusk" d="M-26 22q-14 20-8 38q14-12 20-32zM26 22q14 20 8 38q-14-12-20-32z" fill="#fff" line="3"/><path is="trunk.elephant" d="M-15 8q-4 70 8 104q20 40 62 14q12-10 12-26l-20-4q-4 18-20 14Q10 96 15 8" fill="#aab4c2"/><path is="eye" d="M-20-16v.1M20-16v.1" line="10"/><path d="M-8 40h14M-7 58h14M-4 76h14" line="2.5"/>
  </g>
  <g is="rose" arguable="pointed" transform="translate(1030 672) rotate(14)"><path is="stem" d="M0 64v-80" tube="9" stroke="#5c9e31"/><path is="leaf" d="M0 50q28-2 30-24q-26-2-30 24z" fill="#77b255" line="3"/><path d="M-22-40q0-16 14-14q14-8 22 4q14 6 8 20q2 18-14 20q-12 10-22-2q-16-10-8-28z" fill="#ea5a47"/><path d="M0-30q8-2 4-9q-14-6-15 8q4 16 18 9q9-8 6-18" line="2.5"/></g>
  <g is="ghost" transform="translate(1134 570)"><path d="M-34 58v-70q0-42 34-42t34 42v70l-12-10-11 10L0 48l-11 10-11-10z" fill="#fff"/><path is="eye" d="M-12-20v5M12-20v5" line="9"/><ellipse is="mouth" cy="6" rx="5" ry="7" fill="#000"/></g>

  <!-- The platform and the ticket office -->
  <g is="ground"><g is="platform" no="wood"><path d="M0 892h2000v530H0z" fill="#e9e4dc"/><path d="M0 1040h2000M0 1180h2000M0 1320h2000M620 940l-24 100M900 940l-6 100M1180 940l12 100M1460 940l30 100M730 1040l-24 140M1050 1040l4 140M1370 1040l30 140M530 1180l-40 140M880 1180l-10 140M1230 1180l18 140M1580 1180l46 140" stroke="#cfc7ba" line="3"/><path is="line" d="M0 918h2000v18H0z" fill="#f7d54a" stroke="none"/></g></g>
  <g is="station" no="wood">
    <g is="wall" no="wood"><path is="brick" d="M30 980V250L260 100l230 150v730z" fill="url(#bricks)"/></g><path is="roof" yes="pointed" no="square" d="M20 256L260 96l250 164" tube="34" stroke="#55657a"/>
    <g is="clock" no="square wood" transform="translate(262 232)"><circle r="68" fill="#2f6b5b"/><circle is="clock-face" r="56" fill="#fff"/><path d="M0-50v8M0 50v-8M-50 0h8M50 0h-8"/><path is="hand.clock" d="M-18-36L0 0l-28 2" line="6"/></g>
    <g is="departure-board"><rect x="96" y="326" width="330" height="136" rx="10" fill="#2b2b33"/><g is="number" font-size="30" fill="#fcea2b" stroke="none"><text x="112" y="366">09:00</text><text x="112" y="405">09:25</text><text x="112" y="444">10:10</text></g><path d="M230 355h110M230 394h80M230 433h124" stroke="#fff" line="9" stroke-dasharray="14 12 4 12 26 12"/><path is="arrow" no="wood" d="M374 355h34l-10-9m10 9l-10 9M374 394h34l-10-9m10 9l-10 9M408 433h-34l10-9m-10 9l10 9" stroke="#8be07a"/></g>
    <g is="ticket-office"><path d="M86 750V570q0-76 120-76t120 76v180z" fill="#2f6b5b"/><path is="window" arguable="square" d="M102 750V574q0-64 104-64t104 64v176z" fill="#fff6d8"/><path is="counter" yes="wood" d="M72 746h268v24H72z" fill="#c98f4e"/></g>
    <g is="lantern" yes="fragile" no="paper round" transform="translate(408 500)"><path d="M0 0v-18" line="6"/><path d="M-14-20h28" line="9"/><path d="M-34 30h68L22 100h-44z" fill="#fff6d8"/><circle is="light-bulb" cy="62" r="13" fill="#fcea2b" line="3"/><path d="M-42 30L0 0l42 30zM-24 100h48v10h-48z" fill="#2f6b5b"/></g>
  </g>
  <put art="town-pigeon" at="456 206" w="120" flip="" turn="-4"/>
  <g is="man" transform="translate(190 610) scale(.82)" recolour="#fadcbc:#e0b287">
    <path is="waistcoat" d="M-58 164V96q0-44 58-44t58 44v68z" fill="#8967aa"/><path is="shirt" d="M-24 54L0 110l24-56z" fill="#fff"/><path is="bow-tie" d="M0 68l-20-11v22l40-22v22z" fill="#ea5a47" line="3"/><path is="arm" d="M48 88l30 56 34-12M-48 88l-26 60h40" tube="28" stroke="#fff"/><g art="hand" is="hand" transform="translate(-34 148) rotate(90) scale(.75)"/><g art="hand" is="hand" transform="translate(110 134) rotate(60) scale(.8)"/>
    <g is="head"><g art="face-smiling" is="face"/><g art="hair-tousled" is="hair" color="#6a462f"/></g>
  </g>
  <put art="train-ticket" at="338 730" w="118" turn="-24"/>
  <g is="poster" transform="translate(84 796)"><path d="M0 0h120v156H0z" fill="#fff"/><path d="M10 10h100v110H10z" fill="#fbe7a8" stroke="none"/><path is="sea" d="M10 90h100v30H10z" fill="#61b2e4" stroke="none"/><g is="palm-tree"><path d="M54 104q-4-30 8-56" tube="10" stroke="#a57939"/><path d="M62 46q-30-8-40 18q-6-34 32-28q-8-16-20-16q26-8 30 16q16-22 36-6q-20 0-24 12q26 0 24 26q-16-22-38-22z" fill="#5c9e31" line="2.5"/></g><path d="M20 138h80" line="6"/></g>
  <g is="postbox" arguable="round" transform="translate(420 1010)"><path d="M-46 0v-190h92V0z" fill="#d22f27"/><path d="M-54-186q0-40 54-40t54 40zM-52-22H52V0H-52z" fill="#d22f27"/><path is="slot" d="M-28-156h56" line="13"/><g is="envelope"><path d="M-28-120h56v40h-56z" fill="#fff" line="3"/><path d="M-28-120L0-98l28-22" line="3"/></g></g>
  <g is="fire-extinguisher" transform="translate(282 950)"><path is="hose" d="M-8-122q-40 0-36 70" line="8"/><path d="M-8-110v-20h38M8-110v-12l22 4" line="7"/><path d="M-26 0v-88q0-24 26-24t26 24V0z" fill="#ea5a47"/><path is="label" d="M-26-74h52v38h-52z" fill="#fff"/></g>

  <!-- Who shares a bench with a skunk? -->
  <g is="bench" no="soft"><path is="leg.furniture" no="wood" d="M110 1100v220M500 1100v220" tube="20" stroke="#2f6b5b"/><path is="backrest" yes="wood square" no="soft" d="M80 1090h450v36H80zM80 1138h450v36H80z" fill="#c98f4e"/><path is="seat" yes="wood hard square" no="soft" d="M84 1200h442l14 44H70z" fill="#e2b075"/></g>
  <g is="man"><g is="grandfather" id="reader" transform="translate(200 1020) scale(.92)">
    <path is="trousers" d="M-28 220l-8 86M28 220l8 86" tube="44" stroke="#6b7684"/><g art="shoe" is="shoe" no="pointed" color="#6a462f" transform="translate(-38 322) scale(-.85 .85)"/><g art="shoe" is="shoe" no="pointed" color="#6a462f" transform="translate(38 322) scale(.85)"/>
    <path is="arm" d="M-44 84l-54 56M44 84l54 56" tube="32" stroke="#77b255"/><path is="jacket" d="M-60 220V96q0-44 60-44t60 44v124z" fill="#77b255"/>
    <g is="head"><g art="face-gasping" is="face"/><g art="hair-sparse" is="hair" color="#e8e8e8"/><g is="clothes-peg" no="wood" transform="translate(24 17) rotate(24)"><path d="M-2-3l4-10 40 1 30-8 2 9L44-1zM-2 3l4 10 40-1 30 8 2-9L44 1z" fill="#61b2e4" line="3"/><circle cx="34" r="5" fill="#d0cfce" line="2.5"/></g></g>
    <g is="hat" no="paper pointed"><path d="M-44-36q-2-50 24-46q18 8 36 0q28-4 28 46z" fill="#8a5f36"/><path d="M-44-50h88v14h-88z" fill="#3f3f3f"/><path is="brim" d="M-66-32H68" tube="12" stroke="#8a5f36"/></g>
  </g></g>
  <g is="newspaper" transform="translate(200 1100)"><path d="M-94 0L0 10 94 0v112L0 122l-94-10z" fill="#f4f4f0"/><path d="M0 10v112"/><path d="M-80 20l66 7" line="10"/><path d="M-80 46l66 7M-80 62l66 7M-80 78l66 7M-80 94l50 5M14 88l66-7M14 104l66-7" line="2.5"/><g is="photo"><path d="M14 26l66-7v46l-66 7z" fill="#d5dae2" line="3"/><path d="M26 62q0-16 18-16l8 2q-6-20 10-20q14 4 8 20q-4 12-16 12z" fill="#3f3f3f" stroke="none"/><path d="M58 50q8-8 4-15" stroke="#fff" line="3"/></g></g>
  <g joins="reader"><g art="hand" is="hand" transform="translate(96 1160) rotate(70) scale(.65)"/><g art="hand" is="hand" transform="translate(304 1160) rotate(-70) scale(-.65 .65)"/></g>
  <g is="skunk" yes="soft" transform="translate(420 1226)">
    <path d="M34-190q-10-12 0-24t0-22M66-186q-10-12 0-24t0-22" stroke="#8fb339" line="6"/>
    <g is="tail"><path d="M20-10q90 0 84-100q-8-70-64-62q-34 10-22 44q26-4 24 30q-2 30-30 40z" fill="#3f3f3f"/><path d="M44-32q44-24 36-84q-8-40-42-32" stroke="#fff" line="15"/></g>
    <path d="M-44 0q-14-80 30-84q46 4 46 84z" fill="#3f3f3f"/><ellipse is="tummy" cx="-14" cy="-32" rx="17" ry="26" fill="#fff" stroke="none"/><path is="paw" d="M-50-4h20M0-4h20" tube="16" stroke="#6b6b6b"/>
    <g is="head"><path is="ear" d="M-40-132v.1M2-132v.1" tube="20" stroke="#3f3f3f"/><path d="M14-104q0 32-38 30q-30-2-44-22q14-10 18-22q10-18 32-18q32 2 32 32z" fill="#3f3f3f"/><path d="M-20-132q-18 6-34 32" stroke="#fff" line="8"/><g is="eye"><circle cx="-24" cy="-106" r="8" fill="#fff" stroke="none"/><circle cx="-26" cy="-106" r="2" fill="#000"/></g><circle is="nose" cx="-67" cy="-96" r="6" fill="#ffa7c0" line="3"/><path d="M-46-86q12 4 20-2" stroke="#fff" line="3"/></g>
  </g>
  <g is="briefcase" transform="translate(384 1344)"><path is="handle" no="wood" d="M-18-74v-14h36v14" line="7"/><rect x="-58" y="-74" width="116" height="74" rx="8" fill="#8a5f36"/><path d="M-58-46q58 18 116 0"/><path is="buckle" d="M-10-46h20v20h-20z" fill="#f1b31c" line="3"/></g>

  <!-- A snowman is off to the seaside -->
  <path is="puddle" d="M540 1230q10-34 90-30q120-10 130 24q16 26-50 32q-30 24-100 10q-80 0-70-36z" fill="#bfe6fa"/>
  <g is="snowman" yes="round" transform="translate(646 1236)">
    <path is="stick" d="M-44-170l-50-30-8-24m8 24l-22 2M44-170l52-10 16-18m-16 18l18 10" tube="10" stroke="#8a5f36"/>
    <path d="M-62-6q-24-24-14-62q14-52 76-58q62 6 76 58q10 38-14 62Q30 10 0 4q-36 6-62-10z" fill="#fff"/><circle cy="-156" r="54" fill="#fff"/><circle is="head" no="noise" cy="-240" r="45" fill="#fff"/><path is="button" no="wood" d="M8-162v.1M8-136v.1" line="13"/>
    <g is="rubber-ring"><path d="M-66-104q66 44 132 0" tube="40" stroke="#ffa7c0"/><path d="M-30-106l-8 32M30-106l8 32" stroke="#fff" line="13" stroke-linecap="butt"/></g>
    <path is="sunglasses" d="M-44-256h86M-30-256q0 22 16 20t16-20zM10-256q0 22 15 20t15-20z" fill="#2b2b33"/><path is="carrot" d="M6-234l58 10-58 8z" fill="#e27022" line="3"/><path d="M-22-222v.1M-12-214v.1M0-211v.1" line="6"/>
    <path is="scarf" d="M-38-204q38 18 76 0l2 16q-14 8-26 8l-34 0-4 34-22-2 6-42z" fill="#5c9e31"/><g is="top-hat" arguable="square" transform="rotate(-8 0 -240)"><path d="M-30-278l-3-52h66l-3 52z" fill="#3f3f3f"/><path d="M-50-276H50" line="10"/></g><path is="drop" d="M-78-160q-18 28 0 28t0-28z" fill="#92d3f5" line="3"/>
  </g>
  <put art="town-pigeon" at="600 1348" w="120" flip=""/>
  <put art="🍕" is="pizza" yes="pointed" no="round" at="722 1348" w="118" turn="84"/>

  <!-- Late, and losing the luggage -->
  <g is="woman" transform="translate(990 922) rotate(8) scale(.92)" recolour="#fadcbc:#c19a65">
    <g is="leg" no="edible"><path is="trousers" d="M14 220l70 50-4 84M-14 220l-22 76-74 10" tube="32" stroke="#1e50a0"/></g><g art="shoe" is="trainer" color="#fcea2b" transform="translate(82 360) scale(.85)"/><g art="shoe" is="trainer" color="#fcea2b" transform="translate(-116 306) rotate(84) scale(.85)"/>
    <path is="arm" d="M-36 84l-62 24-30 20M36 84l50 16 22-44" tube="30" stroke="#f4863c"/><g is="coat"><path d="M-50 96q0-44 50-44t50 44l14 146q-70 16-146-14z" fill="#f4863c"/><path is="belt" d="M-64 164q60 14 120 4v18q-60 10-124-4z" fill="#8a5f36"/></g>
    <g is="scarf"><path d="M-30 56q-40 4-84-26l-6 26q50 26 96 16z" fill="#5fb3a1"/><path d="M-32 58q32 16 64 0" tube="20" stroke="#5fb3a1"/></g>
    <g art="hand" is="hand" transform="translate(108 58) rotate(20) scale(.8)"/><g art="hand" is="hand" transform="translate(-124 126) rotate(-124) scale(.8)"/>
    <g is="head"><g art="face-gasping" is="face"/><g art="hair-tied" is="hair" color="#6a462f"/></g>
  </g>
  <put art="train-ticket" at="1116 950" w="118" turn="-20"/>
  <g is="suitcase" transform="translate(846 1114) rotate(16)"><path is="handle" no="wood" d="M-20-50v-18h40v18" line="8"/><rect x="-72" y="-50" width="144" height="100" rx="14" fill="#b399c8"/><path is="strap" d="M-48-50h16V50h-16zM32-50h16V50H32z" fill="#8967aa"/><path is="sticker" d="M0 18q-26-18-18-30q9-8 18 3q9-11 18-3q8 12-18 30z" fill="#fff" line="3"/></g>
  <g is="underpants" transform="translate(776 984) rotate(-30)"><path d="M-58-30H58v26Q24 0 16 38h-32Q-24 0-58-4z" fill="#fff"/><path d="M-58-30H58v13H-58z" fill="#ea5a47"/><path d="M-32-6v.1M0 0v.1M32-6v.1M0 24v.1" stroke="#ea5a47" line="10"/></g>
  <g is="sock" yes="smells" transform="translate(952 1326) scale(-1 1) rotate(-84)"><path d="M-18-58h38V8l28 18q10 24-20 24L-12 28q-8-8-6-20z" fill="#77b255"/><path d="M-16-42h34M-16-22h34" stroke="#fff" line="8" stroke-linecap="butt"/></g>
  <g is="perfume" yes="fragile hard" transform="translate(832 1348)"><path d="M12-102h16" line="6"/><ellipse cx="42" cy="-100" rx="17" ry="12" fill="#8967aa"/><path d="M-9-92H9v22H-9z" fill="#f1b31c"/><path d="M-13-114h26v22h-26z" fill="#8967aa"/><path d="M-14-72h28q24 14 22 40Q34 0 16 0h-32q-18 0-20-32q-2-26 22-40z" fill="#ffc9dc"/><path d="M-20-44q-4 14 2 26" stroke="#fff"/></g>

  <!-- The guard -->
  <g is="flag" no="pointed paper" transform="translate(1362 898)"><path is="stick" d="M-14 90L6-70" tube="11" stroke="#c98f4e"/><path d="M8-68q26-10 48 2t46 2L94 4Q70 14 46 2T0 0z" fill="#5c9e31"/></g>
  <g is="man"><g is="conductor" transform="translate(1236 960) scale(-.92 .92)">
    <path is="trousers" d="M-52 220H52l4 156H12L0 270l-12 106h-44z" fill="#27406e"/><g art="shoe" is="shoe" no="pointed" color="#3f3f3f" transform="translate(-34 378) scale(-.85 .85)"/><g art="shoe" is="shoe" no="pointed" color="#3f3f3f" transform="translate(34 378) scale(.85)"/>
    <path is="arm" d="M-44 84l-60 10-18-44" tube="32" stroke="#34558f"/>
    <g is="uniform"><path d="M-58 96q0-44 58-44t58 44q14 70 2 134H-60q-12-64 2-134z" fill="#34558f"/><path d="M-18 54L4 96l20-42z" fill="#fff"/><path is="button" no="wood" d="M6 124v.1M6 156v.1M6 188v.1" tube="14" stroke="#fcea2b"/><path is="badge" no="round" d="M-42 106h26v16l-13 10-13-10z" fill="#fcea2b" line="3"/></g>
    <path is="arm" d="M48 88l42 40-6-50" tube="32" stroke="#34558f"/><g art="hand" is="hand" transform="translate(-122 52) rotate(-14) scale(.8)"/>
    <g is="head"><g art="face-dozing" is="face"/><g art="hair-sparse" is="hair" color="#e27022"/></g><g art="peaked-cap" is="cap" no="pointed" color="#d22f27"/>
    <path is="whistle" d="M14 30h52a16 16 0 1 1-16 14H14z" fill="#d0cfce" line="3"/><g art="hand" is="hand" transform="translate(84 84) rotate(-20) scale(.7)"/><path d="M84 20l14-14M92 36h18" line="3"/>
  </g></g>

  <g is="boy" transform="translate(1122 1160) scale(.62)" recolour="#fadcbc:#e0b287">
    <path is="leg" no="edible" d="M-20 200v60M20 200v60" tube="28" stroke="#fadcbc"/><g art="shoe" is="shoe" no="pointed" color="#ea5a47" transform="translate(-22 268) scale(-.75 .75)"/><g art="shoe" is="shoe" no="pointed" color="#ea5a47" transform="translate(22 268) scale(.75)"/>
    <path is="shorts" d="M-44 160h88l4 62H6l-6-20-6 20h-42z" fill="#3f6b5b"/><path is="arm" d="M-34 80l-46-6 14-36M34 80l46-6-14-36" tube="28" stroke="#fcea2b"/><g is="jumper"><path d="M-46 168V92q0-40 46-40t46 40v76z" fill="#fcea2b"/><path is="stripe" d="M-43 106h86M-43 138h86" stroke="#ea5a47" line="8" stroke-linecap="butt"/></g>
    <g is="head"><g art="face-gasping" is="face"/><g art="hair-tousled" is="hair" color="#2b2b2b"/></g><g art="hand" is="hand" transform="translate(-64 38) rotate(14) scale(.9)"/><g art="hand" is="hand" transform="translate(66 38) rotate(-14) scale(-.9 .9)"/>
  </g>

  <!-- The luggage -->
  <g is="luggage-trolley" transform="translate(1450 1280)"><path is="handle" no="wood" d="M136 0v-220h24" tube="14" stroke="#9b9b9a"/><path d="M-136-8h276v22h-276z" fill="#9b9b9a"/><g is="wheel" no="wood"><circle cx="-90" cy="38" r="28" fill="#3f3f3f"/><circle cx="-90" cy="38" r="10" fill="#d0cfce"/></g><g is="wheel" no="wood"><circle cx="94" cy="38" r="28" fill="#3f3f3f"/><circle cx="94" cy="38" r="10" fill="#d0cfce"/></g></g>
  <g is="chest.box" transform="translate(1446 1272)"><path d="M-124 0v-84q0-24 24-24h200q24 0 24 24V0z" fill="#a57939"/><path d="M-124-70h248"/><path is="strap" d="M-86-108h20V0h-20zM66-108h20V0H66z" fill="#6a462f"/><g is="lock" yes="square"><path d="M-16-82h32v38h-32z" fill="#f1b31c"/><path d="M0-66v10" line="6"/></g></g>
  <g is="suitcase" transform="translate(1452 1164)"><path is="handle" no="wood" d="M-98-54h-14v32h14" line="7"/><rect x="-98" y="-76" width="200" height="76" rx="14" fill="#5fb3a1"/><path d="M-98-52h200" line="3"/><g is="sticker"><path d="M30-42l46 4-3 28-46-4z" fill="#fff" line="3"/><path d="M-40-44l6 12 13 1-10 9 3 13-12-7-12 7 3-13-10-9 13-1z" fill="#fcea2b" line="2.5"/></g></g>
  <g is="parcel" yes="square" transform="translate(1410 1088)"><path d="M-56 0v-76H50V0z" fill="#dcb67f"/><path is="string" d="M-14-76V0M-56-34H50M-14-76q-26-22-22-2q6 4 22 2q26-22 22-2z" line="3"/><path is="stamp" yes="square" d="M18-68h24v26H18z" fill="#f28b82" line="2.5"/></g>
  <g is="cage" no="wood square" id="cage" transform="translate(1518 1088)"><circle cy="-150" r="9"/><path d="M-50 0v-90q0-50 50-50t50 50V0z" fill="#f6f2ea"/></g>
  <g joins="cage"><g is="canary" transform="translate(1518 1050)"><path d="M-30-46q2-20 20-18q16 2 18 20q18 10 34 44L14-8q-46 6-44-38z" fill="#fcea2b" line="3"/><path is="beak" d="M-29-52l-14 7 14 5z" fill="#e27022" line="2.5"/><path d="M-17-50v.1" line="6"/><path is="wing" no="edible" d="M-10-34q20 0 26 20q-26 2-26-20z" fill="#f1b31c" line="2.5"/><path d="M-4-6V0M6-6V0" line="3"/></g><path is="perch" yes="wood" d="M1472 1054h92" tube="9" stroke="#c98f4e"/></g>
  <g joins="cage" transform="translate(1518 1088)"><path d="M-26 0v-90q0-40 26-50q26 10 26 50V0M0 0v-140M-50-100H50" line="2"/><path d="M-54-16H54V0H-54z" fill="#f1b31c"/></g>

  <!-- The snack cart -->
  <g is="kiosk" id="kiosk" yes="wood"><path is="pole" d="M1914 940v240M1650 940v240" tube="12" stroke="#fff"/></g>
  <g is="man"><g is="shopkeeper" transform="translate(1800 1010) scale(-.82 .82)" recolour="#fadcbc:#8d5a36">
    <path is="arm" d="M44 84l56 30 30-30" tube="30" stroke="#fff"/><path is="shirt" d="M-58 210V96q0-44 58-44t58 44v114z" fill="#fff"/><path is="apron" d="M-36 210V60h10v30h52V60h10v150z" fill="#e67a94"/><g art="hand" is="hand" transform="translate(128 86) rotate(40) scale(.8)"/>
    <g is="head"><g art="face-smiling" is="face"/><g art="hair-curls" is="hair" color="#2b2b2b"/></g>
  </g></g>
  <g joins="kiosk" transform="translate(1782 1170)"><g is="awning"><path d="M-126-296h262l24 52q-26 34-52 0q-26 34-52 0q-26 34-52 0q-26 34-52 0q-26 34-52 0q-26 34-52 0z" fill="#fff"/><path d="M-126-296h44l-18 52q-26 34-52 0zM-38-296H5l-1 52q-26 34-52 0zM49-296h43l16 52q-26 34-52 0z" fill="#e67a94"/></g>
    <path d="M-144 16h290v156h-290z" fill="#f7c9d4"/><path is="counter" yes="wood" d="M-156 0h312v20h-312z" fill="#c98f4e"/><path is="shelf" d="M-130 34h262v124h-262z" fill="#fff6e2"/></g>
  <g is="paper-cup" yes="liquid" transform="translate(1690 1070)"><path is="steam" d="M-8-80q-10-10 0-18t0-16M12-80q-10-10 0-18t0-16" stroke="#9b9b9a"/><path d="M-28-62h56L20 0h-40z" fill="#fff"/><path d="M-25-42h50l-3 24h-44z" fill="#c98f4e" line="3"/><ellipse is="coffee" also="tea" cy="-62" rx="28" ry="9" fill="#6a462f"/></g>
  <g is="jug" yes="liquid" transform="translate(1880 1170)"><path is="handle" no="wood" d="M28-80q30 0 26 26t-24 30" tube="10" stroke="#f2fbff"/><path d="M-44-104h74L36 0h-72l4-84z" fill="#f2fbff"/><path is="lemonade" d="M-32-72h64L36 0h-72z" fill="#fcf08a"/><g is="lemon"><circle cy="-36" r="18" fill="#fcea2b" line="3"/><path d="M-12-36h24M0-48v24" line="2"/></g></g>
  <put art="🌭" is="hot-dog" at="1706 1172" w="130" turn="45"/>
  <g is="doughnut" recolour="#f1b31c:#ffa7c0 #fcea2b:#e2b075"><put art="🍩" is="" at="1688 1326" h="62"/><put art="🍩" is="" at="1750 1326" h="62" recolour="#f1b31c:#8a5f36"/><put art="🍩" is="" at="1719 1272" h="62"/></g>
  <g is="lollipop" transform="translate(1816 1326)"><path d="M0-2v-60" tube="10" stroke="#fff"/><circle cy="-86" r="30" fill="#b399c8"/><path d="M0-86q8-2 4-9q-16-6-17 9q4 19 22 11q14-10 8-26" stroke="#fff" line="5"/></g>
  <g is="bottle" no="fragile" transform="translate(1878 1328)"><path is="ketchup" d="M-9-100h18q2 18 15 32V0h-48v-68q13-14 15-32z" fill="#d22f27"/><path is="bottle-top" d="M-11-116h22v16h-22z" fill="#fff"/><g is="label"><path d="M-24-56h48v36h-48z" fill="#fff"/><circle cy="-38" r="9" fill="#ea5a47" line="3"/></g></g>

  <drawing id="train-wheel" is="wheel" no="wood" viewBox="-90 -90 180 180"><circle r="78" fill="#3f3f3f"/><circle r="64" fill="#6b6b6b"/><path is="spoke" d="M-62 0H62M0-62V62M-44-44L44 44M-44 44L44-44" tube="13" stroke="#fdf0cf"/><circle r="17" fill="#f1b31c"/></drawing>
  <drawing id="peaked-cap" is="cap" no="pointed" viewBox="-90 -90 180 180"><path d="M-50-24l-10-40q60-24 116-4l-6 44z" fill="currentColor"/><path d="M-51-36H51l26 18q-30 4-44-4h-83z" fill="#2b2b33"/><circle cx="22" cy="-54" r="8" fill="#fcea2b" line="3"/></drawing>
  <drawing id="train-ticket" is="ticket" viewBox="0 0 120 70"><path d="M4 6h112v20q-12 9 0 18v20H4V44q12-9 0-18z" fill="#fbe7a8"/><path d="M86 8v54" stroke-dasharray="3 8" line="3"/><path d="M24 24h48M24 36h34M24 48h44" stroke="#d22f27"/></drawing>
  <drawing id="station-fir" is="fir-tree" viewBox="0 0 120 150"><path is="trunk" d="M52 120h16v26H52z" fill="#8a5f36"/><path d="M60 4l28 44H76l26 38H86l26 38H8l26-38H18l26-38H32z" fill="#3f7d4e"/></drawing>
</scene>
