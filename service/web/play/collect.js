/** Time is up: one photo of the table, or one for each board, in any order. */

import { verdictBadge } from "../game/board.js";
import { playerTag } from "../game/scoreboard.js";
import { isAway, namesOf } from "../game/table.js";
import { button } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { art } from "../shell/icons.js";
import { t } from "../shell/strings.js";
import { placeCorners, roundPicker } from "./photos.js";
import { photoWarnings } from "./warnings.js";

/** @param {Table} table @param {Notes} notes */
export function isCollecting({ round }, notes) {
  const byHand = notes.withoutPhoto || (round.claims.length > 0 && round.sheets.length === 0);
  return round.missing.length > 0 && !byHand && round.said.length === 0;
}

/** @param {Table} table @param {Notes} notes */
export function collectScreen(table, notes) {
  const picker = table.isHost ? roundPicker(table, notes) : null;
  const [heading, body, ways] = [h("h1"), h(".stack"), h(".stack.tight")];
  const node = h(
    ".screen",
    h(".stack.narrow.centred.collect", art("1F4F8"), heading, body),
    h(".dock", picker?.node, ways),
  );

  function goOn() {
    notes.withoutPhoto = true;
    table.redraw();
  }

  function draw() {
    const { round, setup } = table;
    const some = round.sheets.length > 0;
    const names = namesOf(table, round.missing);
    const row = (player, index) => h("li.claim", h("b.grow", playerTag(player)), progress(table, index));
    fill(heading, some ? t("collect.missing", { names }) : t("timer.up"));
    fill(
      body,
      h("p", t(table.isHost ? "collect.how" : "collect.wait")),
      photoWarnings(table),
      h("ul.claims.plain", { "aria-live": "polite" }, setup.players.map(row)),
    );
    fill(
      ways,
      table.isHost && [
        notes.lastPhoto &&
          button(t("collect.in_last"), () => placeCorners(table, notes.lastPhoto), { kind: "quiet" }),
        button(t(some ? "collect.go_on" : "collect.no_photo"), goOn, { kind: "quiet" }),
      ],
    );
  }

  return { node, draw };
}

/** @param {Table} table */
function progress(table, player) {
  const { missing, claim_counts, sheets } = table.round;
  if (isAway(table, player)) return h("small", t("score.away"));
  if (!missing.includes(player)) {
    const tick = h("span", { "aria-hidden": true }, verdictBadge("valid"));
    return [h("small", t("collect.tokens", { count: claim_counts[player] })), tick];
  }
  const away = () => table.send("mark_away", { player, away: true });
  return [
    h("small", t("collect.to_come")),
    table.isHost && sheets.length > 0 && button(t("score.away"), away, { kind: "small" }),
  ];
}
