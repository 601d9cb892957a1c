<scene number="7" en="Campsite" it="Campeggio" de="Campingplatz" fr="Camping" es="Camping" nl="Camping">
  <defs>
    <linearGradient id="dusk" x2="0" y2="1"><stop offset=".1" stop-color="#b9b4e6"/><stop offset=".8" stop-color="#ffd9c0"/></linearGradient>
  </defs>
  <drawing id="fir-tree" color="#4f9a6a" viewBox="-110 -330 220 340">
    <path is="trunk" d="M-14 0v-60h28v60z" fill="#8a5a36"/>
    <path d="M0-320l52 88-24-4 48 88-28-4 52 102q-50 16-100 4q-50 12-100-4l52-102-28 4 48-88-24 4z" fill="currentColor"/>
    <path d="M-28-236q28 14 56 0M-48-152q48 20 96 0" line="3"/>
  </drawing>
  <drawing id="star" yes="pointed" viewBox="-30 -30 60 60">
    <path d="M0-24l7 16 17 2-13 11 4 17-15-9-15 9 4-17-13-11 17-2z" fill="#fdf08a" line="3"/>
  </drawing>
  <drawing id="mushroom" no="edible" arguable="round" viewBox="-66 -110 132 120">
    <path d="M-14-50q-10 50-2 50h32q8 0-2-50z" fill="#fdf6e3"/>
    <g is="cap.mushroom" no="edible">
      <path d="M-56-48q4-54 56-54t56 54q-56 14-112 0z" fill="#ea5a47"/>
      <path is="spot" d="M-30-64h.1M-4-84h.1M8-60h.1M32-70h.1" stroke="#fff" line="14"/>
    </g>
  </drawing>
  <drawing id="log" yes="round" viewBox="-140 -70 280 80">
    <path is="bark" d="M-106-60h216q26 30 0 60h-216z" fill="#a57939"/><path d="M-50-42h60M30-20h60M-60-16h40" line="3"/>
    <ellipse cx="-106" cy="-30" rx="22" ry="30" fill="#f0d9b5"/><ellipse cx="-106" cy="-30" rx="9" ry="14" line="2.5"/>
  </drawing>
  <drawing id="hedgehog" viewBox="-80 -110 160 120">
    <path d="M-24-10v10M34-10v10" tube="12" stroke="#f0d9b5"/><path d="M-30-54q-14 22-40 28q10 20 60 18z" fill="#f0d9b5"/>
    <g is="spike">
      <path d="M-14-8q-22-20-20-44l-6-18 18 4 2-20 16 12 10-18 10 18 16-14 2 20 20-6-4 18 20 4-12 14 14 12-16 6 6 12z" fill="#8a6a50"/>
      <path d="M-4-50l8-8M18-50l10-6M8-28l10-6M34-30l12-2" line="3"/>
    </g>
    <g is="apple"><path d="M30-88c26-12 28 36 0 31c-28 5-26-43 0-31z" fill="#ea5a47"/><path d="M30-86q0-8 5-12" line="3"/></g>
    <path is="nose" d="M-70-27h.1" line="10"/><path is="eye" d="M-42-32h.1" line="6"/>
  </drawing>
  <drawing id="squirrel" viewBox="-70 -140 150 150">
    <path is="tail" d="M14-6q56 0 42-56q-8-26 16-34q-6-38-42-30q-36 14-20 56z" fill="#e9955a"/>
    <path d="M-30-66q-14 30-2 54q-14 4-10 12h52q22-10 10-40q-8-24-30-30z" fill="#d9773a"/>
    <path d="M-32-100l0-22 14 16 10-14 4 26q6 30-26 30q-26-2-30-16q8-18 28-20z" fill="#d9773a"/><path is="eye" d="M-34-86h.1" line="6"/>
    <path d="M-59-80h.1" line="7"/>
    <g is="acorn"><path d="M-60-50q0 26 13 28q13-2 13-28z" fill="#dcb67f" line="3"/><path d="M-63-48q16-22 32 0z" fill="#6a462f" line="3"/></g>
    <path d="M-16-48l-18 8" tube="11" stroke="#d9773a"/>
  </drawing>
  <drawing id="paper-lantern" yes="round" viewBox="-34 -10 68 80">
    <path d="M0-6v10"/><ellipse cy="32" rx="28" ry="27" fill="currentColor"/><path d="M0 5q-22 27 0 54q22-27 0-54" line="2.5"/>
    <path d="M-9 5h18M-9 59h18" line="6"/>
  </drawing>
  <drawing id="tent-peg" no="wood" viewBox="-20 -30 40 50"><path d="M-4 14l8-32q8-4 10 4" line="6" stroke="#6b6b6b"/></drawing>
  <drawing id="meadow-butterfly" is="butterfly" yes="fragile" viewBox="-70 -70 140 140">
    <g is="wing">
      <path d="M0 0q-56-4-46 34q18 28 46-18q28 46 46 18q10-38-46-34z" fill="#fff"/>
      <path d="M0-6q-34-52-58-34q-8 48 58 48q66 0 58-48q-24-18-58 34z" fill="currentColor"/>
      <g fill="#fff" line="3"><circle cx="-35" cy="-20" r="8"/><circle cx="35" cy="-20" r="8"/></g>
    </g>
    <path d="M0-18v48" line="11"/><path d="M0-20q-4-20-14-26M0-20q4-20 14-26" line="3"/>
  </drawing>
  <drawing id="garden-snail" is="snail" viewBox="0 0 130 100">
    <path is="feeler" d="M20 40l-8-22M30 40l6-22"/>
    <path d="M10 52q0-16 15-16t15 16q0 22 20 24q44 0 64 18h-88q-26-4-26-42z" fill="#f4dcae"/><path d="M20 50h.1M31 50h.1" line="5"/>
    <path d="M20 60q5 5 11 0" line="2.5"/>
    <g is="shell.animal" yes="round">
      <circle cx="76" cy="52" r="32" fill="#e9955a"/><path d="M76 54q-8-4-2-10q14-4 16 10q-2 18-22 14q-16-10-10-28q8-14 26-12" line="3"/>
    </g>
  </drawing>
  <drawing id="pong" is="" viewBox="-40 -60 80 80">
    <path d="M-18 0q-10-10 0-20t0-20M0-6q-10-10 0-20t0-20M18 0q-10-10 0-20t0-20" stroke="#6f7f2a" line="3.5"/>
  </drawing>

  <!-- The mountains at dusk -->
  <g is="sky">
    <path d="M0 0h2000v560H0z" fill="url(#dusk)"/><put art="star" at="730 130"/><put art="star" at="1000 140" turn="20"/>
    <put art="star" at="1300 130" turn="-14"/><put art="star" at="1690 170" turn="10"/><put art="star" at="1890 140"/>
  </g>
  <g is="comet" transform="translate(1470 142) rotate(-20)">
    <path d="M0-12l130-16-26 18 40 8-44 8 22 18L0 12z" fill="#fff6d6" stroke="#f1dc6a" line="3"/><g art="star" transform="scale(1.2)"/>
  </g>
  <g is="moon" yes="pointed" arguable="round">
    <path d="M630 84a70 70 0 1 0 56 108a58 58 0 0 1-56-108z" fill="#fdf08a"/><path d="M574 150q7 8 14 0M588 186q12 8 22-2" line="3"/>
  </g>
  <g is="mountain">
    <path d="M480 520l310-300 300 300z" fill="#a9a6c4"/><path is="snow" d="M790 220l80 80-40-8-20 30-26-30-30 24-8-24-34 4z" fill="#fff"/>
  </g>
  <g is="mountain">
    <path d="M800 520l340-400 190 216h190l200 184z" fill="#c0b9cf"/>
    <path is="snow" d="M1140 120l96 110-44-12-20 36-32-38-36 32-10-32-46 12z" fill="#fff"/><path d="M1230 270l30 40M1390 380l20 40" line="3"/>
  </g>
  <g is="yeti" transform="translate(772 446)">
    <path is="leg" d="M-14-30l-4 24h-12M14-30l4 24h12" tube="19" stroke="#fff"/>
    <path is="arm" d="M-26-66l-22 22M26-68l26-10 4-22" tube="19" stroke="#fff"/>
    <path d="M0-122l8 6 10-4 2 10 10 4-2 12 6 10-4 12 6 12-6 10 4 14-10 2-2 12-12-4-10 6-10-6-12 4-2-12-10-2 4-14-6-10 6-12-4-12 6-10-2-12 10-4 2-10 10 4z" fill="#fff"/>
    <g is="face">
      <rect x="-19" y="-104" width="38" height="32" rx="13" fill="#bfe6fa" line="2.5"/><path d="M-8-94h.1M8-94h.1" line="5"/>
      <path d="M-9-84q9 8 18 0" line="2.5"/>
    </g>
  </g>
  <g is="bat" transform="translate(880 170) rotate(-10)">
    <path is="wing" d="M-12-6q-26-30-62-18q10 12 6 30q16-8 24 8q16-10 32 4zM12-6q26-30 62-18q-10 12-6 30q-16-8-24 8q-16-10-32 4z" fill="#6b5a8a"/>
    <path d="M-14-12l-2-22 12 10h8l12-10-2 22q6 40-14 40t-14-40z" fill="#4a4a55"/><path d="M-6-10h.1M6-10h.1" stroke="#fff" line="6"/>
  </g>
  <g is="flying-saucer" transform="translate(1425 280)">
    <path is="leg.furniture" no="wood" d="M-50 20l-16 36m-10 0h20M50 20l16 36m-10 0h20" line="5"/><path d="M-44-14q0-56 44-56t44 56z" fill="#f2fbff"/>
    <path d="M-92 4q24-22 92-22t92 22q-24 22-92 22t-92-22z" fill="#b399c8"/><path d="M-56 4h.1M-20 7h.1M20 7h.1M56 4h.1" tube="14" stroke="#fcea2b"/>
  </g>
  <g is="forest" yes="wood pointed" stroke="#3f7a62" line="3">
    <path d="M0 470q500-50 1000-10t1000-10v110H0z" fill="#8fc0a4"/>
    <path is="fir-tree" d="M320 430l13 24h-6l16 24h-8l16 32h-62l16-32h-8l16-24h-6zM480 380l21 39h-10l26 39h-13l26 52h-100l26-52h-13l26-39h-10zM660 375l21 39h-10l26 39h-13l26 52h-100l26-52h-13l26-39h-10zM960 390l18 33h-9l22 33h-11l22 44h-84l22-44h-11l22-33h-9zM1030 420l13 24h-6l16 24h-8l16 32h-62l16-32h-8l16-24h-6zM1260 405l16 30h-8l20 30h-10l20 40h-76l20-40h-10l20-30h-8zM1340 380l21 39h-10l26 39h-13l26 52h-100l26-52h-13l26-39h-10zM1430 405l18 33h-9l22 33h-11l22 44h-84l22-44h-11l22-33h-9zM1510 375l23 42h-11l28 42h-14l28 56h-108l28-56h-14l28-42h-11z" fill="#7fb79a"/>
  </g>
  <g is="grass">
    <path d="M0 500q1000-30 2000 0v920H0z" fill="#c5e09a"/>
    <put art="meadow-daisy" at="290 800"/><put art="meadow-daisy" at="480 810"/><put art="meadow-daisy" at="1450 880"/>
    <put art="meadow-daisy" at="1680 850"/><put art="meadow-daisy" at="640 1200"/><put art="tuft" at="440 1210"/><put art="tuft" at="1090 1345"/>
    <put art="tuft" at="640 760"/><put art="tuft" at="560 900"/><put art="tuft" at="1340 830"/><put art="tuft" at="1520 570"/>
    <put art="tuft" at="880 1220"/><put art="tuft" at="1320 1180"/><put art="tuft" at="820 730"/>
  </g>
  <g is="lake" arguable="round">
    <path d="M640 540q30-52 300-56h300q130 10 130 70q-10 70-130 100q-140 50-380 36q-240-20-220-150z" fill="#a5dcf5"/>
    <path d="M700 560q14 10 28 0t28 0M1110 650q14 10 28 0t28 0M960 514q14 10 28 0" stroke="#fff"/>
  </g>
  <g is="cliff"><path d="M1024 496l14-90 22-60 60-10h60l50 14 14 60 20 86z" fill="#9a94b4"/><path d="M1070 380l-8 50M1216 390l10 56" line="3"/></g>
  <g is="waterfall">
    <path d="M1146 226q-26 28-4 54q22 24-34 56q-12 70-14 158h92q0-88-12-158q20-34-14-62q-20-22-8-48z" fill="#a5dcf5"/>
    <path d="M1112 340q30 10 58 0M1124 364l-6 56M1150 370l4 70M1120 440l-2 30" stroke="#fff" line="5"/>
    <path is="foam" d="M1196 495a11 11 0 0 1-17 8a23 23 0 0 1-40 3a23 23 0 0 1-40-4a8 8 0 0 1-13-5a7 7 0 0 1 7-10a16 16 0 0 1 27-4a26 26 0 0 1 44 0a15 15 0 0 1 25 5a6 6 0 0 1 7 7z" fill="#fff"/>
  </g>
  <put art="fir-tree" at="1620 530" h="350"/>
  <put art="fir-tree" at="1890 540" h="370" color="#3f8a6a"/>
  <put art="fir-tree" at="1760 520" h="400" color="#6aa84f"/>

  <!-- The catch of the day -->
  <g is="man">
    <g is="fisherman" id="angler" transform="translate(860 506) scale(.56)">
      <path is="arm" d="M-40 90l-44 20-26-10" tube="34" stroke="#5c9e31"/>
      <path is="life-jacket" yes="soft" d="M-56 100q0-48 56-48t56 48v100h-112z" fill="#f4932f"/><path d="M0 60v130M-54 130h108" line="3"/>
      <path is="arm" d="M40 90l44 40 44-20" tube="34" stroke="#5c9e31"/>
      <g is="head"><g is="face" art="face-gasping"/><g is="hair" art="hair-sparse" color="#d0cfce"/></g>
      <path is="hat" yes="soft" no="paper pointed" d="M-44-40q0-48 44-48t44 48l24 20q-68-14-136 0z" fill="#5c9e31"/>
    </g>
  </g>
  <g is="fishing-rod" yes="wood">
    <path d="M922 596q44-136 130-154" tube="9" stroke="#a57939"/><path is="fishing-line" d="M1052 442v76" line="2.5"/>
  </g>
  <g is="canoe" yes="wood pointed">
    <path d="M720 574q30 28 140 28t140-28q10 76-70 78h-140q-80-2-70-78z" fill="#d9773a"/><path d="M734 616q126 24 252 0" stroke="#fdf0cf" line="6"/>
    <path d="M770 652q15 10 30 0q15 10 30 0q15 10 30 0q15 10 30 0q15 10 30 0q15 10 30 0" stroke="#fff" line="7"/>
  </g>
  <g is="oar" transform="translate(772 604) rotate(32)">
    <path d="M0-70v90" tube="11" stroke="#dcb67f"/><path d="M-6 14h12q14 30 8 56h-28q-6-26 8-56z" fill="#dcb67f"/>
  </g>
  <g joins="angler">
    <g is="hand" art="hand" transform="translate(922 570) rotate(66) scale(.56)"/>
    <g is="hand" art="hand" transform="translate(808 566) rotate(-70) scale(-.56 .56)"/>
  </g>
  <g is="boot" art="wellington" color="#6b6b6b" transform="translate(1066 560) rotate(-16) scale(1.15)">
    <path is="drop" d="M-8 42q-12 20 0 20t0-20zM24 44q-12 20 0 20t0-20z" fill="#fff" line="2.5"/>
  </g>
  <put art="leaping-fish" at="1225 612" w="120" turn="28" color="#f58fab"/>
  <path d="M1220 622q14 10 28 0t28 0" stroke="#fff"/>
  <put art="bulrushes" at="650 680" h="150"/>

  <!-- The bear has found the hammock -->
  <g is="birch">
    <path is="treetop" yes="round" d="M656 356a37 37 0 0 1-25 58a27 27 0 0 1-39 25a24 24 0 0 1-42 0a31 31 0 0 1-43-32a28 28 0 0 1-18-45a31 31 0 0 1 6-53a34 34 0 0 1 35-46a29 29 0 0 1 49-13a22 22 0 0 1 36 14a29 29 0 0 1 32 38a32 32 0 0 1 9 54z" fill="#c3d955"/>
    <g is="trunk">
      <path d="M548 790l10-370-36-56 12-8 36 46 6-92h12l2 108 28-36 10 8-36 56 10 344z" fill="#fff"/>
      <path d="M558 480h16M592 530h-16M554 660h20M598 720h-20" line="6"/>
    </g>
  </g>
  <g is="oak">
    <g is="trunk">
      <path d="M40 810q50-50 46-560h100q-4 90-2 170q110 0 260-20l4 18q-130 34-262 46q4 290 44 346q-50 10-70-6q-50 20-120 6z" fill="#a57939"/>
      <path d="M170 710v56M120 300v40" line="3"/><path zone="branch" d="M196 390h260v80h-260z"/>
    </g>
    <path is="treetop" yes="round" d="M459 152a40 40 0 0 1-44 52a46 46 0 0 1-73 32a73 73 0 0 1-124 19a69 69 0 0 1-119-6a67 67 0 0 1-111-32a38 38 0 0 1-53-39a34 34 0 0 1-11-58a32 32 0 0 1 37-41a57 57 0 0 1 91-39a62 62 0 0 1 106-15a82 82 0 0 1 141 9a45 45 0 0 1 75 21a54 54 0 0 1 76 54a25 25 0 0 1 9 43z" fill="#6aa84f"/>
    <path is="leaf" no="edible" d="M90 210q0-34 36-34q0 34-36 34zM330 130q0-34 36-34q0 34-36 34zM380 200q34 0 34-34q-34 0-34 34zM100 120q34 0 34-34q-34 0-34 34z" fill="#b1cc33" line="3"/>
  </g>
  <g is="kite" yes="paper pointed" transform="translate(240 150) rotate(50)">
    <path is="string" d="M0 66q30 20 60-4t50 0" line="3"/><path d="M0-66l46 46-46 86-46-86z" fill="#fff"/>
    <path d="M0-66l46 46h-46zM-46-20h46v86z" fill="#8967aa"/>
  </g>
  <put art="brown-owl" at="255 420" h="122"/>
  <put art="squirrel" at="385 410" h="116"/>
  <g is="woodpecker" transform="translate(124 690)">
    <path is="tail" d="M-14 30l-8 44 26-36z" fill="#3f3f3f"/><path is="beak" d="M14-46l34 8-32 8z" fill="#f1b31c" line="3"/>
    <path d="M-20-44q4-20 22-16q20 6 14 34q14 50-22 70q-28-24-14-88z" fill="#fff"/>
    <path d="M-20-44l-16-14 18-2-4-14q24 4 30 16q-18 0-28 14z" fill="#ea5a47" line="3"/>
    <path is="wing" d="M-22-20q28 10 14 62q-26-20-14-62z" fill="#3f3f3f"/><path is="eye" d="M3-42h.1" line="7"/>
  </g>
  <g is="birdhouse" yes="pointed">
    <path d="M94 560v-70l42-36 42 36v70z" fill="#f4d27a"/><path is="roof" yes="wood pointed" d="M84 496l52-46 52 46" tube="13" stroke="#ea5a47"/>
    <circle is="hole" yes="round" cx="136" cy="512" r="15" fill="#3f3f3f"/>
  </g>
  <g is="bear" id="bear" yes="soft">
    <path is="leg" d="M400 650l66-70M430 676l72-62" tube="42" stroke="#9a6a43"/><path is="paw" d="M469 577h.1M505 611h.1" tube="30" stroke="#f0d9b5"/>
    <ellipse cx="360" cy="650" rx="90" ry="62" fill="#9a6a43"/>
    <g is="head" transform="translate(272 580) rotate(-16)">
      <g is="ear" fill="#9a6a43"><circle cx="-40" cy="-40" r="18"/><circle cx="40" cy="-40" r="18"/></g><ellipse rx="55" ry="50" fill="#9a6a43"/>
      <ellipse cy="18" rx="26" ry="21" fill="#f0d9b5"/><path is="nose" d="M-9 6h18l-9 10z" fill="#000"/><path d="M-12 24q12 10 24 0" line="3"/>
      <path is="eye" d="M-20-12h.1M22-12h.1" line="8"/>
    </g>
  </g>
  <g is="comic" transform="translate(-6 -6) rotate(8 385 580)">
    <path d="M334 530l52 10 52-10v84l-52 10-52-10z" fill="#fde873"/><path d="M386 540v84"/>
    <path d="M412 552l5 14 14-4-8 13 9 12-15-2-5 14-4-14-14 2 9-12-8-13 13 4z" fill="#ea5a47" line="2.5"/>
    <path d="M344 548l32 6v22l-32-6zM344 582l32 6v20l-32-6z" fill="#92d3f5" line="2.5"/>
  </g>
  <path joins="bear" d="M306 650l34-44" tube="32" stroke="#9a6a43"/>
  <g is="hammock" yes="soft" no="wood">
    <path is="rope" d="M176 596l30 20M556 596l-26 22" tube="10" stroke="#f0d9b5"/>
    <path d="M200 610q160 110 336 2q-50 136-170 136t-166-138z" fill="#61b2e4"/><path d="M226 658q140 100 284 0" stroke="#fff" line="8"/>
  </g>

  <!-- The caravan, and a thief at the toilet door -->
  <path d="M1550 772a190 14 0 1 0 0-.1zM1333 742a84 12 0 1 0 0-.1zM240 790a130 14 0 1 0 0-.1z" fill="#000" stroke="none" opacity=".12"/>
  <g is="caravan" no="wood" arguable="square">
    <path d="M1560 716h-40v36" tube="11" stroke="#9b9b9a"/><path d="M1560 730v-130q0-110 120-110h170q110 0 110 110v130z" fill="#fdf6e3"/>
    <path d="M1560 650h400v80h-400z" fill="#7fc4bd"/>
    <g is="window" yes="square" no="wood">
      <rect x="1600" y="536" width="160" height="94" rx="22" fill="#fdf08a"/>
      <g is="cat">
        <path d="M1646 630q-6-30 2-44l0-24 20 14h24l20-14v24q8 14 2 44z" fill="#6b6b6b"/>
        <path d="M1666 598h.1M1694 598h.1" stroke="#fcea2b" line="10"/><path d="M1672 614q8 6 8-4q0 10 8 4" stroke="#fff" line="2.5"/>
      </g>
      <path is="curtain" d="M1622 536h34q-6 50-56 62v-40q0-22 22-22zM1738 536h-34q6 50 56 62v-40q0-22-22-22z" fill="#f28b82"/>
    </g>
    <g is="door" no="wood">
      <path d="M1806 730v-160q0-36 48-36t48 36v160z" fill="#f4c44e"/>
      <circle is="window" yes="round" no="square wood" cx="1854" cy="590" r="25" fill="#fdf08a"/>
      <path is="door-handle" no="wood" d="M1818 656h18" line="7"/>
    </g>
    <g is="wheel" no="wood"><circle is="tyre" cx="1690" cy="730" r="44" fill="#3f3f3f"/><circle cx="1690" cy="730" r="22" fill="#d0cfce"/></g>
    <path is="step" no="wood" d="M1812 730v20h-16v20h116v-20h-16v-20z" fill="#d0cfce"/>
  </g>
  <g is="paper-lantern" yes="round">
    <path is="string" d="M1620 330q130 100 300 10" line="3"/><g art="paper-lantern" color="#ffa7c0" transform="translate(1680 368)"/>
    <g art="paper-lantern" color="#fde873" transform="translate(1770 388)"/><g art="paper-lantern" color="#92d3f5" transform="translate(1860 372)"/>
  </g>
  <g is="outhouse" yes="square">
    <path d="M1352 740V540h130v200z" fill="#c98f4e"/><path is="roof" yes="wood" d="M1338 544l158-22" tube="22" stroke="#6a462f"/>
    <g is="door">
      <path d="M1370 740V566h94v174z" fill="#dcb67f"/><path d="M1401 640v100M1433 640v100" line="2.5"/>
      <path is="heart" yes="pointed" d="M1417 622q-36-26-16-40q10-6 16 6q6-12 16-6q20 14-16 40z" fill="#5a4034"/>
    </g>
  </g>
  <g is="toilet-paper">
    <path d="M1388 740h36q-14 40-94 38q-70-14-110-4q-70 16-116 2v-24q50 12 112-2q46-12 114 4q44 0 58-14z" fill="#fff"/>
    <path d="M1350 754l4 22M1300 750l-2 22M1250 746v24M1140 760v20" stroke-dasharray="3 6" line="2.5"/>
    <path d="M1072 730h42q18 24 0 48h-42z" fill="#fff"/><ellipse cx="1072" cy="754" rx="16" ry="24" fill="#fff"/>
    <ellipse cx="1072" cy="754" rx="5" ry="9" fill="#c9a571" line="3"/>
  </g>
  <g is="raccoon" transform="translate(1190 778)">
    <g is="tail">
      <path d="M50-50q50-6 60-50" tube="30" stroke="#b5b5ba"/>
      <path d="M70-54q32-12 40-46" stroke="#3f3f3f" line="26" stroke-dasharray="11 13" stroke-linecap="butt"/>
    </g>
    <path is="paw" d="M-4-30l-22 24M40-30l26 22" tube="18" stroke="#3f3f3f"/><ellipse cx="16" cy="-46" rx="48" ry="29" fill="#b5b5ba"/>
    <g is="head" transform="translate(-34 -70)">
      <path d="M-30-12q-10-34 18-16M30-12q10-34-18-16" fill="#3f3f3f"/><path d="M-42 8q10-36 42-36t42 36q-20 22-42 22t-42-22z" fill="#e6e6e6"/>
      <path d="M-36 4q14-22 36-8q22-14 36 8q-18 14-36 2q-18 12-36-2z" fill="#3f3f3f" stroke="none"/>
      <path is="eye" d="M-15 0h.1M15 0h.1" stroke="#fff" line="8"/><path d="M0 15h.1" line="9"/>
    </g>
  </g>

  <!-- The tent is a little short -->
  <path is="ground" d="M600 1040q10-150 300-170q330-30 500 40q110 70 40 170q-120 90-440 84q-390 0-400-124z" fill="#ead7ae" stroke="#c9a571"/>
  <path d="M605 1052a140 14 0 1 0 0-.1zM1140 1052a150 14 0 1 0 0-.1zM1500 1084a60 8 0 1 0 0-.1zM677 1300a100 14 0 1 0 0-.1zM996 1288a54 7 0 1 0 0-.1zM424 1334a66 9 0 1 0 0-.1zM590 1344a40 7 0 1 0 0-.1z" fill="#000" stroke="none" opacity=".12"/>
  <g is="tent" yes="pointed">
    <path is="rope" d="M400 826l170 214" line="3"/><put art="tent-peg" at="572 1060"/><path d="M400 826l-250 14-110 220 220 24z" fill="#f4932f"/>
    <path d="M400 826l-140 258h280z" fill="#f9b765"/><path d="M400 880l-76 204h152z" fill="#6a462f"/>
    <path d="M400 880l-76 204-28-40zM400 880l76 204 28-40z" fill="#fde0a8"/>
    <g is="towel">
      <path d="M250 834l74-4-42 96-76 0z" fill="#fff"/><path d="M218 908h68M228 888h66" stroke="#e67a94" line="7" stroke-linecap="butt"/>
    </g>
    <path is="patch" yes="square" d="M136 966l60 2-14 54-62-2z" fill="#61b2e4" stroke-dasharray="7 6" line="3"/>
    <path is="flag" yes="pointed" no="square" d="M400 826v-60l52 16-52 18" fill="#ea5a47"/>
  </g>
  <g is="leg">
    <path is="pyjamas" d="M366 1000h68l26 100h-46l-14-66-14 66h-46z" fill="#92d3f5"/>
    <g is="foot" art="sole-of-foot" transform="translate(368 1132) rotate(-14) scale(-.9 .9)"/>
    <g is="sock" yes="smells" transform="translate(434 1132) rotate(14) scale(.9)">
      <path d="M-26-70q4-26 26-24q28 2 28 34q0 20-8 40q0 22-18 22t-18-22q4-16-10-50z" fill="#ea5a47"/>
      <path d="M-22-56h48M-16-34h38" stroke="#fff" line="6"/><circle is="toe" cx="-10" cy="-88" r="11" fill="#fadcbc" line="3"/>
    </g>
  </g>
  <put art="pong" at="488 1136"/>

  <!-- Round the fire, where the sheep has ended up -->
  <put art="log" at="745 1050" w="250"/>
  <g is="woman" id="singer" transform="translate(750 826) scale(.7)" recolour="#fadcbc:#b07d52">
    <path is="trousers" d="M-24 210l-22 40v70M24 210l34 40v70" tube="46" stroke="#4f7fbf"/>
    <g is="shoe" art="shoe" color="#ea5a47" transform="translate(-46 330) scale(-1 1)"/>
    <g is="shoe" art="shoe" color="#ea5a47" transform="translate(58 330)"/>
    <g is="jumper"><path d="M44 88l50 56 40-26" tube="34" stroke="#e67a94"/><path d="M-56 100q0-48 56-48t56 48v112h-112z" fill="#e67a94"/></g>
    <g is="head" transform="rotate(-8)">
      <g is="face" art="face-dozing"/><g is="hair" art="hair-curls" color="#3f3f3f"/>
      <path is="earring" yes="round" d="M-50 30a9 9 0 1 0 .1 0" stroke="#f1b31c"/>
    </g>
  </g>
  <g is="guitar" transform="translate(740 950) rotate(-24)">
    <path d="M40-9h104v18h-104z" fill="#6a462f"/><path d="M140-14h32v28h-32z" fill="#c98f4e"/>
    <path d="M-66 0q0-48 40-46q20 2 30 14q46-16 48 32q-2 48-48 32q-10 12-30 14q-40 2-40-46z" fill="#f4c44e"/><circle cx="10" r="15" fill="#5a4034"/>
    <path d="M-36-14v28" line="7"/><path is="string.music" d="M-36-4h186M-36 4h186" line="1.5"/>
  </g>
  <g joins="singer" recolour="#fadcbc:#b07d52">
    <path d="M718 886l-32 30 22 24" tube="24" stroke="#e67a94"/><g is="hand" art="hand" transform="translate(706 938) rotate(125) scale(.66)"/>
    <g is="hand" art="hand" transform="translate(846 924) rotate(-20) scale(.66)"/>
  </g>
  <g is="note.music" fill="#000" transform="translate(-14 20)">
    <path d="M866 790v-60l56-14v60M866 744l56-14" fill="none" line="6"/><ellipse cx="854" cy="792" rx="13" ry="10"/>
    <ellipse cx="910" cy="778" rx="13" ry="10"/>
  </g>
  <path is="smoke" d="M990 960q-26-40-6-74q12-24-14-46q-30-30-6-66q-10-36 24-44q34-10 40 22q22 20 0 44q-12 20 6 44q18 34-10 60q-16 24-2 60z" fill="#eceae6" stroke="#8a8a90"/>
  <g is="campfire" yes="moves smells">
    <path is="log" yes="round" d="M930 1070l150 34M1080 1070l-150 34" tube="28" stroke="#8a5a36"/>
    <g is="flame" yes="pointed">
      <path d="M1004 1084q-80-6-62-84q10 18 20 20q-6-50 22-76q2 26 12 34q6-40 26-54q-2 40 20 70q10-6 12-24q44 104-50 114z" fill="#f4732f"/>
      <path d="M1004 1082q-40-6-28-46l14 10q0-30 18-46q2 30 18 46l8-10q10 42-30 46z" fill="#fcea2b" stroke="none"/>
    </g>
    <g is="stone" yes="round" fill="#b5b5ba">
      <ellipse cx="908" cy="1108" rx="26" ry="18"/><ellipse cx="1100" cy="1108" rx="26" ry="18"/><ellipse cx="952" cy="1124" rx="28" ry="19"/>
      <ellipse cx="1058" cy="1124" rx="28" ry="19"/><ellipse cx="1005" cy="1130" rx="28" ry="19"/>
    </g>
  </g>
  <put art="log" at="1290 1050" w="270" flip=""/>
  <put art="woolly-sheep" at="1365 996" w="160"/>
  <g is="alien" id="alien" transform="translate(1225 880)">
    <path is="feeler" d="M-18-34l-12-28M18-34l12-28"/><path d="M-31-66h.1M31-66h.1" tube="15" stroke="#fcea2b"/>
    <path is="leg" d="M-14 110l-22 16v40h-12M14 110l-6 20v38h-12" tube="17" stroke="#b1cc33"/>
    <path is="spacesuit" yes="soft" d="M-30 56q0-24 30-24t30 24v58h-60z" fill="#e6e2f0"/>
    <path d="M-30 94h60" stroke="#8967aa" line="8" stroke-linecap="butt"/>
    <path is="arm" d="M-22 56l-32 24M22 56l22 26-10 18" tube="16" stroke="#b1cc33"/>
    <g is="head">
      <path d="M-46-6q0-36 46-36t46 36q-6 46-46 46t-46-46z" fill="#b1cc33"/>
      <g is="eye"><path d="M-22-6h.1M0-16h.1M22-6h.1" tube="21" stroke="#fff"/><path d="M-24-5h.1M-2-15h.1M20-5h.1" line="7"/></g>
      <path is="mouth" d="M-14 18q14 12 28 0"/>
    </g>
  </g>
  <g is="stick">
    <path d="M1184 968l-140-62" tube="9" stroke="#a57939"/>
    <rect is="marshmallow" arguable="square" x="-20" y="-15" width="40" height="30" rx="9" fill="#ffe3ea" transform="translate(1072 918) rotate(24)"/>
  </g>

  <circle joins="alien" cx="1168" cy="961" r="12" fill="#b1cc33"/>

  <!-- The walker has the map upside down -->
  <g is="man">
    <g is="walker" id="walker" transform="translate(1560 830) scale(.68)">
      <g is="backpack" yes="soft"><rect x="-92" y="40" width="184" height="150" rx="30" fill="#8967aa"/></g>
      <path is="leg" d="M-26 230v96M26 230v96" tube="34" stroke="#fadcbc"/><path is="sock" d="M-26 304v26M26 304v26" tube="38" stroke="#ea5a47"/>
      <g is="boot" art="shoe" color="#8a5a36" transform="translate(-28 338) scale(-1 1)"/>
      <g is="boot" art="shoe" color="#8a5a36" transform="translate(28 338)"/>
      <path is="shorts" d="M-56 190h112l4 70h-54l-6-26-6 26h-54z" fill="#a9a06a"/>
      <path is="shirt" d="M-56 100q0-48 56-48t56 48v100h-112z" fill="#fde873"/>
      <g is="head" transform="rotate(-8) scale(-1 1)"><g is="face" art="face-gasping"/><g is="hair" art="hair-tousled" color="#c9702f"/></g>
    </g>
  </g>
  <g is="map">
    <path d="M1484 892l38 10 38-10 38 10 38-10v92l-38 10-38-10-38 10-38-10z" fill="#f2f7dc"/><path d="M1522 902v92M1560 892v92M1598 902v92" line="2"/>
    <path d="M1496 918h56l-28 56z" fill="#a9a6c4" line="2.5"/><path d="M1514 954l10-5 10 5-10 20z" fill="#fff" line="2"/>
    <path d="M1588 928h36l-12 20h7l-13 26-13-26h7zM1606 928v-12" fill="#5c9e31" line="2.5"/>
    <path d="M1550 980q30-10 20-34t10-34" stroke="#d22f27" stroke-dasharray="5 8"/>
  </g>
  <g joins="walker">
    <g is="hand" art="hand" transform="translate(1474 962) rotate(40) scale(.62)"/>
    <g is="hand" art="hand" transform="translate(1646 962) rotate(-40) scale(-.62 .62)"/>
  </g>
  <g is="tent" yes="round" no="square pointed">
    <path d="M1680 1040q10-220 160-220t160 220z" fill="#8fc7ee"/><path d="M1840 820q-100 50-110 220M1840 820q100 50 110 220" line="3"/>
    <path d="M1764 1040q6-160 76-160t76 160z" fill="#3d5a80"/>
  </g>
  <g is="girl" transform="translate(1840 960) scale(.62)" recolour="#fadcbc:#debb90">
    <path is="pyjamas" d="M-56 128q-4-78 56-78t56 78z" fill="#ffa7c0"/>
    <g is="head" art="head-bunches" color="#6a462f"><g is="glasses" art="spectacles" line="3"/></g>
  </g>

  <!-- The dog has gone to bed first -->
  <g is="camping-mat" yes="square"><path d="M84 1160h270l40 96H60z" fill="#7fc4bd"/></g>
  <rect is="pillow" x="70" y="1136" width="108" height="98" rx="24" fill="#fff" transform="rotate(-8 124 1184)"/>
  <g is="dog">
    <path d="M150 1166h66v58h-66z" fill="#f0d9b5"/>
    <g is="head" transform="translate(150 1182) rotate(-50) scale(1.08)">
      <ellipse rx="38" ry="36" fill="#f0d9b5"/><path is="ear" d="M-26-28q-34 0-26 52q24 0 26-52zM26-28q34 0 26 52q-24 0-26-52z" fill="#8a5a36"/>
      <path d="M-20-6q6 7 12 0M8-6q6 7 12 0M-12 20q12 8 12-6q0 14 12 6" line="3"/><ellipse is="nose" cy="10" rx="6" ry="4" fill="#000"/>
    </g>
  </g>
  <g is="sleeping-bag">
    <path d="M196 1146q70-8 130 10q44 14 40 52q-4 30-50 30h-140q30-44 20-92z" fill="#a486c4"/>
    <path d="M248 1146q14 46-10 92M298 1150q14 44-4 88" line="3"/><path is="zip" d="M196 1226h140" stroke-dasharray="3 7" line="5" stroke="#fff"/>
  </g>
  <g is="torch" transform="translate(146 1308) rotate(-10)">
    <path d="M-66-15h80v30h-80z" fill="#ea5a47"/><path d="M14-15l30-14h14v58h-14l-30-14z" fill="#d0cfce"/><path is="switch" d="M-24-17h16" line="7"/>
    <path is="light-beam" d="M72-18l16-8M74 0h20M72 18l16 8" stroke="#f1b31c" line="5"/>
  </g>
  <g is="book" transform="rotate(-8 320 1310)">
    <path d="M266 1282h104l12 46H270z" fill="#e9955a"/><path is="page" d="M270 1328h112v14H270q-8-7 0-14z" fill="#fff"/>
    <path d="M300 1296h44M304 1310h32" stroke="#fff"/>
  </g>
  <put art="hedgehog" at="490 1335" w="150"/>
  <g is="lantern" yes="fragile" no="paper" transform="translate(560 1222)">
    <path is="handle" no="wood" d="M-26-84q26-70 52 0"/><path d="M-26-80h52l6 66h-64z" fill="#fdf08a"/>
    <path is="flame" yes="pointed" d="M0-22q-20-10 0-42q20 32 0 42z" fill="#f4932f" line="3"/>
    <path d="M-32-80q32-30 64 0zM-38-14h76v14h-76z" fill="#2f8f83"/>
  </g>
  <put art="mushroom" at="626 1346" w="116" turn="-6"/>
  <g is="stump" yes="round">
    <path d="M690 1300q26-20 22-84h130q-4 64 22 84q-30 10-50-2q-34 18-66 0q-26 12-58 2z" fill="#a57939"/>
    <ellipse cx="777" cy="1216" rx="65" ry="22" fill="#f0d9b5"/><ellipse cx="777" cy="1216" rx="34" ry="10" line="2.5"/>
    <path d="M744 1254v28M806 1252v24" line="3"/>
  </g>
  <g is="axe" arguable="wood" transform="translate(790 1216) rotate(22)">
    <path is="handle" yes="wood" d="M0-44h-136" tube="16" stroke="#dcb67f"/><path is="blade" d="M-16-62h30v30l12 34h-54l12-34z" fill="#b5b5ba"/>
  </g>
  <put art="garden-snail" at="940 1345" w="116"/>
  <g is="bucket" arguable="liquid" transform="translate(-30 -24)">
    <path is="handle" no="wood" d="M1030 1220q50-70 100 0" line="5"/><path d="M1028 1220h104l-14 92h-76z" fill="#b5b5ba"/>
    <ellipse is="water" arguable="edible" cx="1080" cy="1220" rx="52" ry="14" fill="#92d3f5"/>
  </g>
  <g is="bush" yes="round">
    <path d="M1333 1333a27 27 0 0 1-23 41a40 40 0 0 1-62 29a30 30 0 0 1-51-3a29 29 0 0 1-44-23a32 32 0 0 1-27-49a24 24 0 0 1 8-40a37 37 0 0 1 47-42a27 27 0 0 1 45-10a41 41 0 0 1 69 18a29 29 0 0 1 33 38a24 24 0 0 1 5 41z" fill="#5c9e6a"/>
    <g is="flower" fill="#ffd5de" line="3">
      <path d="M1183 1306a9 9 0 0 1-13 8a10 10 0 0 1-13-10a8 8 0 0 1 4-14a12 12 0 0 1 20 1a9 9 0 0 1 2 15zM1303 1323a8 8 0 0 1-11 9a10 10 0 0 1-15-10a9 9 0 0 1 4-15a11 11 0 0 1 19 2a8 8 0 0 1 3 14zM1240 1333a12 12 0 0 1-17 11a9 9 0 0 1-11-12a8 8 0 0 1 5-13a11 11 0 0 1 19 2a7 7 0 0 1 4 12z"/>
      <path d="M1170 1300h.1M1290 1318h.1M1226 1330h.1" stroke="#f1b31c" line="10"/>
    </g>
    <path is="berry" d="M1216 1272h.1M1232 1266h.1M1228 1282h.1M1272 1274h.1M1286 1282h.1" tube="15" stroke="#8967aa"/>
  </g>
  <put art="meadow-butterfly" at="1215 1215" w="112" turn="16" color="#61b2e4"/>

  <!-- Supper -->
  <g is="boy" transform="translate(1668 1098) scale(.62)" recolour="#fadcbc:#c19a65">
    <path is="arm" d="M-36 84l-50 50M36 84l56 30 30-40" tube="28" stroke="#5c9e31"/>
    <path is="t-shirt" d="M-48 150v-56q0-44 48-44t48 44v56z" fill="#5c9e31"/>
    <g is="head"><g is="face" art="face-laughing"/><g is="hair" art="hair-tousled" color="#3f3f3f"/></g>
    <g is="fork" no="wood" transform="translate(26 8)">
      <path d="M104 50v-36M92-22v24q12 22 24 0v-24M104 10v-30" stroke="#6b6b6b" line="3.5"/>
      <path is="sausage" d="M66-24q38-24 80-4" tube="28" stroke="#c9563c"/>
    </g>
    <g is="hand" art="hand" transform="translate(124 78) rotate(10) scale(.85)"/>
  </g>
  <g is="picnic-table">
    <path is="leg.furniture" d="M1450 1230l-44 120M1850 1230l44 120" tube="24" stroke="#a57939"/>
    <path is="tabletop" no="round" d="M1390 1180h520l30 44h-580z" fill="#dcb67f"/><path d="M1360 1224h580v18h-580z" fill="#c98f4e"/>
  </g>
  <g is="skunk" transform="translate(1560 1346)">
    <g is="tail">
      <path d="M30-30q10-70 60-66q44 6 26 46q-16-14-26 0q-6 36-50 40z" fill="#4a4a55"/>
      <path d="M44-30q10-54 48-52q14 2 16 12" stroke="#fff" line="9"/>
    </g>
    <path d="M-24-16v12M26-16v12" tube="16" stroke="#4a4a55"/>
    <path d="M-78-44q20-6 30-20l6-14 12 12q70 0 76 34q0 20-30 20h-40q-14-4-20-16q-24-2-34-16z" fill="#4a4a55"/>
    <path d="M-40-60q50 0 72 20" stroke="#fff" line="8"/><path is="eye" d="M-50-46h.1" stroke="#fff" line="8"/>
    <path d="M-78-44h.1" stroke="#ffa7c0" line="10"/>
  </g>
  <g is="box" no="wood" transform="translate(-14 0)">
    <path d="M1716 1278l-20-20h30l16 20zM1836 1278l14-20h-28l-12 20z" fill="#c9a571"/>
    <g is="mouse">
      <g fill="#d0cfce"><circle cx="1756" cy="1256" r="11"/><circle cx="1796" cy="1256" r="11"/><path d="M1752 1280q2-24 24-24t24 24z"/></g>
      <path d="M1768 1269h.1M1784 1269h.1" line="5"/>
    </g>
    <path d="M1716 1278h120v68h-120z" fill="#dcb67f"/><path is="arrow" no="wood" d="M1738 1332v-34m-10 12l10-12 10 12" line="3"/>
  </g>
  <g is="camping-stove" transform="translate(-26 2)">
    <path d="M1420 1212v-30q0-18 34-18t34 18v30z" fill="#1e50a0"/><path d="M1440 1164l-18-24M1468 1164l18-24" line="5"/>
    <path is="flame" yes="pointed" d="M1444 1162q-2-14 10-22q12 8 10 22z" fill="#f4932f" line="2.5"/>
    <g is="pot" no="fragile" arguable="liquid">
      <path d="M1404 1094h-14M1504 1094h14" line="8"/><path d="M1404 1080h100v44q0 16-16 16h-68q-16 0-16-16z" fill="#ea5a47"/>
      <ellipse is="soup" cx="1454" cy="1080" rx="50" ry="13" fill="#f4c44e"/>
    </g>
  </g>
  <put art="ketchup" at="1556 1216" h="116"/>
  <g is="plate" no="wood paper">
    <ellipse cx="1690" cy="1202" rx="70" ry="18" fill="#fff"/>
    <g is="fried-egg">
      <path d="M1646 1200q6-14 34-12q30-6 50 6q10 14-26 16q-56 6-58-10z" fill="#fffbe8" line="3"/>
      <ellipse is="yolk" cx="1688" cy="1197" rx="15" ry="9" fill="#f1b31c" line="3"/>
    </g>
  </g>
  <g is="mug" yes="fragile">
    <path is="steam" d="M1812 1128q-10-10 0-20t0-18M1834 1128q-10-10 0-20t0-18" stroke="#fff" line="5"/>
    <path is="handle" no="wood" d="M1852 1158q28 0 24 20t-24 18" tube="11" stroke="#fff"/>
    <path d="M1792 1144h62v54q0 14-14 14h-34q-14 0-14-14z" fill="#fff"/><path d="M1795 1180h56" stroke="#61b2e4" line="12" stroke-linecap="butt"/>
    <ellipse is="hot-chocolate" cx="1823" cy="1144" rx="31" ry="10" fill="#8a5a36"/>
  </g>
</scene>
