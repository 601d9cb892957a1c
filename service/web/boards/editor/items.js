/** Items as plain values: their names, ids and shapes. */

import { newKey } from "../../shell/api.js";
import { boundsOf, pathOf } from "../../shell/geometry.js";
import { language, t } from "../../shell/strings.js";

const UNNAMED_ID = /^thing-[0-9a-f]{6}$/;

export function newItem(region, part_of = null) {
  return {
    id: `thing-${newKey().slice(0, 6)}`,
    names: {},
    meaning: null,
    part_of,
    labels: {},
    clues: {},
    region,
  };
}

export function nameOf(item) {
  return item.names[language]?.[0] ?? Object.values(item.names).flat()[0] ?? null;
}

export function labelOf(item) {
  return nameOf(item) ?? t("boards.unnamed");
}

/** A thing gets a readable id with its first name, and keeps it from then on. */
export function idFor(item, name, items) {
  if (!UNNAMED_ID.test(item.id)) return item.id;
  const plain = name.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
  const stem = plain.match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "item";
  const taken = new Set(items.map((each) => each.id));
  let id = stem;
  for (let copy = 2; taken.has(id); copy += 1) id = `${stem}-${copy}`;
  return id;
}

/** The items at a point, the topmost first. */
export function itemsAt(items, [x, y]) {
  const canvas = document.createElement("canvas").getContext("2d");
  return items
    .filter((item) => canvas.isPointInPath(new Path2D(pathOf(item.region)), x, y, "evenodd"))
    .reverse();
}

/** What an item could be a part of: whatever is near, and is not itself a part of the item. */
export function possibleWholes(item, items) {
  const [left, top, right, bottom] = boundsOf(item.region);
  const slack = Math.max(right - left, bottom - top) / 4;
  const within = (other) =>
    other && (other.id === item.id || within(items.find((each) => each.id === other.part_of)));
  /** @type {(bounds: number[]) => boolean} */
  const near = ([l, t, r, b]) =>
    l < right + slack && r > left - slack && t < bottom + slack && b > top - slack;
  return items.filter(
    (other) => !within(other) && (other.id === item.part_of || near(boundsOf(other.region))),
  );
}
