/** Buttons and form fields, large enough for a thumb. */

import { h, uniqueId } from "./dom.js";
import { icon } from "./icons.js";
import { showError } from "./notices.js";
import { t } from "./strings.js";
import { renewShield } from "./taps.js";

/**
 * `action` may be async: until it ends the button ignores further taps, and a failure is shown.
 * `kind` is a list of classes (primary, good, bad, quiet, big, small, round); a round button shows only
 * its icon. Other options become attributes.
 * @type {(label: any, action: Function, options?: Record<string, any>) => HTMLButtonElement}
 */
export function button(label, action, { kind = "", icon: name, ...attributes } = {}) {
  const round = kind.split(" ").includes("round");
  const named = round ? { "aria-label": label, title: label } : {};
  return h(
    "button.button",
    { type: "button", class: kind, onclick: guarded(action), ...named, ...attributes },
    name && icon(name),
    !round && h("span", label),
  );
}

/**
 * A link that looks like a button.
 * @type {(label: any, href: string, options?: Record<string, any>) => HTMLAnchorElement}
 */
export function link(label, href, { kind = "", icon: name, ...attributes } = {}) {
  return h("a.button", { href, class: kind, ...attributes }, name && icon(name), h("span", label));
}

/** Gives any click or submit handler the manners of `button`. */
export function guarded(action) {
  return async (event) => {
    const control = event.currentTarget;
    if (event.type === "submit") event.preventDefault();
    if (control.hasAttribute("aria-busy")) return;
    control.setAttribute("aria-busy", "true");
    try {
      await action(event);
    } catch (error) {
      showError(error);
    } finally {
      control.removeAttribute("aria-busy");
      renewShield();
    }
  };
}

export function field(label, control, hint) {
  return h("label.field", h("span.label", label), control, hint && h("small", hint));
}

/** `options` is a list of `{ value, label }`; `onChange` gets the value as it was given. */
export function select(options, value, onChange, attributes = {}) {
  return h(
    "select",
    { onchange: (event) => onChange(options[event.target.selectedIndex].value), ...attributes },
    options.map((option) =>
      h("option", { value: option.value, selected: option.value === value }, option.label),
    ),
  );
}

/** Radio buttons as tiles. An option may also have a `picture` (a node) and a `hint`. */
export function choices(legend, options, value, onChange, { kind = "", id = uniqueId("choice") } = {}) {
  const tile = (option) =>
    h(
      "label.choice",
      h("input", {
        type: "radio",
        name: id,
        id: `${id}-${option.value}`,
        checked: option.value === value,
        onchange: () => onChange(option.value),
      }),
      h("span.face", option.picture, h("span", h("b", option.label), option.hint && h("small", option.hint))),
    );
  return h("fieldset", h("legend.label", legend), h(".choices", { class: kind }, options.map(tile)));
}

export function toggle(label, checked, onChange, hint) {
  return h(
    "label.toggle",
    h("input", { type: "checkbox", checked, onchange: (event) => onChange(event.target.checked) }),
    h("span", h("b", label), hint && h("small", hint)),
  );
}

export function waiting(text = t("shell.loading")) {
  return h(".waiting", { role: "status" }, h("span.dots", h("i"), h("i"), h("i"), h("i")), h("p", text));
}
