/** Builds elements. Strings always become text nodes, so that nothing a user types can become markup. */

const SVG = "http://www.w3.org/2000/svg";
const LIVE_PROPERTIES = new Set(["value", "checked", "selected"]);

/**
 * `h("button.big.primary", { onclick, disabled }, "Go")`. The attributes may be left out.
 * Children may be nested lists; null, undefined and false are skipped. `style` takes an object.
 */
export function h(selector, ...rest) {
  return build((tag) => document.createElement(tag || "div"), selector, rest);
}

/** The same, for the inside of a drawing. */
export function svg(selector, ...rest) {
  return build((tag) => document.createElementNS(SVG, tag), selector, rest);
}

/** Replaces what is in `parent`. If the focused element has an id, its successor keeps the focus. */
export function fill(parent, ...children) {
  const nodes = flatten(children);
  // Putting a field back where it was would still close a phone's keyboard.
  if (nodes.length === parent.childNodes.length && nodes.every((node, n) => node === parent.childNodes[n])) {
    return parent;
  }
  const focused = parent.contains(document.activeElement) ? document.activeElement.id : "";
  parent.replaceChildren(...nodes);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  return parent;
}

/** Takes the focus from whatever has it, which also makes a field report its change. */
export function blur() {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

let lastId = 0;

export function uniqueId(prefix) {
  lastId += 1;
  return `${prefix}-${lastId}`;
}

/** Where a pointer event fell, in the drawing's own coordinates. */
export function pointIn(drawing, event) {
  const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(drawing.getScreenCTM().inverse());
  return [point.x, point.y];
}

function build(create, selector, rest) {
  const [tag, ...classes] = selector.split(".");
  const element = create(tag);
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  element.append(...flatten(rest));
  for (const [name, value] of Object.entries(attributes)) assign(element, name, value);
  if (classes.length) element.classList.add(...classes);
  return element;
}

function assign(element, name, value) {
  if (value === null || value === undefined) return;
  if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
  else if (name === "style") for (const entry of Object.entries(value)) element.style.setProperty(...entry);
  else if (LIVE_PROPERTIES.has(name)) element[name] = value;
  else if (name.startsWith("aria-")) element.setAttribute(name, String(value));
  else if (value !== false) element.setAttribute(name, value === true ? "" : value);
}

function flatten(children) {
  return children.flat(Infinity).filter((child) => child !== null && child !== undefined && child !== false);
}
