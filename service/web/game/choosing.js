/** Choosing what to look for: one field, or all those of one's own wheel. */

import { api } from "../shell/api.js";
import { button, choices, field as formField, guarded, link } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { showError } from "../shell/notices.js";
import { listOf, t } from "../shell/strings.js";
import { loadOffer } from "./offer.js";
import { fieldGrid, titleOf } from "./task.js";

/**
 * The kinds of task, and under them the fields of one. `language` is that of the game's words, and `level`
 * leaves out the kinds that it is not played with. A tap adds a field or takes it away if `many`, and
 * otherwise replaces the choice. Resolves to a node.
 * @param {{ language: GameState["setup"]["language"], level?: number, chosen?: Field[], many?: boolean,
 *   onChange: (chosen: Field[]) => unknown }} options
 */
export async function fieldChooser({ language, level, chosen = [], many = false, onChange }) {
  const offer = await loadOffer(language);
  const allowed = offer.levels.find((each) => each.level === level)?.kinds;
  const kinds = offer.kinds.filter(
    (kind) => (allowed?.includes(kind.kind) ?? true) && (kind.takes_word || kind.fields.length > 0),
  );
  let shown = kinds.find(({ kind }) => kind === chosen[0]?.kind) ?? kinds[0];
  /** Fields that were made from a word stay on offer, so that one can be taken off and put back. */
  const made = new Map(chosen.map((field) => [field.id, field]));
  const grid = h("div");
  const word = h("input", { type: "text", lang: language, autocomplete: "off", autocapitalize: "none" });
  const wordForm = h(
    "form.word-form",
    { onsubmit: guarded(addWord) },
    formField(t("choose.word"), word),
    h("button.button", t("choose.use_word")),
  );

  /** @param {Field} field */
  function pick(field) {
    const others = chosen.filter(({ id }) => id !== field.id);
    if (many) chosen = others.length < chosen.length ? others : [...chosen, field];
    else chosen = [field];
    draw();
    return onChange(chosen);
  }

  async function addWord() {
    if (!word.value.trim()) return word.focus();
    const field = await api.get("/api/tasks/field", { id: `${shown.kind}:${word.value.trim()}`, language });
    word.value = "";
    made.set(field.id, field);
    if (!many || !chosen.some(({ id }) => id === field.id)) await pick(field);
  }

  function draw() {
    const fields = shown.takes_word
      ? [...made.values()].filter(({ kind }) => kind === shown.kind)
      : shown.fields;
    wordForm.hidden = !shown.takes_word;
    fill(
      grid,
      fieldGrid(
        fields,
        chosen.map(({ id }) => id),
        pick,
      ),
    );
  }

  function showKind(id) {
    shown = kinds.find(({ kind }) => kind === id);
    draw();
  }

  draw();
  const tabs = kinds.map((kind) => ({ value: kind.kind, label: titleOf(kind) }));
  return h(
    ".stack.chooser",
    kinds.length > 1 && choices(t("choose.kind"), tabs, shown.kind, showKind, { kind: "pair" }),
    wordForm,
    grid,
    (allowed?.includes("list") ?? true) && link(t("choose.new_list"), "/lessons/?new", { kind: "quiet" }),
  );
}

/**
 * Asks for one task of any kind that the game's level knows, and sets it.
 * @param {Table} table
 */
export async function chooseTask(table) {
  const onChange = async ([field]) => {
    dialog.close();
    await table.send("set_task", { fields: [field.id] }).catch(showError);
  };
  const { language, level } = table.setup;
  const dialog = openDialog(t("choose.task"), await fieldChooser({ language, level, onChange }));
}

/**
 * A set-up's row for one's own wheel. `game()` gives the `{ language, level }` that is being set up, and
 * `former` is the wheel to start with. Returns `{ node, value(), clear() }`. No ids mean the usual wheel.
 * @param {Field[]} former
 */
export function wheelPicker(game, former = []) {
  const node = h(".row.apart.own-wheel");
  let wheel = former;

  const summary = () => (wheel.length ? listOf(wheel.map(titleOf)) : t("choose.usual_wheel"));

  function set(fields) {
    wheel = fields;
    fill(
      node,
      h(".grow", h("b", t("choose.wheel")), h("small", summary())),
      button(t("choose.change_wheel"), open, { id: "wheel", kind: "round", icon: "edit" }),
    );
  }

  async function open() {
    const told = h("p", { role: "status" }, wheel.length ? summary() : t("choose.wheel.hint"));
    const onChange = (fields) => {
      set(fields);
      fill(told, summary());
    };
    const usual = () => {
      set([]);
      dialog.close();
    };
    const dialog = openDialog(
      t("choose.wheel"),
      await fieldChooser({ ...game(), chosen: wheel, many: true, onChange }),
      told,
      h(
        ".row.even",
        button(t("choose.usual_wheel"), usual),
        button(t("shell.done"), () => dialog.close(), { kind: "primary" }),
      ),
    );
  }

  set(former);
  return { node, value: () => wheel.map(({ id }) => id), clear: () => set([]) };
}

/**
 * The wheel that a game was given, or no fields if it had the usual one.
 * @param {GameState} state
 */
export function ownWheel({ setup, fields }) {
  return setup.own_wheel.length > 0 ? fields : [];
}
