<scene number="3" en="Classroom" it="Aula" de="Klassenzimmer" fr="Salle de classe" es="Aula" nl="Klaslokaal">
  <defs>
    <pattern id="lino" width="200" height="200" patternUnits="userSpaceOnUse" patternTransform="scale(1 .42) rotate(45)">
      <path d="M0 0h200v200H0z" fill="#f7e7cf" stroke="none"/><path d="M0 0h100v100H0zM100 100h100v100H100z" fill="#efd3b0" stroke="none"/>
    </pattern>
    <clipPath id="pane"><path d="M1450 130h440v300h-440z"/></clipPath>
    <clipPath id="doorway"><path d="M88 200h300v700H88z"/></clipPath>
  </defs>

  <!-- The room -->
  <path is="floor" no="wood" d="M0 730h2000v690H0z" fill="url(#lino)"/>
  <g is="wall" no="wood">
    <path d="M260 0h1740v740H260z" fill="#dff1e4"/><path d="M260 570h1740v170H260z" fill="#a9d6bd"/>
    <path d="M0 0h260v740L0 880z" fill="#c8e4d1"/><path d="M0 660l260-90v170L0 880z" fill="#93c5a9"/>
  </g>

  <!-- A new pupil at the door -->
  <g is="door" no="moves noise fragile"><path d="M72 250l172 44v455L72 841z" fill="#c98f4e"/><path d="M88 272l142 36v448L88 832z" fill="#7d6a8f"/></g>
  <g is="dinosaur" clip-path="url(#doorway)">
    <path is="spike" yes="hard" d="M120 380l-30 4 18 26-30 14 26 20-28 22 30 12z" fill="#f4aa41"/>
    <path d="M110 440q-40 120-50 220q0 90 60 100h50q66-60 44-170q-10-70-24-130z" fill="#77b255"/>
    <path is="tummy" d="M176 510q52 110 22 214q-50-10-50-100q0-70 28-114z" fill="#e3efae"/>
    <g is="leg" no="edible"><path d="M84 680q60-30 76 30q4 30-12 76q50 0 52 30h-104q12-50-12-80z" fill="#77b255"/><path is="claw" d="M190 796l26 20h-30zM166 798l20 18h-24z" fill="#fff" line="3"/></g>
    <g is="arm"><path is="claw" d="M240 556l-4-26 14 18 10-24 4 28 20-12-12 26z" fill="#fff" line="3"/><path d="M168 560q26 22 52 16l18-22q16-10 30 4q8 12-6 22l-26 24q-40 8-78-16" fill="#77b255"/></g>
    <g is="head"><path is="mouth" d="M178 434h96l-12 30q-60 6-84-30z" fill="#a83228"/><path d="M104 410q0-62 60-62q30 0 44 26h56q32 2 32 36q0 22-24 24l-96 4q30 26 92 20q4 34-50 36q-114 4-114-84z" fill="#77b255"/>
      <path is="tooth" yes="pointed" no="square" d="M196 438l10 16 10-17 10 16 10-17 10 16 10-17 8 13 8-14z" fill="#fff" line="3"/>
      <g is="eye"><circle cx="172" cy="392" r="14" fill="#fff"/><circle cx="176" cy="393" r="4" fill="#000"/></g><path d="M272 394v3M176 438q-12-2-14-12"/></g>
    <path is="bow-tie" d="M172 512l-32-18v36l64-36v36z" fill="#ea5a47"/>
    <path is="cap" no="pointed" d="M112 372q0-52 50-50q32 2 40 30l40 4q-4 14-40 14z" fill="#1e50a0"/>
  </g>
  <g is="bell"><path d="M160 96v22" line="7"/><circle is="clapper" cx="160" cy="206" r="12" fill="#a57939"/><path d="M108 200q16-14 18-48q4-36 34-36t34 36q2 34 18 48z" fill="#f1b31c"/><path d="M96 150q-10 14-6 30M224 150q10 14 6 30" line="3"/></g>

  <!-- The blackboard -->
  <g is="bunting" yes="paper pointed" no="soft">
    <path is="string" d="M260 65q430 62 890-5"/>
    <g is="flag" yes="paper pointed" no="soft square"><path d="M300 70l100 11-60 92z" fill="#f28b82"/><path d="M432 84l100 6-55 96z" fill="#fcea2b"/><path d="M566 91l100 3-52 98z" fill="#92d3f5"/><path d="M704 94l100-2-48 100z" fill="#ffa7c0"/><path d="M840 90l100-6-44 102z" fill="#b1cc33"/><path d="M976 81l100-11-40 104z" fill="#f4aa41"/></g>
    <g is="letter.alphabet" font-size="44" text-anchor="middle" fill="#000" stroke="none"><text x="346" y="121">A</text><text x="481" y="132">B</text><text x="614" y="137">C</text><text x="756" y="137">D</text><text x="892" y="132">E</text><text x="1031" y="122">F</text></g>
  </g>
  <g is="blackboard">
    <path is="frame" d="M500 210h590v320H500z" fill="#c98f4e"/><path d="M518 228h554v284H518z" fill="#35584a"/>
    <text is="number" x="545" y="300" font-size="66" fill="#fff" stroke="none">2+3=</text>
    <text is="question-mark" x="765" y="300" font-size="66" fill="#fcea2b" stroke="none">?</text>
    <path is="star.shape" d="M610 332l13 30 33 3-25 22 8 32-29-17-29 17 8-32-25-22 33-3z" fill="#35584a" stroke="#fcea2b" line="6"/>
    <path is="triangle" d="M700 440l44-92 44 92z" fill="#35584a" stroke="#ffa7c0" line="6"/>
    <path is="square" d="M810 350h86v86h-86z" fill="#35584a" stroke="#92d3f5" line="6"/>
    <circle is="circle" cx="900" cy="284" r="38" fill="#35584a" stroke="#fff" line="6"/>
    <path is="heart" d="M1010 320q-60-40-40-66q20-18 40 8q20-26 40-8q20 26-40 66z" fill="#35584a" stroke="#ffa7c0" line="6"/>
    <path d="M490 526h610v16H490z" fill="#c98f4e"/>
    <path is="chalk" yes="square" no="pointed" d="M716 510h62v16h-62z" fill="#fff"/>
    <g is="sponge" yes="square" no="round"><rect x="806" y="484" width="84" height="42" rx="12" fill="#fcea2b"/><path d="M826 498v.1M848 512v.1M870 500v.1" stroke="#c98f4e" line="9"/></g>
  </g>

  <g is="spider" transform="translate(424 226)"><path is="thread" d="M0-20v-120" line="2"/><path is="leg" no="edible" d="M-14-8q-20-22-32-4M-16 0q-24-10-32 10M-14 8q-20-2-24 20M-8 12q-14 6-12 24M14-8q20-22 32-4M16 0q24-10 32 10M14 8q20-2 24 20M8 12q14 6 12 24" line="3.5"/><circle r="21" fill="#3f3f3f"/><g is="eye"><path d="M-8-2v.1M8-2v.1" stroke="#fff" line="13"/><path d="M-8 0v.1M8 0v.1" line="6"/></g></g>

  <!-- The skeleton knows the answer -->
  <g is="skeleton" transform="translate(385 800)" stroke="#fff">
    <g is="base" no="wood"><path d="M0-200V-10M-54-2L0-14 54-2" tube="12" stroke="#9b9b9a"/></g>
    <path is="bone" d="M-22-190l-8 74M22-190l8 74M-30-108l2 62-22 8M30-108l-2 62 22 8" tube="17"/>
    <path is="arm" yes="hard" no="soft" d="M-40-336l-24 62M-64-268l6 56M40-336l36-50M78-392l-2-60" tube="15"/>
    <path is="hand" no="soft" yes="hard" d="M76-458l-16-20M76-458l-2-30M76-458l14-24M-58-208l-12 20M-58-208l6 22" tube="11"/>
    <path is="spine" d="M0-360v160" tube="16"/>
    <path is="rib" d="M-40-336h80M-40-304q40-22 80 0M-38-280q38-22 76 0M-30-256q30-20 60 0" tube="14"/>
    <path d="M0-214q-44-28-40 4q8 28 40 28t40-28q4-32-40-4z" fill="#fff" stroke="#000"/>
    <g is="skull" stroke="#000"><path d="M-24-380q-20-10-20-36q0-42 44-42t44 42q0 26-20 36v22h-48z" fill="#fff"/><path d="M-17-414v.1M17-414v.1" line="21"/><path d="M0-398l-4 7h8zM-12-374v14M0-374v14M12-374v14" line="3"/></g>
    <g is="party-hat" stroke="#000"><path d="M-40-440l2-84 58 68z" fill="#b399c8"/><path d="M-39-470l34-14" stroke="#fcea2b" line="7"/><circle is="pompom" cx="-38" cy="-526" r="10" fill="#ea5a47"/></g>
  </g>

  <!-- The wall of maps and pictures -->
  <g is="clock" no="square wood" transform="translate(1190 145)">
    <circle r="66" fill="#3f3f3f"/><circle is="clock-face" r="55" fill="#fff"/><path d="M0-50v8M0 50v-8M-50 0h8M50 0h-8"/><path is="hand.clock" d="M-26-14L0 0l30-24" line="6"/>
  </g>
  <g is="bat" transform="translate(1345 60)">
    <path d="M-10 0v30M10 0v30" line="6"/>
    <path is="wing" no="edible" d="M-14 84q-44 24-62-36q16 6 22-10q14 6 20-10l20 4zM14 84q44 24 62-36q-16 6-22-10q-14 6-20-10l-20 4z" fill="#6b5b7b"/>
    <ellipse cy="58" rx="23" ry="36" fill="#8967aa"/><path is="ear" yes="pointed" no="round" d="M-26 116l-4 36 26-20zM26 116l4 36-26-20z" fill="#8967aa"/><circle cy="108" r="28" fill="#8967aa"/>
    <path is="eye" d="M-18 116q6-7 12 0M6 116q6-7 12 0" line="3"/><path d="M-9 99q9-8 18 0" line="3"/>
  </g>
  <put art="🗺️" is="map" at="1268 388" w="270"/>
  <g is="calendar" transform="translate(1300 406)"><path d="M0 0h104v120H0z" fill="#fff"/><path d="M0 0h104v30H0z" fill="#ea5a47"/><text is="number" x="52" y="96" font-size="54" text-anchor="middle" fill="#000" stroke="none">12</text></g>
  <g is="drawing" yes="square" transform="translate(1160 416) rotate(-5)">
    <path d="M0 0h120v116H0z" fill="#fff"/>
    <g is="house" yes="square" arguable="paper"><path d="M30 58h60v46H30z" fill="#fcea2b" line="3"/><path is="roof" yes="pointed" no="square" arguable="paper" d="M20 58l40-36 40 36z" fill="#ea5a47" line="3"/><path d="M52 104V78h16v26" line="3"/></g>
    <circle is="drawing-pin" cx="60" cy="4" r="8" fill="#1e50a0"/>
  </g>

  <!-- The window -->
  <path is="window" id="window" d="M1434 114h472v332h-472z" fill="#fff"/>
  <g joins="window" clip-path="url(#pane)">
    <path is="sky" d="M1450 130h440v300h-440z" fill="#bfe6fa"/>
    <g is="rainbow" line="13"><path d="M1440 340a150 150 0 0 1 300 0" stroke="#ea5a47"/><path d="M1453 340a137 137 0 0 1 274 0" stroke="#fcea2b"/><path d="M1466 340a124 124 0 0 1 248 0" stroke="#77b255"/><path d="M1479 340a111 111 0 0 1 222 0" stroke="#8967aa"/></g>
    <put art="town-cloud" at="1500 232" w="150"/>
    <path is="grass" d="M1440 340q200-30 460 0v100h-460z" fill="#b1cc33"/>
    <g is="school-bus" transform="translate(1490 290)">
      <path d="M0 14Q0 0 14 0h122q12 0 14 14l4 22q22 2 22 20v16H0z" fill="#f1b31c"/><path is="window" d="M12 12h30v24H12zM52 12h30v24H52zM92 12h44l4 24H92z" fill="#fff" line="3"/>
      <g is="wheel" no="wood"><circle cx="38" cy="74" r="16" fill="#3f3f3f"/><circle cx="138" cy="74" r="16" fill="#3f3f3f"/><path d="M38 74v.1M138 74v.1" stroke="#fff" line="10"/></g>
    </g>
    <g is="tree"><path is="branch" d="M1860 344q-70-4-140-20" tube="18" stroke="#a57939"/><path is="trunk" d="M1846 440q14-140 4-290h50v290z" fill="#a57939"/><path is="leaf" d="M1720 120q-14 40 30 42q14 30 54 18q24 34 56 14q26 20 50 0v-74z" fill="#5c9e31"/></g>
  </g>
  <g is="owl" transform="translate(1778 330)">
    <path d="M-40-104q40-14 80 0q20 100-40 102q-60-2-40-102z" fill="#a57939"/><ellipse cy="-30" rx="22" ry="25" fill="#fdf0cf" stroke="none"/>
    <path is="wing" no="edible" d="M-44-62q24 14 12 48q-18-16-12-48zM44-62q-24 14-12 48q18-16 12-48z" fill="#6a462f"/>
    <g is="eye"><circle cx="-18" cy="-80" r="17" fill="#fff"/><circle cx="18" cy="-80" r="17" fill="#fff"/><path d="M-22-78v.1M14-78v.1" line="13"/></g><path is="beak" d="M-7-66h14l-7 16z" fill="#f1b31c" line="3"/>
    <path is="claw" d="M-16-4v10M-8-2v10M8-2v10M16-4v10" stroke="#f1b31c" line="6"/>
    <g is="mortarboard" yes="pointed"><path d="M-28-104v-16h56v16z" fill="#3f3f3f"/><path d="M-56-124L0-140l56 16L0-112z" fill="#3f3f3f"/><path d="M0-126l-48 6v24" stroke="#fcea2b"/></g>
  </g>
  <path joins="window" d="M1450 130h440v300h-440z"/><path joins="window" d="M1682 134v294" tube="14" stroke="#fff"/>
  <g is="blind" no="wood" arguable="hard"><path d="M1426 92h488v40h-488z" fill="#f4aa41"/><path d="M1428 112h484" line="3"/></g>
  <path is="windowsill" yes="square" d="M1420 496h510v20h-510zM1434 446h472l20 50h-504z" fill="#fff"/>
  <g is="cactus" transform="translate(1490 430)"><path d="M0-24q-28 2-28-30M0-12q28 2 28-30" tube="19" stroke="#5c9e31"/><path d="M-16 10v-74q16-26 32 0v74z" fill="#5c9e31"/><path is="thorn" d="M-16-62l-9-7M16-60l10-6M0-78v-10M-38-46h-9M38-36h9M-4-48l6-4M-2-20l6-4" line="3"/>
    <path is="flowerpot" d="M-32 4h64v16h-6l-6 38h-40l-6-38h-6z" fill="#e27022"/></g>
  <g is="watering-can" no="round" transform="translate(1620 488)"><path is="handle" no="wood" d="M26-58q44-10 36 20q-6 20-30 24" tube="11" stroke="#61b2e4"/><path is="spout" d="M-26-16l-38-44" tube="15" stroke="#61b2e4"/><path d="M-80-58l20-20 6 22z" fill="#d0cfce"/><path d="M-30-72h60l6 72h-72z" fill="#61b2e4"/></g>
  <g is="hyacinth" transform="translate(1735 488)"><path is="leaf" d="M0-40q-34-8-36-50q28 14 36 50q8-36 36-50q-2 42-36 50z" fill="#77b255"/><path d="M0-40v-30" tube="9" stroke="#77b255"/><path d="M-12-66q-16-6-8-18q-10-14 2-22q-4-16 10-18q8-12 16 0q14 2 10 18q12 8 2 22q8 12-8 18q-12 8-24 0z" fill="#ffa7c0"/><path d="M-7-82v.1M8-90v.1M-6-102v.1M4-112v.1M6-74v.1" stroke="#e67a94" line="7"/><path is="flowerpot" d="M-28-42h56L21 0h-42z" fill="#fff"/></g>
  <put art="classroom-snail" at="1850 488" w="118"/>

  <!-- The bookcase -->
  <g is="bookcase">
    <path d="M1190 650h750v170h-750z" fill="#c98f4e"/><path is="shelf" d="M1206 668h228v136h-228zM1450 668h228v136h-228zM1694 668h228v136h-228z" fill="#8a5f36"/>
  </g>
  <g is="book"><path d="M1212 804V686h36v118z" fill="#ea5a47"/><path d="M1248 804V678h30v126z" fill="#fcea2b"/><path d="M1278 804V692h40v112z" fill="#61b2e4"/><path d="M1212 706h36M1212 784h36M1263 700v60M1278 712h40M1278 784h40" line="3"/></g>
  <put art="🧸" is="teddy-bear" at="1376 804" h="124" recolour="#a57939:#f4c47e #6a462f:#c98f4e"/>
  <put art="🏆" is="trophy" at="1510 804" h="122"/>
  <put art="🔬" is="microscope" at="1624 804" h="124"/>
  <g is="abacus" yes="wood square" transform="translate(1706 696)"><path d="M0 0h110v104H0z" fill="#fdf0cf"/><path d="M0 28h110M0 54h110M0 80h110" line="3"/><path d="M2 104V2h106v102z" tube="11" stroke="#f4c47e"/>
    <g is="bead" yes="wood" line="3"><path d="M20 28h.1M37 28h.1M54 28h.1" tube="17" stroke="#ea5a47"/><path d="M20 54h.1M73 54h.1M90 54h.1" tube="17" stroke="#61b2e4"/><path d="M56 80h.1M73 80h.1M90 80h.1" tube="17" stroke="#77b255"/></g></g>
  <g is="folder"><path d="M1836 804V682h38v122z" fill="#b399c8"/><path d="M1874 804V682h38v122z" fill="#f4aa41"/><path is="label" d="M1845 698h20v44h-20zM1883 698h20v44h-20z" fill="#fff" line="3"/><path d="M1855 778v.1M1893 778v.1" line="12"/></g>
  <g is="fish-tank" yes="liquid" transform="translate(1700 528)">
    <path d="M0 0h220v122H0z" fill="#f2fbff"/><path is="water" arguable="edible" d="M0 22q18-8 36 0t37 0t37 0t37 0t37 0t36 0v100H0z" fill="#92d3f5"/>
    <path is="seaweed" d="M188 108q-14-20 0-36t-2-32M204 108q8-16-2-38" tube="11" stroke="#5c9e31"/><path is="sand" d="M0 106q110-14 220 0v16H0z" fill="#f6d9a0"/>
    <g is="goldfish"><path is="tail" d="M116 64l40-24q-8 24 0 46z" fill="#f4aa41"/><path d="M46 64q40-50 80 0q-40 46-80 0z" fill="#f4aa41"/><circle is="eye" cx="68" cy="59" r="2.5" fill="#000"/><path d="M90 54q8 10 0 20" line="3"/></g>
    <g is="bubble" fill="#fff" line="2.5"><circle cx="30" cy="56" r="6"/><circle cx="20" cy="38" r="8"/></g>
  </g>
  <g is="computer" transform="translate(1420 530)">
    <path d="M62 90h26v18h22v12H40v-12h22z" fill="#9b9b9a"/><rect width="150" height="96" rx="8" fill="#3f3f3f"/><path is="screen" d="M10 10h130v74H10z" fill="#d5eefb"/>
    <g is="cheese" yes="pointed"><path d="M40 72V46l64-24 8 18v32z" fill="#fcea2b" line="3"/><path d="M60 58v.1M84 44v.1M96 60v.1" stroke="#f1b31c" line="11"/></g>
  </g>
  <g is="mouse.computer"><path is="cable" d="M1570 600q22 6 10 26t26 12" line="4"/><path d="M1604 650q0-42 42-42t44 42z" fill="#fff"/><path d="M1636 610l6 20-34 4" line="3"/></g>
  <g is="mouse" transform="translate(1340 650)"><path is="tail" d="M-30-8q-50 10-56-18q-2-22-24-18" tube="9" stroke="#ffa7c0"/><path d="M-34 0q-10-60 32-62q34 4 28 62z" fill="#d0cfce"/><circle is="ear" yes="round" no="pointed" cx="20" cy="-90" r="14" fill="#ffa7c0"/><path d="M-14-66q2-24 26-22q20 4 42 22q-14 20-44 20q-24-2-24-20z" fill="#d0cfce"/><circle is="ear" yes="round" no="pointed" cx="-10" cy="-86" r="17" fill="#ffa7c0"/><circle is="eye" cx="24" cy="-70" r="2.5" fill="#000"/><circle is="nose" cx="54" cy="-66" r="4" fill="#000"/><path is="paw" d="M8-34l30-4M2-4h30" tube="11" stroke="#ffa7c0"/></g>

  <!-- The teacher has not noticed the frog -->
  <g is="woman"><g is="teacher" transform="translate(1060 470)" recolour="#fadcbc:#a57044">
    <g is="leg" no="edible"><path is="tights" d="M-26 300v76M26 300v76" tube="28" stroke="#3f3f3f"/></g>
    <g art="shoe" is="shoe" no="pointed" color="#d22f27" transform="translate(-28 374) scale(-.85 .85)"/><g art="shoe" is="shoe" no="pointed" color="#d22f27" transform="translate(28 374) scale(.85)"/>
    <path is="skirt" d="M-52 190h104l30 126q-82 20-164 0z" fill="#8967aa"/>
    <path is="stick" arguable="pointed" d="M-128 56l-84-150" tube="11" stroke="#f4c47e"/>
    <path is="arm" d="M-44 84l-56 36-22-44" tube="32" stroke="#f4aa41"/><path is="arm" d="M44 84l46 56-34 40" tube="32" stroke="#f4aa41"/>
    <g is="cardigan"><path d="M-56 96q0-44 56-44t56 44v106H-56z" fill="#f4aa41"/><path d="M-22 54L0 104l22-50z" fill="#fff"/><path d="M0 104v98" line="3"/><path is="button" no="wood" d="M13 124v.1M13 152v.1M13 180v.1" tube="12" stroke="#fff"/></g>
    <g art="hand" is="hand" transform="translate(-122 76) rotate(-28) scale(.85)"/><g art="hand" is="hand" transform="translate(58 178) rotate(-125) scale(.8)"/>
    <g is="head" transform="scale(-1 1)"><g art="face-laughing" is="face"/><g art="hair-curls" is="hair" color="#3f3f3f"/><path is="glasses" d="M-19 1a15 15 0 1 0 0-.1M18 0a15 15 0 1 0 0-.1M11 0h7M-19 0l-22-3" stroke="#d22f27"/></g>
  </g></g>
  <put art="classroom-frog" at="1062 404" w="122"/>
  <g is="desk">
    <path d="M500 690h440v160H500z" fill="#c98f4e"/><path is="tabletop" no="round" d="M510 630h420l30 50v18H480v-18z" fill="#e2b075"/><path d="M480 680h480"/>
    <g is="drawer"><path d="M516 714h130v54H516zM516 780h130v54H516z" fill="#e2b075"/><path is="knob" no="wood" d="M581 741v.1M581 807v.1" tube="18" stroke="#fff"/></g>
    <path d="M662 714h262v120H662z" fill="#b87d3f"/>
  </g>
  <g is="globe" yes="moves" transform="translate(590 666)"><path d="M0-50v40" tube="14" stroke="#a57939"/><path is="base" yes="wood" no="square" d="M-40 0q4-18 40-18t40 18z" fill="#a57939"/><path d="M40-168a72 72 0 0 1-80 120" tube="11" stroke="#f1b31c"/><put art="🌍" is="" at="0 -48" size="120"/></g>
  <g is="mug" transform="translate(712 666)"><path is="steam" d="M-10-78q-10-10 0-20t0-18M12-78q-10-10 0-20t0-18" stroke="#fff" line="6"/><path is="handle" no="wood" d="M28-50q26-2 22 18t-24 16" tube="11" stroke="#ea5a47"/><path d="M-30-62h60v52q0 10-10 10h-40q-10 0-10-10z" fill="#ea5a47"/><ellipse is="coffee" also="tea" cy="-62" rx="30" ry="10" fill="#6a462f"/></g>
  <g is="apple" transform="translate(830 668)"><put art="🍎" is="" at="0 0" h="100"><ellipse zone="leaf" cx="47" cy="20.5" rx="9" ry="4"/></put><g is="worm"><path d="M18-36q34 4 36-22t20-26" tube="17" stroke="#ffa7c0"/><circle cx="76" cy="-86" r="13" fill="#ffa7c0"/><path d="M73-89v.1M82-89v.1" line="4"/></g></g>
  <g is="guitar" yes="wood" transform="translate(868 912) rotate(10)"><path d="M-9-210H9v100H-9z" fill="#6a462f"/><path d="M-13-236h26v32h-26z" fill="#6a462f"/><path d="M0-132q38 0 36 30q-2 14-6 22q22 16 20 44Q46 0 0 0t-50-36q-2-28 20-44q-4-8-6-22q-2-30 36-30z" fill="#f4c44e"/><circle cy="-80" r="15" fill="#3f3f3f"/><path d="M-16-34h32" line="8"/><path is="string.music" d="M-4-36v-184M4-36v-184" stroke="#fff" line="1.5"/></g>
  <path d="M1340 884q50 10 54 34t-22 16q-10-22 40-30" stroke-dasharray="2 11" line="3"/>
  <put art="paper-plane" at="1262 916" w="150"/>

  <!-- The painter -->
  <g is="easel" stroke="#c98f4e"><path d="M200 860l-96 400M220 860l90 400M210 860v350" tube="18"/><path d="M86 1112h250" tube="20"/></g>
  <g is="picture" yes="paper" no="hard fragile wood">
    <path d="M96 890h230v212H96z" fill="#fff"/>
    <g is="sun"><path d="M150 908v8M150 976v8M112 946h8M180 946h8M123 919l6 6M177 919l-6 6M123 973l6-6M177 973l-6-6" stroke="#f1b31c" line="6"/><circle cx="150" cy="946" r="22" fill="#fcea2b" stroke="#f1b31c"/></g>
    <g is="sailing-boat" yes="wood"><path d="M170 1036h120l-22 30h-78z" fill="#a57939" line="3"/><path is="sail" yes="pointed" no="square" d="M232 1028V930l56 98zM224 1028v-66l-40 66z" fill="#ea5a47" line="3"/></g>
    <path is="sea" d="M102 1066q14-16 28 0t27 0t27 0t27 0t27 0t27 0t27 0t28 0v30H102z" fill="#61b2e4" stroke="none"/>
  </g>
  <g is="girl"><g is="pupil" transform="translate(450 960) scale(-.92 .92)">
    <path is="leg" no="edible" d="M-22 230l-4 76M24 230l6 76" tube="28" stroke="#fcea2b"/>
    <g is="boot" no="pointed" fill="#ea5a47"><path d="M-44 290h36v30q26 4 26 24h-62z"/><path d="M14 290h36v30q28 4 28 24H14z"/></g>
    <path is="arm" d="M34 80l56 22 32-32" tube="28" stroke="#77b255"/>
    <path is="dress" d="M-46 92q0-40 46-40t46 40l24 152H-70z" fill="#77b255"/>
    <g is="apron"><path d="M-22 76h54l24 150h-96z" fill="#fff"/><g is="stain" stroke="none"><path d="M10 180q20-16 24 4q14 16-8 22q-26 6-16-26z" fill="#61b2e4"/><path d="M0 104q16-8 18 6q2 16-16 12q-10-8-2-18z" fill="#ea5a47"/></g></g>
    <path is="arm" d="M-36 84l-30 54 10 26" tube="28" stroke="#77b255"/>
    <g art="hand" is="hand" transform="translate(120 72) rotate(44) scale(.75)"/>
    <g is="head"><g art="face-smiling" is="face"/><g art="hair-tied" is="hair" color="#e27022"/></g>
    <path is="beret" d="M-52-42q-20-36 44-40l2-10 6 10q66 4 50 34q-50-16-102 6z" fill="#d22f27"/>
  </g></g>
  <g is="paintbrush" transform="translate(326 1012) rotate(-32)"><path is="handle" yes="wood" d="M0 50v-70" tube="12" stroke="#c98f4e"/><path is="bristles" d="M-8-22q-12-22 8-46q20 24 8 46z" fill="#ea5a47"/></g>
  <put art="🎨" is="palette" at="500 1180" w="120" recolour="#a57939:#f4c47e"/>
  <path is="paint" d="M170 1296q40-18 90-8q70-8 80 12q30 22-24 30q-30 18-80 8q-80 4-66-42z" fill="#61b2e4"/>
  <g is="paint-pot" yes="liquid" transform="translate(140 1290) rotate(84)"><path d="M-42-50h84v100h-84z" fill="#d0cfce"/><path is="label" d="M-42-18h84v46h-84z" fill="#fff"/><path d="M0-10q20 28 0 30q-20-2 0-30z" fill="#61b2e4" line="3"/><ellipse cy="-50" rx="42" ry="13" fill="#61b2e4"/></g>
  <g is="footprint" fill="#61b2e4" stroke="none"><g art="paw-print" transform="translate(380 1310)"/><g art="paw-print" transform="translate(446 1326)"/><g art="paw-print" transform="translate(512 1304)"/></g>

  <!-- The craft table, and what happened to the homework -->
  <g is="chair" stroke="#c98f4e"><path d="M640 1240V930M790 1240V930" tube="18"/><path d="M640 950h150" tube="30"/></g>
  <g is="chair" stroke="#ea5a47" no="wood"><path d="M930 1240V940M1080 1240V940" tube="18"/><path d="M930 960h150" tube="30"/></g>
  <g is="boy"><g is="pupil" transform="translate(715 900) scale(.92)" recolour="#fadcbc:#e0b287">
    <path is="trousers" d="M-24 250v66M24 250v66" tube="34" stroke="#3f6b5b"/><g art="shoe" is="shoe" no="pointed" color="#f1b31c" transform="translate(-26 328) scale(-.7 .7)"/><g art="shoe" is="shoe" no="pointed" color="#f1b31c" transform="translate(26 328) scale(.7)"/>
    <path is="arm" d="M-36 80l-52-40-6-76" tube="28" stroke="#61b2e4"/><path is="arm" d="M36 84l44 46" tube="28" stroke="#61b2e4"/>
    <g is="jumper"><path d="M-54 170V94q0-42 54-42t54 42v76z" fill="#61b2e4"/><path is="stripe" d="M-50 98h100M-50 122h100" stroke="#fff" line="9" stroke-linecap="butt"/></g>
    <g art="hand" is="hand" transform="translate(-94 -36) scale(.85)"/>
    <g is="head"><g art="face-laughing" is="face"/><g art="hair-tousled" is="hair" color="#3f3f3f"/></g>
  </g></g>
  <g is="boy"><g is="pupil" id="sleeper" transform="translate(1005 966) scale(.92)"><path is="leg" no="edible" d="M-26 180v76M18 180v76" tube="26" stroke="#fadcbc"/><path is="sock" yes="smells" d="M-26 254v22h-24M18 254v22h24" tube="26" stroke="#77b255"/></g></g>
  <g is="table" no="round">
    <path is="leg.furniture" no="wood" d="M600 1170v160M1180 1170v160" tube="22" stroke="#9b9b9a"/>
    <path is="tabletop" no="round" d="M600 1020h570l44 140v22H560v-22z" fill="#f4c47e"/><path d="M560 1160h654"/>
  </g>
  <g joins="sleeper" transform="translate(1005 966) scale(.92)">
    <path is="t-shirt" d="M-76 60q0-60 76-60t76 60z" fill="#ffa7c0"/>
    <path is="arm" d="M-62 36l-34 32 96 6M62 36l34 32-84 8" tube="28" stroke="#fadcbc"/>
    <g is="head" transform="translate(0 6) rotate(-24)"><g art="face-dozing" is="face"/><g art="hair-curls" is="hair" color="#f4c44e"/></g>
    <g is="letter.alphabet" fill="#1e50a0" stroke="none"><text x="62" y="-46" font-size="30">Z</text><text x="88" y="-62" font-size="40">Z</text></g>
  </g>
  <g is="notebook"><path d="M660 1040h160l12 66H646z" fill="#fff"/><path is="page" d="M740 1040h80l12 66h-92z" fill="#fff"/><path d="M672 1058h52M668 1074h56M666 1090h40M756 1058h50M756 1074h54" stroke="#61b2e4" line="3"/></g>
  <put art="✏️" is="pencil" at="660 1150" w="134" turn="42"><path zone="eraser" d="M44 8l18 0 4 18-6 4z"/><path zone="tip" d="M10 44l18 18-20 4z"/></put>
  <g is="ruler" yes="wood" transform="translate(748 1122) rotate(-3)"><path d="M0 0h160v28H0z" fill="#fcea2b"/><path d="M16 0v14M32 0v8M48 0v14M64 0v8M80 0v14M96 0v8M112 0v14M128 0v8M144 0v14" line="2.5"/></g>
  <g is="glue" transform="translate(872 1084)"><path is="nozzle" yes="pointed" d="M-10-82l7-32h6l7 32z" fill="#e27022"/><path d="M-14-84h28v14q14 4 14 18V0h-56v-52q0-14 14-18z" fill="#fff"/><path is="label" d="M-28-46h56v32h-56z" fill="#61b2e4"/></g>
  <put art="✂️" is="scissors" at="985 1152" w="122" turn="50"/>
  <g is="pencil-pot" no="wood" transform="translate(1138 1134)"><g is="crayon" no="wood"><path d="M-30-50l-10-50 4-20 12 16 10 50z" fill="#ea5a47"/><path d="M14-54l10-48 12-16 4 20-10 48z" fill="#5c9e31"/></g><g is="pencil"><path d="M-8-50v-62h16v62z" fill="#1e50a0"/><path d="M-8-112l8-20 8 20z" fill="#f6d9a0" line="3"/><path d="M0-130v4" line="5"/></g><path d="M-34-66h68L30 0h-60z" fill="#b399c8"/></g>
  <g is="dog" transform="translate(772 1344) scale(.94)">
    <path is="tail" d="M-100-36q-42-4-42-52" tube="17" stroke="#fff"/>
    <path d="M-90-2q-26-6-22-36q6-44 70-42q40 2 70-14l40 40q0 52-30 52z" fill="#fff"/><path is="spot" d="M-44-80q24 2 46-4q2 34-22 34t-24-30z" fill="#a57939"/>
    <path d="M-92-44q36-16 44 20h22V-2h-64M30-30q10 8 56 6V-2H26" fill="#fff"/><path is="paw" d="M-28-24q26-4 26 22h-26zM84-24q28-4 28 22H84z" fill="#61b2e4"/>
    <path is="collar.pet" d="M22-88q10 30 44 34" tube="12" stroke="#ea5a47"/>
    <g is="head"><path d="M24-104q4-40 44-38q26 2 36 28l30 8q10 40-56 46q-54 0-54-44z" fill="#fff"/><path is="ear" d="M50-138q-44 2-38 60q30 10 38-60z" fill="#a57939"/><circle is="eye" cx="80" cy="-112" r="3.5" fill="#000"/><circle is="nose" cx="134" cy="-102" r="8" fill="#000"/></g>
  </g>
  <g is="sheet-of-paper" transform="translate(868 1268) rotate(-6)"><path d="M0 0l10 6 8-8 10 8 10-6h66v80H14V40L2 30l8-12z" fill="#fff"/><path d="M30 24h58M30 42h58M30 60h36" stroke="#61b2e4" line="3"/></g>
  <g is="backpack" transform="translate(1100 1344) scale(.94)"><path is="handle" no="wood" d="M-18-112q18-30 36 0" line="7"/><path is="strap" d="M-46-90q-34 30-10 76M46-90q34 30 10 76" tube="12" stroke="#1e50a0"/><path d="M-54 0v-70q0-46 54-46t54 46V0z" fill="#ea5a47"/><rect is="pocket" yes="square" x="-36" y="-58" width="72" height="46" rx="8" fill="#f1b31c"/><path is="zip" d="M-34-84q34-18 68 0v14" stroke-dasharray="2 6" line="5"/></g>

  <!-- The experiment -->
  <g is="table" no="round"><path is="leg.furniture" d="M1320 1090v130M1660 1090v130" tube="22" stroke="#c98f4e"/><path is="tabletop" no="round" d="M1320 990h340l36 84v22h-410v-22z" fill="#fff"/><path d="M1286 1074h410"/></g>
  <path is="smoke" d="M1478 900q-30-10-22-34q-26-24 4-40q12-24 40-10q30-14 42 10q30 14 8 40q4 26-32 34z" fill="#d0cfce"/>
  <g is="volcano" yes="pointed hard" arguable="paper"><path d="M1404 1056q54-50 68-140h56q14 90 68 140z" fill="#a57939"/><path is="lava" d="M1452 922q-30-30-34-10t34 10zM1550 922q30-30 34-10t-34 10zM1560 960q38-12 32 4t-32-4zM1468 916q0-22 16-16q14-26 30 0q20-6 18 16l10 46q-8 16-18-4l4 56q-12 16-20 0l-8-54q-8 14-14 0q-4 36-20 34q-10-6 2-78z" fill="#ea5a47"/></g>
  <g is="flask.lab" no="round" transform="translate(1356 1060)"><path d="M-12-110h24v44L44-8q2 8-8 8h-72q-10 0-8-8l32-58z" fill="#f2fbff"/><path is="potion" d="M-26-42h52L44-8q2 8-8 8h-72q-10 0-8-8z" fill="#b1cc33"/><path d="M-17-110h34" line="6"/></g>
  <g is="wheelchair" id="wheelchair" transform="translate(1820 1160)"><path is="handle" no="wood" d="M56-40v-140h34" tube="13" stroke="#3f3f3f"/><path d="M56-50H-70l-20 104h-40M-80 10l30 50" tube="13" stroke="#1e50a0"/><circle is="wheel" no="wood" cx="-52" cy="68" r="16" fill="#9b9b9a"/></g>
  <g is="girl"><g is="pupil" id="chemist" transform="translate(1826 910) scale(-.92 .92)" recolour="#fadcbc:#c19a65">
    <path is="trousers" d="M-6 190h92l20 86" tube="40" stroke="#8967aa"/><g art="shoe" is="shoe" no="pointed" color="#f1b31c" transform="translate(108 294) scale(.8)"/>
    <g is="lab-coat"><path d="M-46 94q0-42 46-42t46 42l4 110h-96z" fill="#fff"/><path d="M0 54l22 40v108" line="3"/></g>
    <path is="arm" d="M4 88l70 34 62-30" tube="28" stroke="#fff"/>
    <g is="head"><g art="face-gasping" is="face"/><g art="hair-bob" is="hair" color="#6a462f"/><path is="goggles" d="M-22-16h72v30H22l-8-8-8 8h-28zM-22-2h-36" stroke="#1e50a0" line="6"/></g>
  </g></g>
  <g joins="wheelchair" transform="translate(1846 1166)"><g is="wheel" no="wood"><path is="spoke" d="M-70 0H70M0-70V70M-50-50L50 50M-50 50L50-50" line="3"/><circle is="tyre" r="72" tube="15" stroke="#3f3f3f"/><circle r="12" fill="#ea5a47"/></g></g>
  <g is="test-tube" transform="translate(1682 968) rotate(-24)"><path d="M-14-76h28V30q0 16-14 16t-14-16z" fill="#f2fbff"/><path is="liquid" d="M-14-46L14-32v62q0 16-14 16t-14-16z" fill="#ffa7c0"/><path d="M-19-76h38" line="6"/><path is="bubble" d="M-4-94v.1M10-112v.1" tube="16" stroke="#ffa7c0"/></g>
  <g joins="chemist" recolour="#fadcbc:#c19a65"><g art="hand" is="hand" transform="translate(1712 1000) rotate(-74) scale(.72)"/></g>
  <g is="wastepaper-basket" no="wood square paper" transform="translate(1410 1226)"><g is="rubbish" yes="paper"><path d="M-42-78l-4-20 20-14 22 8 6 26zM0-78l4-28 24-8 18 16-4 20z" fill="#fff"/><path d="M-28-98l10 10M22-100l-4 14" line="3"/></g><path d="M-50-82H50L38 0h-76z" fill="#9b9b9a"/><path d="M-26-70l6 58M0-70v58M26-70l-6 58" line="3"/></g>
  <g is="drum" yes="hard" transform="translate(1560 1226)"><path d="M-58-76v62q58 28 116 0v-62z" fill="#ea5a47"/><path d="M-56-66l20 56 18-48L0-4l20-54 18 48 18-56" stroke="#fff"/><ellipse cy="-76" rx="58" ry="18" fill="#fdf0cf"/><path is="drumstick" d="M-8-80l66-32" tube="11" stroke="#c98f4e"/></g>

  <!-- Break time -->
  <g is="rug" no="round"><path d="M1236 1262h480l30 110h-540z" fill="#c9b6e0"/><path d="M1250 1278h452l24 90M1250 1278l-24 90" stroke="#fff" line="6" stroke-dasharray="16 14"/></g>
  <g is="lunch-box" no="paper" transform="translate(1296 1342)"><path is="lid" yes="square" no="round paper" d="M-66-40l8-72H58l8 72z" fill="#5fb3a1"/><g is="sandwich" yes="soft pointed"><path is="lettuce" no="round" d="M-62-44q-8-12 4-16q-4-14 8-18q-2-14 10-18" tube="13" stroke="#77b255"/><path is="cheese" d="M-22-96l30 14 8 42h-38z" fill="#fcea2b" line="3"/><path d="M-60-36l32-70L14-36z" fill="#e2b075"/><path d="M-50-40l23-50L3-40z" fill="#fff6e2" stroke="none"/></g><put art="🍊" is="orange" at="44 -28" h="58"/><path d="M-70-40H70L64 0H-64z" fill="#a8dcd1"/></g>
  <g is="carton" transform="translate(1420 1342)"><path is="straw.drinking" no="round" d="M10-78v-26l22-8" tube="10" stroke="#fff"/><g is="juice"><path d="M-28-80h56V0h-56z" fill="#f4aa41"/><path d="M-28-62h56v44h-56z" fill="#fff"/><circle cy="-40" r="14" fill="#e27022" line="3"/></g></g>
  <put art="🍌" is="banana" at="1528 1346" w="120" turn="44"/>
  <g is="bat.sport" transform="translate(1286 1046) rotate(104)"><path d="M0-12h8v5h60l104-12q22 19 0 38L68 7H8v5H0z" fill="#e2b075"/><path d="M14-7v14M28-7v14M42-7v14" line="3"/></g>
  <g is="block" yes="wood" transform="translate(1650 1346)"><path d="M-56-52h54V0h-54z" fill="#f28b82"/><path d="M2-52h54V0H2z" fill="#92d3f5"/><path d="M-28-104h54v52h-54z" fill="#fcea2b"/><g is="number" font-size="38" text-anchor="middle" fill="#000" stroke="none"><text x="-1" y="-64">1</text><text x="-29" y="-12">2</text><text x="29" y="-12">3</text></g></g>
  <put art="tortoise" at="1836 1348" w="160"/>

  <drawing id="paw-print" is="" viewBox="-40 -30 80 60"><ellipse cx="-6" rx="14" ry="11"/><ellipse cx="12" cy="-12" rx="7" ry="4.5"/><ellipse cx="19" rx="7" ry="4.5"/><ellipse cx="12" cy="12" rx="7" ry="4.5"/></drawing>
  <drawing id="paper-plane" viewBox="0 0 150 80"><path d="M4 10l100 44-4 22z" fill="#d0cfce"/><path d="M4 10l140 12-34 22zM4 10l122 44-46 10z" fill="#fff"/></drawing>
  <drawing id="classroom-snail" is="snail" viewBox="0 0 130 90">
    <path is="feeler" d="M18 36L10 14M28 36l4-22"/><path d="M10 46q0-14 14-14t14 18q0 18 20 18q40 0 68 18H40q-30 0-30-40z" fill="#f6d9a0"/><circle is="eye" cx="21" cy="46" r="2" fill="#000"/>
    <g is="shell.animal" yes="round"><circle cx="74" cy="44" r="33" fill="#e27022"/><path d="M74 77q-24-8-20-34q6-20 26-16q16 8 10 24q-8 10-16 2q-4-6 2-9" line="3"/></g>
  </drawing>
  <drawing id="classroom-frog" is="frog" viewBox="0 0 140 110">
    <path is="leg" no="edible" d="M44 92Q6 50 12 84l16 16H8M96 92q38-42 32-8l-16 16h20" tube="14" stroke="#b1cc33"/>
    <path d="M30 44q0-10 6-14q-2-22 16-22q12 0 14 14h8q2-14 14-14q18 0 16 22q6 4 6 14q0 12-10 20q10 38-30 38T40 64q-10-8-10-20z" fill="#b1cc33"/><ellipse cx="70" cy="82" rx="17" ry="15" fill="#f3f7c8" stroke="none"/>
    <g is="eye"><path d="M51 24v.1M89 24v.1" stroke="#fff" line="17"/><path d="M52 26v.1M88 26v.1" line="9"/></g><path is="mouth" d="M46 46q24 18 48 0"/>
  </drawing>
  <drawing id="tortoise" is="turtle" viewBox="0 0 180 110">
    <path is="leg" no="edible" d="M66 78l-8 20M134 78l8 20" tube="22" stroke="#b1cc33"/><path is="tail" d="M152 70l22 8-22 6z" fill="#b1cc33"/>
    <g is="head"><path d="M56 80q-20-4-26-20Q4 60 6 42t24-16q18 4 18 26l14 10z" fill="#b1cc33"/><circle is="eye" cx="24" cy="39" r="2.5" fill="#000"/><path d="M10 50q8 5 16 1" line="3"/></g>
    <g is="shell.animal" yes="round"><path d="M46 82q4-68 56-68t56 68z" fill="#5c9e31"/><path d="M84 36h36l10 24-14 22M84 36L74 60l14 22M84 36l-8-14M120 36l8-14M74 60H52M130 60h22" line="3"/></g>
  </drawing>
</scene>
