<scene number="2" en="Farm" it="Fattoria" de="Bauernhof" fr="Ferme" es="Granja" nl="Boerderij">
  <drawing id="hen" viewBox="0 0 150 160" color="#fff">
    <path is="leg" d="M66 124v26m-12 2l12-2 8 4M88 124v26m-10 4l10-4 10 2"/>
    <path is="crest.rooster" d="M26 26q-8-18 6-15q6-14 14-2q16-4 8 18z" fill="#ea5a47"/>
    <path is="tail" d="M104 76q2-40 18-42q8 2 6 12q14-4 14 10q6 12-14 40z" fill="currentColor"/>
    <path d="M40 20q22 0 24 28q4 24 40 20q30 0 28 22q-8 38-58 38q-54-2-54-52q0-56 20-56z" fill="currentColor"/>
    <path is="wing" d="M56 84q28-8 50 2q-8 26-32 22q-16-4-18-24z" fill="currentColor"/>
    <path d="M24 50q-10 18 2 17q8-3 3-17z" fill="#ea5a47" line="3"/>
    <path is="beak" d="M25 35l-19 9 18 7z" fill="#f1b31c"/><circle is="eye" cx="40" cy="38" r="2" fill="#000"/>
  </drawing>
  <drawing id="chick" viewBox="0 0 110 120">
    <path d="M48 92v20h-10M66 92v20h-10"/><path is="beak" d="M20 30l-15 8 16 6z" fill="#f4aa41" line="3"/>
    <path d="M26 54a25 25 0 1 1 41-10q16 8 36-2q2 54-44 54q-40-2-33-42zM42 10l-3-7M48 10l4-7" fill="#fde873"/><path is="wing" d="M50 64q12 20 32 0"/>
    <circle is="eye" cx="35" cy="31" r="2" fill="#000"/>
  </drawing>
  <drawing id="pig-head" is="head" viewBox="-70 -70 140 140">
    <path is="ear" d="M-42-18q-18-20-12-38q24 0 36 16zM42-18q18-20 12-38q-24 0-36 16z" fill="#f58fab"/><ellipse rx="50" ry="45" fill="#ffbfd0"/>
    <circle is="eye" cx="-21" cy="-12" r="3" fill="#000"/><circle is="eye" cx="21" cy="-12" r="3" fill="#000"/>
    <g is="snout"><ellipse cy="9" rx="21" ry="14" fill="#f58fab"/><path d="M-7 7v5M7 7v5"/></g><path d="M-12 31q12 7 24 0" line="3"/>
  </drawing>
  <drawing id="tree-apple" is="apple" viewBox="-30 -36 60 66">
    <path d="M0-14c30-14 32 42 0 36c-32 6-30-50 0-36z" fill="#ea5a47"/><path d="M0-13q0-10 6-15"/>
  </drawing>
  <drawing id="cabbage" viewBox="-70 -100 140 110">
    <path is="leaf" yes="edible" d="M0 0q-58 2-60-52q18-12 30-2h60q12-10 30 2q-2 54-60 52z" fill="#5c9e31"/><circle cy="-48" r="39" fill="#c5e08a"/>
    <path d="M-38-58q44 0 50 48M38-58q-28 0-40 22M-14-82q16 10 18 36" line="3"/>
  </drawing>
  <drawing id="onion" viewBox="-60 -120 120 125">
    <path d="M-4-56l-16-40M0-56l-2-52M4-56l12-36" tube="10" stroke="#7fb843"/>
    <path d="M0-66q4 12 18 20q24 20 6 40q-24 16-48 0q-18-20 6-40q14-8 18-20z" fill="#f4c44e"/>
    <path d="M-6-42q-12 20-2 40M6-42q12 20 2 40" line="2.5"/>
  </drawing>
  <drawing id="bale" is="hay" yes="square" no="round" viewBox="0 0 170 100">
    <rect x="5" y="8" width="160" height="86" rx="14" fill="#f4d27a"/>
    <path d="M18 30h22M66 26h34M128 34h24M16 58h20M72 52h28M64 76h30M130 68h22" stroke="#c9982f" line="3"/>
    <path d="M50 8v86M118 8v86" stroke="#a57939" line="5"/>
  </drawing>
  <drawing id="sunflower" yes="round" viewBox="-60 -60 120 260">
    <path is="stem" d="M0 30v160" tube="11" stroke="#5c9e31"/>
    <path is="leaf" d="M-3 110q-8-38-44-32q4 36 44 32zM3 140q8-38 44-32q-4 36-44 32z" fill="#5c9e31"/>
    <path is="petal" d="M39 8a10 10 0 0 1-7 16a12 12 0 0 1-16 13a13 13 0 0 1-22 2a13 13 0 0 1-21-9a10 10 0 0 1-10-15a13 13 0 0 1-2-22a13 13 0 0 1 10-20a10 10 0 0 1 14-10a11 11 0 0 1 18-3a13 13 0 0 1 21 8a12 12 0 0 1 12 16a14 14 0 0 1 3 24z" fill="#fcd12b"/>
    <circle r="23" fill="#8a5a36"/><path d="M-9-6h.1M7-9h.1M0 3h.1M11 6h.1M-8 11h.1" stroke="#f4d27a"/>
  </drawing>
  <drawing id="rose" viewBox="-30 -30 60 60">
    <path d="M16 7a8 8 0 0 1-10 9a12 12 0 0 1-19-6a9 9 0 0 1-3-16a9 9 0 0 1 11-10a9 9 0 0 1 16 3a12 12 0 0 1 5 20z" fill="#f2789b"/>
    <path d="M0 1q-5-5 2-7q9 3 4 12q-10 6-16-4" line="2.5"/>
  </drawing>
  <drawing id="swimming-duck" is="duck" viewBox="0 0 160 130">
    <path is="beak" d="M30 32q-14 6-26 4q2 16 30 12z" fill="#f4aa41"/>
    <path d="M40 58q-20 16-16 36q4 22 30 22h62q34-8 36-58q-30 22-62 14q-20-4-22-16z" fill="#fff"/>
    <path is="head" d="M38 62q-16-22-8-38q10-20 32-12q22 12 8 48q-16 8-32 2z" fill="currentColor"/>
    <circle is="eye" cx="47" cy="29" r="2.5" fill="#000"/>
    <path is="wing" d="M66 84q30-2 60-2q-8 26-36 24q-20-4-24-22z" fill="#e6e2da"/>
  </drawing>
  <drawing id="sitting-frog" is="frog" viewBox="-70 -100 140 110">
    <path is="leg" d="M-24-30q-34-24-32 4q2 14 16 20l-18 6h40zM24-30q34-24 32 4q-2 14-16 20l18 6h-40z" fill="#7fb843"/>
    <path d="M-28-44q-8 44 10 44h36q18 0 10-44z" fill="#7fb843"/><path d="M-14-2q-4-34 14-34t14 34z" fill="#f2f5b8" line="3"/>
    <path d="M-36-70a15 15 0 1 1 29-6h14a15 15 0 1 1 29 6q18 34-36 34t-36-34z" fill="#7fb843"/>
    <circle is="eye" cx="-22" cy="-77" r="3" fill="#000"/><circle is="eye" cx="22" cy="-77" r="3" fill="#000"/>
    <path is="mouth" d="M-22-57q22 16 44 0"/>
  </drawing>
  <drawing id="sitting-rabbit" is="rabbit" viewBox="-80 -170 160 180">
    <path is="tail" d="M63-20a7 7 0 0 1-10 8a7 7 0 0 1-11-5a6 6 0 0 1-1-11a7 7 0 0 1 8-8a7 7 0 0 1 12 4a7 7 0 0 1 2 12z" fill="#fff"/>
    <path d="M-30-70q-14 40-4 58q-16 4-10 12h76q22-8 16-38q-8-34-48-40z" fill="#d9c3a5"/><path d="M26-44q-28 0-22 32q-18 2-14 12"/>
    <g is="ear">
      <path d="M-36-104q-26-54-4-60q20 6 18 56zM-14-108q2-56 24-52q16 14-10 60z" fill="#d9c3a5"/>
      <path d="M-32-118l-6-30M-4-118l10-28" stroke="#ffa7c0" line="5"/>
    </g>
    <ellipse cx="-22" cy="-84" rx="34" ry="28" fill="#d9c3a5"/>
    <circle is="eye" cx="-37" cy="-90" r="2" fill="#000"/><circle is="eye" cx="-13" cy="-90" r="2" fill="#000"/>
    <path d="M-30-80h8l-4 5zM-35-70q6 3 9-4q3 7 9 4" fill="#ffa7c0" line="3"/>
  </drawing>
  <drawing id="folded-boat" is="paper-boat" yes="pointed" viewBox="0 0 140 100">
    <path d="M36 60l34-52 34 52z" fill="#fff"/><path d="M70 8v52" line="3"/><path d="M6 44l64 16 64-16-28 46h-72z" fill="#fff"/>
    <path d="M70 60l-34 28M70 60l34 28" line="2.5"/>
  </drawing>

  <!-- Far away, a sheep is leaving -->
  <path is="sky" d="M0 0h2000v520H0z" fill="#cdebfa"/>
  <put art="smiling-sun" at="590 235" h="160"/>
  <put art="puffy-cloud" at="780 160" w="170"/>
  <put art="puffy-cloud" at="1440 170" w="190" flip=""/>
  <put art="puffy-cloud" at="1880 170" w="140"/>
  <path is="light-beam" d="M968 170h84l56 250H912z" fill="#fdf9c4" stroke="#f1dc6a"/>
  <path is="hill" no="pointed" d="M560 440q300-74 580-56t420 66v120H560z" fill="#a9cf74"/>
  <g is="windmill">
    <path d="M1210 430l20-160h60l20 160z" fill="#fdf0cf"/><path is="roof" yes="pointed" no="wood" d="M1222 272q38-70 76 0z" fill="#8967aa"/>
    <path is="door" d="M1246 430v-32q14-20 28 0v32z" fill="#a57939"/>
    <g is="blade.windmill" yes="square" transform="translate(1260 268) rotate(38)">
      <path d="M0-24v-92h28v92zM24 0h92v28h-92zM0 24v92h-28v-92zM-24 0h-92v-28h92z" fill="#fff"/>
      <path d="M0-54h28M0-84h28M54 0v28M84 0v28M0 54h-28M0 84h-28M-54 0v-28M-84 0v-28" line="2.5"/><path d="M0-116v232M-116 0h232" line="6"/>
    </g>
  </g>
  <g is="field">
    <path d="M0 400q420-30 760 20t740 46v150H0z" fill="#f6df8e"/>
    <path is="wheat" d="M1150 520v-40m-9 8l9 10 9-10m-18 14l9 10 9-10M1185 526v-40m-9 8l9 10 9-10m-18 14l9 10 9-10M1220 520v-40m-9 8l9 10 9-10m-18 14l9 10 9-10M1255 520v-40m-9 8l9 10 9-10m-18 14l9 10 9-10" stroke="#b98a2a" line="3"/>
  </g>
  <put art="woolly-sheep" at="884 478" w="116" flip="" turn="-6" recolour="#fff:#77747c"/>
  <g is="flying-saucer" transform="translate(1010 158) rotate(-5)">
    <path d="M-52-16q0-68 52-68t52 68z" fill="#f2fbff"/>
    <g is="alien">
      <path d="M-12-56l-8-12M12-56l8-12" line="3"/><path d="M-26-14q-6-46 26-46t26 46z" fill="#b1cc33"/>
      <path d="M-13-38h.1M0-46h.1M13-38h.1" line="7"/><path d="M-7-29q7 5 14 0" line="3"/>
    </g>
    <path d="M-108 4q28-26 108-26t108 26q-28 26-108 26t-108-26z" fill="#b399c8"/>
    <path d="M-66 4h.1M-24 8h.1M24 8h.1M66 4h.1" tube="15" stroke="#fcea2b"/>
  </g>
  <put art="woolly-sheep" at="1010 366" w="160" turn="16"/>
  <g is="grass">
    <path d="M0 540q1000-14 2000 0v880H0z" fill="#cfe596"/>
    <put art="meadow-daisy" at="90 1080"/><put art="meadow-daisy" at="140 1076"/><put art="meadow-daisy" at="1170 1345"/>
    <put art="meadow-daisy" at="690 1345"/><put art="meadow-daisy" at="1550 1140"/>
    <put art="tuft" at="200 1060"/><put art="tuft" at="540 660"/><put art="tuft" at="1050 1075"/><put art="tuft" at="1800 1030"/>
    <put art="tuft" at="1905 1040"/><put art="tuft" at="1130 1345"/>
  </g>
  <g is="fence" yes="pointed" stroke="#fff">
    <path d="M440 530h400M440 570h400" tube="17"/>
    <path d="M500 600v-84l12-16 12 16v84zM560 600v-84l12-16 12 16v84zM710 600v-84l12-16 12 16v84zM826 600v-84l12-16 12 16v84z" fill="#fff" stroke="#000"/>
  </g>
  <path is="path" d="M290 660h110q20 70 200 70q180 0 260-36q160-24 400-6t740 4v40q-300-10-380 60q-40 60-20 120q20 110-280 120q-240 16-480 0q-240-10-380-44q-160-10-460 40v-230q270 0 290-138z" fill="#f1dfb8" stroke="#c9a571"/>
  <path d="M110 1002a62 8 0 1 0 0-.1zM381 974a84 12 0 1 0 0-.1zM650 1010a140 14 0 1 0 0-.1zM966 1031a64 9 0 1 0 0-.1zM1190 1008a100 14 0 1 0 0-.1zM840 738a160 14 0 1 0 0-.1zM1224 740a80 11 0 1 0 0-.1zM1699 984a116 14 0 1 0 0-.1zM566 692a84 12 0 1 0 0-.1zM1574 1002a66 9 0 1 0 0-.1z" fill="#000" stroke="none" opacity=".12"/>

  <!-- The farmhouse -->
  <path is="smoke" d="M146 168q-26-22-4-42q0-34 38-30q20-30 50-12q36-12 44 16q-6 28-40 24q-16 20-38 10q-2 26-28 34z" fill="#eceae6"/>
  <g is="house" yes="square">
    <g is="chimney" yes="square" no="round"><path d="M124 270v-88h64v88z" fill="#d98c6b"/><path d="M116 166h80v20h-80z" fill="#d98c6b"/></g>
    <path is="wall" no="wood" d="M40 380h440v290H40z" fill="#fdf0cf"/>
    <g is="roof" no="wood">
      <g is="roof-tile">
        <path d="M20 230h390l80 166H20z" fill="#7f9bb8"/>
        <path d="M50 262q20 24 40 0q20 24 40 0q20 24 40 0q20 24 40 0q20 24 40 0q20 24 40 0q20 24 40 0q20 24 40 0q20 24 40 0M30 306q20 24 40 0q20 24 40 0q20 24 40 0q20 24 40 0q20 24 40 0q20 24 40 0q20 24 40 0q20 24 40 0q20 24 40 0q20 24 40 0M50 350q20 24 40 0q20 24 40 0q20 24 40 0q20 24 40 0q20 24 40 0q20 24 40 0q20 24 40 0q20 24 40 0q20 24 40 0q20 24 40 0" stroke="#4d6785" line="3"/>
      </g>
    </g>
    <path d="M226 370v-70l52-44 52 44v70z" fill="#fdf0cf"/>
    <g is="window"><path d="M248 302h60v54h-60z" fill="#bfe6fa"/><path d="M278 302v54M248 329h60"/></g>
    <g is="door" arguable="square">
      <path d="M292 670v-160q52-64 104 0v160z" fill="#5fa89b"/><path d="M326 486v184M362 486v184" line="2.5"/>
      <circle is="knob" no="wood" cx="380" cy="590" r="7" fill="#f1b31c"/>
    </g>
    <path is="horseshoe" d="M330 422q-14 34 14 36q28-2 14-36" tube="12" stroke="#9b9b9a"/>
    <path is="window" d="M96 420h144v156H96z" fill="#8a7466"/>
    <path is="shutter" d="M62 420h34v156H62zM240 420h34v156h-34z" fill="#5fa89b"/>
    <path is="step" no="wood" d="M278 668h132v20H278z" fill="#d0cfce"/>
  </g>
  <g is="rooster" transform="translate(450 80) scale(-.96 .96)">
    <g is="tail"><path d="M100 84q-4-76 50-62q-24 10-22 26q26-16 42 10q-22-2-28 14q22 2 20 28q-16-14-40 0z" fill="#2f8f83"/></g>
    <path is="leg" d="M66 124v32h-12M88 124v32h-12"/><path is="crest.rooster" d="M24 26q-14-24 4-22q8-20 18-2q24-8 10 26z" fill="#ea5a47"/>
    <path d="M40 20q22 0 24 28q4 24 40 20q22 0 20 22q-6 38-50 38q-54-2-54-52q0-56 20-56z" fill="#e9955a"/>
    <path is="wing" d="M54 84q28-8 50 2q-8 26-32 22q-16-4-18-24z" fill="#8a5a36"/>
    <path d="M24 52q-10 20 2 19q8-3 3-19z" fill="#ea5a47" line="3"/><path is="beak" d="M25 32l-21-3 16 13-15 11 19-2z" fill="#f1b31c" line="3"/>
    <circle is="eye" cx="40" cy="37" r="2" fill="#000"/>
  </g>
  <g is="woman">
    <g is="grandmother" transform="translate(160 494) scale(.66)">
      <path is="dress" d="M-66 126q0-74 66-74t66 74z" fill="#b399c8"/>
      <g is="head" art="head-bun" color="#e6e6e6"><g is="glasses" art="spectacles" line="3"/></g>
    </g>
  </g>
  <path is="windowsill" yes="square" d="M80 576h200v16H80z" fill="#fff"/>
  <g is="pie" yes="smells">
    <path d="M166 556h104l-12 20h-80z" fill="#d0cfce"/>
    <path d="M160 558q14-38 58-38t58 38q-10 10-19 0q-10 10-20 0q-9 10-19 0t-19 0q-10 10-20 0q-9 10-19 0z" fill="#f4aa41"/>
    <path d="M202 534l-4 8M218 531v9M234 534l4 8" line="3"/>
  </g>
  <g is="bush">
    <path d="M254 649a15 15 0 0 1-22 12a19 19 0 0 1-32 7a33 33 0 0 1-56 2a26 26 0 0 1-45-6a18 18 0 0 1-29-11a8 8 0 0 1-5-12a17 17 0 0 1 25-15a19 19 0 0 1 32-6a31 31 0 0 1 54-2a25 25 0 0 1 43 5a19 19 0 0 1 30 11a9 9 0 0 1 5 15z" fill="#6aa84f"/>
    <put art="rose" at="98 668"/><put art="rose" at="160 660"/><put art="rose" at="222 668"/>
  </g>
  <put art="sunflower" at="452 660" h="215"/>
  <g is="flowerpot" yes="fragile"><path d="M412 650h80l-12 70h-56z" fill="#d98c6b"/><path d="M404 630h96v24h-96z" fill="#d98c6b"/></g>

  <!-- The apple tree -->
  <g is="apple-tree">
    <path is="treetop" yes="round" d="M819 389a38 38 0 0 1-32 58a32 32 0 0 1-46 29a55 55 0 0 1-94 16a44 44 0 0 1-73-18a36 36 0 0 1-50-36a36 36 0 0 1-24-57a27 27 0 0 1 11-45a41 41 0 0 1 52-49a37 37 0 0 1 60-20a52 52 0 0 1 90 4a38 38 0 0 1 60 26a36 36 0 0 1 40 48a26 26 0 0 1 6 44z" fill="#7fb843"/>
    <g is="trunk">
      <path d="M594 690q30-50 26-190l-4-40-30-60 14-8 36 56 10-66 16 2-2 96q50-8 112-18l2 16q-60 16-104 36q-4 126 28 176z" fill="#a57939"/>
      <path d="M640 560v40M660 620v44" line="3"/><path zone="branch" d="M570 370h220v110h-220z"/>
    </g>
    <put art="tree-apple" at="550 390"/><put art="tree-apple" at="620 330"/><put art="tree-apple" at="770 370"/><put art="tree-apple" at="560 468"/>
    <put art="tree-apple" at="700 318"/>
  </g>
  <g is="nest" yes="wood" transform="translate(14 0)">
    <g is="bird">
      <path d="M690 402l-18 8 18 6z" fill="#f1b31c"/><path d="M686 440q-4-56 26-54q20 2 22 28l32-14-12 40z" fill="#61b2e4"/>
      <path d="M704 404h.1" line="6"/>
    </g>
    <path d="M660 428h116q-6 42-58 42t-58-42z" fill="#dcb67f"/><path d="M676 440l40 8M720 438l36 6M694 456l44 0" line="2.5"/>
  </g>
  <g is="beehive" yes="round" no="square" transform="translate(0 -8)">
    <path d="M724 690v18M804 690v18" tube="13" stroke="#a57939"/><path d="M708 684q-4-104 56-104t56 104z" fill="#f4c44e"/>
    <path d="M712 654h104M718 628h92M734 602h60" line="3"/><path d="M750 684q0-22 14-22t14 22z" fill="#3f3f3f"/>
    <path d="M700 690h128" tube="14" stroke="#a57939"/>
    <g is="bee" transform="translate(780 552) rotate(-14)">
      <path d="M0-10q-22-28-2-28q8 4 4 26q8-28 20-20q6 10-18 22z" fill="#fff" line="3"/><ellipse rx="24" ry="15" fill="#fcea2b"/>
      <path d="M-10-12v24M3-13v26" line="6"/><path d="M15-3h.1"/>
    </g>
  </g>

  <!-- The barn -->
  <g is="barn" yes="wood">
    <path is="wall" yes="wood" d="M1440 700V400l80-140 170-76 170 76 80 140v300z" fill="#dd7b6b"/>
    <path d="M1490 320v380M1540 256v444M1590 232v468M1640 210v490M1690 190v510M1740 210v490M1790 232v468M1840 256v444M1890 320v380" stroke="#b5564a" line="3"/>
    <path is="roof" yes="pointed" d="M1424 416l90-160 176-80 176 80 90 160" tube="30" stroke="#6b6b6b"/>
    <g is="window" arguable="fragile"><path d="M1612 262h156v150h-156z" fill="#fff"/><path d="M1626 276h128v136h-128z" fill="#5a4034"/></g>
    <g is="stable" id="stable"><path d="M1478 456h184v244h-184z" fill="#fff"/><path d="M1492 470h156v230h-156z" fill="#5a4034"/></g>
    <g is="door">
      <path d="M1720 456h200v244h-200z" fill="#fff"/><path d="M1736 472h168v212h-168z" fill="#c9604f"/>
      <path d="M1742 478l156 200M1898 478l-156 200" tube="16" stroke="#fff"/>
    </g>
  </g>
  <g is="weathervane">
    <path d="M1690 162v-72" line="6"/><path d="M1640 112h100" line="6"/>
    <path is="arrow" no="wood" d="M1618 112l32-18v36zM1724 112l14-18h26l-14 18 14 18h-26z" fill="#f1b31c"/>
    <circle cx="1690" cy="86" r="9" fill="#f1b31c"/>
  </g>
  <g is="web">
    <path d="M1800 330l100 100M1850 318v124M1790 380h124M1800 430l76-76M1850 340l28 12 12 28-12 28-28 12-28-12-12-28 12-28zM1850 360l14 6 6 14-6 14-14 6-14-6-6-14 6-14z" stroke="#fff" line="2.5"/>
    <g is="spider">
      <path d="M1838 388l-16-8-6 8M1838 394l-18 2-4 10M1840 400l-12 10v8M1862 388l16-8 6 8M1862 394l18 2 4 10M1860 400l12 10v8" line="3"/>
      <circle cx="1850" cy="392" r="13" fill="#3f3f3f"/><path d="M1845 390h.1M1855 390h.1" stroke="#fff" line="5"/>
    </g>
  </g>
  <g is="bell">
    <path d="M1542 306v22" line="6"/><path is="rope" d="M1542 386q-6 24 4 48" tube="9" stroke="#f0d9b5"/>
    <path d="M1506 388q14-10 14-34q0-26 22-26t22 26q0 24 14 34z" fill="#f1b31c"/>
  </g>
  <put art="brown-owl" at="1690 406" h="120"/>
  <path is="hay" no="round" d="M1608 412l14-22 10 12 14-16 10 18h68l12-18 10 14 14-14 12 26-8 22-14-10-12 18-14-14-18 16-14-16-20 14-12-14-18 14-10-16z" fill="#f4d27a"/>
  <g is="horse">
    <path is="mane" d="M1556 466q70-8 92 70l-4 70h-40z" fill="#3f3f3f"/><path is="neck" d="M1540 540l40-58q46 30 48 124h-76z" fill="#c98f4e"/>
    <path is="ear" yes="pointed" d="M1548 484q-8-34 6-44q16 16 12 40zM1572 482q2-34 18-38q8 20-2 44z" fill="#c98f4e"/>
    <g is="head" arguable="round">
      <path d="M1540 478q40-14 54 18q10 40-36 62l-46 32q-40 8-44-26q0-14 24-36z" fill="#c98f4e"/>
      <path d="M1486 534q36 6 44 44l-18 12q-40 8-44-26q0-12 18-30z" fill="#f4dcae"/><circle is="eye" cx="1548" cy="512" r="3.5" fill="#000"/>
      <path d="M1484 556v3M1490 578q14 2 22-8"/><path d="M1570 474q-30-8-42 20q26 6 42-20z" fill="#3f3f3f"/>
    </g>
  </g>
  <g joins="stable">
    <g is="door">
      <path d="M1486 602h168v98h-168z" fill="#c9604f"/><path d="M1496 614l148 76M1644 614l-148 76" tube="14" stroke="#fff"/>
      <path d="M1484 604h172" tube="16" stroke="#fff"/>
    </g>
  </g>
  <g is="ladder" yes="wood" stroke="#dcb67f">
    <path is="rung" yes="wood" d="M1668 470h52M1666 520h56M1664 570h60M1662 620h64M1660 670h68" tube="12"/>
    <path d="M1670 440l-12 272M1718 440l12 272" tube="14"/>
  </g>

  <!-- The dog has taken the tractor -->
  <g is="dog">
    <path is="tail" d="M1096 560q36-4 38-40" tube="16" stroke="#f0d9b5"/><path d="M1040 510h44q22 40 18 80h-72z" fill="#f0d9b5"/>
    <path is="paw" d="M1054 540l-50-6" tube="19" stroke="#f0d9b5"/>
    <g is="head" arguable="round">
      <path d="M1030 468q12-26 42-20q30 10 24 42q-8 28-46 24l-38-4q-20-10-12-32z" fill="#f0d9b5"/>
      <path is="ear" d="M1074 456q34-8 40 50q-30 14-40-50z" fill="#8a5a36"/><circle is="nose" cx="1000" cy="483" r="6" fill="#000"/>
      <circle is="eye" cx="1046" cy="473" r="2.5" fill="#000"/><path d="M1018 500q16 4 26-6" line="3"/>
    </g>
    <path is="collar.pet" d="M1044 520h42" tube="12" stroke="#ea5a47"/>
  </g>
  <g is="tractor">
    <g is="exhaust-pipe" arguable="pointed"><path d="M948 570v-66q0-14-14-18" tube="17" stroke="#9b9b9a"/></g>
    <path is="steering-wheel" d="M976 572l20-32m-16-18l30 34" line="8"/>
    <path d="M856 590q0-26 26-26h116l22 22h110v84H856z" fill="#4f9ad6"/>
    <path is="engine" yes="square" d="M900 600h76v44h-76z" fill="#9b9b9a"/><path d="M918 608v28M938 608v28M958 608v28" line="3"/>
    <path is="headlight" d="M856 584q-20 0-20 16t20 16z" fill="#fcea2b"/>
    <g is="wheel" no="wood">
      <path is="tyre" yes="round" d="M1159 673a15 15 0 0 1-7 25a15 15 0 0 1-16 21a16 16 0 0 1-23 14a13 13 0 0 1-21 5a16 16 0 0 1-27-3a13 13 0 0 1-20-10a18 18 0 0 1-22-21a12 12 0 0 1-8-20a17 17 0 0 1-2-29a16 16 0 0 1 8-27a14 14 0 0 1 15-19a14 14 0 0 1 20-13a15 15 0 0 1 26-6a12 12 0 0 1 21 2a16 16 0 0 1 25 11a16 16 0 0 1 20 20a14 14 0 0 1 9 22a16 16 0 0 1 2 28z" fill="#3f3f3f"/>
      <circle cx="1086" cy="664" r="45" fill="#fdf0cf"/><circle cx="1086" cy="664" r="13" fill="#ea5a47"/>
      <path d="M1086 634h.1M1086 694h.1M1056 664h.1M1116 664h.1" line="7"/>
    </g>
    <path is="mudguard" no="round" d="M996 650a92 92 0 0 1 176-22" tube="18" stroke="#4f9ad6"/>
    <g is="wheel" no="wood">
      <circle is="tyre" yes="round" cx="896" cy="696" r="48" fill="#3f3f3f"/><circle cx="896" cy="696" r="26" fill="#fdf0cf"/>
      <circle cx="896" cy="696" r="8" fill="#ea5a47"/>
    </g>
  </g>
  <g is="trailer" yes="wood square" id="trailer"><path d="M1164 680h50" line="9"/></g>
  <put art="bale" at="1300 622" w="150"/>
  <put art="sitting-cat" at="1336 540" h="116" flip="" recolour="#f4aa41:#9b9b9a #e27022:#6b6b6b"/>
  <g joins="trailer">
    <path d="M1204 618h200v72h-200z" fill="#c98f4e"/><path d="M1204 642h200M1204 666h200" line="3"/>
    <g is="wheel" no="wood">
      <circle is="tyre" yes="round" cx="1304" cy="700" r="42" fill="#3f3f3f"/><circle cx="1304" cy="700" r="22" fill="#fdf0cf"/>
      <path d="M1304 700h.1" line="10"/>
    </g>
  </g>

  <!-- The goat gets the post first -->
  <g is="man">
    <g is="postman" id="postman" transform="translate(176 764) scale(.65)" recolour="#fadcbc:#b07d52">
      <path is="trousers" d="M-24 200l-14 126M24 200l14 126" tube="48" stroke="#1e50a0"/>
      <g is="shoe" art="shoe" color="#3f3f3f" transform="translate(-40 336)"/><g is="shoe" art="shoe" color="#3f3f3f" transform="translate(42 336)"/>
      <path is="arm" d="M44 88l46 34 30-4" tube="36" stroke="#92d3f5"/>
      <path is="shirt" d="M-56 100q0-48 56-48t56 48v112h-112z" fill="#92d3f5"/>
      <path is="tie" yes="pointed" d="M0 56l12 60-12 14-12-14z" fill="#ea5a47"/>
      <g is="head"><g is="face" art="face-gasping"/><g is="hair" art="hair-sparse" color="#3f3f3f"/></g>
      <g is="cap" art="peaked-cap" color="#1e50a0" transform="translate(0 -4) rotate(-8)"/>
      <g is="hand" art="hand" transform="translate(122 118) rotate(84)"/>
    </g>
  </g>
  <g is="parcel" transform="translate(4 12)">
    <path d="M72 826h104v80H72z" fill="#dcb67f"/><path is="string" d="M124 826v80M72 866h104M124 826q-30-24-22 0M124 826q30-24 22 0" line="3"/>
  </g>
  <g joins="postman" recolour="#fadcbc:#b07d52"><g is="hand" art="hand" transform="translate(104 930) rotate(20) scale(.66)"/></g>
  <g is="letter" transform="translate(2 8) rotate(-10 330 830)">
    <path d="M272 800h78q-6 10 4 16q-4 12 8 14l8 0v38h-98z" fill="#fff"/><path is="stamp" d="M282 808h22v24h-22z" fill="#ea5a47" line="2.5"/>
    <path d="M314 842h40M304 855h50" line="3"/>
  </g>
  <g is="goat">
    <path is="tail" d="M520 836q24-6 24-34q-24 6-34 24z" fill="#e6e2da"/>
    <path is="leg" d="M424 890l-14 74M448 890l-4 74M494 890l-4 74M516 884l8 80" tube="18" stroke="#e6e2da"/>
    <path is="hoof" d="M400 962h18v12h-20zM435 962h18v12h-18zM481 962h18v12h-18zM515 962h18v12h-18z" fill="#3f3f3f"/>
    <path d="M390 810l40-20q10 32 34 34h36q34 4 32 40q-2 38-40 38h-52q-46-6-50-92z" fill="#e6e2da"/>
    <path is="horn" d="M404 772q4-46 50-40q-26 10-28 44z" fill="#dcb67f"/><path is="beard" d="M376 826q-4 26 10 38q12-16 12-38z" fill="#fff"/>
    <g is="head" arguable="round">
      <path d="M400 766q36 0 36 30t-40 32l-34 4q-20-6-14-26q20-38 52-40z" fill="#e6e2da"/>
      <path is="ear" d="M424 784q30-10 44 10q-22 14-44 2z" fill="#e6e2da"/><circle is="eye" cx="394" cy="790" r="3" fill="#000"/>
      <path d="M357 806h2M366 821q14 0 22-8" line="3"/>
    </g>
  </g>

  <!-- The cow has the farmer's boots on -->
  <g is="cow" transform="translate(760 1010)">
    <g is="tail"><path d="M140-190q40 10 36 76" tube="12" stroke="#fff"/><path d="M176-122q22 24 2 44q-22-18-2-44z" fill="#3f3f3f"/></g>
    <path is="leg" d="M-70-110v70M-24-110v96M84-110v96M124-120v80" tube="30" stroke="#fff"/>
    <path is="hoof" d="M-39-14h30v16h-30zM69-14h30v16h-30z" fill="#3f3f3f"/>
    <g is="udder"><path d="M18-80v18M42-78v18" tube="11" stroke="#ffbfd0"/><path d="M-4-104q4 32 36 32t38-32z" fill="#ffbfd0"/></g>
    <rect x="-104" y="-226" width="254" height="130" rx="54" fill="#fff"/>
    <path is="spot" no="round" d="M-10-226h76q8 44-30 48q-44 4-46-48zM148-180q-52-14-56 22q2 34 54 20zM-30-98q-14-44 20-50q40 0 34 50z" fill="#3f3f3f"/>
    <g is="boot" art="wellington" color="#5c9e31" transform="translate(-70 -24) scale(-.85 .85)"/>
    <g is="boot" art="wellington" color="#5c9e31" transform="translate(128 -24) scale(-.8 .85)"/>
    <g is="cowbell" yes="noise"><path d="M-122-156h28l8 36h-44z" fill="#f1b31c"/><path d="M-108-118v6" line="8"/></g>
    <g is="head" transform="translate(-108 -218)">
      <path is="horn" d="M-26-44q-26-6-22-36q10 18 32 20zM26-44q26-6 22-36q-10 18-32 20z" fill="#f4dcae"/>
      <path is="ear" d="M-36-36q-34-14-46 8q20 20 46 8zM36-36q34-14 46 8q-20 20-46 8z" fill="#3f3f3f"/>
      <path d="M-42 20q-8-80 42-80t42 80z" fill="#fff"/><circle is="eye" cx="-18" cy="-18" r="3.5" fill="#000"/>
      <circle is="eye" cx="18" cy="-18" r="3.5" fill="#000"/>
      <g is="nose"><ellipse cy="30" rx="48" ry="31" fill="#ffbfd0"/><path d="M-17 18v5M17 18v5M-20 40q20 14 40 0"/></g>
    </g>
  </g>
  <g is="pitchfork">
    <path is="handle" yes="wood" d="M1136 1030V836" tube="13" stroke="#c98f4e"/>
    <path is="prong" d="M1110 762l8 50q0 12 12 12l6-66 6 66q12 0 12-12l8-50 4 52q0 24-30 24t-30-24z" fill="#d0cfce" line="3"/>
  </g>
  <g is="man">
    <g is="farmer" transform="translate(1030 806) scale(.66)">
      <g is="sock" fill="#fff">
        <path d="M-44 280h38v64h-64q-6-22 26-28zM44 280h-38v64h64q6-22-26-28z"/><path d="M-42 304h34M8 304h34" stroke="#ea5a47" line="6"/>
      </g>
      <path is="arm" d="M-44 88l-50 44 36 44M44 88l44 50 50-12" tube="36" stroke="#ea5a47"/>
      <path is="shirt" d="M-56 100q0-48 56-48t56 48v90h-112z" fill="#ea5a47"/>
      <g is="dungarees">
        <path d="M-30 60v60M30 60v60" tube="14" stroke="#4f7fbf"/>
        <path d="M-38 112h76q2 40 20 50l-4 130h-50l-4-66-4 66h-50l-4-130q18-10 20-50z" fill="#4f7fbf"/>
        <path is="pocket" yes="square" d="M-20 136h40v30h-40z" line="3"/>
      </g>
      <g transform="scale(-1 1)">
        <g is="head">
          <path is="beard" d="M-50 10q-6 76 56 76t46-76z" fill="#c9702f"/><g is="face" art="face-gasping"/>
          <g is="hair" art="hair-sparse" color="#c9702f"/>
        </g>
        <g is="straw-hat" art="sun-hat" color="#5c9e31" transform="translate(0 6)"/>
      </g>
      <g is="hand" art="hand" transform="translate(-64 170) rotate(140)"/><g is="hand" art="hand" transform="translate(136 126) rotate(76)"/>
    </g>
  </g>

  <!-- A pumpkin for the show -->
  <path is="puddle" d="M1420 1012q6-22 60-18q70-12 96 8q10 20-40 22q-20 16-70 10q-50 0-46-22z" fill="#a5dcf5"/>
  <g is="girl" transform="translate(1492 800) scale(.68)" recolour="#fadcbc:#debb90">
    <path is="leg" d="M-16 190l-26 70M20 190l34 66" tube="28" stroke="#fadcbc"/>
    <g is="boot" art="wellington" color="#fcea2b" transform="translate(-46 280) scale(-.9 .9)"/>
    <g is="boot" art="wellington" color="#fcea2b" transform="translate(62 274) rotate(-20) scale(-.9 .9)"/>
    <path is="dress" d="M-36 70q36-34 72 0l32 136q-68 20-136 0z" fill="#e67a94"/>
    <path d="M-20 170h.1M20 140h.1M36 186h.1M10 96h.1" stroke="#fff" line="9"/>
    <path is="arm" d="M-22 84l-30 50-36 18" tube="28" stroke="#e67a94"/>
    <g is="hand" art="hand" transform="translate(-86 152) rotate(-115) scale(.85)"/>
    <g is="head" transform="scale(-1 1)"><g is="face" art="face-laughing"/><g is="hair" art="hair-tied" color="#6a462f"/></g>
  </g>
  <g is="pumpkin">
    <path is="stem" no="pointed" d="M1290 790q0-24 16-30" tube="16" stroke="#5c9e31"/>
    <path d="M1290 792q90-26 92 60q-2 66-92 62q-90 4-92-62q2-86 92-60z" fill="#f4932f"/>
    <path d="M1280 792q-50 30-34 110M1300 792q50 30 34 110M1290 794v110" line="3"/>
  </g>
  <g is="wheelbarrow" arguable="wood">
    <path is="handle" yes="wood" d="M1230 966l130-20 56-34" tube="14" stroke="#a57939"/><path d="M1346 950l14 54" tube="12" stroke="#9b9b9a"/>
    <path d="M1184 880h208l-40 74h-116z" fill="#5fa89b"/>
    <g is="wheel" no="wood"><circle cx="1226" cy="974" r="34" fill="#3f3f3f"/><circle cx="1226" cy="974" r="16" fill="#d0cfce"/></g>
  </g>

  <!-- The fox hopes to pass for a hen -->
  <g is="fox" transform="translate(1640 1000)">
    <g is="tail"><path d="M20-6q80 14 96-52q-40-6-96 22z" fill="#ee8a3c"/><path d="M116-58q-6 26-24 38l-14-34q20-6 38-4z" fill="#fff"/></g>
    <path d="M-24-120q-30 70-20 120h84q12-70-22-120z" fill="#ee8a3c"/><path d="M-20-110q-6 50 16 66q24-16 18-66z" fill="#fff" line="3"/>
    <path is="paw" d="M-20-34v28M12-34v28" tube="17" stroke="#5a4034"/>
    <g is="head" arguable="round" transform="translate(-2 -146) rotate(8)">
      <path is="ear" yes="pointed" d="M-44-10l-6-50 32 24zM44-10l6-50-32 24z" fill="#ee8a3c"/>
      <path is="crest.rooster" d="M-16-36q-14-30 2-28q4-24 16-8q12-14 14 8q16 2 0 28z" fill="#d22f27"/>
      <path d="M-56 8q16-46 56-46t56 46q-26 30-56 36q-30-6-56-36z" fill="#ee8a3c"/>
      <path d="M-56 8q40-8 56 24q16-32 56-24q-26 30-56 36q-30-6-56-36z" fill="#fff" line="3"/>
      <path is="eye" d="M-17-6h.1M23-6h.1" line="8"/><path d="M-28-18l16 4M32-18l-16 4M-48 0l36 18M48 0l-36 18" line="2.5"/>
      <path is="beak" yes="paper" arguable="hard" d="M-15 16q15-10 30 0l-15 38z" fill="#f1b31c"/>
    </g>
  </g>
  <g is="henhouse" yes="wood" transform="translate(6 0)">
    <path is="leg.furniture" d="M1766 920v60M1900 920v60" tube="18" stroke="#a57939"/><path d="M1710 800l105-66 105 66v128h-210z" fill="#f4d27a"/>
    <path d="M1710 832h210M1710 864h210M1710 896h210" stroke="#c9982f" line="3"/>
    <path is="roof" yes="wood" d="M1696 808l119-78 119 78" tube="22" stroke="#5fa89b"/><path d="M1752 928v-76q0-58 63-58t63 58v76z" fill="#5a4034"/>
  </g>
  <put art="hen" at="1815 950" h="140" color="#e9955a"/>
  <g is="nest"><path d="M1746 908h138q-4 46-69 46t-69-46z" fill="#dcb67f"/><path d="M1764 920l44 8M1820 920l44 4M1786 940h56" line="2.5"/></g>

  <!-- The vegetable patch, which the scarecrow fails to guard -->
  <g is="soil">
    <path d="M40 1100q260-40 470-10q60 10 76 70q30 110 60 220H40z" fill="#c49a6c"/>
    <path d="M60 1220q280-20 520-6M60 1330q280-14 550-4" stroke="#8a5a36" stroke-dasharray="40 22"/>
  </g>
  <path d="M600 1134a40 7 0 1 0 0-.1zM1600 1340a170 14 0 1 0 0-.1zM520 1344a50 7 0 1 0 0-.1zM94 1234a46 7 0 1 0 0-.1z" fill="#000" stroke="none" opacity=".12"/>
  <g is="poo" transform="translate(14 6)">
    <path d="M438 1060q-8-26 20-28q-2-22 24-22q6-8 4-18q30 6 26 22q22 2 18 20q26 2 20 26z" fill="#8a5a36"/>
    <path d="M458 1032q36 10 72 2M482 1010q14 6 30 4" line="3"/>
  </g>
  <g is="scarecrow" arguable="wood" transform="translate(290 1076)">
    <path is="pole" yes="wood" d="M0 100v170" tube="18" stroke="#dcb67f"/>
    <path is="hay" no="round" d="M-100 44l-34-10 14 18-20 8 20 8-10 16 30-10zM100 44l34-10-14 18 20 8-20 8 10 16-30-10zM-40 150l-8 36 22-14 8 22 18-20 18 20 8-22 22 14-8-36z" fill="#f4d27a"/>
    <g is="jacket">
      <path d="M-104 38h208v42h-58l6 80h-104l6-80h-58z" fill="#8967aa"/><path d="M0 50v110"/>
      <path is="patch" yes="square" d="M-40 112h26v28h-26z" fill="#fcea2b" line="3"/>
      <path is="button" d="M14 90h.1M14 124h.1" tube="13" stroke="#fff"/>
    </g>
    <path is="scarf" no="square" d="M-28 30h56v18l8 40-20 2-6-38h-38z" fill="#ea5a47"/>
    <g is="head">
      <circle r="39" fill="#ecd0a4"/><path d="M-15-4h.1M15-4h.1" line="9"/><path d="M-20 14q20 20 40 0" line="3"/>
      <path d="M0 2l-6 10h12z" fill="#f4932f" line="2"/>
    </g>
    <g is="hat" no="paper pointed" transform="rotate(-8)">
      <path d="M-32-26l6-44h52l6 44z" fill="#6a462f"/><path d="M-52-26h104" tube="12" stroke="#6a462f"/>
    </g>
  </g>
  <g is="crow" transform="translate(400 1114)">
    <path d="M-4-20v20M10-20v20"/><path is="beak" d="M-26-84l-26 10 26 8z" fill="#f1b31c"/>
    <path d="M-28-72q0-24 22-24q20 2 22 26q26 16 58 52l-44-6q-56 16-58-48z" fill="#4a4a55"/><path is="wing" d="M-4-56q8 26 40 22" stroke="#9b9b9a"/>
    <path d="M-12-78h.1" stroke="#fff" line="7"/>
  </g>
  <put art="cabbage" at="490 1206" w="116"/>
  <g is="watering-can" transform="translate(140 1232) scale(-1 1)">
    <path is="handle" no="wood" d="M-26-60q26-40 50 0" tube="10" stroke="#5fa89b"/><path is="spout" d="M24-14l40-46" tube="15" stroke="#5fa89b"/>
    <path d="M54-68l18 16 8-26z" fill="#d0cfce"/><path d="M-32-58h62l6 62h-74z" fill="#5fa89b"/>
    <ellipse is="water" arguable="edible" cx="-1" cy="-58" rx="31" ry="8" fill="#92d3f5"/>
  </g>
  <g is="mole">
    <path d="M100 1316q-8-72 40-72t40 72z" fill="#77747c"/><path is="eye" d="M120 1272q6-8 12 0M148 1272q6-8 12 0" line="3"/>
    <path is="whisker" d="M126 1288l-34-6M154 1288l34-6" line="2"/><ellipse is="nose" cx="140" cy="1287" rx="11" ry="8" fill="#ffa7c0" line="3"/>
    <path is="molehill" d="M70 1346q4-28 28-28q14-16 42-8q28-8 42 8q24 0 28 28z" fill="#8a5a36"/>
    <path is="paw" d="M98 1308q12-12 26 0l-2 18-7-6-5 8-5-8-7 4zM182 1308q-12-12-26 0l2 18 7-6 5 8 5-8 7 4z" fill="#ffbfd0" line="3"/>
  </g>
  <put art="onion" at="238 1350" h="114" turn="-14"/>
  <put art="onion" at="350 1350" h="114" turn="18"/>
  <put art="sitting-rabbit" at="570 1346" h="150"/>
  <g is="carrot" no="round" transform="translate(532 1286) rotate(-8) scale(.9)">
    <path is="leaf" d="M-100 0l-34-16M-100 0h-40M-100 0l-34 16" tube="10" stroke="#7fb843"/>
    <path d="M4 0q-70 22-100 18q-14-18 0-36q30-4 100 18z" fill="#f4932f"/><path d="M-74-16v12M-54 12v-10M-36-10v8" line="2.5"/>
  </g>
  <put art="hen" at="640 1135" h="128"/>
  <g is="chick"><g art="chick" transform="translate(716 1036) scale(.55)"/><g art="chick" transform="translate(786 1030) scale(.55)"/></g>
  <g is="chick">
    <g art="chick" transform="translate(856 1028) scale(.55)"/>
    <g art="chick" transform="translate(926 1030) scale(.55)">
      <path is="eggshell" d="M18 22q2-30 28-28q24 2 24 30l-10-6-8 8-8-8-8 8-8-8z" fill="#fff" line="3"/>
    </g>
  </g>

  <!-- The pond -->
  <g is="pond" yes="round">
    <path d="M690 1200q10-90 170-92q140-20 250 10q80 30 60 110q-6 96-170 104q-150 16-250-20q-66-36-60-112z" fill="#a5dcf5"/>
    <path d="M720 1170q14 10 28 0M1070 1230q14 10 28 0t28 0" stroke="#fff"/>
  </g>
  <put art="bulrushes" at="1160 1215" h="160"/>
  <put art="swimming-duck" at="850 1212" w="140" color="#3f9a6a" flip="" recolour="#fff:#dcb67f #e6e2da:#a57939"/>
  <put art="folded-boat" at="1030 1200" w="120"/>
  <path d="M780 1212q17 12 35 0q17 12 35 0q17 12 35 0q17 12 35 0M975 1200q14 10 28 0q14 10 28 0q14 10 28 0q14 10 28 0" stroke="#fff" line="6"/>
  <g is="duck" transform="translate(990 1305)">
    <g is="foot">
      <path d="M24-30l28-14M20-44l20-22" tube="9" stroke="#f4aa41"/><path d="M50-44l14-20 4 12 10 10zM38-64l2-24 10 8 14 4z" fill="#f4aa41" line="3"/>
    </g>
    <path d="M-44 0q-8-40 8-66q4-10-2-28q14 2 20 10q2-6 8-8q4 16 20 28q28 24 26 64z" fill="#fff"/>
    <path is="wing" d="M-28-2q-6-30 4-48q26 16 28 48" fill="#e6e2da" line="3"/><path d="M-60 0q14 10 30 0t30 0t30 0t30 0" stroke="#fff" line="6"/>
  </g>
  <g is="lily-pad"><path d="M820 1302l44 12q-20 20-80 18q-66-6-60-28q12-22 76-22q44 0 62 12z" fill="#5c9e31"/></g>
  <put art="sitting-frog" at="780 1312" w="112"/>

  <!-- This pig has had enough of mud -->
  <path is="mud" d="M1200 1310q6-40 90-40q120-24 230-4q70 6 60 44q-10 36-110 28q-80 18-150 2q-120 10-120-30z" fill="#a57939"/>
  <g is="pig" id="pig">
    <path is="tail" d="M1440 1150q22-6 18-26q-6-14-16-4q-4 14 30 8" tube="10" stroke="#ffbfd0"/>
    <path d="M1270 1170q20-60 90-50q70-10 96 50z" fill="#ffbfd0"/>
    <g is="head" art="pig-head" transform="translate(1305 1094) rotate(-8)">
      <path is="foam" d="M20-44a11 11 0 0 1-16 9a12 12 0 0 1-20-5a6 6 0 0 1-3-9a8 8 0 0 1 12-7a13 13 0 0 1 22 3a6 6 0 0 1 5 9z" fill="#fff" line="3"/>
    </g>
  </g>
  <g is="bubble" yes="round" fill="#f2fbff" line="3">
    <circle cx="1384" cy="1092" r="11"/><circle cx="1424" cy="1072" r="17"/><circle cx="1504" cy="1124" r="12"/><circle cx="1480" cy="1076" r="9"/>
  </g>
  <path is="foam" d="M1226 1176q-8-32 22-30q14-22 38-4q22-14 40 4q24-18 44 0q22-20 46-2q26-14 42 4q40-12 46 28z" fill="#fff"/>
  <g is="bath" no="square round" arguable="liquid">
    <path d="M1280 1270l-12 30M1450 1270l12 30" tube="20" stroke="#f1b31c"/><path d="M1228 1178h274q-4 100-76 100h-122q-72 0-76-100z" fill="#dfeef2"/>
    <path d="M1222 1178h286" tube="18" stroke="#fff"/>
    <path is="towel" d="M1400 1168h64v76h-64z" fill="#61b2e4"/><path d="M1402 1228h60" stroke="#fff" line="5"/>
  </g>

  <g joins="pig">
    <path is="leg" d="M1282 1146l-10 16v26M1332 1146l6 16v26" tube="28" stroke="#ffbfd0"/>
    <path is="hoof" d="M1258 1190h28v18l-14-6-14 6zM1324 1190h28v18l-14-6-14 6z" fill="#8a5a36" line="3"/>
  </g>
  <g is="bottle" no="fragile">
    <g is="shampoo" arguable="round" transform="rotate(6 1546 1326)">
      <path is="lid" yes="round" no="square paper" d="M1532 1214h28v22h-28z" fill="#fff"/>
      <path d="M1530 1234h32q12 6 12 24v60q0 10-10 10h-36q-10 0-10-10v-60q0-18 12-24z" fill="#b399c8"/>
      <path d="M1540 1290h.1M1554 1274h.1M1556 1302h.1" tube="15" stroke="#fff"/>
    </g>
  </g>

  <!-- The farm shop -->
  <g is="table" no="round">
    <path is="leg.furniture" d="M1612 1200v136M1924 1200v136" tube="22" stroke="#c98f4e"/>
    <g is="tablecloth" no="paper round" arguable="square">
      <path d="M1582 1176h380v42q-19 20-38 0q-19 20-38 0q-19 20-38 0q-19 20-38 0q-19 20-38 0q-19 20-38 0q-19 20-38 0q-19 20-38 0q-19 20-38 0q-19 20-38 0z" fill="#fff"/>
      <path d="M1600 1198h350" stroke="#f28b82" line="18" stroke-dasharray="19" stroke-linecap="butt"/>
    </g>
  </g>
  <g is="bottle" yes="fragile">
    <path is="cork" d="M1614 1040h16v18h-16z" fill="#c98f4e"/><path d="M1611 1056h22v28q18 10 18 30v62h-58v-62q0-20 18-30z" fill="#f2fbff"/>
    <g is="juice"><path d="M1593 1110h58v66h-58z" fill="#f9d56e"/><g art="tree-apple" transform="translate(1622 1144) scale(.66)"/></g>
  </g>
  <g is="bottle" yes="fragile">
    <g is="milk">
      <path d="M1672 1070h32v20q14 10 14 26v60h-60v-60q0-16 14-26z" fill="#fff"/><path is="label" d="M1658 1126h60v28h-60z" fill="#61b2e4"/>
    </g>
    <path is="bottle-top" d="M1668 1058h40v14h-40z" fill="#61b2e4"/>
  </g>
  <g is="jar" arguable="liquid">
    <g is="honey">
      <rect x="1728" y="1088" width="82" height="88" rx="20" fill="#f4b63a"/>
      <g is="label" yes="round" no="square">
        <ellipse cx="1769" cy="1134" rx="29" ry="21" fill="#fff" line="3"/><ellipse cx="1769" cy="1137" rx="14" ry="9" fill="#fcea2b" line="2"/>
        <path d="M1765 1129v16M1773 1129v16M1769 1128q-10-14-10-4M1769 1128q10-14 10-4" line="2.5"/>
      </g>
    </g>
    <path is="lid" yes="round" no="square paper" d="M1734 1072h70v20h-70z" fill="#ea5a47"/>
  </g>
  <put art="🧀" is="cheese" yes="pointed" at="1878 1176" w="112"/>
  <g is="egg-box" transform="translate(-8 0)">
    <g is="egg" yes="round" fill="#fff">
      <ellipse cx="1672" cy="1294" rx="19" ry="25"/><ellipse cx="1712" cy="1294" rx="19" ry="25" fill="#f0d0a8"/>
      <ellipse cx="1752" cy="1294" rx="19" ry="25"/>
    </g>
    <path d="M1646 1302h132l-8 36h-28l-8-14-8 14h-28l-8-14-8 14h-28z" fill="#c5d3c0"/>
  </g>
  <g is="box" no="wood">
    <put art="tree-apple" at="1815 1280"/><put art="tree-apple" at="1862 1278"/><path d="M1786 1266h108v74h-108z" fill="#dcb67f"/>
    <path d="M1822 1290h36" line="9"/>
  </g>
</scene>
