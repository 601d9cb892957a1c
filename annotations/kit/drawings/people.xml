<!-- Heads are drawn round their middle. `color` is the hair; recolour #fadcbc for the skin. -->
<drawings>
  <drawing id="ears" is="" viewBox="-90 -90 180 180">
    <circle is="ear" cx="-54" cy="6" r="13" fill="#fadcbc"/>
    <circle is="ear" cx="54" cy="6" r="13" fill="#fadcbc"/>
  </drawing>
  <drawing id="face" viewBox="-90 -90 180 180">
    <ellipse rx="54" ry="55" fill="#fadcbc"/>
    <g fill="#ea5a47" stroke="none"><circle cx="-33" cy="20" r="10" opacity=".3"/><circle cx="33" cy="20" r="10" opacity=".3"/></g>
    <circle is="eye" cx="-20" cy="1" r="4" fill="#000"/>
    <circle is="eye" cx="20" cy="1" r="4" fill="#000"/>
    <path is="nose" d="M-6 14q6 7 12 0"/>
    <path is="mouth" d="M-16 29q16 5 32 0q-3 16-16 16t-16-16z" fill="#d22f27"/>
  </drawing>
  <drawing id="head-short" is="head" viewBox="-90 -90 180 180">
    <g art="ears"/><g art="face" is="face"/>
    <path is="hair" d="M-54 0q-16-52 26-62l2-12 14 9q74-12 66 65q-10-10-14-28q-18 12-34 2q-20 12-44-2q-4 18-16 28z" fill="currentColor"/>
  </drawing>
  <drawing id="head-curly" is="head" viewBox="-90 -90 180 180">
    <g art="ears"/><g art="face" is="face"/>
    <path is="hair" d="M-53-2a17 17 0 0 1-9-30a19 19 0 0 1 19-28a21 21 0 0 1 30-14a20 20 0 0 1 28 0a21 21 0 0 1 28 14a19 19 0 0 1 19 28a17 17 0 0 1-9 30q-10-8-11-22q-14 4-22-8q-10 9-20 1q-10 8-20-1q-8 12-22 8q-1 14-11 22z" fill="currentColor"/>
  </drawing>
  <drawing id="head-bunches" is="head" viewBox="-110 -100 220 200">
    <path is="hair" id="bunches" d="M-48-32q-50-22-50 52q38 0 50-36zM48-32q50-22 50 52q-38 0-50-36z" fill="currentColor"/>
    <g art="ears"/><g art="face" is="face"/>
    <path joins="bunches" d="M-55 0q-6-64 55-64t55 64q-40-8-55-38q-15 30-55 38z" fill="currentColor"/>
  </drawing>
  <drawing id="head-long" is="head" viewBox="-90 -90 180 180">
    <path is="hair" id="long" d="M-62-6q0-60 62-60t62 60q0 40 12 66q-24 16-50-14h-48q-26 30-50 14q12-26 12-66z" fill="currentColor"/>
    <g art="face" is="face"/>
    <path joins="long" d="M-57 4q-6-66 57-66t57 66q-26-14-36-40q-28 28-78 40z" fill="currentColor" stroke="none"/>
    <path joins="long" d="M54 3q-23-13-33-39q-28 28-75 39"/>
  </drawing>
  <drawing id="head-bun" is="head" viewBox="-100 -110 200 200">
    <circle is="hair" id="bun" cy="-74" r="24" fill="currentColor"/>
    <g art="ears"/><g art="face" is="face"/>
    <path joins="bun" d="M-55-2q-4-60 55-60t55 60q-36-8-55-34q-19 26-55 34z" fill="currentColor"/>
  </drawing>
  <drawing id="head-bald" is="head" viewBox="-90 -90 180 180">
    <g art="ears"/><g art="face" is="face"/>
  </drawing>
  <drawing id="spectacles" is="glasses" viewBox="-90 -90 180 180">
    <path d="M-37 1a16 16 0 1 0 0-.1M5 1a16 16 0 1 0 0-.1M-5 0h10M-37 0l-17-4M37 0l17-4"/>
  </drawing>
  <!-- Drawn round the wrist, with the fingers up. -->
  <drawing id="hand" viewBox="-36 -56 72 72">
    <path d="M-12 2q-6-6-13-18q0-10 10-3q-4-24 15-24t18 20q0 16-6 25z" fill="#fadcbc"/>
    <path d="M-3-42v12M7-41v11" line="2.5"/>
  </drawing>
  <!-- Drawn round the ankle, with the toe to the right. `color` is the upper. -->
  <drawing id="shoe" viewBox="-30 -30 90 90">
    <path d="M-19-4h36q6 10 20 13t14 21h-72q-2-18 2-34z" fill="currentColor"/>
    <path d="M-21 24h72v9h-72z" fill="#fff"/>
    <path d="M18 2l-7 7M27 7l-6 7" line="3"/>
  </drawing>
</drawings>
