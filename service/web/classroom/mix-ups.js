/** What a tap on a name in the scoreboard does: it says whose a board, a list or a token is, or that a team is back. */

import { isOwnerInDoubt } from "../game/dispute.js";
import { claimOf, isAway } from "../game/table.js";
import { button } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/strings.js";

/**
 * Returns `{ label, run }`, or nothing if the name cannot be tapped now.
 * @param {Lesson} lesson
 */
export function tapOn(lesson, player) {
  const { table, feed, sheet, hasStray, disputed } = lesson;
  const { name } = table.setup.players[player];
  if (table.round && isAway(table, player))
    return { label: t("class.is_back", { name }), run: () => comeBack(lesson, player) };
  if (table.round?.phase !== "review") return null;
  if (disputed) {
    const run = () => table.send("give_token", { claim: disputed, player });
    return isOwnerInDoubt(claimOf(table, disputed)) && { label: t("class.token_of", { name }), run };
  }
  if (table.state.writes_lists)
    return { label: t("review.list_of", { name }), run: () => lesson.callList(player) };
  if (table.setup.shared_board) return null;
  const label = t("review.swap", { name });
  if (hasStray) return { label, run: () => Object.assign(feed, { player }) };
  return sheet && sheet.player !== player && { label, run: () => passOn(table, sheet.player, player) };
}

/** @param {Lesson} lesson */
async function comeBack({ table, feed, hasStray }, player) {
  await table.send("mark_away", { player, away: false });
  if (hasStray) feed.player = player;
}

/**
 * A team that has a board already has either brought it back, or been given the other's.
 * @param {Table} table
 */
async function passOn(table, holder, player) {
  const give = () => table.send("give_board", { holder, player });
  if (!table.round.sheets.some((sheet) => sheet.player === player)) return give();
  const swap = () => table.send("swap_boards", { players: [holder, player] });
  const [name, other] = [player, holder].map((each) => table.setup.players[each].name);
  const dialog = openDialog(
    t("review.swap", { name }),
    h("p", t("class.has_board", { name })),
    button(t("class.has_board.again"), () => dialog.close(give), { kind: "primary" }),
    button(t("class.has_board.swap", { name: other }), () => dialog.close(swap)),
  );
  return (await dialog.closed)?.();
}
