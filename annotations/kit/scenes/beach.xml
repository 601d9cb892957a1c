<scene number="4" en="Beach" it="Spiaggia" de="Strand" fr="Plage" es="Playa" nl="Strand">
  <drawing id="seagull" viewBox="-90 -80 180 130">
    <path is="wing" d="M-14-6q-30-30-20-62q34 14 44 58z" fill="#b9c2cc"/><path is="beak" d="M-58-8l-24 10 24 4z" fill="#f4aa41"/>
    <path d="M-60-2q2-20 22-18q12 2 20 10q40-2 88-8l-10 14 10 12q-24-2-36 4q-50 26-76 0q-16 0-18-14z" fill="#fff"/>
    <path is="wing" d="M-8 2q6-56 70-66q-8 44-36 66" fill="#d5dbe1"/><path is="eye" d="M-44-7h.1" line="6"/>
  </drawing>
  <drawing id="sunglasses" viewBox="-90 -90 180 180">
    <path d="M-42-12h36q2 28-18 28t-18-28zM6-12h36q2 28-18 28t-18-28z" fill="#3f3f3f"/><path d="M-50-11h100"/>
  </drawing>
  <drawing id="crab" viewBox="-90 -110 180 120">
    <path is="leg" d="M-30-26l-30 4-8 20M-24-16l-18 6-2 12M30-26l30 4 8 20M24-16l18 6 2 12M-32-38l-22-18M32-38l22-18" tube="10" stroke="#f0704f"/>
    <path is="pincer" d="M-54-52q-32-8-20-46l16 22 12-26q22 34-8 50zM54-52q32-8 20-46l-16 22-12-26q-22 34 8 50z" fill="#f0704f"/>
    <path d="M-13-50v-14M13-50v14" /><ellipse cy="-32" rx="42" ry="25" fill="#f0704f"/>
    <g is="eye"><path d="M-14-64h.1M14-64h.1" tube="18" stroke="#fff"/><path d="M-14-64h.1M14-64h.1" line="6"/></g><path d="M-14-32q14 14 28 0"/>
  </drawing>
  <drawing id="starfish" viewBox="-66 -66 132 132">
    <path d="M0-58q8 0 18 36q40 0 40 8q0 6-30 26q12 36 6 40t-34-20q-28 24-34 20t6-40q-30-20-30-26q0-8 40-8q10-36 18-36z" fill="#f4aa41"/>
    <path d="M-8-4h.1M8-4h.1" line="6"/><path d="M-8 8q8 7 16 0" line="3"/>
    <path d="M0-34h.1M34-10h.1M-34-10h.1M20 30h.1M-20 30h.1" stroke="#fff" line="6"/>
  </drawing>
  <drawing id="shell" yes="fragile" viewBox="-66 -110 132 120">
    <path d="M-22 0l4-22h36l4 22z" fill="#ffd5de"/><path d="M0-6l-54-44q-8-22 12-24q0-22 24-18q18-18 36 0q24-4 24 18q20 2 12 24z" fill="#ffd5de"/>
    <path d="M0-6l-42-68M0-6l-18-86M0-6l18-86M0-6l42-68" line="3"/>
  </drawing>
  <drawing id="beach-hut" yes="wood pointed" viewBox="-90 -220 180 230">
    <path is="wall" yes="wood" d="M-62 0v-140l62-54 62 54v140z" fill="#fff"/>
    <path d="M-48-4v-144M-16-4v-170M16-4v-170M48-4v-144" stroke="currentColor" line="15" stroke-linecap="butt"/>
    <path d="M-62 0v-140l62-54 62 54v140z"/>
    <path is="roof" yes="wood pointed" d="M-74-132l74-66 74 66" tube="17" stroke="currentColor"/>
    <g is="door">
      <path d="M-30 0v-118h60v118z" fill="#fdf0cf"/><circle is="window" yes="round" no="square" cy="-84" r="15" fill="#bfe6fa"/>
      <path is="knob" no="wood" d="M19-48h.1" line="8"/>
    </g>
  </drawing>
  <drawing id="ripple" is="wave" viewBox="-50 -20 100 40"><path d="M-42 0q14 12 28-2q14 14 28 0q14 14 28 2" stroke="#fff" line="5"/></drawing>
  <drawing id="grains" is="" viewBox="-30 -20 60 40"><path d="M-16 4h.1M2-6h.1M16 6h.1" stroke="#cfa85f" line="5"/></drawing>
  <drawing id="sandal" viewBox="-66 -40 132 80">
    <path is="sole" d="M-58-2q0-24 36-24q30 8 56 6q24 2 24 20t-24 20q-26-2-56 4q-36 0-36-26z" fill="#b399c8"/>
    <path is="strap" no="square" d="M14-20q-30 0-48 18q18 20 48 22" tube="11" stroke="#fff"/>
  </drawing>
  <!-- Drawn round the ankle, with the toes to the right. -->
  <drawing id="bare-foot" is="foot" viewBox="-30 -30 80 80">
    <path d="M-14-2q-8 26 4 26h40q14-2 8-13q-10-6-24-13" fill="#fadcbc"/><path d="M30 24v-7M21 24v-7" line="2.5"/>
  </drawing>
  <drawing id="open-newspaper" is="newspaper" viewBox="0 0 170 130">
    <path d="M6 8l79 12 79-12v102l-79 12-79-12z" fill="#f7f5ef"/><path d="M85 20v102"/><path d="M18 26l54 8" line="8"/>
    <path d="M18 48l54 8M18 62l54 8M18 76l54 8M18 90l54 8M98 84l54-8M98 98l54-8" stroke="#9b9b9a" line="3"/>
    <path d="M98 32l54-8v38l-54 8z" fill="#92d3f5" line="3"/>
  </drawing>

  <!-- The sky -->
  <path is="sky" d="M0 0h2000v420H0z" fill="#d9f1fb"/>
  <put art="smiling-sun" at="470 246" h="170"><g is="sunglasses" art="sunglasses" transform="translate(0 -8) scale(.9)"/></put>
  <put art="puffy-cloud" at="1530 160" w="190"/>
  <put art="puffy-cloud" at="985 320" w="150" flip=""/>
  <g is="banner" no="paper">
    <path d="M790 134l60-24M790 134l60 30" line="2.5"/><path d="M850 104q50-16 110 0t120-4l-24 36 24 30q-60 20-120 4t-110 0z" fill="#fff"/>
    <path is="heart" yes="pointed" d="M900 154q-34-24-16-38q10-6 16 6q6-12 16-6q18 14-16 38zM960 158q-34-24-16-38q10-6 16 6q6-12 16-6q18 14-16 38zM1020 162q-34-24-16-38q10-6 16 6q6-12 16-6q18 14-16 38z" fill="#e67a94" line="3"/>
  </g>
  <g is="plane">
    <path is="propeller" d="M606 100q12 34 0 38q-12 4 0 38q12-34 0-38q-12-4 0-38z" fill="#9b9b9a"/>
    <g is="pilot">
      <circle cx="684" cy="100" r="19" fill="#fadcbc"/><path d="M665 96q2-20 20-18q22 2 18 30h-10l-2-14z" fill="#8a5a36" line="3"/>
      <path d="M675 102h.1" line="5"/>
    </g>
    <path d="M612 138q0-24 40-26h70l34 4 18-30h20l-2 54q-70 26-140 24q-40-2-40-26z" fill="#f4aa41"/>
    <path is="wing.plane" d="M664 142h50l14 46h-28z" fill="#fff"/>
  </g>
  <put art="seagull" at="1620 290" w="130"/>
  <put art="seagull" at="400 345" w="122" flip=""/>

  <!-- The sea -->
  <g is="ship" no="wood" transform="translate(0 4)">
    <path is="smoke" d="M734 262q-14-20 8-26q10-20 34-10q26-12 36 6q-2 20-28 16q-14 14-30 6q-4 12-20 8z" fill="#eceae6"/>
    <path is="smokestack" d="M708 306l6-42h34l-2 42z" fill="#ea5a47"/><path d="M640 346l14-44h120l10 44z" fill="#fff"/>
    <path is="window" yes="round" no="square wood" d="M672 324h.1M700 324h.1M728 324h.1M756 324h.1" tube="14" stroke="#92d3f5"/>
    <path is="hull" no="wood" d="M580 340h240l-16 50h-190z" fill="#1e50a0"/>
    <path is="porthole" d="M640 362h.1M680 362h.1M720 362h.1M760 362h.1" tube="14" stroke="#fff"/>
  </g>
  <g is="sea" id="sea">
    <path d="M0 384h2000v520H0z" fill="#8fd3ee"/><path d="M0 386h2000v44q-250 24-500 0t-500 0t-500 0t-500 0z" fill="#74c2e8" stroke="none"/>
    <put art="ripple" at="1000 430"/><put art="ripple" at="380 620"/><put art="ripple" at="880 752"/><put art="ripple" at="1150 640"/>
    <put art="ripple" at="1010 728"/><put art="ripple" at="540 620"/><put art="ripple" at="1480 430"/>
  </g>
  <g is="cliff">
    <path d="M0 340h300l20 60 30 30 4 60 36 56q-180 24-390 6z" fill="#cdb8a0"/>
    <path d="M250 390l-8 40M70 490l10 40M200 500l-10 30M90 470h110" line="3"/>
    <g is="nest">
      <g is="egg" fill="#fff" line="3"><ellipse cx="130" cy="432" rx="13" ry="18"/><ellipse cx="158" cy="432" rx="13" ry="18"/></g>
      <path d="M100 438h88q-4 32-44 32t-44-32z" fill="#a57939"/><path d="M114 448l30 6M150 448l24 4" line="2.5"/>
    </g>
    <g is="cave" yes="hard">
      <path d="M250 557q-4-96 46-96t54 90z" fill="#5a4a44"/><path is="eye" d="M286 508h.1M312 508h.1" stroke="#fff" line="19"/>
      <path d="M284 511h.1M310 511h.1" line="7"/>
    </g>
    <path is="grass" d="M0 318q160-24 306 10q10 30-24 30q-20 22-50 4q-30 20-60 0q-30 20-60 0q-50 20-112 0z" fill="#b1cc33"/>
  </g>
  <g is="lighthouse" yes="pointed" no="wood">
    <path d="M136 334l18-176h64l18 176z" fill="#fff"/><path is="stripe" d="M151 190h70l4 36h-78zM143 264h86l4 36h-94z" fill="#ea5a47"/>
    <path is="lamp" no="wood" d="M160 112h52v44h-52z" fill="#fcea2b"/><path d="M186 112v44"/>
    <path is="roof" yes="pointed" no="wood" d="M148 114l38-40 38 40z" fill="#ea5a47"/><path d="M144 158h84" tube="12" stroke="#3f3f3f"/>
    <path is="door" d="M174 334v-20q12-16 24 0v20z" fill="#1e50a0"/>
  </g>
  <g is="whale">
    <path d="M430 574q-4-100 96-98q70 2 114 56q40 0 46-36q-34-6-34-36q30 0 44 18q14-20 44-16q-2 32-32 36q4 54-38 76q-20 14-40 0q-20 14-40 0q-20 14-40 0q-20 14-40 0q-20 14-40 0q-20 14-40 0z" fill="#8aa6d6"/>
    <path zone="tail" d="M646 440h110v110h-110z"/><circle is="eye" cx="512" cy="524" r="4" fill="#000"/><path is="mouth" d="M436 542q34 20 66 4"/>
  </g>
  <path is="water" no="edible" d="M516 474q-4-44-24-52q-22 18-34-2q6-34 46-20q12 6 18 22q6-20 22-26q38-8 42 24q-14 20-34 2q-20 10-24 52z" fill="#e6f7ff"/>
  <g is="sailing-boat" yes="wood" transform="translate(0 -10)">
    <path is="mast" d="M1360 450V190" tube="11" stroke="#a57939"/><g is="sail" yes="pointed"><path d="M1370 246q70 70 84 176h-84z" fill="#fff"/></g>
    <g is="pirate" transform="translate(1300 384) scale(.5)">
      <path is="arm" d="M-40 90l-56 0-16-36" tube="30" stroke="#fff"/><path is="hook" d="M-116 38v-20q-26-8-18-32q14-16 30 0" line="5"/>
      <path d="M-56 120q0-68 56-68t56 68z" fill="#fff"/><path d="M-44 80h88M-52 104h104" stroke="#ea5a47" line="6"/>
      <g is="head"><path is="beard" d="M-50 10q-6 70 56 70t46-70z" fill="#3f3f3f"/><g is="face" art="face-gasping"/></g>
      <g is="pirate-hat">
        <path d="M-86-22q10-30 36-34q50-80 100 0q26 4 36 34q-86-16-172 0z" fill="#3f3f3f"/><path d="M-12-68l24 22m0-22l-24 22" stroke="#fff"/>
      </g>
    </g>
    <g is="flag">
      <path d="M1364 190h64v44h-64z" fill="#3f3f3f"/><path d="M1384 220l24 8M1408 220l-24 8" stroke="#fff" line="3"/>
      <circle is="skull" cx="1396" cy="207" r="9" fill="#fff" stroke="none"/><path d="M1392 206h.1M1400 206h.1"/>
    </g>
    <path is="hull" yes="wood" d="M1256 442h212q-10 44-44 52h-124q-34-8-44-52z" fill="#c98f4e"/><path d="M1268 466h188" line="3"/>
    <path d="M1270 494q15 10 30 0q15 10 30 0t30 0q15 10 30 0t30 0q15 10 30 0" stroke="#fff" line="8"/>
  </g>
  <g joins="sea">
    <path is="splash" d="M1128 572q-2-14-14-20q20-4 28 10q6-10 22-10q-4 10 0 14q14-12 34-6q14-12 30-8q-12 8-14 22q-44 10-86-2z" fill="#e6f7ff" stroke="#4f9ad6" line="3"/>
  </g>
  <g is="dolphin" arguable="pointed" transform="translate(1100 520)">
    <path is="fin" yes="pointed" d="M-6-62q14-30 42-26q-14 14-8 36z" fill="#a9b7c6"/>
    <path d="M-88-22l18-10q8-36 56-34q70 4 84 70l24 14q-16 12-30 4q-6 16-24 16l8-30q-22-34-76-26q-30 6-60-4z" fill="#a9b7c6"/>
    <path d="M-22-24q4 22 24 26q0-16-4-28" fill="#a9b7c6"/><path is="eye" d="M-50-40h.1" line="7"/>
  </g>

  <!-- The sheep is having a fine time -->
  <g is="wave">
    <path d="M760 690q120-10 190-50q20-110 100-100q44 10 40 56q-30-20-44 6q-4 60 80 84" fill="#5fb4e5"/>
    <path d="M760 692q23 14 46-1q23 14 46-1q23 14 46-1q23 14 46-1q23 14 46-1q23 14 46-1q23 14 46-1q23 14 46-1" fill="#5fb4e5" stroke="#fff" line="7"/>
    <path is="foam" d="M984 566q26-36 70-28q44 12 38 60q-14 8-20-8q-14 6-20-8q-18 6-22-10q-18 6-22-8q-14 10-24 2z" fill="#fff"/>
  </g>
  <g is="surfboard" transform="rotate(-12 870 650)">
    <path d="M750 650q50-24 130-20q70 0 96 10v20q-26 10-96 10q-80 4-130-20z" fill="#fde873"/><path d="M770 650h204" stroke="#ea5a47" line="7"/>
  </g>
  <put art="woolly-sheep" at="850 664" w="165" turn="-12"><g is="sunglasses" art="sunglasses" transform="translate(-62 -87) scale(.52)"/></put>

  <!-- The shark cannot swim yet -->
  <put art="leaping-fish" at="860 510" w="116" turn="24"/>
  <g is="shark" yes="pointed" transform="translate(646 740)">
    <path is="fin" yes="pointed" d="M34-70q34-22 60-14q-20 20-20 60h-34z" fill="#a9b7c6"/>
    <path d="M-48 0q-14-90 20-132q70 30 78 132z" fill="#a9b7c6"/><path d="M-48 0q-6-36-2-62q50 0 54 62z" fill="#fff" line="3"/>
    <g is="mouth">
      <path d="M-48-80q26 14 54 2q-14 36-56 26z" fill="#d22f27"/>
      <path is="tooth" yes="pointed" d="M-46-78l6 14 7-10 7 13 7-11 8 11 7-15" fill="#fff" line="2.5"/>
    </g>
    <circle is="eye" cx="-14" cy="-98" r="3" fill="#000"/>
    <g is="rubber-ring"><path d="M-52-14q52 20 108 0" tube="30" stroke="#ffa7c0"/><path d="M-28-8h.1M2-4h.1M32-8h.1" stroke="#fff" line="9"/></g>
  </g>
  <g is="buoy" yes="pointed" transform="translate(1264 622) rotate(4)">
    <path d="M-24-22l16-66h16l16 66z" fill="#fff"/><path d="M-19-42l6-26h26l6 26z" fill="#ea5a47"/><circle cy="-96" r="11" fill="#fcea2b"/>
    <path d="M-38-24h76q0 24-20 26h-36q-20-2-20-26z" fill="#ea5a47"/>
  </g>
  <g is="boy" transform="translate(450 708) scale(.68)" recolour="#fadcbc:#b07d52">
    <path is="arm" d="M-40 66l-70-10M40 66l70-10" tube="26" stroke="#fadcbc"/>
    <g is="hand" art="hand" transform="translate(108 56) rotate(70) scale(.85)"/>
    <g is="hand" art="hand" transform="translate(-108 56) rotate(-70) scale(-.85 .85)"/><path d="M-50 78q0-30 50-30t50 30z" fill="#fadcbc"/>
    <g is="head" art="head-curly" color="#3f3f3f"/>
    <g is="diving-mask">
      <rect x="-44" y="-20" width="88" height="40" rx="18" fill="#d9f1fb"/>
      <rect x="-44" y="-20" width="88" height="40" rx="18" tube="12" stroke="#fcea2b"/><path d="M-18 0h.1M18 0h.1" line="7"/>
    </g>
    <path is="snorkel" d="M-6 38q-76 14-78-30v-96" tube="19" stroke="#ea5a47"/>
    <path d="M-130 78q26 18 52 0q26 18 52 0q26 18 52 0q26 18 52 0q26 18 52 0" stroke="#fff" line="9"/>
  </g>
  <g is="rock" no="round"><path d="M72 764l14-50 40-22 90 2 50 26 22 46q-110 18-216-2z" fill="#b5b5ba"/><path d="M110 730l-6 24" line="3"/></g>
  <g is="mermaid" transform="translate(160 590) scale(.6)">
    <g is="tail">
      <path d="M150 236q30-70 80-66q0 44-30 60q44 6 56 44q-60 16-104-18z" fill="#3fb3a0"/>
      <path d="M-38 150q-16 70 50 74q50 60 146 36l-4-30q-50 0-66-50q-16-34-52-30z" fill="#5fcfb8"/>
      <path d="M0 184q10 12 20 0M34 180q10 12 20 0M44 210q10 12 20 0" line="2.5"/>
    </g>
    <g is="hand" art="hand" transform="translate(-74 170) rotate(190) scale(.85)"/>
    <path is="arm" d="M-30 76l-40 56-4 36M30 76l56 10 22-44" tube="26" stroke="#fadcbc"/>
    <g is="hand" art="hand" transform="translate(106 48) rotate(20) scale(.85)"/>
    <path d="M-38 84q0-34 38-34t38 34l-2 70q-36 14-72 0z" fill="#fadcbc"/>
    <path is="swimsuit" d="M-38 92h76v28q-22 10-38-6q-16 16-38 6z" fill="#b399c8"/>
    <g is="head" art="head-long" color="#e27022"/>
    <path is="flower" d="M-35-23a7 7 0 0 1-10 6a9 9 0 0 1-13-9a8 8 0 0 1 3-14a10 10 0 0 1 18 0a10 10 0 0 1 2 17z" fill="#fff" line="3"/>
    <path is="crown" no="paper" d="M-26-60l-8-40 22 18 12-26 12 26 22-18-8 40z" fill="#fcea2b"/>
  </g>

  <!-- The sand -->
  <path is="foam" d="M0 806q50-22 100 0q50-26 110-4q50-24 110-4q60-20 120 6q60-18 120-2q60-22 120-8q60-26 120-12q50-24 120-12q50-32 120-20q50-36 120-30q40-40 110-42q30-44 100-52q20-50 80-66q20-50 90-62L2000 480v500H0z" fill="#fff" stroke="#4f9ad6"/>
  <g is="beach">
    <path is="sand" yes="soft" d="M0 840q500 0 840-24q340-40 500-130q110-70 170-160q40-50 130-70q120-60 360-60v1024H0z" fill="#fae8b4"/>
  </g>
  <path d="M266 1104a104 14 0 1 0 0-.1zM1045 1030a60 8 0 1 0 0-.1zM1510 1084a60 8 0 1 0 0-.1zM1220 1046a50 7 0 1 0 0-.1zM1280 918a90 12 0 1 0 0-.1zM886 1074a64 9 0 1 0 0-.1zM1086 1222a64 9 0 1 0 0-.1zM690 1226a190 14 0 1 0 0-.1zM924 1346a44 7 0 1 0 0-.1zM1056 1336a70 10 0 1 0 0-.1zM1460 1256a70 10 0 1 0 0-.1zM1374 1086a50 7 0 1 0 0-.1zM1456 680a84 12 0 1 0 0-.1z" fill="#000" stroke="none" opacity=".12"/>
  <put art="grains" at="1000 860"/><put art="grains" at="1240 880"/><put art="grains" at="560 1090"/><put art="grains" at="1660 990"/>
  <put art="grains" at="1040 1090"/><put art="grains" at="660 1100"/>
  <g is="palm-tree" yes="hard">
    <g is="trunk">
      <path d="M1880 560q20-200-32-364h30q66 160 52 364z" fill="#c98f4e"/><path d="M1866 270l32-6M1880 330l36-4M1886 390h40M1886 450h44" line="3"/>
    </g>
    <path is="leaf" yes="pointed" no="edible" d="M1862 196q-90-50-160 40q80-24 160-40zM1862 196q-60-110-156-66q80 24 156 66zM1862 196q20-100-60-128q14 70 60 128zM1862 196q30-110 110-100q-40 60-110 100zM1862 196q90-30 120 60q-70-20-120-60zM1862 196q-90 10-96 116q56-50 96-116z" fill="#6aa84f"/>
    <g is="coconut" fill="#8a5a36"><circle cx="1848" cy="220" r="20"/><circle cx="1884" cy="222" r="20"/></g>
  </g>
  <put art="beach-hut" at="1620 560" h="205" color="#61b2e4"/>
  <put art="beach-hut" at="1785 545" h="205" color="#e67a94"/>

  <g is="bin" transform="translate(-130 386)">
    <g is="rubbish">
      <path is="fishbone" d="M1560 604l10-34m-20 18l26 8m-22-20l26 8M1570 570l-12-16 30 8z" line="3.5" fill="#fff"/>
      <path d="M1550 599a15 15 0 0 1-23 12a9 9 0 0 1-12-10a12 12 0 0 1 10-19a11 11 0 0 1 18 2a10 10 0 0 1 7 15z" fill="#fff"/>
    </g>
    <path d="M1512 606h84l-10 92h-64z" fill="#7fb79a"/><path d="M1536 626l2 54M1554 626v54M1572 626l-2 54" line="3"/>
    <path d="M1510 606h88" tube="14" stroke="#7fb79a"/>
  </g>

  <g is="seal" transform="translate(1534 678)">
    <path is="tail" d="M56-16q10-30 30-34q0 16-6 22q16 0 22 10q-22 14-46 2z" fill="#8d8f9c"/>
    <path d="M-66-60q0-34 30-34q28 2 32 34q30 14 68 34q4 26-30 26h-66q-36-10-34-60z" fill="#a5a8b5"/>
    <path d="M-16-34q16 10 22 34h-30q-6-14-4-26" fill="#8d8f9c"/>
    <path is="eye" d="M-50-68h.1M-26-68h.1" line="7"/><path d="M-42-58h8l-4 5z" fill="#000"/>
    <path is="whisker" d="M-48-52l-26-2M-48-47l-24 8M-28-52l24-2M-28-47l22 8" line="2"/>
  </g>

  <!-- The lifeguard is looking the wrong way -->
  <g is="lifeguard-tower" yes="wood" stroke="#dcb67f">
    <path is="ladder" yes="wood" d="M1316 770h108M1310 820h120M1304 870h132" tube="14"/><path d="M1326 600l-28 316M1414 600l28 316" tube="18"/>
    <path d="M1326 620h88M1306 716h128" tube="20"/>
  </g>
  <g is="man">
    <g is="lifeguard" transform="translate(1370 574) scale(.64)" recolour="#fadcbc:#debb90">
      <path is="leg" d="M-28 200v84M28 200v84" tube="34" stroke="#fadcbc"/><g is="foot" art="bare-foot" transform="translate(-28 286) scale(-1 1)"/>
      <g is="foot" art="bare-foot" transform="translate(28 286)"/>
      <path is="shorts" d="M-54 170h108l4 56h-54l-4-20-4 20h-54z" fill="#ea5a47"/>
      <path is="t-shirt" d="M-52 96q0-44 52-44t52 44v80h-104z" fill="#fcea2b"/>
      <g is="whistle"><path d="M-20 56l20 60 20-60" line="2.5"/><path d="M-10 116h34v12h-14q0 16-14 16q-18-6-6-28z" fill="#d0cfce" line="3"/></g>
      <g is="head" art="head-short" color="#f1b31c"/><g is="cap" art="peaked-cap" color="#ea5a47"/>
      <path is="arm" d="M-48 86l-44-16 36-54M48 86l44-16-36-54" tube="28" stroke="#fadcbc"/>
      <g is="binoculars">
        <path d="M-10 0h20" line="9"/><circle cx="-26" r="23" fill="#3f3f3f"/><circle cx="26" r="23" fill="#3f3f3f"/>
        <path d="M-26 0h.1M26 0h.1" stroke="#92d3f5" line="16"/>
      </g>
    </g>
  </g>
  <g is="lifebuoy" yes="round" transform="translate(1370 832)">
    <circle r="45" tube="30" stroke="#fff"/><circle r="45" stroke="#ea5a47" line="26" stroke-dasharray="35.3" stroke-linecap="butt"/>
  </g>

  <!-- The ice-cream stall, and a customer who does not pay -->
  <g is="kiosk" id="kiosk" yes="wood">
    <path d="M1680 640h280v160h-280z" fill="#e8f6f2"/><path is="pole" no="wood" d="M1684 640v160" tube="16" stroke="#fff"/>
  </g>
  <g is="woman" transform="translate(1790 724) scale(.62)" recolour="#fadcbc:#b07d52">
    <path is="shirt" d="M-62 130q-4-78 62-78t62 78z" fill="#fff"/><path is="bow-tie" d="M0 72l-24-12v24zM0 72l24-12v24z" fill="#ea5a47" line="3"/>
    <g is="head" art="head-long" color="#3f3f3f"/>
  </g>
  <g joins="kiosk">
    <path d="M1676 800h284v130h-284z" fill="#a8dcd1"/><path is="counter" d="M1660 792h300v20h-300z" fill="#c98f4e"/>
    <g is="awning" yes="soft">
      <path d="M1690 570h270v84q-22 26-44 0q-22 26-44 0t-44 0q-22 26-44 0t-44 0q-22 26-44 0t-44 0z" fill="#fff"/>
      <path d="M1690 570h36l-30 84q-22 26-44 0zM1762 570h36l-14 84q-22 26-44 0zM1836 570h38l-2 84q-22 26-44 0zM1914 570h46v84q-22 26-44 0z" fill="#f58fab"/>
    </g>
    <g is="menu">
      <path d="M1716 826h190v90h-190z" fill="#fff"/>
      <g is="ice-cream">
        <path d="M1740 866l12 38 12-38zM1798 866l12 38 12-38z" fill="#f4c44e" line="3"/><path d="M1752 854h.1" tube="30" stroke="#ffa7c0"/>
        <path d="M1810 854h.1" tube="30" stroke="#a57939"/>
      </g>
      <g is="ice-lolly"><path d="M1868 884v20"/><path d="M1854 884v-32q14-22 28 0v32z" fill="#b1cc33" line="3"/></g>
    </g>
  </g>
  <g is="milkshake">
    <path is="straw.drinking" d="M1896 712l8-30 20-6" tube="9" stroke="#61b2e4"/><path d="M1866 722q26-36 52 0z" fill="#fff"/>
    <path is="glass" d="M1862 722h60l-14 58 10 12h-52l10-12z" fill="#ffa7c0"/>
  </g>
  <g is="boy" transform="translate(1570 900) scale(.64)">
    <path is="leg" d="M-20 190l-6 72M20 190l6 72" tube="30" stroke="#fadcbc"/>
    <g is="foot" art="bare-foot" transform="translate(-26 264) scale(-1 1)"/><g is="foot" art="bare-foot" transform="translate(26 264)"/>
    <path is="arm" d="M-36 80l-44 50M36 80l44 10 26-34" tube="27" stroke="#fadcbc"/>
    <path is="tummy" d="M-42 88q0-38 42-38t42 38v90h-84z" fill="#fadcbc"/>
    <path is="shorts" d="M-44 160h88l6 56h-46l-4-18-4 18h-46z" fill="#1e50a0"/>
    <g is="rubber-ring">
      <path d="M-44 134q-36 4-34 24q4 24 78 24t78-24q2-20-34-24q0 14-44 14t-44-14z" fill="#b1cc33"/>
      <path d="M-44 162h.1M0 166h.1M44 162h.1" stroke="#fff" line="9"/>
    </g>
    <g is="hand" art="hand" transform="translate(-76 124) rotate(-140) scale(.85)"/>
    <g is="head" transform="rotate(-10)"><g is="face" art="face-gasping"/><g is="hair" art="hair-tousled" color="#e27022"/></g>
    <g is="hand" art="hand" transform="translate(104 60) rotate(20) scale(.85)"/>
  </g>
  <g is="ice-cream">
    <circle cx="1642" cy="806" r="22" fill="#b1e0c0"/><circle cx="1646" cy="836" r="23" fill="#a57939"/>
    <circle cx="1642" cy="866" r="24" fill="#ffa7c0"/><path is="cone.ice-cream" d="M1618 878h48l-24 62z" fill="#f4c44e"/>
  </g>
  <put art="seagull" at="1576 796" w="128" flip="" turn="22"/>

  <!-- The kite -->
  <g is="kite" yes="paper pointed" arguable="square">
    <path is="string" d="M1190 200q60 330-10 640" line="2.5"/><path d="M1200 76l58 70-72 110-48-126z" fill="#fff"/>
    <path d="M1200 76l58 70-64-8zM1138 130l56 8-8 118z" fill="#8967aa"/><path d="M1186 256q-30 50-60 30t-40 50" line="3"/>
    <path is="bow" arguable="soft" d="M1150 288l-14-18-4 30zM1150 288l16-10-2 28zM1094 306l-20-6 10 24zM1094 306l14-14 8 24z" fill="#f4aa41" line="3"/>
  </g>
  <g is="girl" transform="translate(1105 850) scale(.64)" recolour="#fadcbc:#debb90">
    <path is="leg" d="M-18 170l-34 86M18 170l34 36-10 52" tube="30" stroke="#fadcbc"/>
    <g is="foot" art="bare-foot" transform="translate(-52 256) scale(-1 1)"/><g is="foot" art="bare-foot" transform="translate(42 260)"/>
    <path is="arm" d="M-34 76l-56 40M34 76l60-10 18-46" tube="27" stroke="#fadcbc"/>
    <g is="hand" art="hand" transform="translate(110 24) rotate(14) scale(.85)"/>
    <g is="hand" art="hand" transform="translate(-86 114) rotate(-125) scale(.85)"/>
    <path is="armbands" d="M-66 76l20 36M66 50l6 40" tube="28" stroke="#f4aa41"/>
    <g is="swimsuit">
      <path d="M-38 62q38-14 76 0l4 104q-24 6-30 26h-24q-6-20-30-26z" fill="#e67a94"/><path d="M-36 104h72M-38 138h76" stroke="#fff" line="7"/>
    </g>
    <g is="head" transform="rotate(-10)"><g is="face" art="face-laughing"/><g is="hair" art="hair-tied" color="#3f3f3f"/></g>
  </g>

  <!-- Grandfather has the best seat -->
  <g is="parasol" yes="round" no="wood" transform="translate(4 6) rotate(6 170 1080)">
    <path is="pole" no="wood" d="M150 1090V860" tube="13" stroke="#fff"/>
    <path d="M10 892q20-100 140-104q120 4 140 104q-34-20-66 0q-36-20-74 0q-38-20-74 0q-32-20-66 0z" fill="#fff"/>
    <path d="M10 892q20-100 140-104q-60 26-74 104q-32-20-66 0zM150 788q60 26 74 104q-36-20-74 0z" fill="#f4aa41"/>
  </g>
  <g is="cool-box" yes="square">
    <path is="handle" no="wood" d="M134 1020v-22h72v22" tube="11" stroke="#1e50a0"/><path d="M104 1030h132l-6 74h-120z" fill="#61b2e4"/>
    <path is="lid" yes="square" no="round paper" d="M98 1014h144v22H98z" fill="#fff"/>
    <path is="snowflake" arguable="fragile" d="M170 1052v36M154 1061l32 18M186 1061l-32 18" stroke="#fff"/>
  </g>
  <g is="deckchair" yes="wood">
    <path d="M290 880l-16 214M450 880l16 214M282 1040h176" tube="15" stroke="#c98f4e"/><path d="M298 876h144l8 160h-160z" fill="#fff"/>
    <path d="M316 880l-4 152M370 880v152M424 880l4 152" stroke="#5fa89b" line="20" stroke-linecap="butt"/>
    <path d="M284 876h172" tube="15" stroke="#c98f4e"/>
  </g>
  <g is="man">
    <g is="grandfather" id="reader" transform="translate(370 880) scale(.66)">
      <path is="leg" d="M-30 230l-8 84M30 230l8 84" tube="36" stroke="#fadcbc"/>
      <g is="sock" art="bare-foot" recolour="#fadcbc:#fff" transform="translate(-38 316) scale(-1.1 1.1)"/>
      <g is="sock" art="bare-foot" recolour="#fadcbc:#fff" transform="translate(38 316) scale(1.1)"/>
      <path is="shorts" d="M-60 190h120l4 66h-58l-6-20-6 20h-58z" fill="#8967aa"/>
      <path is="arm" d="M-46 86l-56 60M46 86l56 60" tube="32" stroke="#fadcbc"/>
      <path is="t-shirt" d="M-58 100q0-48 58-48t58 48v100h-116z" fill="#f28b82"/>
      <g is="head" art="head-bald">
        <path is="moustache" d="M0 20q-20-8-36 10q22 8 36-4q14 12 36 4q-16-18-36-10z" fill="#fff"/><g is="glasses" art="spectacles" line="3"/>
      </g>
      <g is="straw-hat" art="sun-hat" color="#1e50a0"/>
    </g>
  </g>
  <put art="open-newspaper" at="370 1030" w="126"/>
  <g joins="reader">
    <g is="hand" art="hand" transform="translate(300 996) rotate(40) scale(.6)"/>
    <g is="hand" art="hand" transform="translate(440 996) rotate(-40) scale(-.6 .6)"/>
  </g>

  <!-- The sandcastle -->
  <path is="moat" d="M550 1036q0-34 170-34t170 34q0 36-170 36t-170-36z" fill="#8fd3ee"/>
  <g is="sandcastle" yes="fragile">
    <g is="flag" yes="paper pointed" no="square"><path d="M720 850v-76"/><path d="M720 774l50 16-50 18z" fill="#ea5a47"/></g>
    <g fill="#ebc679">
      <path is="tower" yes="fragile" no="wood" arguable="hard" d="M680 980l4-136h18v16h10v-16h16v16h10v-16h18l4 136z"/>
      <path d="M650 1044v-96h24v16h18v-16h20v16h16v-16h20v16h18v-16h24v96q-70 8-140 0z"/>
      <path is="tower" yes="fragile" no="wood" arguable="hard" d="M584 1036l10-130h16v16h10v-16h14v16h10v-16h14l6 138zM856 1036l-10-130h-16v16h-10v-16h-14v16h-10v-16h-14l-6 138z"/>
    </g>
    <path is="door" no="wood moves noise" arguable="square hard" d="M698 1048v-34q22-34 44 0v34z" fill="#a57939"/>
    <path is="window" no="square hard wood noise moves" arguable="fragile" d="M720 892v18M625 956v18M815 956v18" line="10" stroke="#8a5a36"/>
  </g>
  <g is="baby" transform="translate(955 970) scale(.6)" recolour="#fadcbc:#b07d52">
    <path is="leg" d="M-20 152l-50 20M20 152l50 20" tube="32" stroke="#fadcbc"/>
    <g is="foot" art="sole-of-foot" transform="translate(-72 192) rotate(-20) scale(.6)"/>
    <g is="foot" art="sole-of-foot" transform="translate(72 192) rotate(20) scale(-.6 .6)"/>
    <path is="arm" d="M-34 80l-40 6-18-24M34 80l40 6 18-24" tube="27" stroke="#fadcbc"/>
    <g is="hand" art="hand" transform="translate(-90 66) rotate(-30) scale(-.8 .8)"/>
    <g is="hand" art="hand" transform="translate(90 66) rotate(30) scale(.8)"/>
    <path is="tummy" d="M-42 88q0-38 42-38t42 38v56h-84z" fill="#fadcbc"/><path is="nappy" d="M-44 128h88q0 48-44 48t-44-48z" fill="#fff"/>
    <g is="head" art="head-bald"/>
  </g>
  <g is="bucket" no="liquid" transform="translate(12 2) rotate(10 945 930)">
    <path d="M900 946l12-70h62l12 70z" fill="#61b2e4"/><path d="M896 946h94" tube="12" stroke="#61b2e4"/>
  </g>
  <path d="M506 1084a30 7 0 1 0 0-.1zM94 1104a76 10 0 1 0 0-.1z" fill="#000" stroke="none" opacity=".12"/>
  <g is="spade" no="wood" transform="translate(520 1010) rotate(-10)">
    <path is="handle" no="wood" d="M0 20v-66m-12 0h24" tube="12" stroke="#ea5a47"/><path d="M-22 22h44v30q-6 22-22 26q-16-4-22-26z" fill="#ea5a47"/>
  </g>

  <!-- The picnic -->
  <g is="beach-towel">
    <path d="M100 1170h490l44 168H68z" fill="#fff"/>
    <path d="M130 1172l-30 164h60l22-164zM240 1172l-16 164h60l8-164zM390 1172l10 164h60l-18-164zM500 1172l28 164h60l-36-164z" fill="#cfe8f8" stroke="none"/>
  </g>
  <put art="radio" at="170 1232" w="124"/>
  <g is="jug" transform="translate(0 18)">
    <path is="handle" no="wood" d="M334 1128q36 0 30 34t-28 32" tube="11" stroke="#f2fbff"/><path d="M258 1106h78l4 116h-76l6-92z" fill="#f2fbff"/>
    <g is="lemonade">
      <path d="M269 1142h68l3 80h-76z" fill="#fdf08a"/>
      <g is="lemon" yes="round">
        <circle cx="302" cy="1182" r="21" fill="#fcea2b" line="3"/><path d="M284 1182h36M293 1166l18 32M311 1166l-18 32" line="2"/>
      </g>
    </g>
  </g>
  <g is="plate" no="wood paper"><ellipse cx="450" cy="1222" rx="68" ry="18" fill="#fff"/></g>
  <put art="🍉" is="watermelon" no="round" at="450 1226" w="122" turn="-45"/>
  <g is="bottle" no="fragile">
    <g is="sun-cream" transform="rotate(6 565 1230)">
      <path is="lid" no="paper" d="M550 1114h30v24h-30z" fill="#1e50a0"/><rect x="536" y="1136" width="58" height="98" rx="14" fill="#f4aa41"/>
      <circle cx="565" cy="1186" r="12" fill="#fcea2b" line="3"/><path d="M565 1164v3M565 1205v3M544 1186h3M583 1186h3" line="3"/>
    </g>
  </g>
  <g is="book">
    <path d="M92 1266l72 6 72-6 10 62-82 6-82-6z" fill="#5c9e31"/>
    <path is="page" d="M100 1254q40-10 64 8q24-18 64-8l8 64q-44-8-72 8q-28-16-72-8z" fill="#fff"/><path d="M164 1262v62"/>
    <path d="M114 1274l36 4M112 1294l38 4M178 1278l36-4M178 1298l38-4" stroke="#9b9b9a" line="3"/>
  </g>
  <g is="sandwich" yes="pointed">
    <path d="M280 1312h124l-6 16h-114z" fill="#dcb67f"/>
    <path is="lettuce" no="round" d="M276 1304q-4 16 14 12q10 10 22 0q12 10 24 0q12 10 24 0q12 10 24 0q24 6 22-12z" fill="#7fb843" line="3"/>
    <path d="M280 1294l70-38 54 38v12h-124z" fill="#dcb67f"/><path d="M280 1294l70-38 54 38z" fill="#fdf0cf"/>
  </g>
  <g is="postcard" transform="rotate(-8 500 1290)">
    <path d="M440 1250h116v74h-116z" fill="#fff"/>
    <path d="M504 1260v54M516 1298h30M516 1311h30M452 1270q8-8 14 0t14 0t14 0M452 1290q8-8 14 0t14 0" line="2.5"/>
    <path is="stamp" d="M524 1258h24v26h-24z" fill="#ea5a47" line="2.5"/>
  </g>

  <!-- Father is asleep, for now -->
  <g is="man" id="father" recolour="#fadcbc:#debb90"><g is="foot" art="sole-of-foot" transform="translate(1002 1200) rotate(4) scale(-.8 .8)"/></g>
  <g is="sand" yes="soft">
    <path d="M720 1224q10-100 120-110q70 0 106 56q80 4 104 54q-160 24-330 0z" fill="#ebc679"/>
    <path d="M830 1160h.1M930 1160h.1M920 1196h.1M800 1200h.1M980 1200h.1" stroke="#a57939" line="5"/>
    <g is="shell" art="shell" transform="translate(868 1196) scale(.45)" line="3"/>
  </g>
  <g joins="father" recolour="#fadcbc:#debb90">
    <g is="foot" art="sole-of-foot" transform="translate(1036 1226) rotate(24) scale(.8)"/>
    <g is="head" transform="translate(722 1170) rotate(-52) scale(.76)">
      <g is="face" art="face-dozing"/><g is="hair" art="hair-curls" color="#6a462f"/>
    </g>
  </g>
  <put art="crab" at="1146 1228" w="146" turn="-8"/>
  <put art="sandal" at="730 1300" w="118" turn="-14"/>
  <put art="sandal" at="830 1345" w="118" turn="8"/>
  <put art="shell" at="975 1350" w="114" turn="12"/>
  <g is="message-in-a-bottle" transform="translate(1130 1296) rotate(-16)">
    <path is="cork" d="M58-10h22v20h-22z" fill="#c98f4e"/><path d="M-66-28h76q16 0 26 15h26v26h-26q-10 15-26 15h-76q-12-28 0-56z" fill="#c5ead9"/>
    <g is="letter"><path d="M-54-12h70v24h-70z" fill="#fff" line="3"/><path d="M-20-12v24" stroke="#ea5a47" line="6"/></g>
  </g>
  <g is="footprint" fill="#e3c47e" stroke="none" transform="translate(-850 -152)">
    <path d="M1350 1010q10-12 36-6q14 8 0 14q-26 4-36-8zM1400 1036q10-12 36-6q14 8 0 14q-26 4-36-8zM1450 1012q10-12 36-6q14 8 0 14q-26 4-36-8z"/>
    <path d="M1400 1005h.1M1399 1016h.1M1450 1031h.1M1449 1042h.1M1500 1007h.1M1499 1018h.1" stroke="#e3c47e" line="7"/>
  </g>
  <g is="beach-ball" yes="round" transform="translate(1270 990) rotate(20)">
    <circle r="58" fill="#fff"/><path d="M0-58a58 58 0 0 0 0 116q-70-58 0-116z" fill="#ea5a47"/>
    <path d="M0-58a58 58 0 0 1 0 116q70-58 0-116z" fill="#61b2e4"/><path d="M0-58q-26 58 0 116q26-58 0-116z" fill="#fcea2b"/>
  </g>

  <!-- The dog has read the map -->
  <g is="hole" yes="round"><path d="M1222 1274q0-44 116-44t116 44q0 36-116 36t-116-36z" fill="#c9a05a"/></g>
  <g is="treasure-chest" transform="translate(-36 6)">
    <g is="lid" yes="wood" no="paper" arguable="round">
      <path d="M1286 1190l-8-64q90-40 180 0l-8 64z" fill="#a57939"/><path d="M1302 1186l-6-48q72-28 144 0l-6 48z" fill="#5a4034"/>
    </g>
    <g is="coin" fill="#fcd12b" line="3">
      <path d="M1292 1200q76-70 152 0z"/><circle cx="1326" cy="1184" r="14"/><circle cx="1360" cy="1166" r="14"/><circle cx="1416" cy="1186" r="14"/>
    </g>
    <path is="diamond" yes="pointed" d="M1378 1160h26l10 14-23 24-23-24z" fill="#bfe6fa" line="3"/>
    <path d="M1284 1198h168l-6 84h-156z" fill="#a57939"/><path d="M1312 1200v80M1424 1200v80" tube="14" stroke="#f1b31c"/>
    <g is="lock" yes="square"><path d="M1352 1198h32v40h-32z" fill="#f1b31c"/><path d="M1368 1212v12" line="6"/></g>
  </g>
  <g is="dog" transform="translate(1530 1256)">
    <path is="tail" d="M44-16q40-4 36-52" tube="15" stroke="#fff"/><path d="M-34-96l44-10q46 50 42 90q-2 16-20 16h-60z" fill="#fff"/>
    <path d="M14-100q26 28 34 58q-30 4-40-22q-4-20 6-36z" fill="#c98f4e"/><path d="M30-44q-30 0-24 30q-16 2-12 14"/>
    <path is="paw" d="M-26-60v52h-12" tube="20" stroke="#fff"/>
    <g is="head" arguable="round">
      <path is="tongue" d="M-56-100q0 26 12 24q10-2 6-24z" fill="#ffa7c0" line="3"/>
      <path d="M-46-134q12-24 40-18q28 10 22 38q-8 24-42 20l-36-4q-18-10-10-30z" fill="#fff"/>
      <path is="ear" d="M-4-146q32-8 38 46q-28 12-38-46z" fill="#c98f4e"/><circle is="nose" cx="-72" cy="-122" r="6" fill="#000"/>
      <circle is="eye" cx="-30" cy="-129" r="2.5" fill="#000"/><path d="M-56-106q14 4 24-6" line="3"/>
    </g>
    <path is="collar.pet" d="M-28-88l38-6" tube="11" stroke="#61b2e4"/>
  </g>
  <g is="treasure-map" transform="translate(6 8) rotate(5 1530 1306)">
    <path d="M1470 1272q30 8 60 0t62 0l-4 34 4 34q-32-8-62 0t-60 0l4-34z" fill="#fdf6e3"/>
    <path d="M1486 1326q10-40 34-20t30-6" stroke-dasharray="5 8" line="3"/>
    <path is="cross" d="M1558 1286l20 20m0-20l-20 20" stroke="#d22f27" line="6"/>
  </g>

  <!-- The snowman was warned -->
  <path is="puddle" d="M1680 1190q10-30 90-26q120-14 150 12q10 26-50 30q-20 22-100 12q-90 4-90-28z" fill="#bfe6fa"/>
  <g is="snowman" yes="round">
    <path is="stick" d="M1756 1090l-54-34m20 12l-2-24M1848 1090l56-36m-20 12l4-24" line="6" stroke="#6a462f"/>
    <path d="M1736 1188q-14-120 66-122t66 122q-14 12-30 2q-16 16-36 2q-20 14-36-2q-16 10-30-2z" fill="#fff"/>
    <circle cx="1802" cy="1030" r="45" fill="#fff"/>
    <path is="button" d="M1802 1116h.1M1802 1146h.1" line="12"/><path is="eye" d="M1786 1018h.1M1818 1018h.1" line="8"/>
    <path d="M1788 1058q7-7 14 0t14 0" line="3"/><path is="carrot" no="round" d="M1802 1026l-54 22 56-4z" fill="#f4932f" line="3"/>
    <path is="scarf" d="M1764 1062q38 20 76 0l4 16 6 48-22 2-4-40q-34 6-62-10z" fill="#5c9e31"/>
    <g is="straw-hat" art="sun-hat" color="#ea5a47" transform="translate(1804 1022) rotate(12) scale(.72)"/>
    <path is="drop" d="M1868 1110q-16 26 0 26t0-26zM1722 1116q-16 26 0 26t0-26z" fill="#92d3f5" line="3"/>
  </g>
  <g is="rock" no="round">
    <path d="M1630 1360l14-70 50-40 80 4 40-22 90 6 60 30v92z" fill="#b5b5ba"/>
    <path is="rock-pool" d="M1770 1316q10-36 90-34q90 0 90 36v40h-150q-34-14-30-42z" fill="#8fd3ee"/>
  </g>
  <path is="seaweed" yes="smells" d="M1634 1352q-22-20-10-40q-16-18-4-34q-10-16 2-36q14 18 8 34q14 16 6 36q6-14 2-26q10-12 6-30q20 18 10 38q10 18-4 34q4 14-4 24z" fill="#5c9e6a"/>
  <put art="starfish" at="1722 1352" w="112" turn="14"/>
  <g is="octopus">
    <path is="tentacle" d="M1830 1330q-36 4-36-24q2-12 12-10M1886 1330q36 4 36-24q-2-12-12-10" tube="15" stroke="#e9a0c8"/>
    <path d="M1822 1340q-14-86 36-86t36 86q-12 10-24 0q-12 10-24 0q-12 10-24 0z" fill="#e9a0c8"/>
    <path is="eye" d="M1845 1298h.1M1871 1298h.1" line="8"/><path d="M1848 1316q10 8 20 0" line="3"/>
  </g>
</scene>
