/** The wheel. It only shows a spin: whoever calls it has already drawn the result. */

import { h, svg } from "../shell/dom.js";
import { titleOf } from "./task.js";

const RADIUS = 100;
/** The length that all pictograms share, and the most that one gets, in the units of the radius. */
const RING_OF_FACES = 390;
const LARGEST_FACE = 44;
const TURNS = 4;
const SPIN = { duration: 2600, easing: "cubic-bezier(0.15, 0.7, 0.1, 1)" };
const WASHES = ["sun", "tomato", "sky", "leaf"];

/**
 * Returns `{ node, spinTo(id) }`; the spin resolves when the wheel has stopped.
 * @param {Field[]} fields
 */
export function spinner(fields, resting = fields[0].id) {
  const step = 360 / fields.length;
  const angleOf = (id) => -fields.findIndex((field) => field.id === id) * step;
  const wheel = svg(
    "svg.wheel",
    { viewBox: "-104 -104 208 208", style: { transform: `rotate(${angleOf(resting)}deg)` } },
    fields.map((field, index) =>
      svg(
        "g",
        { transform: `rotate(${index * step})` },
        slice(index, fields.length),
        face(field, fields.length),
      ),
    ),
    svg("circle.rim", { r: RADIUS }),
    svg("circle.hub", { r: 15 }),
  );
  const pointer = svg(
    "svg.pointer",
    { viewBox: "0 -3 24 29" },
    svg("path", { d: "M12 24L4 11a8.5 8.5 0 1 1 16 0z" }),
  );

  async function spinTo(id) {
    const from = wheel.style.transform;
    wheel.style.transform = `rotate(${angleOf(id)}deg)`;
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    await wheel.animate({ transform: [from, `rotate(${TURNS * 360 + angleOf(id)}deg)`] }, SPIN).finished;
  }

  return { node: h(".spinner", { "aria-hidden": true }, wheel, pointer), spinTo };
}

function slice(index, count) {
  if (count === 1) return svg("circle.slice", { r: RADIUS, style: { fill: "var(--sun-wash)" } });
  const [x, y] = [RADIUS * Math.sin(Math.PI / count), -RADIUS * Math.cos(Math.PI / count)];
  // The last slice touches the first, so it must not repeat its colour.
  const wash = index === count - 1 && index % WASHES.length === 0 ? "plum" : WASHES[index % WASHES.length];
  return svg("path.slice", {
    d: `M0 0L${-x} ${y}A${RADIUS} ${RADIUS} 0 0 1 ${x} ${y}z`,
    style: { fill: `var(--${wash}-wash)` },
  });
}

/** @param {Field} field */
function face(field, count) {
  if (!field.pictogram) return svg("text", { y: -74 }, titleOf(field));
  const side = Math.min(LARGEST_FACE, RING_OF_FACES / count);
  return svg("image", { href: field.pictogram, x: -side / 2, y: -91, width: side, height: side });
}
