/** A board with marks on it. A verdict shows as a shape and a sign as well as a colour. */

import { h, pointIn, svg, uniqueId } from "../shell/dom.js";
import { ARROWS, within } from "../shell/geometry.js";
import { icon } from "../shell/icons.js";
import { t } from "../shell/strings.js";
import { paintOf } from "../shell/terms.js";

const SIGNS = { valid: "tick", invalid: "cross", ask: "ask" };
/** Marks are small on a phone, so a tap this near to one, in screen pixels, is meant for it. */
const NEAR_MISS = 28;
/** In token radii. */
const SPOTLIGHT = 2.4;
/** A share of the picture's width, and about one token radius. */
const KEY_STEP = 0.025;

export function verdictBadge(verdict) {
  return h(
    `span.badge.${verdict}`,
    { role: "img", "aria-label": t(`verdict.${verdict}`) },
    icon(SIGNS[verdict]),
  );
}

/**
 * `picture` is `{ src, size }`, and all coordinates are its pixels. `crop` is the `[x, y, width, height]` to
 * show. A mark is `{ id, xy, radius, label, verdict?, caption?, onPick? }`, and stays secret while it has no
 * verdict. `lit` is a mark to put in the spotlight. `onSpot(xy)` makes the whole picture a place to tap,
 * and the keyboard then starts from `cursor`.
 */
export function boardView({
  picture,
  label,
  colour = null,
  crop = null,
  marks = [],
  lit = null,
  onSpot = null,
  cursor = null,
}) {
  const [left, top, width, height] = crop ?? [0, 0, ...picture.size];
  const percent = ([x, y]) => ({
    left: `${(100 * (x - left)) / width}%`,
    top: `${(100 * (y - top)) / height}%`,
  });
  const drawing = svg(
    "svg.picture",
    { viewBox: `${left} ${top} ${width} ${height}`, role: "img", "aria-label": label },
    image(picture),
    lit && spotlight(lit, picture.size),
  );

  function tapped(event) {
    if (event.detail === 0 || event.target.closest(".cursor")) return;
    const [x, y] = pointIn(drawing, event);
    if (onSpot) return onSpot(within(picture.size, [x, y]));
    const distance = (mark) =>
      (Math.hypot(mark.xy[0] - x, mark.xy[1] - y) * drawing.getBoundingClientRect().width) / width;
    const [nearest] = marks.filter((mark) => mark.onPick).sort((a, b) => distance(a) - distance(b));
    if (nearest && (event.target.closest(".mark") || distance(nearest) < NEAR_MISS)) nearest.onPick();
  }

  function markView(mark) {
    const style = { ...percent(mark.xy), "--across": `${(200 * mark.radius) / width}%` };
    const sign = mark.verdict && verdictBadge(mark.verdict);
    const caption = mark.caption && h("span.caption", mark.caption);
    const kind = `mark.${mark.verdict ?? "secret"}`;
    if (!mark.onPick || onSpot) return h(`span.${kind}`, { style, "aria-hidden": true }, sign, caption);
    const name = mark.verdict ? `${mark.label}: ${t(`verdict.${mark.verdict}`)}` : mark.label;
    const attributes = { type: "button", id: `mark-${mark.id}`, style, "aria-label": name };
    // Targets overlap where tokens lie close, so a tap goes on to the board, which picks the nearest.
    const onclick = (event) => event.detail === 0 && mark.onPick();
    return h(`button.${kind}`, { ...attributes, onclick }, sign, caption);
  }

  return h(
    ".board",
    { class: onSpot && "aiming", style: { "--paint": paintOf(colour), "--aspect": width / height } },
    h(
      ".face-up",
      { onclick: tapped },
      drawing,
      marks.map(markView),
      onSpot && cursorView(picture.size, cursor, percent, onSpot),
    ),
  );
}

export function image({ src, size: [width, height] }) {
  return svg("image", { href: src, width, height, preserveAspectRatio: "none" });
}

function spotlight({ xy: [cx, cy], radius }, [width, height]) {
  const id = uniqueId("spotlight");
  const beam = { cx, cy, r: radius * SPOTLIGHT };
  return [
    svg("mask", { id }, svg("rect", { width, height, fill: "white" }), svg("circle", beam)),
    svg("rect.dusk", { width, height, mask: `url(#${id})` }),
    svg("circle.beam", beam),
  ];
}

/** Choosing a spot without a pointer: arrow keys, then Enter. */
function cursorView(size, start, percent, onSpot) {
  let xy = start ?? size.map((length) => length / 2);
  const onkeydown = (event) => {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    xy = within(
      size,
      xy.map((value, axis) => value + arrow[axis] * KEY_STEP * size[0]),
    );
    Object.assign(event.currentTarget.style, percent(xy));
  };
  const attributes = { type: "button", id: "cursor", style: percent(xy), "aria-label": t("board.cursor") };
  return h("button.cursor", { ...attributes, onkeydown, onclick: () => onSpot(xy) }, icon("plus"));
}
