<!-- Faces and hair to combine, drawn round the middle of the head and turned a little to the right. `color` is the hair. -->
<drawings>
  <drawing id="turned-head" is="" viewBox="-90 -90 180 180">
    <ellipse rx="52" ry="54" fill="#fadcbc"/>
    <path is="ear" d="M-44-4a13 13 0 1 0 0 22" fill="#fadcbc"/>
    <g fill="#ea5a47" stroke="none"><circle cx="-18" cy="22" r="10" opacity=".3"/><circle cx="41" cy="18" r="7" opacity=".3"/></g>
    <path is="nose" d="M16 8q14 8 0 13" line="3.5"/>
  </drawing>
  <drawing id="face-smiling" is="face" art="turned-head" viewBox="-90 -90 180 180">
    <circle is="eye" cx="-4" cy="1" r="3.5" fill="#000"/><circle is="eye" cx="32" cy="0" r="3.5" fill="#000"/>
    <path is="mouth" d="M-4 31q14 14 30 1"/>
  </drawing>
  <drawing id="face-laughing" is="face" art="turned-head" viewBox="-90 -90 180 180">
    <circle is="eye" cx="-4" cy="1" r="3.5" fill="#000"/><circle is="eye" cx="32" cy="0" r="3.5" fill="#000"/>
    <path is="mouth" d="M-6 28q16 5 32 1q-3 17-16 17t-16-18z" fill="#d22f27"/>
  </drawing>
  <drawing id="face-gasping" is="face" art="turned-head" viewBox="-90 -90 180 180">
    <g is="eye"><circle cx="-5" cy="-1" r="10" fill="#fff" line="3"/><circle cx="-2" cy="-3" r="2.5" fill="#000"/></g>
    <g is="eye"><circle cx="33" cy="-2" r="10" fill="#fff" line="3"/><circle cx="36" cy="-4" r="2.5" fill="#000"/></g>
    <ellipse is="mouth" cx="12" cy="37" rx="8" ry="9" fill="#d22f27"/>
  </drawing>
  <drawing id="face-dozing" is="face" art="turned-head" viewBox="-90 -90 180 180">
    <path is="eye" d="M-14 1q9 9 18 0"/><path is="eye" d="M24 0q9 9 17 0"/>
    <ellipse is="mouth" cx="12" cy="35" rx="6" ry="5" fill="#d22f27"/>
  </drawing>
  <drawing id="hair-tousled" is="hair" viewBox="-90 -90 180 180">
    <path d="M-52-4q-14-36 12-50l-6-14 22 4 6-14 16 12 16-10 6 14q42 4 33 46q-10-4-16-16q-14 12-28 4q-16 10-36 4q0 16-12 22z" fill="currentColor"/>
  </drawing>
  <drawing id="hair-bob" is="hair" viewBox="-90 -90 180 180">
    <path d="M54-12q2-52-54-52q-64 0-64 66q0 30-8 46q26 14 42-4q-10-30 0-62q40 4 62-14q6 14 22 20z" fill="currentColor"/>
  </drawing>
  <drawing id="hair-curls" is="hair" viewBox="-90 -90 180 180">
    <path d="M-52-2a16 16 0 0 1-10-28a19 19 0 0 1 16-28a20 20 0 0 1 30-14a20 20 0 0 1 30 0a19 19 0 0 1 28 14a18 18 0 0 1 14 28a12 12 0 0 1-20 4q-12 8-22-2q-12 10-22 2q-8 8-20 6q2 16-12 18z" fill="currentColor"/>
  </drawing>
  <drawing id="hair-tied" is="hair" viewBox="-120 -90 220 180">
    <path is="ponytail" d="M-42-44q-54-28-56 28q0 30-12 48q50-2 52-56z" fill="currentColor"/>
    <path d="M53-12q0-50-53-50q-58 0-54 58l14 2q10-8 12-20q36 2 58-16q6 18 23 26z" fill="currentColor"/>
  </drawing>
  <drawing id="hair-sparse" is="hair" viewBox="-90 -90 180 180">
    <path d="M-52-4q-18-12-6-24q-2-18 16-16q18 2 12 18q6 16-10 22z" fill="currentColor"/>
  </drawing>
  <drawing id="town-pigeon" is="pigeon" viewBox="0 0 150 130">
    <path is="foot" d="M68 100v22h-12M86 100l4 22h-12" stroke="#ea5a47" line="5"/>
    <path is="tail" d="M104 66l40-4-4 24-36 6z" fill="#6b7684"/>
    <path d="M22 30q2-22 22-22q22 2 22 34q40 4 54 36q-14 28-50 28q-50-4-44-62z" fill="#aab4c2"/>
    <path d="M27 48q20 8 38-4l-4 16q-16 8-33 2z" fill="#5fb3a1" stroke="none"/>
    <path is="wing" d="M56 64q34-12 62 16q-44 22-62-16z" fill="#8793a3"/>
    <path is="beak" d="M23 24l-16 10 18 4z" fill="#f4aa41" line="3"/><circle is="eye" cx="39" cy="26" r="2.5" fill="#000"/>
  </drawing>
  <drawing id="town-cloud" is="cloud" viewBox="0 0 200 100">
    <path d="M30 90q-28-4-22-26q6-18 28-14q2-34 38-30q18-20 46-6q16 8 18 26q26-8 34 14q26 4 20 24q-4 12-22 12z" fill="#fff"/>
  </drawing>
</drawings>
