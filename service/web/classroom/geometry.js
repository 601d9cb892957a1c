/** From a board to the camera's frame, and from there to the screen. */

const MARGIN = 1.06;
const MOST_ZOOM = 3;

/** From a board's pixels to the frame's, by the perspective that its four corners give. */
export function toFrame({ corners: [a, b, c, d], size }, [x, y]) {
  const [u, v] = [x / size[0], y / size[1]];
  const cross = (p, q) => p[0] * q[1] - p[1] * q[0];
  const [right, below, skew] = [
    [b[0] - c[0], b[1] - c[1]],
    [d[0] - c[0], d[1] - c[1]],
    [a[0] - b[0] + c[0] - d[0], a[1] - b[1] + c[1] - d[1]],
  ];
  const [g, k] = [cross(skew, below), cross(right, skew)].map((each) => each / cross(right, below));
  const along = (axis) => (b[axis] * (1 + g) - a[axis]) * u + (d[axis] * (1 + k) - a[axis]) * v + a[axis];
  return [0, 1].map((axis) => along(axis) / (g * u + k * v + 1));
}

/** A point of the camera's picture as it is shown, both from 0 to 1. */
export function turned([x, y], { turns, mirrored }) {
  if (turns > 0) return turned([1 - y, x], { turns: turns - 1, mirrored });
  return [mirrored ? 1 - x : x, y];
}

/** The part of the picture that just holds these points, as `[x, y, width, height]` about its middle. */
export function framing(points) {
  if (!points.length) return [0.5, 0.5, 1, 1];
  const ranges = [0, 1].map((axis) => points.map((point) => point[axis]));
  const ends = ranges.map((values) => [Math.max(Math.min(...values), 0), Math.min(Math.max(...values), 1)]);
  return [
    ...ends.map(([low, high]) => (low + high) / 2),
    ...ends.map(([low, high]) => Math.max(MARGIN * (high - low), 1 / MOST_ZOOM)),
  ];
}
