/** Points and regions in a picture's pixels. A region is a list of rings. */

export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** The nearest point that lies on a picture of this size. */
export function within(size, xy) {
  return xy.map((value, axis) => Math.min(Math.max(value, 0), size[axis]));
}

export function pathOf(region) {
  return region.map((ring) => `M${ring.join("L")}Z`).join("");
}

/** Left, top, right and bottom. */
export function boundsOf(region) {
  const [xs, ys] = [0, 1].map((axis) => region.flat().map((point) => point[axis]));
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

/** Left, top, width and height, as a `viewBox` takes them. */
export function boxOf(ring) {
  const [left, top, right, bottom] = boundsOf([ring]);
  return [left, top, right - left, bottom - top];
}
