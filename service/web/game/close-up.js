/** One spot of a picture, enlarged. */

import { api } from "../shell/api.js";
import { svg } from "../shell/dom.js";
import { pathOf } from "../shell/geometry.js";
import { image } from "./board.js";

/** How far the view reaches from the token, in its radii: as a rule, and at most to take in an outline. */
const REACH = { usual: 3.6, furthest: 7 };

/** @type {Map<string, Promise<number[][][]>>} Rings by their address, since screens are redrawn often. */
const outlines = new Map();

/**
 * A ring shows where the token lies. `outline` is the address of what it was taken for.
 * @param {any} picture @param {{ xy: number[], radius: number }} place
 */
export function closeUp(picture, { xy: [x, y], radius }, label, outline = null) {
  const [width, height] = picture.size;
  const shapes = ["shade", "thing"].map((kind) => svg(`path.${kind}`));
  const view = svg(
    "svg.close-up",
    { role: "img", "aria-label": label },
    image(picture),
    outline && shapes,
    ["shade", "ring"].map((kind) => svg(`circle.${kind}`, { cx: x, cy: y, r: radius * 1.15 })),
  );

  function frame(reach) {
    const span = Math.min(2 * reach, width, height);
    const from = (middle, most) => Math.min(Math.max(middle - span / 2, 0), most - span);
    view.setAttribute("viewBox", `${from(x, width)} ${from(y, height)} ${span} ${span}`);
  }

  /** @param {number[][][]} rings */
  function trace(rings) {
    for (const shape of shapes) shape.setAttribute("d", pathOf(rings));
    const furthest = Math.max(...rings.flat().map(([a, b]) => Math.max(Math.abs(a - x), Math.abs(b - y))));
    frame(Math.min(Math.max(furthest + radius / 2, REACH.usual * radius), REACH.furthest * radius));
  }

  frame(REACH.usual * radius);
  // An old round's thing may have left its board since, and the close-up does without.
  if (outline) ringsAt(outline).then(trace, () => outlines.delete(outline));
  return view;
}

/** @param {"/api/boards/{board_id}/outlines"} url */
function ringsAt(url) {
  if (!outlines.has(url)) outlines.set(url, api.get(url));
  return outlines.get(url);
}
