<scene number="6" en="Playroom" it="Stanza dei giochi" de="Spielzimmer" fr="Salle de jeux" es="Cuarto de juegos" nl="Speelkamer">
  <drawing id="teddy-bear" art="🧸" recolour="#a57939:#c98f4e #6a462f:#a57939">
    <path zone="ear" d="M14 2h14l-2 10-4 8h-8zM58 2H44l2 10 4 8h8z"/><path zone="paw" d="M6 44h20v24H6zM46 44h20v24H46z"/>
    <path is="bow-tie" d="M36 39l-8-4v8zM36 39l8-4v8z" fill="#ea5a47" line="3"/>
  </drawing>
  <drawing id="dinosaur" viewBox="0 0 260 300">
    <path is="spike" d="M150 30l28-12-2 30 30 2-18 26 28 14-26 18 24 22-28 8 22 28-28 2z" fill="#f4aa41"/>
    <path is="tail" d="M170 220q50 24 84-20q0 84-90 84z" fill="#8bc34a"/>
    <path d="M60 34q60-30 104 0q26 40 20 130q30 100-14 124H96q-34-50 0-166q-86 4-88-42q0-38 52-46z" fill="#8bc34a"/>
    <path is="tummy" d="M94 150q44 10 46 76q0 50-44 56q-26-50-2-132z" fill="#e6f5dc"/>
    <path is="tooth" yes="pointed" no="square" d="M30 98l9 14 9-13 9 14 9-13 9 13 8-15z" fill="#fff" line="3"/><path d="M14 94q50 12 90-4M28 62v2"/>
    <g is="eye"><circle cx="104" cy="56" r="13" fill="#fff"/><circle cx="100" cy="58" r="4" fill="#000"/></g>
    <path is="arm" d="M130 164l-52 14" tube="22" stroke="#8bc34a"/><path is="foot" d="M84 294q0-30 44-26q44-10 44 26z" fill="#8bc34a"/>
  </drawing>
  <drawing id="robot" viewBox="0 0 190 190">
    <path is="aerial" d="M95 34V16"/><circle cx="95" cy="12" r="7" fill="#ea5a47"/>
    <path is="arm" yes="hard" no="soft" d="M60 96l-22 12v26M130 96l24-8 4-26" tube="15" stroke="#9b9b9a"/><path is="leg" yes="hard" no="soft" d="M78 146v32h-12M112 146v32h12" tube="18" stroke="#9b9b9a"/>
    <rect x="58" y="84" width="74" height="66" rx="8" fill="#92d3f5"/><path d="M72 98h46v18H72z" fill="#fcea2b" line="3"/><path is="button.push" d="M78 133v.1M95 133v.1M112 133v.1" stroke="#ea5a47" line="11"/>
    <g is="head" yes="square hard" no="round"><rect x="64" y="34" width="62" height="48" rx="8" fill="#d0cfce"/><path d="M82 52v.1M108 52v.1" line="11"/><path d="M82 68h26"/></g>
  </drawing>
  <drawing id="wheel" viewBox="-30 -30 60 60"><circle r="24" fill="#f6d9a0"/><circle r="5" fill="#000"/></drawing>
  <drawing id="wagon" viewBox="-110 -100 220 130">
    <path d="M-104-34h24"/><path d="M-84-86h168v66H-84z" fill="currentColor"/>
    <g art="wheel" is="wheel" yes="wood" transform="translate(-48 -20)"/><g art="wheel" is="wheel" yes="wood" transform="translate(48 -20)"/>
  </drawing>
  <drawing id="skunk" art="🦨"><circle cx="15" cy="41" r="1" fill="#fff" stroke="none"/><path zone="tail" d="M40 4h26v36H46z"/></drawing>
  <drawing id="turtle" art="🐢"><circle is="eye" cx="10" cy="20" r=".5" fill="#000" line="3"/><path zone="shell.animal" d="M21 42l4-22h36v22z"/></drawing>

  <defs>
    <pattern id="paper" width="120" height="120" patternUnits="userSpaceOnUse">
      <path d="M0 0h120v120H0z" fill="#e4dcf5" stroke="none"/><path d="M30 22v16M22 30h16M90 82v16M82 90h16" stroke="#f8f5fd" line="6"/>
    </pattern>
  </defs>

  <!-- The room -->
  <g is="wall">
    <path is="wallpaper" d="M0 0h2000v640H0z" fill="url(#paper)"/>
    <path d="M0 640h2000v220H0z" fill="#fdf6e6"/><path d="M0 628h2000v18H0z" fill="#fff"/>
    <path d="M500 646v200M940 646v200M1020 646v200M1100 646v200M1180 646v200M1260 646v200M1340 646v200M1420 646v200M1500 646v200M1580 646v200M1660 646v200M1740 646v200" stroke="#e3d5b4" line="3"/>
  </g>
  <path is="floor" yes="soft" arguable="hard" no="wood" d="M0 860h2000v560H0z" fill="#cfe8d5"/>
  <path is="skirting-board" d="M0 838h2000v26H0z" fill="#fff"/>
  <g is="rug" yes="round" no="square"><ellipse cx="800" cy="1232" rx="390" ry="108" fill="#f9c9a3"/><ellipse cx="800" cy="1232" rx="350" ry="86" stroke="#fff" line="10"/><ellipse cx="800" cy="1232" rx="310" ry="66" stroke="#f28b82" line="10"/></g>
  <g is="bunting" yes="pointed paper">
    <path d="M60 76q470 110 940 0q470 110 940 0"/>
    <path d="M110 87l24 73L184 101zM434 129l35 67L508 131zM758 118l46 61L832 108zM1148 105l27 71L1222 116zM1472 131l38 65L1546 130z" fill="#ea5a47"/>
    <path d="M218 107l28 71L292 117zM542 131l39 65L616 129zM866 103l50 59L940 89zM1256 120l32 69L1330 126zM1580 128l41 63L1654 123z" fill="#fcea2b"/>
    <path d="M326 121l32 69L400 127zM650 127l41 63L724 122zM1040 85l24 73L1114 99zM1364 128l34 67L1438 131zM1688 119l45 61L1762 110z" fill="#61b2e4"/>
  </g>

  <!-- The window, at dusk -->
  <g is="window" yes="round" no="square"><circle cx="1120" cy="345" r="172" fill="#fff"/><circle is="sky" cx="1120" cy="345" r="150" fill="#5b74b8"/></g>
  <path is="moon" yes="pointed" arguable="round" d="M1070 236a62 62 0 1 0 50 100a56 56 0 0 1-50-100z" fill="#fcea2b"/>
  <path is="star" d="M1160 226l7 17 18 1-14 12 5 18-16-10-16 10 5-18-14-12 18-1zM1218 296l5 12 13 1-10 9 3 13-11-7-11 7 3-13-10-9 13-1zM1022 362l5 12 13 1-10 9 3 13-11-7-11 7 3-13-10-9 13-1z" fill="#fff" line="2.5"/>
  <put art="🦇" is="bat" at="1150 462" w="150" turn="-12"><path d="M33.5 30v.1M38.5 30v.1" stroke="#fff" line="6"/><path zone="wing" d="M0 10h28v40H0zM44 10h28v40H44z"/></put>

  <!-- The bookcase -->
  <g is="bookcase">
    <path d="M84 400h390v500H84z" fill="#dcb67f"/><path d="M102 418h354v464H102z" fill="#f3e1bf"/>
    <path is="shelf" d="M102 562h354v16H102zM102 722h354v16H102z" fill="#dcb67f"/>
  </g>
  <g is="globe"><path d="M130 400q4-20 40-22v-14h14v14q36 2 40 22z" fill="#a57939"/><g art="🌍" transform="translate(98 218) scale(2.2)"/><path d="M216 232a76 76 0 0 1-82 128" line="7"/></g>
  <put art="🚀" is="rocket" at="312 408" h="180" turn="-45"><path zone="flame" d="M4 52h14l8 4v14H4z"/></put>
  <put art="🏆" is="trophy" at="420 400" h="122"/>
  <g is="book"><path d="M106 562V436h32v126z" fill="#ea5a47"/><path d="M106 458h32M106 540h32"/></g>
  <g is="book"><path d="M138 562V446h40v116z" fill="#5c9e31"/><path d="M158 470v66" stroke="#fff" line="8"/></g>
  <g is="book" transform="rotate(-14 208 562)"><path d="M208 562V440h32v122z" fill="#f1b31c"/><path d="M208 462h32M208 540h32"/></g>
  <g is="piggy-bank">
    <path d="M290 540v20h20v-14M346 546v14h20v-24" fill="#ffa7c0"/><path is="coin" d="M312 478a15 15 0 1 1 22 0z" fill="#f1b31c"/><path d="M272 504q-18-2-12-16" line="3"/>
    <ellipse cx="330" cy="512" rx="58" ry="40" fill="#ffa7c0"/><path d="M348 478l14-18 8 26" fill="#ffa7c0"/><rect is="snout" x="380" y="500" width="18" height="26" rx="6" fill="#f28b82"/><path d="M364 502v.1" line="8"/>
  </g>
  <g is="glue" yes="liquid"><path d="M408 562v-72q0-10 12-12h14q12 2 12 12v72z" fill="#fff"/><path d="M419 478l8-36 8 36z" fill="#e27022"/><path is="label" d="M408 508h38v32h-38z" fill="#61b2e4"/></g>
  <put art="🚒" is="fire-engine" at="200 722" w="180" flip=""><path zone="ladder" no="wood" d="M18 18h46v11H18z"/><path zone="wheel" no="wood" d="M15 52h10v10H15zM48 52h10v10H48z"/></put>
  <put art="🎲" is="dice" at="378 722" h="112" recolour="#d0cfce:#fff #9b9b9a:#d0cfce"/>
  <g is="drum">
    <path d="M114 800v62q62 34 124 0v-62z" fill="#ea5a47"/><path d="M116 810l22 58 24-48 26 54 24-56 24 42" stroke="#fff" line="4"/><ellipse cx="176" cy="800" rx="62" ry="20" fill="#fdf6e6"/>
    <path is="drumstick" d="M170 796l66-44" tube="11" stroke="#c98f4e"/>
  </g>
  <put art="🪇" is="maracas" yes="round" at="312 880" h="118"/>
  <g is="russian-doll" yes="wood"><path d="M396 882q-22-40 0-76q-8-48 26-48t26 48q16 36 0 76z" fill="#d22f27" transform="translate(-6)"/><circle cx="416" cy="788" r="17" fill="#fadcbc" line="3"/><ellipse cx="416" cy="848" rx="19" ry="26" fill="#fcea2b" line="3"/><path d="M410 786v.1M422 786v.1M412 795q4 3 8 0" line="3.5"/></g>

  <!-- Grandfather has been playing too -->
  <g is="tepee" id="tepee">
    <path is="pole" yes="wood" d="M676 262l60 120M764 262l-60 120M720 250v120" tube="14" stroke="#c98f4e"/>
    <path d="M700 352h40l216 580H484z" fill="#fffaf0"/>
    <path d="M664 450l28 26 28-26 28 26 28-26" stroke="#e27022" line="12"/><path d="M512 866h416" stroke="#61b2e4" line="14" stroke-linecap="butt"/>
    <path d="M720 520q-30 220-150 412h300Q750 740 720 520z" fill="#8a7aa8"/>
  </g>
  <path is="cushion" d="M606 800q114 20 228 0q-16 64 6 132H600q22-68 6-132z" fill="#f1b31c"/>
  <g is="grandfather">
    <path is="trousers" d="M690 890l-56 110M750 890l56 110" tube="62" stroke="#6a462f"/>
    <path is="cardigan" d="M644 900q-16-140 76-140t76 140q-76 20-152 0z" fill="#5c9e31"/>
    <path is="sock" yes="smells" d="M626 1020l-14-58" tube="52" stroke="#ea5a47"/><path is="sock" yes="smells" d="M814 1020l14-58" tube="52" stroke="#92d3f5"/><circle is="toe" cx="826" cy="950" r="12" fill="#fadcbc"/>
    <g is="head" transform="translate(724 714) rotate(10)">
      <g art="ears"/><ellipse rx="54" ry="55" fill="#fadcbc"/>
      <path is="beard" d="M-54 6q16 20 54 14q38 6 54-14q8 76-54 80q-62-4-54-80z" fill="#f4f4f0"/><ellipse is="mouth" cy="40" rx="9" ry="11" fill="#d22f27"/>
      <path is="nose" d="M-8 14q8 14 16 0" fill="#fadcbc"/><g art="spectacles" is="glasses" yes="round"/><path is="eye" d="M-28 0q7 7 14 0M14 0q7 7 14 0" line="3"/>
      <path is="crown" yes="paper" no="hard" d="M-46-36l-8-58 30 26 24-36 24 36 30-26-8 58q-46-12-92 0z" fill="#fcea2b"/>
    </g>
    <g art="hand" is="hand" transform="translate(650 868) rotate(50)"/><g art="hand" is="hand" transform="translate(790 868) rotate(-50) scale(-1 1)"/>
  </g>
  <g is="comic"><path d="M720 836l-56-16v72l56 16 56-16v-72z" fill="#fff"/><path d="M720 836v72M674 836l36 10v22l-36-10zM730 872l36-10v22l-36 10z" fill="#ea5a47" line="3"/></g>
  <g is="kite" yes="paper pointed">
    <path is="string" d="M566 410q-40 50-20 90t-24 90" line="3"/><path is="bow" arguable="paper" d="M526 448l38 14-6-22-26 30zM528 520l40 10-8-22-24 34z" fill="#fcea2b" line="3"/>
    <path d="M616 206l50 96-100 108-30-140z" fill="#ea5a47"/><path d="M616 206l-20 80-60-16zM596 286l70 16-100 108z" fill="#fff"/>
  </g>

  <!-- The hamster has found the balloon -->
  <g is="balloon"><path is="string" d="M876 336q-14 40 2 70t2 50" line="3"/><path d="M866 346l10-16 10 16z" fill="#ffa7c0"/><ellipse cx="876" cy="262" rx="58" ry="70" fill="#ffa7c0"/><path d="M842 250q2-26 22-36" stroke="#fff" line="7"/></g>
  <g is="hamster" transform="translate(886 510)">
    <path is="paw" d="M-22 46l-6 16M22 46l6 16M-14-26l8-32" tube="16" stroke="#fadcbc"/><g is="ear" fill="#ffa7c0"><circle cx="-28" cy="-36" r="12"/><circle cx="28" cy="-36" r="12"/></g>
    <ellipse cy="6" rx="44" ry="48" fill="#f4aa41"/><ellipse cy="26" rx="27" ry="24" fill="#fff" stroke="none"/><path d="M-16-12v.1M16-12v.1" line="9"/><path d="M-4-2h8l-4 5zM0 3v6" line="3"/>
  </g>

  <!-- The pirate -->
  <g is="rocking-horse">
    <path is="tail" d="M1010 790q-56-10-52 84q34-10 56-56z" fill="#6a462f"/>
    <path is="leg" yes="wood hard" no="soft" d="M1040 830l-26 110M1196 830l30 110" tube="28" stroke="#f3e1bf"/>
    <path d="M966 916q154 96 308 0" tube="22" stroke="#d22f27"/>
    <path is="mane" d="M1250 626q-72 10-84 130l40 10z" fill="#6a462f"/>
    <path d="M1044 764h130q20-10 34-90q10-36 40-40l10-26 14 30q30 30 62 66q4 36-34 30l-36-16q0 146-60 146h-160q-42-6-42-50t42-50z" fill="#f3e1bf"/>
    <circle is="eye" cx="1272" cy="672" r="4" fill="#000"/><path d="M1040 810v.1M1062 836v.1M1200 826v.1M1218 796v.1" stroke="#c98f4e" line="14"/>
    <path is="saddle" d="M1066 762h96v30q0 30-48 30t-48-30z" fill="#1e50a0"/><path is="reins" d="M1310 684l-18 46M1298 712q-50 40-116 0" stroke="#d22f27" line="6"/>
  </g>
  <g is="boy" recolour="#fadcbc:#a57939"><g is="pirate">
    <path is="trousers" d="M1104 756l44 26-12 56" tube="40" stroke="#3f3f3f"/><g art="shoe" is="shoe" color="#f1b31c" transform="translate(1136 846) scale(.9)"/>
    <path is="arm" d="M1082 664l-52-14-14-36M1136 668l36 40" tube="28" stroke="#fff"/>
    <g is="t-shirt"><path d="M1066 764v-84q0-40 44-40t44 40v84z" fill="#fff"/><path d="M1069 684h82M1069 712h82M1069 740h82" stroke="#ea5a47" line="13" stroke-linecap="butt"/></g>
    <g art="hand" is="hand" transform="translate(1168 704) rotate(120) scale(.8)"/>
    <g is="head" art="head-curly" color="#3f3f3f" transform="translate(1112 596) scale(.95)">
      <path is="pirate-hat" d="M-88-30q30-14 40-50q48-28 96 0q10 36 40 50q-88-20-176 0z" fill="#3f3f3f"/><path d="M-14-78l28 24M14-78l-28 24" stroke="#fff" line="7"/>
    </g>
    <g art="hand" is="hand" transform="translate(1016 620) rotate(-16) scale(.8)"/>
  </g></g>
  <g is="sword" yes="wood" transform="translate(1010 600) rotate(-16)"><path d="M-12-24v-96l12-22 12 22v96z" fill="#dcb67f"/><path d="M-28-22h56" tube="15" stroke="#a57939"/></g>

  <!-- The shelf on the right -->
  <g is="shelf"><path d="M1340 380h580v18h-580z" fill="#dcb67f"/><path d="M1390 398v30l28-30M1870 398v30l-28-30" fill="#dcb67f"/></g>
  <put art="robot" at="1420 380" h="180"/>
  <g is="sailing-boat" yes="wood"><path is="mast" d="M1586 340V212" line="6"/><path is="sail" yes="pointed" no="square" d="M1592 218l58 112h-58zM1578 244l-50 86h50z" fill="#fff"/><path d="M1512 342h150l-26 38h-98z" fill="#61b2e4"/></g>
  <g is="jack-in-the-box" yes="square">
    <path is="spring.coil" d="M1740 312l-18-8 36-10-36-10 22-8"/><path d="M1700 310h80v70h-80z" fill="#8967aa"/><path d="M1740 324l16 21-16 21-16-21z" fill="#fcea2b" line="3"/>
    <g is="clown" arguable="noise"><circle cx="1744" cy="252" r="28" fill="#fff"/><path d="M1720 236l30-52 18 54z" fill="#5c9e31"/><circle cx="1744" cy="256" r="5" fill="#ea5a47" line="2"/><path d="M1733 247v.1M1755 247v.1M1732 264q12 12 24 0"/></g>
  </g>
  <g is="sunflower" yes="smells" transform="translate(1860 300) scale(1.18) translate(-1860 -294)"><path is="stem" d="M1860 300v-56" stroke="#5c9e31" line="7"/><path is="petal" d="M1860 180l12 16 19-5-1 20 18 9-15 13 7 19-20-1-8 18-12-15-14 14-6-19-20 0 8-18-15-13 19-8 0-20 18 6z" fill="#fcea2b" line="3"/><circle cx="1860" cy="225" r="17" fill="#6a462f"/></g>
  <g is="vase" arguable="liquid"><path d="M1838 272h44q-10 28 10 50q16 34-12 58h-40q-28-24-12-58q20-22 10-50z" fill="#f2fbff"/><path is="water" d="M1827 326h66q14 30-13 54h-40q-27-24-13-54z" fill="#92d3f5"/></g>
  <g is="paper-plane"><path d="M1310 500l134-58-52 96-26-24-24 20 2-28z" fill="#fff"/><path d="M1344 506l100-64-78 72" line="3"/></g>
  <g is="trumpet" transform="translate(1520 470)">
    <path d="M90-72l-34 70M90-72l44 70" line="3"/><path d="M60 2h66q16 0 16 18t-16 18H66q-16 0-16-18" tube="13" stroke="#f1b31c"/><path d="M30 0h140" tube="15" stroke="#f1b31c"/>
    <path d="M82-20v56M100-20v56M118-20v56" tube="12" stroke="#fcea2b"/><path d="M46-7Q14-10 0-36v72Q14 10 46 7zM168-5l16-7v24l-16-7z" fill="#f1b31c"/>
  </g>
  <g is="picture"><path is="frame" d="M1760 440h150v120h-150z" fill="#a57939"/><path d="M1774 454h122v92h-122z" fill="#d5eefb"/><g is="rainbow" line="10" stroke-linecap="butt"><path d="M1788 540a47 58 0 0 1 94 0" stroke="#ea5a47"/><path d="M1798 540a37 48 0 0 1 74 0" stroke="#fcea2b"/><path d="M1808 540a27 38 0 0 1 54 0" stroke="#5c9e31"/><path d="M1818 540a17 28 0 0 1 34 0" stroke="#61b2e4"/></g></g>

  <g is="dolls-house" yes="square wood">
    <path is="chimney" d="M1880 660v-60h28v80z" fill="#a57939"/><path d="M1756 700h168v200h-168z" fill="#ffd6e2"/><path is="roof" yes="pointed" d="M1738 704l102-104 102 104z" fill="#d22f27"/>
    <path is="window" d="M1774 724h50v54h-50zM1799 724v54M1774 751h50M1856 724h50v54h-50zM1881 724v54M1856 751h50" fill="#fff" line="3"/><path is="door" d="M1846 900v-62q0-28 28-28t28 28v62z" fill="#61b2e4"/>
  </g>

  <!-- The painter, who did not stop at the paper -->
  <g is="easel"><path d="M1450 560l-76 400M1470 560l76 400M1460 560v350" tube="18" stroke="#c98f4e"/><path d="M1356 804h208" tube="20" stroke="#c98f4e"/></g>
  <g is="block" yes="wood"><path d="M1330 900h84v84h-84z" fill="#ea5a47"/><text is="letter.alphabet" x="1372" y="964" font-size="60" text-anchor="middle" fill="#fff" stroke="none">A</text></g>
  <g is="block" yes="wood"><path d="M1424 896h84v84h-84z" fill="#5c9e31"/><text is="letter.alphabet" x="1466" y="960" font-size="60" text-anchor="middle" fill="#fff" stroke="none">B</text></g>
  <g is="block" yes="wood"><path d="M1518 902h84v84h-84z" fill="#3e86c4"/><text is="letter.alphabet" x="1560" y="966" font-size="60" text-anchor="middle" fill="#fff" stroke="none">C</text></g>
  <g is="drawing" yes="square"><path d="M1368 590h184v204h-184z" fill="#fff"/><g is="cat" no="noise moves" arguable="soft" fill="#fff" stroke="#8967aa" line="7"><path d="M1420 660l-2-42 28 22q14-4 28 0l28-22-2 42q8 52-40 52t-40-52zM1444 668v2M1476 668v2M1448 688q12 10 24 0M1440 712l-10 62h62l-12-62M1494 770q36-4 30-42"/></g></g>
  <g is="girl">
    <path is="leg" d="M1648 860v84M1696 860v84" tube="28" stroke="#f28b82"/>
    <g art="shoe" is="shoe" color="#8967aa" transform="translate(1648 946) scale(-.85 .85)"/><g art="shoe" is="shoe" color="#8967aa" transform="translate(1698 946) scale(.85)"/>
    <path is="arm" d="M1640 724l-48 10M1704 724l34 48" tube="28" stroke="#61b2e4"/>
    <g is="dress"><path d="M1634 730q0-36 38-36t38 36l30 142q-68 18-136 0z" fill="#61b2e4"/><path is="stain" d="M1650 790q10-16 24-4q18-4 14 12q10 16-10 16q-10 14-20 0q-20-4-8-24z" fill="#8967aa" stroke="none"/></g>
    <g is="head" art="head-bun" color="#f1b31c" transform="translate(1672 648) rotate(-6) scale(.95)"/>
    <g art="hand" is="hand" transform="translate(1596 734) rotate(-84) scale(.8)"/><g art="hand" is="hand" transform="translate(1736 770) rotate(150) scale(.8)"/>
  </g>
  <g is="paintbrush" transform="translate(1574 732) rotate(-38)"><path d="M0 44V-40" tube="13" stroke="#ea5a47"/><path is="bristles" d="M-8-42q-8-18 8-36q16 18 8 36z" fill="#8967aa"/></g>
  <g is="paint" yes="smells" fill="#b399c8" transform="translate(-8 22)"><path d="M1424 1040q40-26 80-10q70-14 84 14q4 26-56 22q-30 22-80 8q-50-4-28-34z"/></g>
  <g is="paint-pot" transform="translate(0 22) rotate(8 1370 1030)"><path d="M1316 984h96v84h-96q-16-42 0-84z" fill="#d0cfce"/><path is="label" d="M1336 984h46q-14 42 0 84h-46q-14-42 0-84z" fill="#fff"/><ellipse is="paint" yes="smells" cx="1412" cy="1026" rx="17" ry="42" fill="#b399c8"/></g>
  <path is="footprint" id="prints" d="M1590 1040v.1M1580 1024v.1M1594 1020v.1M1606 1028v.1M1630 1090v.1M1620 1074v.1M1634 1070v.1M1646 1078v.1M1680 1044v.1M1670 1028v.1M1684 1024v.1M1696 1032v.1" stroke="#8967aa" line="11"/>
  <path joins="prints" d="M1591 1042h3M1631 1092h3M1681 1046h3" stroke="#8967aa" line="20"/>
  <put art="sitting-cat" at="1822 1112" h="200" flip="" recolour="#f4aa41:#f4f4f0 #e27022:#8967aa #fff:#b399c8"/>

  <!-- The toy box, and what lives in it -->
  <g is="toy-box" id="toy-box" yes="wood"><path is="lid" yes="wood square" no="round" d="M96 1130l20-166h260l20 166z" fill="#3e86c4"/></g>
  <g is="bat.sport" transform="translate(372 1160) rotate(16)"><path d="M-8 0l-12-170q20-30 40 0L8 0z" fill="#dcb67f"/></g>
  <g is="monster" yes="soft" id="monster">
    <path is="horn" d="M176 1036q-34-20-24-62q14 30 48 38zM300 1036q34-20 24-62q-14 30-48 38z" fill="#fff"/>
    <path d="M140 1160l-10-30 14-12-10-26 20-10-2-28 24-4 8-28 24 6 16-22 18 16 22-12 12 22 26 0 2 28 22 8-6 26 20 14-12 20 10 32z" fill="#f4aa41"/>
    <g is="eye"><circle cx="238" cy="1066" r="28" fill="#fff"/><circle cx="248" cy="1070" r="9" fill="#000"/></g>
    <path is="mouth" d="M196 1108q42 14 84 0q-8 34-42 34t-42-34z" fill="#d22f27"/><path is="tooth" yes="pointed" no="square" d="M212 1113l8 14 8-12M248 1115l8 12 8-14" fill="#fff" line="3"/>
  </g>
  <g joins="toy-box"><path d="M92 1152h308v180H92z" fill="#61b2e4"/><path d="M84 1148h324v26H84z" fill="#3e86c4"/><path is="star.shape" d="M246 1196l15 36 39 3-30 25 10 38-34-21-34 21 10-38-30-25 39-3z" fill="#fcea2b"/></g>
  <g joins="monster"><path is="paw" d="M128 1150q26-20 52 0v22q-8 12-17 0q-9 12-18 0q-9 12-17 0zM300 1150q26-20 52 0v22q-8 12-17 0q-9 12-18 0q-9 12-17 0z" fill="#f4aa41"/></g>

  <!-- The tea party -->
  <put art="skunk" at="516 1062" w="135" flip=""/>
  <g is="stool" yes="wood"><path d="M500 1250l-12 62M580 1250l12 62" tube="18" stroke="#dcb67f"/><rect x="470" y="1234" width="140" height="22" rx="10" fill="#dcb67f"/></g>
  <put art="teddy-bear" at="540 1240" h="170"/>
  <put art="dinosaur" at="1096 1296" h="270"/>
  <g is="party-hat" transform="translate(1068 1036) rotate(8)"><path d="M-36 4l36-100 36 100q-36 10-72 0z" fill="#f28b82"/><path d="M-22-30l38-14M-30-6l52-20" stroke="#fff" line="6"/><circle is="pompom" cy="-100" r="11" fill="#fcea2b"/></g>
  <g is="table" yes="round" no="square"><path is="leg.furniture" d="M680 1210l-14 100M930 1210l14 100" tube="24" stroke="#dcb67f"/><path d="M622 1176v18q8 44 183 44t183-44v-18z" fill="#dcb67f"/><ellipse cx="805" cy="1176" rx="183" ry="44" fill="#f3e1bf"/></g>
  <put art="🧁" is="cupcake" at="800 1170" h="128"/>
  <put art="teapot" at="692 1190" w="132" flip="" recolour="#ffa7c0:#92d3f5"/>
  <g is="cup" transform="translate(850 1092)"><ellipse is="saucer" cx="58" cy="102" rx="56" ry="13" fill="#fff"/><path is="handle" no="wood" d="M90 60q24-4 20 12t-26 14" tube="10" stroke="#fcea2b"/><path d="M20 50h74q0 52-37 52T20 50z" fill="#fcea2b"/><ellipse is="tea" also="coffee" cx="57" cy="50" rx="37" ry="11" fill="#c9763c"/></g>
  <put art="🍕" is="pizza" yes="smells pointed" arguable="round" at="742 1338" w="124" turn="80"/>
  <g is="beach-ball" transform="translate(880 1284) rotate(20)"><circle r="57" fill="#fff"/><path d="M0-57a57 57 0 0 0 0 114q-50-57 0-114z" fill="#ea5a47"/><path d="M0-57a57 57 0 0 1 0 114q50-57 0-114z" fill="#61b2e4"/></g>
  <put art="🍼" is="baby-bottle" at="936 1088" h="124" turn="-45" recolour="#92d3f5:#fff #61b2e4:#e6eef2"><path zone="milk" d="M4 40l22-18 24 24-20 22z"/></put>
  <g is="glass" transform="translate(-1120 266)"><path d="M1556 984h58l-6 88h-46z" fill="#f2fbff"/><path is="juice" d="M1558 1008h54l-4 64h-46z" fill="#f4aa41"/><path is="straw.drinking" d="M1588 1006l-6-44-24-8" tube="10" stroke="#5c9e31"/></g>
  <g is="xylophone" yes="wood" transform="translate(1214 1046) rotate(-5) scale(.85)">
    <path d="M-70 -14l160 12M-70 34l160-12" tube="12" stroke="#dcb67f"/>
    <path d="M-62-34h22v88h-22z" fill="#ea5a47"/><path d="M-32-28h22v76h-22z" fill="#f4aa41"/><path d="M-2-23h22v66H-2z" fill="#fcea2b"/><path d="M28-18h22v56H28z" fill="#5c9e31"/><path d="M58-13h22v46H58z" fill="#61b2e4"/>
  </g>

  <!-- The goods train, with a passenger in no hurry -->
  <g is="railway-track" yes="wood"><path d="M1170 1312h770v24h-770z" fill="#dcb67f"/><path d="M1230 1312v24M1310 1312v24M1390 1312v24M1470 1312v24M1550 1312v24M1630 1312v24M1710 1312v24M1790 1312v24M1870 1312v24" line="3"/></g>
  <put art="turtle" at="1590 1232" w="160"/>
  <g is="lollipop" transform="translate(1846 1230) rotate(24)"><path d="M0 10v-60" tube="12" stroke="#fff"/><circle cy="-84" r="38" fill="#ffa7c0"/><path d="M0-84q10-4 10 6t-14 10t-16-18t22-20t24 24" stroke="#fff" line="6"/></g>
  <put art="🍿" is="popcorn" yes="smells" at="1762 1244" h="132" recolour="#fcea2b:#fdf6e6"/>
  <g is="toy-train" yes="wood">
    <g art="wagon" is="carriage.train" yes="wood" color="#f1b31c" transform="translate(1590 1308)"/>
    <g art="wagon" is="carriage.train" yes="wood" color="#8967aa" transform="translate(1796 1308)"/><path d="M1674 1274h20"/>
    <g is="locomotive" yes="wood">
      <path is="smokestack" d="M1272 1210l-10-54h48l-10 54z" fill="#3f3f3f"/><rect x="1240" y="1206" width="170" height="80" rx="30" fill="#5c9e31"/><path d="M1320 1206v80M1356 1206v80"/>
      <path d="M1388 1156h98v130h-98z" fill="#ea5a47"/><path d="M1376 1140h122v18h-122z" fill="#3f3f3f"/><path is="window" d="M1408 1174h58v50h-58z" fill="#f2fbff"/>
      <g art="wheel" is="wheel" yes="wood" transform="translate(1282 1288)"/><g art="wheel" is="wheel" yes="wood" transform="translate(1342 1288)"/><g art="wheel" is="wheel" yes="wood" transform="translate(1436 1278) scale(1.4)"/>
    </g>
  </g>
</scene>
