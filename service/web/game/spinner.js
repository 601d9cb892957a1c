/** The wheel. It only shows a spin: whoever calls it has already drawn the result. */

import { h, svg } from "../shell/dom.js";
import { CATEGORIES, pictogramUrl } from "../shell/terms.js";

const RADIUS = 100;
const TURNS = 4;
const SPIN = { duration: 2600, easing: "cubic-bezier(0.15, 0.7, 0.1, 1)" };
const WASHES = ["sun", "tomato", "sky", "leaf"];

/** Returns `{ node, spinTo(field) }`; the spin resolves when the wheel has stopped. */
export function spinner(fields, resting = fields[0]) {
  const step = 360 / fields.length;
  const angleOf = (field) => -fields.indexOf(field) * step;
  const wheel = svg(
    "svg.wheel",
    { viewBox: "-104 -104 208 208", style: { transform: `rotate(${angleOf(resting)}deg)` } },
    fields.map((field, index) =>
      svg("g", { transform: `rotate(${index * step})` }, slice(index, fields.length), face(field)),
    ),
    svg("circle.rim", { r: RADIUS }),
    svg("circle.hub", { r: 15 }),
  );
  const pointer = svg(
    "svg.pointer",
    { viewBox: "0 -3 24 29" },
    svg("path", { d: "M12 24L4 11a8.5 8.5 0 1 1 16 0z" }),
  );

  async function spinTo(field) {
    const from = wheel.style.transform;
    wheel.style.transform = `rotate(${angleOf(field)}deg)`;
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    await wheel.animate({ transform: [from, `rotate(${TURNS * 360 + angleOf(field)}deg)`] }, SPIN).finished;
  }

  return { node: h(".spinner", { "aria-hidden": true }, wheel, pointer), spinTo };
}

function slice(index, count) {
  const [x, y] = [RADIUS * Math.sin(Math.PI / count), -RADIUS * Math.cos(Math.PI / count)];
  // The last slice touches the first, so it must not repeat its colour.
  const wash = index === count - 1 && index % WASHES.length === 0 ? "plum" : WASHES[index % WASHES.length];
  return svg("path.slice", {
    d: `M0 0L${-x} ${y}A${RADIUS} ${RADIUS} 0 0 1 ${x} ${y}z`,
    style: { fill: `var(--${wash}-wash)` },
  });
}

function face(field) {
  if (!CATEGORIES.includes(field)) return svg("text", { y: -74 }, field);
  return svg("image", { href: pictogramUrl(field), x: -15, y: -91, width: 30, height: 30 });
}
