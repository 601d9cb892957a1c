/** What a round asks for. A task has one field or several, each a place on a wheel. */

import { api } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { language } from "../shell/strings.js";

/** @param {{ title: Field["title"] }} titled A field, a task or a kind. */
export function titleOf({ title }) {
  return title[language];
}

/** @param {Table} table @param {string[]} ids */
export function fieldsOn({ state }, ids) {
  return ids.map((id) => state.fields.find((field) => field.id === id));
}

/** @param {Field} field */
export function pictogram(field) {
  return field.pictogram && h("img.art", { src: field.pictogram, alt: "", width: 72, height: 72 });
}

/** @param {Field} field */
export function isLetter(field) {
  return field.kind === "letter";
}

/**
 * A picture of the field with its name, or a letter in both cases.
 * @param {Field} field
 */
export function fieldFace(field) {
  if (!isLetter(field)) return [pictogram(field), h("b", titleOf(field))];
  return h("b.letter", field.id, h("span", { "aria-hidden": true }, field.id.toLowerCase()));
}

/**
 * For each letter of the round's task, a word that is not in the picture, as `{ letter, name, picture }`.
 * @param {Table} table
 */
export async function letterExamples({ round, setup }) {
  const query = { board: round.picture.board, language: setup.language };
  // The round is as good without an example, so a failure is not worth a message.
  const load = async ({ id: letter }) => {
    const example = await api.get("/api/tasks/example", { ...query, letter }).catch(() => null);
    return example ? [{ letter, ...example }] : [];
  };
  return (await Promise.all(round.asks.fields.filter(isLetter).map(load))).flat();
}

/**
 * Large enough for a child across the table.
 * @param {Task} task @param {Awaited<ReturnType<typeof letterExamples>>} examples
 */
export function taskView(task, examples = []) {
  /** @param {Field} field */
  const card = (field) => {
    const example = examples.find(({ letter }) => letter === field.id);
    return h(
      ".field-card",
      fieldFace(field),
      example && h("span.example", h("img", { src: example.picture, alt: "" }), h("b", example.name)),
    );
  };
  return h(".task", { role: "img", "aria-label": titleOf(task) }, task.fields.map(card));
}

/**
 * Small, to keep the task in sight.
 * @param {Task} task
 */
export function taskTag(task) {
  return h("span.task-tag", task.fields.map(pictogram), titleOf(task));
}

/**
 * Fields as buttons. `chosen` are the ids of those to show pressed.
 * @param {Field[]} fields @param {string[]} chosen @param {(field: Field) => void} onPick
 */
export function fieldGrid(fields, chosen, onPick) {
  /** @param {Field} field */
  const tile = (field) =>
    h(
      "button.field-card",
      {
        type: "button",
        id: `field-${field.id}`,
        "aria-pressed": chosen.includes(field.id),
        onclick: () => onPick(field),
      },
      fieldFace(field),
    );
  return h(".field-grid", { class: fields.every(isLetter) && "letters" }, fields.map(tile));
}
