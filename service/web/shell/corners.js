/** Four corners to drag onto a board in a photo, by finger, mouse or arrow keys. */

import { h, pointIn, svg } from "./dom.js";
import { ARROWS, within } from "./geometry.js";
import { openPicture } from "./picture.js";
import { t } from "./strings.js";

const FIRST_GUESS = [
  [0.15, 0.15],
  [0.85, 0.15],
  [0.85, 0.85],
  [0.15, 0.85],
];
/** These are shares of the photo's longer side. */
const KEY_STEP = 0.004;
const LOUPE_SPAN = 0.12;

/**
 * `src` shows the photo. Corners are in pixels of `size`, which is the photo's own unless given, and run
 * from the picture's top left clockwise. Resolves to `{ node, corners(), turn() }`.
 */
export async function cornerDragger({ src, size, corners = null, onChange = (_corners) => {} }) {
  const [width, height] = size ?? (await openPicture(src)).size;
  const longest = Math.max(width, height);
  const points = corners?.map((point) => [...point]) ?? FIRST_GUESS.map(([x, y]) => [x * width, y * height]);
  const photo = () => svg("image", { href: src, width, height, preserveAspectRatio: "none" });
  const outline = svg("polygon.outline");
  const top = svg("polyline.top");
  const drawing = svg(
    "svg.photo",
    { viewBox: `0 0 ${width} ${height}`, "aria-hidden": true },
    photo(),
    outline,
    top,
  );
  // A finger hides the very corner that it is placing.
  const lens = svg("svg", { "aria-hidden": true }, photo());
  const loupe = h(".loupe", { hidden: true }, lens);
  const handles = points.map((_, index) => handle(index));

  function handle(index) {
    let grip = null;
    const release = () => {
      grip = null;
      loupe.hidden = true;
    };
    const onpointerdown = (event) => {
      event.currentTarget.setPointerCapture(event.pointerId);
      const [x, y] = pointIn(drawing, event);
      grip = [points[index][0] - x, points[index][1] - y];
    };
    const onpointermove = (event) => {
      if (!grip) return;
      const [x, y] = pointIn(drawing, event);
      place(index, x + grip[0], y + grip[1]);
      magnify(points[index]);
    };
    const onkeydown = (event) => {
      const arrow = ARROWS[event.key];
      if (!arrow) return;
      event.preventDefault();
      const step = longest * KEY_STEP * (event.shiftKey ? 8 : 1);
      place(index, points[index][0] + arrow[0] * step, points[index][1] + arrow[1] * step);
    };
    const events = {
      onpointerdown,
      onpointermove,
      onkeydown,
      onpointerup: release,
      onpointercancel: release,
    };
    return h("button.handle", { type: "button", "aria-label": t(`corners.${index}`), ...events }, index + 1);
  }

  function magnify([x, y]) {
    const span = longest * LOUPE_SPAN;
    lens.setAttribute("viewBox", `${x - span / 2} ${y - span / 2} ${span} ${span}`);
    loupe.classList.toggle("right", x < width / 2);
    loupe.hidden = false;
  }

  function place(index, x, y) {
    points[index] = within([width, height], [x, y]);
    draw();
    onChange(current());
  }

  function draw() {
    outline.setAttribute("points", points.join(" "));
    top.setAttribute("points", points.slice(0, 2).join(" "));
    points.forEach(([x, y], index) => {
      handles[index].style.left = `${(100 * x) / width}%`;
      handles[index].style.top = `${(100 * y) / height}%`;
    });
  }

  function turn() {
    points.unshift(points.pop());
    draw();
    onChange(current());
  }

  const current = () => points.map((point) => [...point]);
  draw();
  const frame = h(".frame", { style: { "--aspect": width / height } }, drawing, handles, loupe);
  return { node: h(".corners", frame, h("small", t("corners.hint"))), corners: current, turn };
}
