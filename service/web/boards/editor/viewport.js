/** Zooming and panning a drawing, by wheel, pinch or drag. */

import { pointIn } from "../../shell/dom.js";

const MOST_ZOOM = 12;
/** Screen pixels that a finger may wander during a tap. */
const TAP_SLACK = 8;

/**
 * `grab(point, event)` may claim a one-finger drag by returning `{ move(point), end(), cancel() }`;
 * otherwise the drag pans. `onTap(point)` gets a press that did not move.
 */
export function viewport(drawing, [width, height], { grab, onTap, onZoom }) {
  const fingers = new Map();
  let zoom = 1;
  let centre = [width / 2, height / 2];
  let gesture = null;

  function look(newZoom, newCentre) {
    zoom = Math.min(Math.max(newZoom, 1), MOST_ZOOM);
    const half = [width / zoom / 2, height / zoom / 2];
    centre = [width, height].map((side, axis) =>
      Math.min(Math.max(newCentre[axis], half[axis]), side - half[axis]),
    );
    drawing.setAttribute(
      "viewBox",
      `${centre[0] - half[0]} ${centre[1] - half[1]} ${2 * half[0]} ${2 * half[1]}`,
    );
    onZoom();
  }

  function zoomBy(factor, fixed = centre) {
    const change = zoom / Math.min(Math.max(zoom * factor, 1), MOST_ZOOM);
    look(
      zoom * factor,
      centre.map((each, axis) => fixed[axis] + (each - fixed[axis]) * change),
    );
  }

  /** Picture pixels for each screen pixel. */
  const unit = () => 1 / (drawing.getScreenCTM()?.a || 1);
  const panBy = (dx, dy) => look(zoom, [centre[0] - dx * unit(), centre[1] - dy * unit()]);
  const apart = (one, other) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);

  drawing.addEventListener("pointerdown", (event) => {
    if (event.button > 0) return;
    fingers.set(event.pointerId, event);
    gesture?.drag?.cancel();
    const alone = fingers.size === 1;
    gesture = { start: event, moved: !alone, drag: alone ? grab(pointIn(drawing, event), event) : null };
    drawing.setPointerCapture(event.pointerId);
  });

  drawing.addEventListener("pointermove", (event) => {
    const before = fingers.get(event.pointerId);
    if (!before) return;
    fingers.set(event.pointerId, event);
    gesture.moved ||= apart(event, gesture.start) > TAP_SLACK;
    if (!gesture.moved) return;
    if (gesture.drag) return gesture.drag.move(pointIn(drawing, event));
    const other = [...fingers.values()].find((finger) => finger !== event);
    if (other) zoomBy(apart(event, other) / (apart(before, other) || 1), pointIn(drawing, other));
    panBy((event.clientX - before.clientX) / fingers.size, (event.clientY - before.clientY) / fingers.size);
  });

  const lift = (event) => {
    if (!fingers.delete(event.pointerId) || fingers.size) return;
    const { drag, moved } = gesture;
    const finished = event.type === "pointerup";
    gesture = null;
    if (moved && finished) drag?.end();
    else drag?.cancel();
    if (!moved && finished) onTap(pointIn(drawing, event));
  };
  drawing.addEventListener("pointerup", lift);
  drawing.addEventListener("pointercancel", lift);

  drawing.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      zoomBy(Math.exp(-Math.max(-120, Math.min(event.deltaY, 120)) / 300), pointIn(drawing, event));
    },
    { passive: false },
  );

  /**
   * Brings a point into view, if it is not.
   * @param {number[]} xy
   */
  function reveal([x, y]) {
    if (Math.abs(x - centre[0]) > width / zoom / 2 || Math.abs(y - centre[1]) > height / zoom / 2)
      look(zoom, [x, y]);
  }

  drawing.setAttribute("viewBox", `0 0 ${width} ${height}`);
  new ResizeObserver(onZoom).observe(drawing);
  return { zoomBy, reveal, unit };
}
