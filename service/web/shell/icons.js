/** Small pictures: line icons for buttons, and OpenMoji drawings for warmth. Both are only decoration. */

import { h, svg } from "./dom.js";

const PATHS = {
  back: "M14.5 5l-7 7 7 7",
  next: "M9.5 5l7 7-7 7",
  tick: "M4.5 13l5 5 10-11.5",
  cross: "M6 6l12 12M18 6L6 18",
  ask: "M8 8.5a4 4 0 1 1 6.2 3.3c-1.4.9-2.2 1.5-2.2 3.2M12 19.5v.1",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM12 9.7a3.3 3.3 0 1 0 0 6.6 3.3 3.3 0 0 0 0-6.6",
  picture: "M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 4M16 9v.1",
  undo: "M8 4L3.5 8.5 8 13M4 8.5h10.5a5.5 5.5 0 0 1 0 11H9",
  turn: "M16 4l4.5 4.5L16 13M20 8.5H9.5a5.5 5.5 0 0 0 0 11H15",
  play: "M7 4.5v15L19.5 12z",
  pause: "M8 5v14M16 5v14",
  skip: "M5 5v14l10-7zM19 5v14",
  edit: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  download: "M12 4v11M7 10.5l5 5 5-5M4 20h16",
  upload: "M12 16V5M7 9.5l5-5 5 5M4 20h16",
  phone: "M7 2.5h10v19H7zM11.5 18h1",
  eye: "M2 12q10-13 20 0-10 13-20 0M12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
  move: "M12 3v18M3 12h18M9.5 5.5L12 3l2.5 2.5M9.5 18.5L12 21l2.5-2.5M5.5 9.5L3 12l2.5 2.5M18.5 9.5L21 12l-2.5 2.5",
  menu: "M4 6h16M4 12h16M4 18h16",
  vote: "M8 13V5M12 11V3M16 11V4.5M20 8v7a6.5 6.5 0 0 1-12 3.5L4 13",
  sound: "M4 9.5h3.5L12 5v14l-4.5-4.5H4zM16 9q2 3 0 6M19 6.5q4 5.5 0 11",
};

export function icon(name) {
  return svg("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: PATHS[name] }));
}

/** An OpenMoji drawing by its code, such as "1F3C6". */
export function art(code) {
  return h("img.art", { src: `/art/${code}.svg`, alt: "", width: 72, height: 72 });
}
