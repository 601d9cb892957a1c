/** What a round asks for. A task is `{ categories, letters }`; a field is one category or letter. */

import { h } from "../shell/dom.js";
import { listOf, t } from "../shell/strings.js";
import { CATEGORIES, categoryName, pictogram } from "../shell/terms.js";

export function letterWheel(language) {
  const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  return [...(language === "es" ? letters.replace("N", "NÑ") : letters)];
}

/** @param {Task} task */
export function fieldsOf(task) {
  return [...task.categories, ...task.letters];
}

export function fieldName(field) {
  return CATEGORIES.includes(field) ? categoryName(field) : field;
}

/** A picture of the field, with its name unless it is a letter. */
export function fieldFace(field) {
  return CATEGORIES.includes(field) ? [pictogram(field), h("b", categoryName(field))] : h("b.letter", field);
}

/** @param {Task} task */
export function taskName(task) {
  const names = listOf(fieldsOf(task).map(fieldName), "disjunction");
  return task.letters.length ? t("task.letters", { letters: names }) : names;
}

/**
 * Large enough for a child across the table.
 * @param {Task} task
 */
export function taskView(task) {
  const cards = fieldsOf(task).map((field) => h(".field-card", fieldFace(field)));
  return h(".task", { role: "img", "aria-label": taskName(task) }, cards);
}

/**
 * Small, to keep the task in sight.
 * @param {Task} task
 */
export function taskTag(task) {
  return h("span.task-tag", task.categories.map(pictogram), taskName(task));
}

/** Every field of a wheel as a button. */
export function fieldGrid(wheel, chosen, onPick) {
  const tile = (field) =>
    h(
      "button.field-card",
      {
        type: "button",
        id: `field-${field}`,
        "aria-pressed": chosen.includes(field),
        onclick: () => onPick(field),
      },
      fieldFace(field),
    );
  return h(".field-grid", { class: CATEGORIES.includes(wheel[0]) ? "" : "letters" }, wheel.map(tile));
}
