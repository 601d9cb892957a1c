<!-- OpenMoji's animals, given eyes and parts. -->
<drawings>
  <drawing id="cat" art="🐈">
    <circle is="eye" cx="8.5" cy="27" r=".6" fill="#000" line="3"/>
    <path zone="tail" d="M56 10h16v19h-13z"/>
    <path zone="ear" d="M6 16h14v7h-14z"/>
    <path zone="paw" d="M8 49h58v14h-58z"/>
  </drawing>
  <drawing id="dog" art="🐕">
    <circle is="eye" cx="15" cy="21" r=".6" fill="#000" line="3"/>
    <path is="collar" d="M15.5 31l11-5" tube="3" stroke="#ea5a47"/>
    <path zone="tail" d="M50 6h20v24h-16z"/>
    <path zone="ear" d="M14 8h12v9h-12z"/>
    <path zone="paw" d="M10 52h56v14h-56z"/>
  </drawing>
  <drawing id="mouse" art="🐁">
    <circle is="eye" cx="15" cy="32" r=".8" fill="#000" line="3"/>
    <path zone="tail" d="M10 53h44l8-14h8v30h-60z"/>
    <circle zone="ear" cx="25" cy="24" r="7"/>
  </drawing>
  <drawing id="bird" art="🐦">
    <circle is="eye" cx="52" cy="22" r="1" fill="#fff" stroke="none"/>
    <path zone="beak" d="M57 18h10v10h-10z"/>
    <path zone="wing" d="M18 44l24-16 6 6-10 12z"/>
  </drawing>
</drawings>
