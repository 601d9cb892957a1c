/** The panel for the selected item: its names, meaning, whole and labels. */

import { fieldsOfKind } from "../../game/offer.js";
import { pictogram, titleOf } from "../../game/task.js";
import { api } from "../../shell/api.js";
import { nameCompletion } from "../../shell/completion.js";
import { field, select } from "../../shell/controls.js";
import { fill, h } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { LANGUAGES, language, t } from "../../shell/strings.js";
import { labelOf, nameOf, possibleWholes } from "./items.js";

const NEXT_LABEL = { no: "yes", yes: "arguable", arguable: "no" };
const LABEL_ICONS = { yes: "tick", no: "cross", arguable: "ask" };
const LONGEST_NAME = 120;

const suggest = (start) => api.get("/api/vocabulary", { start, language });

/** `edit(changes)` changes the item. Labels went with the former name, so a new one drops them. */
export function nameField(item, edit) {
  const onPick = ({ name, meaning = null, names = { [language]: [name] } }) => {
    if (name === nameOf(item) && meaning === item.meaning) return;
    edit({ names, meaning, labels: nameOf(item) ? {} : item.labels });
  };
  const completion = nameCompletion({ label: t("boards.what"), suggest, onPick, value: nameOf(item) ?? "" });
  completion.input.id = "item-name";
  return completion.node;
}

/** `judged` is what the judge thinks. Only a label that differs from it is stored. */
export function labelChips(item, judged, edit) {
  const chip = (field) => {
    const category = field.id;
    const { [category]: own, ...others } = item.labels;
    const usual = judged?.[category] ?? "arguable";
    const label = own ?? usual;
    const next = NEXT_LABEL[label];
    return h(
      `button.label-chip.${label}`,
      {
        type: "button",
        id: `label-${category}`,
        class: own && "own",
        "aria-label": `${titleOf(field)}: ${t(`boards.label.${label}`)}`,
        onclick: () => edit({ labels: next === usual ? others : { ...others, [category]: next } }),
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
export function meaningField(item, edit) {
  const node = h(".stack");
  const name = nameOf(item);
  const offer = (suggestions) => {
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
  if (name) suggest(name).then(offer, () => offer([]));
  return node;
}

/** `edit` takes a function here, since the fields stay as they are while one is left for the next. */
export function nameFields(item, edit) {
  const one = ([code, label]) => {
    const onchange = ({ target }) => {
      const typed = target.value.split(/[;,]/).map((name) => name.trim().slice(0, LONGEST_NAME));
      edit(({ names }) => ({ names: { ...names, [code]: typed.filter(Boolean) } }));
    };
    return field(
      label,
      h("input", { type: "text", lang: code, value: (item.names[code] ?? []).join(", "), onchange }),
    );
  };
  return [h("small", t("boards.names.hint")), Object.entries(LANGUAGES).map(one)];
}

export function clueField(item, edit) {
  const onchange = ({ target }) =>
    edit(({ clues: { [language]: _, ...others } }) => ({
      clues: target.value.trim() ? { ...others, [language]: target.value.trim() } : others,
    }));
  const input = h("input", { type: "text", maxlength: 200, value: item.clues[language] ?? "", onchange });
  return field(t("boards.clue"), input, t("boards.clue.hint"));
}
