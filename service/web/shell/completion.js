/** A name in two or three letters and a tap. */

import { guarded } from "./controls.js";
import { fill, h, uniqueId } from "./dom.js";
import { limits } from "./limits.js";
import { t } from "./strings.js";

const PAUSE_MS = 120;
const MOST_SHOWN = 6;

/**
 * `suggest(text)` resolves to a list of `{ name, hint? }`, and `onPick` gets the chosen one whole.
 * A word that is not on the list can be picked too, as `{ name }`. Returns `{ node, input }`.
 */
export function nameCompletion({ label, suggest, onPick, autofocus = false }) {
  const id = uniqueId("names");
  const list = h(".suggestions", { id, role: "listbox", "aria-label": label });
  const input = h("input", {
    type: "text",
    role: "combobox",
    autofocus,
    maxlength: limits.name_characters,
    autocomplete: "off",
    autocapitalize: "none",
    autocorrect: "off",
    enterkeyhint: "done",
    "aria-autocomplete": "list",
    "aria-controls": id,
    "aria-expanded": false,
    oninput: typed,
    onkeydown: steer,
  });
  let options = [];
  let active = -1;
  let pause = 0;

  function typed() {
    clearTimeout(pause);
    active = -1;
    pause = setTimeout(async () => {
      const text = input.value.trim();
      const found = await optionsFor(text);
      if (text === input.value.trim()) offer(found);
    }, PAUSE_MS);
  }

  async function optionsFor(text) {
    if (!text) return [];
    // Without suggestions the typed word still works, so their failure is not worth a message.
    const all = await Promise.resolve(suggest(text)).catch(() => []);
    const found = all.slice(0, MOST_SHOWN);
    const listed = found.some((option) => sameName(option.name, text));
    return listed ? found : [...found, { name: text, hint: t("names.as_typed") }];
  }

  function offer(found) {
    options = found;
    const row = (option, index) =>
      h(
        ".suggestion",
        {
          id: `${id}-${index}`,
          role: "option",
          "aria-selected": index === active,
          onclick: guarded(() => pick(option)),
        },
        h("b", option.name),
        option.hint && h("small", option.hint),
      );
    fill(list, options.map(row));
    if (options.length) node.scrollIntoView({ block: "nearest" });
    input.setAttribute("aria-expanded", options.length > 0);
    input.setAttribute("aria-activedescendant", active < 0 ? "" : `${id}-${active}`);
  }

  function steer(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || !options.length) return;
    event.preventDefault();
    active = Math.min(Math.max(active + step, 0), options.length - 1);
    offer(options);
  }

  function pick(option) {
    clearTimeout(pause);
    input.value = option.name;
    active = -1;
    offer([]);
    return onPick(option);
  }

  async function entered() {
    if (active >= 0) return pick(options[active]);
    const text = input.value.trim();
    if (text) return pick((await optionsFor(text)).find((option) => sameName(option.name, text)));
  }

  const node = h(
    "form.completion",
    { onsubmit: guarded(entered) },
    h("label.field", h("span.label", label), input),
    list,
  );
  return { node, input };
}

function sameName(one, other) {
  return one.toLowerCase() === other.toLowerCase();
}
