<!-- What the farm, the beach and the campsite have in common. Animals face left. -->
<drawings>
  <drawing id="smiling-sun" is="sun" yes="pointed" viewBox="-100 -100 200 200">
    <path d="M0-84l15 28 27-17-1 32 32-1-17 27 28 15-28 15 17 27-32-1 1 32-27-17-15 28-15-28-27 17 1-32-32 1 17-27-28-15 28-15-17-27 32 1-1-32 27 17z" fill="#f4aa41"/>
    <circle r="52" fill="#fcea2b"/><path is="eye" d="M-28-6q8-12 16 0M12-6q8-12 16 0"/><path is="mouth" d="M-22 14q22 24 44 0"/>
  </drawing>
  <drawing id="puffy-cloud" is="cloud" viewBox="0 0 220 110">
    <path d="M36 98a27 27 0 0 1-2-54a36 36 0 0 1 58-16a38 38 0 0 1 68 12a30 30 0 1 1 18 58z" fill="#fff"/>
  </drawing>
  <drawing id="tuft" is="blade-of-grass" yes="soft pointed" viewBox="-30 -40 60 60">
    <path d="M-8 0q-2-12-12-18M0 0q-2-16 2-28M8 0q2-12 12-18" stroke="#5c9e31"/>
  </drawing>
  <drawing id="wellington" is="boot" no="pointed" viewBox="-40 -50 100 100">
    <path d="M-22-40h44v46q28 4 28 26h-72z" fill="currentColor"/><path d="M-22-29h44M-22 25h70" line="3"/>
  </drawing>
  <drawing id="sole-of-foot" is="foot" viewBox="-40 -110 80 120">
    <g is="toe" fill="#fadcbc" line="3">
      <circle cx="24" cy="-70" r="7"/><circle cx="13" cy="-79" r="8"/><circle cx="0" cy="-84" r="8"/><circle cx="-17" cy="-85" r="11"/>
    </g>
    <path d="M-24-66q20-18 48 0q8 20-4 46q0 22-18 22t-18-22q4-16-6-28q-6-10-2-18z" fill="#fadcbc"/>
  </drawing>
  <drawing id="sun-hat" is="straw-hat" yes="round" viewBox="-110 -110 220 220">
    <ellipse cy="-38" rx="92" ry="17" fill="#f4d27a"/><path d="M-48-42q0-56 48-56t48 56q-48 12-96 0z" fill="#f4d27a"/>
    <path d="M-47-57q47 12 94 0l1 15q-48 12-96 0z" fill="currentColor"/>
  </drawing>
  <drawing id="peaked-cap" is="cap" viewBox="-110 -110 220 220">
    <path d="M-56-24q0-54 56-54t56 54q-56-14-112 0z" fill="currentColor"/><path d="M0-32q60-18 96 6q-30 12-96-6z" fill="currentColor"/>
  </drawing>
  <drawing id="brown-owl" is="owl" viewBox="-70 -130 140 140">
    <path d="M-38-122l22 12h32l22-12q12 40 6 76q-6 44-44 44t-44-44q-6-36 6-76z" fill="#a57939"/>
    <ellipse cy="-34" rx="24" ry="28" fill="#f4dcae" stroke="none"/>
    <path is="wing" d="M-44-66q-14 36 12 54q14-30-12-54zM44-66q14 36-12 54q-14-30 12-54z" fill="#6a462f"/>
    <g is="eye">
      <circle cx="-18" cy="-84" r="17" fill="#fff"/><circle cx="18" cy="-84" r="17" fill="#fff"/><path d="M-16-84h.1M16-84h.1" line="13"/>
    </g>
    <path is="beak" d="M-7-70h14l-7 15z" fill="#f1b31c" line="3"/><path d="M-12-40l4 5 4-5M4-40l4 5 4-5M-4-26l4 5 4-5" line="2.5"/>
    <path d="M-16-3v5M16-3v5" tube="11" stroke="#f1b31c"/>
  </drawing>
  <drawing id="bulrushes" is="reed" yes="pointed" viewBox="-60 -170 120 175">
    <path d="M-6 0q-14-60-44-90q12 50 30 90zM8 0q14-50 44-76q-12 44-30 76z" fill="#5c9e31"/><path d="M-2 0q-4-80-16-160M4 0q4-60 18-136"/>
    <path d="M-11-108l-5-36M15-88l5-32" tube="17" stroke="#8a5a36"/>
  </drawing>
  <drawing id="woolly-sheep" is="sheep" viewBox="-110 -140 210 150">
    <path is="leg" d="M-36-40v36M-14-40v36M32-40v36M54-40v36" tube="13" stroke="#6b6b6b"/>
    <path is="wool" d="M75-64a14 14 0 0 1-15 19a23 23 0 0 1-37 12a22 22 0 0 1-38-2a14 14 0 0 1-23-9a16 16 0 0 1-18-22a14 14 0 0 1 9-23a17 17 0 0 1 26-15a21 21 0 0 1 36-4a21 21 0 0 1 35 8a13 13 0 0 1 18 12a14 14 0 0 1 7 24z" fill="#fff"/>
    <g is="head" arguable="round">
      <path is="ear" d="M-80-102q-24-4-26 10q14 8 28 0zM-44-102q24-4 26 10q-14 8-28 0z" fill="#e8cdb4"/>
      <path d="M-86-104q-2 52 24 52t24-52z" fill="#e8cdb4"/>
      <path d="M-42-110a11 11 0 0 1-18 7a9 9 0 0 1-15-2a7 7 0 0 1-7-9a10 10 0 0 1 15-7a11 11 0 0 1 19 2a6 6 0 0 1 6 9z" fill="#fff"/>
      <path is="eye" d="M-72-86h.1M-52-86h.1" line="7"/><path d="M-68-71l6 5 6-5M-62-66v6" line="3"/>
    </g>
  </drawing>
  <drawing id="meadow-daisy" is="daisy" viewBox="-30 -60 60 66">
    <path d="M0 0v-24" stroke="#5c9e31"/>
    <path d="M14-33a7 7 0 0 1-8 10a8 8 0 0 1-14-2a6 6 0 0 1-6-9a8 8 0 0 1 5-13a6 6 0 0 1 10-3a8 8 0 0 1 11 7a6 6 0 0 1 2 10z" fill="#fff" line="2.5"/>
    <circle cy="-36" r="6" fill="#f1b31c" stroke="none"/>
  </drawing>
  <drawing id="leaping-fish" is="fish" color="#f4aa41" viewBox="-70 -50 140 100">
    <path is="tail" d="M30 0l32-26q-10 26 0 52z" fill="currentColor"/><path is="fin" d="M-18-24q14-22 36-16l-4 24z" fill="currentColor"/>
    <path d="M-62 0q40-54 100 0q-60 54-100 0z" fill="currentColor"/>
    <path d="M-26-20q12 20 0 40M-4-12q7 6 0 12q7 6 0 12M12-6q7 6 0 12M-58 4l12 2" line="3"/><circle is="eye" cx="-40" cy="-6" r="2" fill="#000"/>
  </drawing>
</drawings>
