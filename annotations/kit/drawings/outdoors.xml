<!-- What the farm, the beach and the campsite have in common. Animals face left. -->
<drawings>
  <drawing id="smiling-sun" is="sun" yes="pointed" viewBox="-100 -100 200 200">
    <path d="M0-84l15 28 27-17-1 32 32-1-17 27 28 15-28 15 17 27-32-1 1 32-27-17-15 28-15-28-27 17 1-32-32 1 17-27-28-15 28-15-17-27 32 1-1-32 27 17z" fill="#f4aa41"/>
    <circle r="52" fill="#fcea2b"/><path d="M-28-6q8-12 16 0M12-6q8-12 16 0M-22 14q22 24 44 0"/>
  </drawing>
  <drawing id="puffy-cloud" is="cloud" viewBox="0 0 220 110">
    <path d="M36 98a27 27 0 0 1-2-54a36 36 0 0 1 58-16a38 38 0 0 1 68 12a30 30 0 1 1 18 58z" fill="#fff"/>
  </drawing>
  <drawing id="tuft" is="" viewBox="-30 -40 60 60"><path d="M-8 0q-2-12-12-18M0 0q-2-16 2-28M8 0q2-12 12-18" stroke="#5c9e31"/></drawing>
  <drawing id="wellington" is="boot" no="pointed" viewBox="-40 -50 100 100">
    <path d="M-22-40h44v46q28 4 28 26h-72z" fill="currentColor"/><path d="M-22-29h44M-22 25h70" line="3"/>
  </drawing>
  <!-- Drawn round the ankle, with the toes to the right. -->
  <drawing id="bare-foot" is="foot" viewBox="-30 -30 80 80">
    <path d="M-14-2q-8 26 4 26h40q14-2 8-13q-10-6-24-13" fill="#fadcbc"/><path d="M30 24v-7M21 24v-7" line="2.5"/>
  </drawing>
  <drawing id="sun-hat" is="straw-hat" yes="round" viewBox="-110 -110 220 220">
    <ellipse cy="-38" rx="92" ry="17" fill="#f4d27a"/><path d="M-48-42q0-56 48-56t48 56q-48 12-96 0z" fill="#f4d27a"/>
    <path d="M-47-57q47 12 94 0l1 15q-48 12-96 0z" fill="currentColor"/>
  </drawing>
  <drawing id="peaked-cap" is="cap" viewBox="-110 -110 220 220">
    <path d="M-56-24q0-54 56-54t56 54q-56-14-112 0z" fill="currentColor"/><path d="M0-32q60-18 96 6q-30 12-96-6z" fill="currentColor"/>
  </drawing>
  <drawing id="meadow-butterfly" is="butterfly" yes="fragile" viewBox="-70 -70 140 140">
    <g is="wing"><path d="M0 0q-56-4-46 34q18 28 46-18q28 46 46 18q10-38-46-34z" fill="#fff"/><path d="M0-6q-34-52-58-34q-8 48 58 48q66 0 58-48q-24-18-58 34z" fill="currentColor"/>
      <g fill="#fff" line="3"><circle cx="-35" cy="-20" r="8"/><circle cx="35" cy="-20" r="8"/></g></g>
    <path d="M0-18v48" line="11"/><path d="M0-20q-4-20-14-26M0-20q4-20 14-26" line="3"/>
  </drawing>
  <drawing id="swimming-duck" is="duck" viewBox="0 0 160 130">
    <path is="beak" d="M30 32q-14 6-26 4q2 16 30 12z" fill="#f4aa41"/>
    <path d="M40 58q-20 16-16 36q4 22 30 22h62q34-8 36-58q-30 22-62 14q-20-4-22-16z" fill="#fff"/>
    <path is="head" d="M38 62q-16-22-8-38q10-20 32-12q22 12 8 48q-16 8-32 2z" fill="currentColor"/><circle is="eye" cx="47" cy="29" r="2.5" fill="#000"/>
    <path is="wing" d="M66 84q30-2 60-2q-8 26-36 24q-20-4-24-22z" fill="#e6e2da"/>
  </drawing>
  <drawing id="sitting-frog" is="frog" viewBox="-70 -100 140 110">
    <path is="leg" d="M-24-30q-34-24-32 4q2 14 16 20l-18 6h40zM24-30q34-24 32 4q-2 14-16 20l18 6h-40z" fill="#7fb843"/>
    <path d="M-28-44q-8 44 10 44h36q18 0 10-44z" fill="#7fb843"/><path d="M-14-2q-4-34 14-34t14 34z" fill="#f2f5b8" line="3"/>
    <path d="M-36-70a15 15 0 1 1 29-6h14a15 15 0 1 1 29 6q18 34-36 34t-36-34z" fill="#7fb843"/>
    <circle is="eye" cx="-22" cy="-77" r="3" fill="#000"/><circle is="eye" cx="22" cy="-77" r="3" fill="#000"/><path is="mouth" d="M-22-57q22 16 44 0"/>
  </drawing>
  <drawing id="sitting-rabbit" is="rabbit" viewBox="-80 -170 160 180">
    <path is="tail" d="M63-20a7 7 0 0 1-10 8a7 7 0 0 1-11-5a6 6 0 0 1-1-11a7 7 0 0 1 8-8a7 7 0 0 1 12 4a7 7 0 0 1 2 12z" fill="#fff"/>
    <path d="M-30-70q-14 40-4 58q-16 4-10 12h76q22-8 16-38q-8-34-48-40z" fill="#d9c3a5"/><path d="M26-44q-28 0-22 32q-18 2-14 12"/>
    <g is="ear"><path d="M-36-104q-26-54-4-60q20 6 18 56zM-14-108q2-56 24-52q16 14-10 60z" fill="#d9c3a5"/><path d="M-32-118l-6-30M-4-118l10-28" stroke="#ffa7c0" line="5"/></g>
    <ellipse cx="-22" cy="-84" rx="34" ry="28" fill="#d9c3a5"/>
    <circle is="eye" cx="-37" cy="-90" r="2" fill="#000"/><circle is="eye" cx="-13" cy="-90" r="2" fill="#000"/><path d="M-30-80h8l-4 5zM-35-70q6 3 9-4q3 7 9 4" fill="#ffa7c0" line="3"/>
  </drawing>
  <drawing id="brown-owl" is="owl" viewBox="-70 -130 140 140">
    <path d="M-38-122l22 12h32l22-12q12 40 6 76q-6 44-44 44t-44-44q-6-36 6-76z" fill="#a57939"/><ellipse cy="-34" rx="24" ry="28" fill="#f4dcae" stroke="none"/>
    <path is="wing" d="M-44-66q-14 36 12 54q14-30-12-54zM44-66q14 36-12 54q-14-30 12-54z" fill="#6a462f"/>
    <g is="eye"><circle cx="-18" cy="-84" r="17" fill="#fff"/><circle cx="18" cy="-84" r="17" fill="#fff"/><path d="M-16-84h.1M16-84h.1" line="13"/></g>
    <path is="beak" d="M-7-70h14l-7 15z" fill="#f1b31c" line="3"/><path d="M-12-40l4 5 4-5M4-40l4 5 4-5M-4-26l4 5 4-5" line="2.5"/><path d="M-16-3v5M16-3v5" tube="11" stroke="#f1b31c"/>
  </drawing>
  <drawing id="garden-snail" is="snail" viewBox="0 0 130 100">
    <path is="feeler" d="M20 40l-8-22M30 40l6-22"/>
    <path d="M10 52q0-16 15-16t15 16q0 22 20 24q44 0 64 18h-88q-26-4-26-42z" fill="#f4dcae"/><path d="M20 50h.1M31 50h.1" line="5"/><path d="M20 60q5 5 11 0" line="2.5"/>
    <g is="shell.animal" yes="round"><circle cx="76" cy="52" r="32" fill="#e9955a"/><path d="M76 54q-8-4-2-10q14-4 16 10q-2 18-22 14q-16-10-10-28q8-14 26-12" line="3"/></g>
  </drawing>
  <drawing id="folded-boat" is="paper-boat" yes="pointed" viewBox="0 0 140 100">
    <path d="M36 60l34-52 34 52z" fill="#fff"/><path d="M70 8v52" line="3"/><path d="M6 44l64 16 64-16-28 46h-72z" fill="#fff"/><path d="M70 60l-34 28M70 60l34 28" line="2.5"/>
  </drawing>
  <drawing id="open-newspaper" is="newspaper" viewBox="0 0 170 130">
    <path d="M6 8l79 12 79-12v102l-79 12-79-12z" fill="#f7f5ef"/><path d="M85 20v102"/><path d="M18 26l54 8" line="8"/>
    <path d="M18 48l54 8M18 62l54 8M18 76l54 8M18 90l54 8M98 84l54-8M98 98l54-8" stroke="#9b9b9a" line="3"/><path d="M98 32l54-8v38l-54 8z" fill="#92d3f5" line="3"/>
  </drawing>
  <drawing id="bulrushes" is="reed" yes="pointed" viewBox="-60 -170 120 175">
    <path d="M-6 0q-14-60-44-90q12 50 30 90zM8 0q14-50 44-76q-12 44-30 76z" fill="#5c9e31"/><path d="M-2 0q-4-80-16-160M4 0q4-60 18-136"/>
    <path d="M-11-108l-5-36M15-88l5-32" tube="17" stroke="#8a5a36"/>
  </drawing>
  <drawing id="pong" is="" viewBox="-40 -60 80 80"><path d="M-18 0q-10-10 0-20t0-20M0-6q-10-10 0-20t0-20M18 0q-10-10 0-20t0-20" stroke="#6f7f2a" line="3.5"/></drawing>
  <drawing id="woolly-sheep" is="sheep" viewBox="-110 -140 210 150">
    <path is="leg" d="M-36-40v36M-14-40v36M32-40v36M54-40v36" tube="13" stroke="#6b6b6b"/>
    <path is="wool" d="M75-64a14 14 0 0 1-15 19a23 23 0 0 1-37 12a22 22 0 0 1-38-2a14 14 0 0 1-23-9a16 16 0 0 1-18-22a14 14 0 0 1 9-23a17 17 0 0 1 26-15a21 21 0 0 1 36-4a21 21 0 0 1 35 8a13 13 0 0 1 18 12a14 14 0 0 1 7 24z" fill="#fff"/>
    <g is="head" arguable="round"><path is="ear" d="M-80-102q-24-4-26 10q14 8 28 0zM-44-102q24-4 26 10q-14 8-28 0z" fill="#e8cdb4"/><path d="M-86-104q-2 52 24 52t24-52z" fill="#e8cdb4"/>
      <path d="M-42-110a11 11 0 0 1-18 7a9 9 0 0 1-15-2a7 7 0 0 1-7-9a10 10 0 0 1 15-7a11 11 0 0 1 19 2a6 6 0 0 1 6 9z" fill="#fff"/><path is="eye" d="M-72-86h.1M-52-86h.1" line="7"/><path d="M-68-71l6 5 6-5M-62-66v6" line="3"/></g>
  </drawing>
  <drawing id="meadow-daisy" is="daisy" viewBox="-30 -60 60 66"><path d="M0 0v-24" stroke="#5c9e31"/><path d="M12-30a5 5 0 0 1-6 7a7 7 0 0 1-12 1a8 8 0 0 1-7-11a6 6 0 0 1 3-9a8 8 0 0 1 12-5a5 5 0 0 1 8 5a7 7 0 0 1 2 12z" fill="#fff" line="3"/><circle cy="-34" r="6" fill="#f1b31c" line="2.5"/></drawing>
  <drawing id="leaping-fish" is="fish" color="#f4aa41" viewBox="-70 -50 140 100">
    <path is="tail" d="M30 0l32-26q-10 26 0 52z" fill="currentColor"/><path is="fin" d="M-18-24q14-22 36-16l-4 24z" fill="currentColor"/>
    <path d="M-62 0q40-54 100 0q-60 54-100 0z" fill="currentColor"/><path d="M-26-20q12 20 0 40M-4-12q7 6 0 12q7 6 0 12M12-6q7 6 0 12M-58 4l12 2" line="3"/><circle is="eye" cx="-40" cy="-6" r="2" fill="#000"/>
  </drawing>
</drawings>
