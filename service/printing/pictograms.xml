<pictograms>
  <g id="square"><path d="M66 14h60v112H66z" fill="#92d3f5"/><path d="M14 50h76v76H14z" fill="#1f66d0"/></g>
  <g id="noise">
    <put art="🔔" is="bell" at="70 124" h="106" turn="12"/>
    <path d="M28 30q-12 12-12 30M18 18Q4 34 4 56M116 44q10 14 6 32M126 32q14 20 9 46" line="5"/>
  </g>
  <g id="moves">
    <path d="M6 62h26M4 78h18M8 94h14" line="5"/>
    <path d="M32 98V78q0-8 12-10l12-26h40l18 26q22 2 22 16v14z" fill="#ea5a47"/>
    <path d="M62 50l-8 18h22V50zM84 50v18h20L92 50z" fill="#fff"/>
    <g fill="#3f3f3f"><circle cx="56" cy="100" r="14"/><circle cx="112" cy="100" r="14"/></g>
    <path d="M56 100v.1M112 100v.1" stroke="#fff" line="10"/>
  </g>
  <g id="wood">
    <path d="M66 42l6-24 18 2-4 22" fill="#a57939"/>
    <path d="M38 46l70-10q26 2 26 32t-20 32l-72 18z" fill="#a57939"/><path d="M76 60l38-6M84 78l36-6M76 96l24-5" stroke="#6a462f"/>
    <ellipse cx="40" cy="82" rx="32" ry="36" fill="#f6d9a0"/>
    <g stroke="#a57939"><ellipse cx="40" cy="82" rx="20" ry="23"/><ellipse cx="40" cy="82" rx="8" ry="10"/></g>
  </g>
  <g id="paper">
    <path d="M18 26l70-8 12 100-70 10z" fill="#fdf0cf"/>
    <path d="M44 12h54l26 26v84H44z" fill="#fff"/><path d="M98 12v26h26z" fill="#d0cfce"/>
    <path d="M58 56h52M58 72h52M58 88h52M58 104h30" stroke="#61b2e4"/>
  </g>
  <g id="fragile">
    <path d="M36 12h68q10 66-28 72v36l22 8H42l22-8V84Q26 78 36 12z" fill="#d5eefb"/>
    <path d="M78 12L64 32l16 10-14 22" line="5"/><path d="M114 30l18-6-6 20zM112 58l14 4-10 10z" fill="#d5eefb"/>
  </g>
  <g id="soft">
    <path d="M8 40q62 10 124 0q-12 40 0 80q-62-10-124 0q12-40 0-80z" fill="#ffa7c0"/><path d="M24 54l12 8M116 106l-12-8M24 106l12-8"/>
    <path d="M58 86Q50 24 118 10q6 62-60 76z" fill="#fff"/><path d="M48 98l52-66M72 66l20-2M84 52l-2-16" line="3"/>
  </g>
  <g id="pointed">
    <path d="M70 14l34 114H36z" fill="#f4aa41"/><path d="M70 14l11 37H59z" fill="#3f3f3f"/><path d="M50 14L36 8M90 14l14-6M48 30l-14 4M92 30l14 4" stroke="#d22f27" line="5"/>
  </g>
  <g id="round"><circle cx="70" cy="70" r="56" fill="#5c9e31"/><path d="M32 62q6-24 30-30" stroke="#fff" line="7"/></g>
  <g id="smells">
    <path d="M34 10q-2 26-18 52q-14 24 8 26q18 16 36 0q22-2 8-26Q52 36 50 10" fill="#fadcbc"/><path d="M26 80q6-6 11 1M58 80q-6-6-11 1" line="5"/>
    <path d="M86 62q-8-10 0-20t0-20M104 58q-8-10 0-20t0-20M122 62q-8-10 0-20t0-20" stroke="#8967aa" line="5"/>
    <path d="M88 86a13 13 0 1 1 26 0a13 13 0 1 1 8 25a13 13 0 1 1-21 15a13 13 0 1 1-21-15a13 13 0 1 1 8-25z" fill="#ffa7c0"/><circle cx="101" cy="104" r="9" fill="#fcea2b"/>
  </g>
  <g id="liquid"><path d="M70 8q42 54 42 82a42 42 0 0 1-84 0q0-28 42-82z" fill="#61b2e4"/><path d="M44 92q2 18 18 24" stroke="#fff" line="6"/></g>
  <g id="edible">
    <circle cx="70" cy="70" r="44" fill="#fff"/><put art="🍎" is="apple" at="70 96" h="56"/>
    <path d="M13 116V56M5 26v20q0 10 8 10t8-10V26M13 26v22M126 116V26q12 14 8 50h-8" line="4.5"/>
  </g>
  <g id="hard">
    <path d="M10 128l8-36 30-18 40 6 20 22 4 26z" fill="#9b9b9a"/><path d="M48 74l6 26 54 2M54 100l-16 28"/>
    <path d="M70 34l58 22" tube="14" stroke="#c98f4e"/><path d="M62 6l26 10-20 50-26-10z" fill="#3f3f3f"/><path d="M32 66L18 62M34 52l-8-10" stroke="#d22f27" line="5"/>
  </g>
</pictograms>
