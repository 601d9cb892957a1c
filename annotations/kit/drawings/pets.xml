<drawings>
  <drawing id="mouse" art="🐁">
    <circle is="eye" cx="15" cy="32" r=".8" fill="#000" line="3"/>
    <path zone="tail" d="M10 53h44l8-14h8v30h-60z"/>
    <circle zone="ear" cx="25" cy="24" r="7"/>
  </drawing>
  <drawing id="sitting-cat" is="cat" viewBox="0 0 240 240">
    <path is="tail" d="M70 216q-56 4-52-44q2-26 16-40" tube="20" stroke="#f4aa41"/>
    <path d="M56 232q-16-96 62-122h50q14 60 0 122z" fill="#f4aa41"/>
    <path d="M66 168l24 8M76 144l22 12M62 194l22 2" stroke="#e27022" line="8"/>
    <path is="paw" d="M104 232q0-22 30-18q12-8 24-2q24 0 24 20zM140 216v16" fill="#fff"/>
    <path d="M160 146l56-12" tube="26" stroke="#f4aa41"/><circle is="paw" cx="220" cy="132" r="15" fill="#fff"/>
    <path is="ear" d="M100 66l2-50 40 26zM190 66l-2-50-40 26z" fill="#f4aa41"/>
    <ellipse cx="145" cy="80" rx="54" ry="45" fill="#f4aa41"/><path d="M135 38v14M149 37v16" stroke="#e27022" line="6"/>
    <circle is="eye" cx="134" cy="74" r="4" fill="#000"/><circle is="eye" cx="172" cy="74" r="4" fill="#000"/>
    <path is="tongue" d="M154 102q14 22 18-2z" fill="#ffa7c0" line="3"/><path d="M150 86h10l-5 6zM138 98q10 8 17-6q6 14 17 6" fill="#f4aa41" line="3"/>
    <path is="whisker" d="M116 88l-34-4M116 98l-30 8M186 88l28-6M186 96l26 6" line="2.5"/>
  </drawing>
</drawings>
