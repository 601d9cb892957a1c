/** The panel for the selected item: its names, meaning, whole and labels. */

import { fieldsOfKind } from "../../game/offer.js";
import { pictogram, titleOf } from "../../game/task.js";
import { api } from "../../shell/api.js";
import { nameCompletion } from "../../shell/completion.js";
import { field, select } from "../../shell/controls.js";
import { fill, h } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { limits } from "../../shell/limits.js";
import { LANGUAGES, language, t } from "../../shell/strings.js";
import { labelOf, nameOf, possibleWholes } from "./items.js";

const NEXT_LABEL = { no: "yes", yes: "arguable", arguable: "no" };
const LABEL_ICONS = { yes: "tick", no: "cross", arguable: "ask" };

const suggest = (start) => api.get("/api/vocabulary", { start, language });

/**
 * What the fields do to the selected item. `edit(changes)` draws the panel again. `editInPlace(changesTo)` leaves
 * it as it is, so as not to swallow the tap that left a field. `follow(show)` calls `show(item)` on such changes.
 * @typedef {{ edit: Function, editInPlace: Function, follow: Function }} Editing
 */

/**
 * What is typed counts as soon as the field is left. While nothing is, the field shows `read(item)`.
 * @param {Editing} editing
 */
function bind(input, editing, read, changesTo) {
  let shown = "";
  const commit = () => {
    if (input.value === shown) return;
    shown = input.value;
    editing.editInPlace((item) => changesTo(item, shown.trim()));
  };
  input.addEventListener("blur", commit);
  if (!input.form) input.addEventListener("change", commit);
  editing.follow((item) => {
    if (input.value === shown) input.value = read(item);
    shown = read(item);
  });
  return input;
}

/** The service takes away what came with the former name, and brings what comes with the new one. */
function withName({ names }, name) {
  const known = names[language] ?? [];
  const others = known.includes(name) ? known.filter((other) => other !== name) : known.slice(1);
  return { names: { ...(known.length > 0 && names), [language]: [name, ...others] } };
}

/** @param {Editing} editing */
export function nameField(editing) {
  let item;
  const onPick = ({ name, meaning = null, names = null }) => {
    if (name === nameOf(item) && (!meaning || meaning === item.meaning)) return;
    const isRenamed = item.names[language]?.length && !item.names[language].includes(name);
    const chosen = meaning && {
      meaning,
      names: isRenamed ? { ...item.names, [language]: names[language] } : names,
    };
    editing.editInPlace(() => chosen || withName(item, name));
  };
  const { node, input } = nameCompletion({ label: t("boards.what"), suggest, onPick });
  input.id = "item-name";
  // Tapping a suggestion must not first leave the field with half a word in it.
  node.addEventListener("mousedown", (event) => event.target === input || event.preventDefault());
  editing.follow((now) => {
    item = now;
  });
  const changesTo = (now, name) => (name && name !== nameOf(now) ? withName(now, name) : null);
  bind(input, editing, (now) => nameOf(now) ?? "", changesTo);
  return node;
}

/** `judged` is what the judge thinks. Only a label that differs from it is stored. */
export function labelChips(item, judged, edit) {
  const chip = (field) => {
    const category = field.id;
    const own = item.labels[category];
    const usual = judged?.[category] ?? "arguable";
    const label = own ?? usual;
    const next = NEXT_LABEL[label];
    const changesTo = ({ labels: { [category]: _, ...others } }) => ({
      labels: next === usual ? others : { ...others, [category]: next },
    });
    return h(
      `button.label-chip.${label}`,
      {
        type: "button",
        id: `label-${category}`,
        class: own && "own",
        "aria-label": `${titleOf(field)}: ${t(`boards.label.${label}`)}`,
        onclick: () => edit(changesTo),
      },
      pictogram(field),
      h("span", titleOf(field)),
      icon(LABEL_ICONS[label]),
    );
  };
  return [h(".label-chips", fieldsOfKind("category").map(chip)), h("small", t("boards.labels.hint"))];
}

export function wholeField(item, items, edit) {
  const wholes = possibleWholes(item, items).map((whole) => ({ value: whole.id, label: labelOf(whole) }));
  const options = [{ value: null, label: t("boards.no_whole") }, ...wholes];
  const menu = select(options, item.part_of, (part_of) => edit({ part_of }), { id: "item-whole" });
  return wholes.length > 0 && field(t("boards.part_of"), menu);
}

/** Things of one meaning count once. A homonym needs its own, from the vocabulary or made up. */
export function meaningField({ edit, follow }) {
  const node = h(".stack");
  let latest;
  const offer = (item, name, suggestions) => {
    if (item !== latest) return;
    const known = suggestions.filter((each) => each.name.toLowerCase() === name.toLowerCase());
    const options = [
      { value: null, label: t("boards.meaning.by_name") },
      ...known.map((each) => ({ value: each.meaning, label: each.hint ? `${name} (${each.hint})` : name })),
      { value: `own.${item.id}`, label: t("boards.meaning.own") },
    ];
    if (!options.some((each) => each.value === item.meaning))
      options.push({ value: item.meaning, label: item.meaning });
    const choose = (meaning) =>
      edit({ meaning, names: known.find((each) => each.meaning === meaning)?.names ?? item.names });
    fill(node, field(t("boards.meaning"), select(options, item.meaning, choose, { id: "item-meaning" })));
  };
  follow(async (item) => {
    latest = item;
    const name = nameOf(item);
    if (name) offer(item, name, await suggest(name).catch(() => []));
  });
  return node;
}

/** @param {Editing} editing */
export function nameFields(editing) {
  const one = ([code, label]) => {
    const read = ({ names }) => (names[code] ?? []).join(", ");
    const changesTo = ({ names }, text) => {
      const typed = text.split(/[;,]/).map((name) => name.trim().slice(0, limits.item_name_characters));
      return { names: { ...names, [code]: typed.filter(Boolean) } };
    };
    return field(label, bind(h("input", { type: "text", lang: code }), editing, read, changesTo));
  };
  return [h("small", t("boards.names.hint")), Object.entries(LANGUAGES).map(one)];
}

/** @param {Editing} editing */
export function clueField(editing) {
  const changesTo = ({ clues: { [language]: _, ...others } }, text) => ({
    clues: text ? { ...others, [language]: text } : others,
  });
  const input = h("input", { type: "text", maxlength: 200 });
  bind(input, editing, ({ clues }) => clues[language] ?? "", changesTo);
  return field(t("boards.clue"), input, t("boards.clue.hint"));
}
