<drawings>
  <drawing id="apple" art="🍎">
    <ellipse zone="leaf" cx="47" cy="20.5" rx="9" ry="4" transform="rotate(18 47 20.5)"/>
    <path zone="stem" d="M28 8h9v14h-9z"/>
  </drawing>
  <drawing id="teapot" art="🫖" recolour="#d0cfce:#ffa7c0">
    <path zone="lid" d="M20 14h28v14H20z"/><path zone="handle" no="wood" d="M53 28h16v24H53z"/><path zone="spout" d="M2 28h14v22H2z"/>
  </drawing>
  <drawing id="radio" viewBox="0 0 160 160">
    <path is="aerial" d="M40 70l70-36"/><circle cx="112" cy="33" r="4" fill="#000"/>
    <rect x="5" y="70" width="150" height="86" rx="18" fill="#e27022"/><circle cx="48" cy="113" r="29" fill="#fdf0cf"/>
    <path d="M28 102h40M24 113h48M28 124h40" line="3"/><path d="M92 86h48v22H92zM108 86v14" fill="#fff"/>
    <g is="knob" no="wood" fill="#fcea2b"><circle cx="102" cy="132" r="9"/><circle cx="130" cy="132" r="9"/></g>
  </drawing>
  <drawing id="jam" is="jar" viewBox="0 0 120 120">
    <rect x="20" y="22" width="80" height="94" rx="16" fill="#f2fbff"/>
    <path is="jam" d="M20 44h80v56q0 16-16 16H36q-16 0-16-16z" fill="#d22f27"/>
    <g is="label"><rect x="36" y="60" width="48" height="38" rx="6" fill="#fff"/><path d="M46 73h28M46 85h18" line="3"/></g>
    <rect is="lid" x="24" y="5" width="72" height="19" rx="5" fill="#f1b31c"/>
  </drawing>
  <drawing id="milk" is="carton" viewBox="0 0 140 140">
    <g is="milk"><path d="M40 40l10-24h40l10 24v95H40z" fill="#fff"/><path d="M50 6h40v10H50zM40 40h60v22H40z" fill="#61b2e4"/>
    <path d="M70 76q26 36 0 40q-26-4 0-40z" fill="#bfe6fa" line="3"/></g>
  </drawing>
  <drawing id="ketchup" is="bottle" no="fragile" viewBox="0 0 140 140">
    <path is="ketchup" d="M60 24h20q2 22 18 40v62q0 9-9 9H51q-9 0-9-9V64q16-18 18-40z" fill="#d22f27"/>
    <path is="bottle-top" d="M58 6h24v18H58z" fill="#fff"/><g is="label"><path d="M42 74h56v40H42z" fill="#fff"/><circle cx="70" cy="95" r="11" fill="#ea5a47" line="3"/></g>
  </drawing>
  <drawing id="bottle" viewBox="0 0 150 150">
    <path is="cork" d="M67 4h16v18H67z" fill="#c98f4e"/>
    <path d="M64 20h22v34q18 10 18 30v54q0 8-8 8H54q-8 0-8-8V84q0-20 18-30z" fill="#e6f5dc"/>
    <path is="oil" d="M46 86h58v52q0 8-8 8H54q-8 0-8-8z" fill="#d9d23a"/><path d="M57 98v32" stroke="#fff"/>
  </drawing>
  <drawing id="ladle" no="wood" viewBox="0 0 150 150">
    <path is="handle" no="wood" d="M90 116V14q0-10-9-8" tube="11" stroke="#d0cfce"/><path d="M36 114h60q0 32-30 32t-30-32z" fill="#d0cfce"/>
  </drawing>
  <drawing id="whisk" viewBox="0 0 140 140">
    <path d="M70 58q-56 76 0 78q56-2 0-78q-24 76 0 78q24-2 0-78" line="3"/><path is="handle" no="wood" d="M70 10v46" tube="15" stroke="#ea5a47"/>
  </drawing>
  <drawing id="oven-glove" viewBox="0 0 140 140">
    <circle cx="72" cy="12" r="8"/><path d="M46 34h54q20 100-22 101q-28 0-32-36q-26 6-22-14q4-12 20-20z" fill="#5c9e31"/><path d="M44 20h58v18H44z" fill="#fff"/>
    <path d="M62 60v.1M86 68v.1M68 88v.1M90 98v.1M74 116v.1" stroke="#fff" line="9"/>
  </drawing>
  <drawing id="kettle" viewBox="0 0 130 130">
    <path is="handle" no="wood" d="M36 58q-4-46 34-46t34 46" tube="12" stroke="#3f3f3f"/>
    <path is="spout" d="M32 100L6 62l12-8 24 22z" fill="#f1b31c"/>
    <path d="M22 124q-4-74 48-74t48 74z" fill="#f1b31c"/><g is="lid"><circle cx="70" cy="43" r="7" fill="#3f3f3f"/><path d="M46 58q24-16 48 0q-24 8-48 0z" fill="#fff"/></g>
  </drawing>
  <drawing id="toaster" viewBox="0 0 150 150">
    <path d="M22 138h18v8H22zM100 138h18v8h-18zM132 92h14v10h-14z" fill="#3f3f3f"/>
    <path d="M8 138V92q0-24 24-24h76q24 0 24 24v46z" fill="#d0cfce"/><path d="M34 78h72" line="7"/><path d="M22 98v24" stroke="#fff" line="6"/><circle is="knob" no="wood" cx="104" cy="116" r="9" fill="#ea5a47"/>
  </drawing>
  <drawing id="toast" viewBox="0 0 100 100">
    <path d="M14 94V42Q-2 8 50 6t36 36v52z" fill="#c98f4e"/><path d="M24 84V39Q12 17 50 16t26 23v45z" fill="#f6d9a0" stroke="none"/>
  </drawing>
  <drawing id="cup" viewBox="0 0 120 120">
    <ellipse is="saucer" cx="58" cy="102" rx="54" ry="13" fill="#fff"/><path is="handle" no="wood" d="M90 60q24-4 20 12t-26 14" tube="10" stroke="#ea5a47"/>
    <path d="M20 50h74q0 52-37 52T20 50z" fill="#ea5a47"/><ellipse is="coffee" also="tea" cx="57" cy="50" rx="37" ry="11" fill="#6a462f"/>
  </drawing>
  <drawing id="fork" viewBox="0 0 130 130">
    <path d="M48 6v28q0 12 12 16v70q5 8 10 0V50q12-4 12-16V6h-7v26h-6V6h-8v26h-6V6z" fill="#d0cfce" line="3"/>
  </drawing>
  <drawing id="spoon" no="wood" viewBox="0 0 130 130">
    <path d="M65 46v74" tube="12" stroke="#d0cfce"/><ellipse cx="65" cy="30" rx="18" ry="25" fill="#d0cfce"/>
  </drawing>
  <drawing id="broom" viewBox="0 0 300 300">
    <path is="handle" yes="wood" d="M150 10v210" tube="16" stroke="#c98f4e"/>
    <path is="bristles" d="M128 214h44q22 36 28 80H100q6-44 28-80z" fill="#f1b31c"/><path d="M126 294l8-40M150 294v-40M174 294l-8-40" line="3"/><path d="M124 228h52" tube="13" stroke="#ea5a47"/>
  </drawing>
  <drawing id="goldfish" art="🐟" recolour="#92d3f5:#f4aa41">
    <circle is="eye" cx="55" cy="35" r="1" fill="#000"/><path zone="tail" d="M4 20h16v32H4z"/>
  </drawing>
  <drawing id="penguin" viewBox="0 0 220 220">
    <path is="wing" d="M58 96q-34 30-36 70q30-10 44-36zM162 96q30-10 44-46q6 50-44 82z" fill="#3f3f3f"/>
    <path d="M110 8q46 0 50 66q28 130-50 130T60 74q4-66 50-66z" fill="#3f3f3f"/>
    <path d="M110 48q-14-26-30-6q-8 20 2 44q-30 108 28 108t28-108q10-24 2-44q-16-20-30 6z" fill="#fff" stroke="none"/>
    <path is="foot" d="M66 214q4-22 36-16v16zM154 214q-4-22-36-16v16z" fill="#f4aa41"/>
    <circle is="eye" cx="94" cy="53" r="3" fill="#000"/><circle is="eye" cx="126" cy="53" r="3" fill="#000"/><path is="beak" d="M98 64h24l-12 16z" fill="#f4aa41"/>
    <g is="scarf"><path d="M126 98l8 54h22l-8-58z" fill="#ea5a47"/><path d="M62 86q48 20 96 0" tube="20" stroke="#ea5a47"/></g>
  </drawing>
  <drawing id="octopus" viewBox="0 0 260 260">
    <path is="tentacle" d="M90 220q-60 10-60-34q0-20 16-18M170 220q64 4 66-56M110 220v26M150 220v26" tube="22" stroke="#b399c8"/>
    <path d="M130 96q60 0 58 66q-2 34-16 50l8 30H80l8-30q-14-16-16-50q-2-66 58-66z" fill="#b399c8"/>
    <g is="eye"><circle cx="108" cy="158" r="14" fill="#fff"/><circle cx="111" cy="159" r="4" fill="#000"/></g>
    <g is="eye"><circle cx="152" cy="158" r="14" fill="#fff"/><circle cx="155" cy="159" r="4" fill="#000"/></g>
    <path is="mouth" d="M114 186q16 14 32 0"/>
  </drawing>
  <drawing id="hen" viewBox="0 0 200 200">
    <path is="crest.rooster" d="M34 34q-8-24 10-18q6-18 18-2q18-6 10 20z" fill="#ea5a47"/>
    <path is="tail" d="M140 110q4-50 26-54q10 4 6 16q18-6 18 12q10 14-14 50z" fill="#a57939"/>
    <path d="M52 28q30 0 32 40q6 36 56 32q44 0 40 36q-10 58-84 58q-70-4-70-76q0-90 26-90z" fill="#fff"/>
    <path is="wing" d="M76 124q40-14 70 4q-12 40-46 34q-26-8-24-38z" fill="#fdf0cf"/><path d="M30 68q-14 26 2 24q12-4 4-24z" fill="#ea5a47"/>
    <path is="beak" d="M32 50l-24 12 22 8z" fill="#f1b31c"/><circle is="eye" cx="50" cy="52" r="3" fill="#000"/>
  </drawing>
</drawings>
