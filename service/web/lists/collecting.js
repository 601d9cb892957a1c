/** Getting a list in without typing: from a photo of it, or from taps on the picture. */

import { openBoard } from "../game/placing.js";
import { claimName, claimsOf } from "../game/table.js";
import { form } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { announce } from "../shell/notices.js";
import { photoPicker } from "../shell/photo.js";
import { t } from "../shell/strings.js";

/**
 * The photo replaces the player's list.
 * @param {Table} table @param {number} player @param {Blob} photo
 */
export async function sendList(table, player, photo) {
  await table.live.write("lists", form({ photo, player }));
  const { name } = table.setup.players[player];
  announce(t("lists.read", { name, count: table.round.claim_counts[player] }));
}

/**
 * Keep the node between redraws, since it holds a photo that failed.
 * @param {Table} table @param {number} player
 */
export function listPicker(table, player) {
  const read = (photo) => sendList(table, player, photo);
  const { node } = photoPicker({ read, label: t("lists.photograph"), kind: "small primary" });
  node.id = `photograph-${player}`;
  return node;
}

/**
 * For a child who cannot write yet.
 * @param {Table} table @param {number} player
 */
export function tapButton(table, player) {
  async function tapped(board_xy) {
    const before = claimsOf(table, player).length;
    await table.send("point_at", { player, board_xy });
    const claims = claimsOf(table, player);
    announce(claims.length > before ? claimName(claims.at(-1)) : t("lists.taken_off"));
  }
  const title = t("lists.tap.title", { name: table.setup.players[player].name });
  const open = () => openBoard(table, player, title, t("lists.tap.hint"), tapped);
  return button(t("lists.tap"), open, { id: `tap-${player}`, kind: "small", icon: "eye" });
}
