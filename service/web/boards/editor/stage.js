/** The picture with its regions, where things are tapped, drawn and reshaped. */

import { fill, svg } from "../../shell/dom.js";
import { ARROWS, boundsOf, pathOf, within } from "../../shell/geometry.js";
import { t } from "../../shell/strings.js";
import { nameOf } from "./items.js";
import { viewport } from "./viewport.js";

const ZOOM_KEYS = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 };
/** These are screen pixels. */
const KEY_STEP = 8;
const HANDLE_GAP = 14;
const STROKE_GAP = 7;
const CLOSING_REACH = 14;

/**
 * With `drawing` set, a drag or a row of taps makes a ring for `onDrawn`; otherwise a tap goes to `onTap`.
 * Dragging a point of the selected item gives its new region to `onReshaped`.
 */
export function stage(board, { onTap, onDrawn, onReshaped }) {
  const [width, height] = board.size;
  const regions = svg("g");
  const handles = svg("g");
  const selection = svg("path.selected");
  const sketch = svg("g.sketch");
  const sight = svg("circle.sight");
  const node = svg(
    "svg.editor-stage",
    {
      tabindex: 0,
      role: "application",
      "aria-label": t("boards.stage"),
      style: { "--aspect": width / height },
      onkeydown,
    },
    svg("image", { href: `${board.picture_url}&width=2400`, width, height }),
    regions,
    selection,
    handles,
    sketch,
    sight,
  );
  const view = viewport(node, board.size, { grab, onTap: tap, onZoom: drawMarks });
  let shown = { selected: null, drawing: false };
  let points = [];
  let aim = [width / 2, height / 2];

  const inside = (point) => within(board.size, point).map(Math.round);
  const gap = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]) / view.unit();
  const dot = ([cx, cy], radius, attributes) =>
    svg("circle", { cx, cy, r: radius * view.unit(), ...attributes });

  function tap(point) {
    aim = inside(point);
    if (!shown.drawing) return onTap(aim);
    if (points.length > 2 && gap(aim, points[0]) < CLOSING_REACH) return finish();
    sketchOut([...points, aim]);
  }

  function sketchOut(ring) {
    points = ring;
    drawMarks();
  }

  function finish() {
    const ring = points;
    sketchOut([]);
    const [left, top, right, bottom] = boundsOf([ring]);
    if (ring.length > 2 && right > left && bottom > top) onDrawn(ring);
  }

  function grab(point, { target }) {
    if (shown.drawing) return points.length ? null : stroke(inside(point));
    return target.dataset.ring ? reshape(Number(target.dataset.ring), Number(target.dataset.point)) : null;
  }

  /** Lotto spaces are boxes, and other things are drawn freehand. */
  function stroke(start) {
    const move = (point) => {
      const [x, y] = inside(point);
      if (board.kind === "lotto") sketchOut([start, [x, start[1]], [x, y], [start[0], y]]);
      else if (gap(point, points.at(-1) ?? start) > STROKE_GAP)
        sketchOut([...(points.length ? points : [start]), [x, y]]);
    };
    return { move, end: finish, cancel: () => sketchOut([]) };
  }

  function reshape(ring, index) {
    const region = structuredClone(shown.selected.region);
    const move = (point) => {
      region[ring][index] = inside(point);
      selection.setAttribute("d", pathOf(region));
      fill(handles);
    };
    return { move, end: () => onReshaped(region), cancel: drawMarks };
  }

  function onkeydown(event) {
    const arrow = ARROWS[event.key];
    if (event.ctrlKey || event.metaKey) return;
    if (arrow) {
      const step = KEY_STEP * view.unit() * (event.shiftKey ? 5 : 1);
      aim = inside(aim.map((each, axis) => each + arrow[axis] * Math.max(step, 1)));
      view.reveal(aim);
      drawMarks();
    } else if (ZOOM_KEYS[event.key]) view.zoomBy(ZOOM_KEYS[event.key], aim);
    else if (event.key === "Enter" || event.key === " ") tap(aim);
    else return;
    event.preventDefault();
  }

  /** Marks keep their size on the screen. Points too close to tell apart get a handle only on zooming in. */
  function drawMarks() {
    const region = shown.selected?.region ?? [];
    const grips = (shown.drawing ? [] : region).flatMap((ring, which) =>
      ring.map(
        (point, index) =>
          gap(point, ring.at(index - 1)) > HANDLE_GAP &&
          dot(point, 4.5, { class: "grip", "data-ring": which, "data-point": index }),
      ),
    );
    selection.setAttribute("d", pathOf(region));
    fill(handles, grips);
    fill(sketch, points.length > 0 && [svg("polyline", { points: points.join(" ") }), dot(points[0], 7)]);
    for (const [name, value] of [
      ["cx", aim[0]],
      ["cy", aim[1]],
      ["r", 7 * view.unit()],
    ])
      sight.setAttribute(name, value);
  }

  function draw({ items, ticks }, selected, drawing) {
    if (!drawing) points = [];
    shown = { selected, drawing };
    const outline = (item) =>
      svg("path.region", { d: pathOf(item.region), class: nameOf(item) ? null : "unnamed" });
    const tick = ({ board_xy: [cx, cy], radius, fits }) =>
      svg("circle.ticked", { cx, cy, r: radius / 2, class: fits ? "yes" : "no" });
    const halo = svg("path.halo", { d: pathOf(items.flatMap((item) => item.region)) });
    fill(regions, halo, items.map(outline), ticks.map(tick));
    drawMarks();
  }

  function reveal(item) {
    const [left, top, right, bottom] = boundsOf(item.region);
    view.reveal([(left + right) / 2, (top + bottom) / 2]);
  }

  return { node, draw, reveal, zoomBy: view.zoomBy };
}
