/** Which player holds this device. A phone keeps the seat that it chose until the host frees it. */

import { playerTag } from "../game/scoreboard.js";
import { isAway } from "../game/table.js";
import { api } from "../shell/api.js";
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
 * Takes the service's word for which seat this phone has.
 * @param {Table} table
 */
export async function learnSeat(table) {
  const { mine } = await api.get(`${table.url}/seats`);
  remember("seat", { game: table.id, player: mine });
}

/**
 * Sends a player's own move. If their seat has gone to another device, this one asks again who holds it.
 * @template {"vote" | "write_list"} Type
 * @param {Table} table @param {Type} type @param {Api.Particulars<Type>} particulars
 */
export async function sendFromSeat(table, type, particulars) {
  try {
    await table.send(type, particulars);
  } catch (error) {
    if (["seat_taken", "not_your_seat"].includes(error.code)) await learnSeat(table).then(table.redraw);
    throw error;
  }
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
export function rememberWords(table, player, words, { delivered = false } = {}) {
  remember(`list.${player}`, { round: roundKey(table), words, delivered });
}

/** @param {Table} table */
export function hasUndelivered(table, player) {
  return recallWords(table, player).length > 0 && recall(`list.${player}`).delivered === false;
}

/** @param {Table} table */
export function seatButtons(table, afterwards = null) {
  async function sit(player) {
    const { round, setup } = table;
    const writing = table.state.writes_lists && round?.phase === "play";
    const elsewhere = writing && round.claim_counts[player] > recallWords(table, player).length;
    const { name } = setup.players[player];
    const seats = await api.get(`${table.url}/seats`);
    const refused = !table.isHost && seats.taken.includes(player) && seats.mine !== player;
    if (elsewhere && !refused && !(await confirmed(name, t("seat.taken", { name }), t("seat.take")))) return;
    await api.put(`${table.url}/seats/${player}`);
    remember("seat", { game: table.id, player });
    afterwards?.();
    table.redraw();
  }
  return h(
    ".row.even",
    table.setup.players.map(
      (each, player) =>
        !isAway(table, player) && button(playerTag(each), () => sit(player), { id: `seat-${player}` }),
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
