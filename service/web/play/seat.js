/** Which player holds this device. It is taken on trust, as it is at a table. */

import { playerTag } from "../game/scoreboard.js";
import { button } from "../shell/controls.js";
import { confirmed, openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { recall, remember } from "../shell/storage.js";
import { t } from "../shell/strings.js";

/**
 * A player's index, or null.
 * @param {Table} table
 */
export function seatOf(table) {
  const seat = recall("seat");
  return seat?.game === table.id ? seat.player : null;
}

/**
 * The words that this device has for a player in this round. The service shows them to nobody.
 * @param {Table} table
 */
export function recallWords(table, player) {
  const list = recall(`list.${player}`);
  return list?.round === roundKey(table) ? list.words : [];
}

/** @param {Table} table */
export function rememberWords(table, player, words) {
  remember(`list.${player}`, { round: roundKey(table), words });
}

/** @param {Table} table */
export function seatButtons(table, afterwards = null) {
  async function sit(player) {
    const { round, setup } = table;
    const writing = setup.level === 3 && round?.phase === "play";
    const elsewhere = writing && round.claim_counts[player] > recallWords(table, player).length;
    const { name } = setup.players[player];
    if (elsewhere && !(await confirmed(name, t("seat.taken", { name }), t("seat.take")))) return;
    remember("seat", { game: table.id, player });
    afterwards?.();
    table.redraw();
  }
  return h(
    ".row.even",
    table.setup.players.map((each, player) =>
      button(playerTag(each), () => sit(player), { id: `seat-${player}` }),
    ),
  );
}

/** @param {Table} table */
export function chooseSeat(table) {
  const dialog = openDialog(
    t("seat.who"),
    seatButtons(table, () => dialog.close()),
  );
}

/** @param {Table} table */
function roundKey({ id, round }) {
  return [id, round.number, ...round.asks.fields.map((field) => field.id)].join(" ");
}
