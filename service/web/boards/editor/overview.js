/** The panel for the whole board: what it is short of, what is on it, and the table's ticks. */

import { knownField, topicName } from "../../game/offer.js";
import { pictogram } from "../../game/task.js";
import { button } from "../../shell/controls.js";
import { h, svg } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { language, listOf, t } from "../../shell/strings.js";
import { labelOf } from "./items.js";

/** With fewer things than this, a round is over as soon as it starts. */
const ENOUGH = 5;
/** In token radii: enough of the picture to tell what the token lay on. */
const SPOT_REACH = 2.2;

export function shortages(analysis) {
  const short = (counts) => Object.entries(counts).filter(([, count]) => count < ENOUGH);
  const tag = (count, ...content) => h("li.tag", { class: count ? null : "empty" }, content, h("b", count));
  const tags = [
    ...short(analysis.categories).map(([name, count]) =>
      tag(count, pictogram(knownField(name)), topicName(name)),
    ),
    ...short(analysis.letters).map(([letter, count]) => tag(count, `${letter}:`)),
  ];
  if (!tags.length) return h("p", t("boards.plenty"));
  return [
    h("h2", t("boards.short")),
    h("small", t("boards.short.hint", { count: ENOUGH })),
    h("ul.plain.shortages", tags),
  ];
}

export function itemList(items, onSelect) {
  const sorted = [...items].sort((one, other) => labelOf(one).localeCompare(labelOf(other), language));
  const entry = (item) =>
    h("li", h("button.item-chip", { type: "button", onclick: () => onSelect(item) }, labelOf(item)));
  return (
    items.length > 0 && [
      h("h2", t("boards.things", { count: items.length })),
      h("ul.plain.item-list", sorted.map(entry)),
    ]
  );
}

/** The piece of the picture round a tick, with a ring where the token lay. */
function spotOf(board, { board_xy: [cx, cy], radius }) {
  const [width, height] = board.size;
  const reach = SPOT_REACH * radius;
  return svg(
    "svg.tick-spot",
    { viewBox: `${cx - reach} ${cy - reach} ${2 * reach} ${2 * reach}`, "aria-hidden": true },
    svg("image", { href: `${board.picture_url}&width=2400`, width, height }),
    svg("circle", { cx, cy, r: radius }),
  );
}

export function tickList(board, ticks, onForget) {
  const row = (tick) => {
    const task = listOf(tick.task.split(" ").map(topicName), "disjunction");
    return h(
      "li.row",
      spotOf(board, tick),
      icon(tick.fits ? "tick" : "cross"),
      h("span.grow", `${task}: ${tick.fits ? t("boards.label.yes") : t("boards.label.no")}`),
      button(`${t("boards.forget")}: ${task}`, () => onForget(tick), { kind: "round quiet", icon: "bin" }),
    );
  };
  return h("ul.plain.stack.tight", ticks.map(row));
}
