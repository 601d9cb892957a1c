/** Where everyone stands. */

import { h } from "../shell/dom.js";
import { art } from "../shell/icons.js";
import { t } from "../shell/strings.js";
import { disc, paintOf } from "../shell/terms.js";

/** More tokens than this are no longer taken in at a glance, so only their number is shown. */
const MOST_DRAWN = 30;

/**
 * A row is `{ name, colour, won?, note? }` with either `points`, or `tokens` left out of those it `started`
 * with. Tokens are drawn one by one, for players who cannot read numbers yet.
 */
export function scoreboard(rows) {
  return h("ul.scoreboard.plain", { "aria-label": t("score.title") }, rows.map(rowView));
}

export function playerTag({ name, colour }) {
  return h("span.player", disc(colour), h("bdi", name));
}

function rowView(row) {
  const counting = row.tokens !== undefined;
  const score = counting
    ? t("score.tokens", { count: row.tokens })
    : t("score.points", { count: row.points });
  return h(
    "li",
    { class: row.won ? "won" : "", style: { "--paint": paintOf(row.colour) } },
    h(".row.apart", h("h3", playerTag(row), row.won && art("1F451")), h("b", score)),
    row.note,
    counting && row.started <= MOST_DRAWN && pile(row),
  );
}

function pile({ tokens, started }) {
  const places = Array.from({ length: started }, (_, index) =>
    h("span.disc", { class: index < tokens ? "" : "gone" }),
  );
  const fives = Array.from({ length: Math.ceil(started / 5) }, (_, index) =>
    h(".five", places.slice(5 * index, 5 * index + 5)),
  );
  return h(".pile", { "aria-hidden": true }, fives);
}
