/** Laying tokens by hand, where the camera missed one or there was no photo at all. */

import { button } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { announce, showError } from "../shell/notices.js";
import { t } from "../shell/strings.js";
import { boardView } from "./board.js";
import { claimName, claimsOf, pictureFor, placeOf } from "./table.js";

/** @param {Table} table */
export function addTokens(table, player) {
  const title = t("placing.add", { name: table.setup.players[player].name });
  openBoard(table, player, title, t("placing.add.hint"), async (board_xy) => {
    // A second tap on a token lifts it again.
    const under = claimsOf(table, player).find(
      ({ disc }) => Math.hypot(...disc.board_xy.map((value, axis) => value - board_xy[axis])) < disc.radius,
    );
    if (under) return table.send("remove_claim", { claim: under.id });
    await table.send("add_token", { player, board_xy });
    announce(claimName(claimsOf(table, player).at(-1)));
  });
}

/** @param {Table} table @param {Claim} claim */
export function moveToken(table, claim) {
  const dialog = openBoard(
    table,
    claim.player,
    t("dispute.move"),
    t("placing.move.hint"),
    async (board_xy) => {
      await table.send("move_token", { claim: claim.id, board_xy });
      dialog.close();
    },
  );
}

/**
 * The player's board in a dialog, where each tap calls `place(board_xy)`.
 * @param {Table} table
 */
export function openBoard(table, player, title, hint, place) {
  const { number } = table.round;
  const pane = h(".pane");
  let cursor;
  const onSpot = (xy) => {
    cursor = xy;
    place(xy).catch(showError);
  };
  const zoom = ({ currentTarget }) =>
    currentTarget.setAttribute("aria-pressed", pane.classList.toggle("zoomed"));
  const dialog = openDialog(
    title,
    h("p", hint),
    pane,
    h(
      ".row.even",
      button(t("placing.zoom"), zoom, { icon: "plus", "aria-pressed": false }),
      button(t("shell.done"), () => dialog.close(), { kind: "primary" }),
    ),
  );
  table.watch(() => {
    if (table.round?.number !== number || table.round.phase !== "review") return dialog.close();
    const { name, colour } = table.setup.players[player];
    const marks = claimsOf(table, player)
      .filter((claim) => placeOf(table, claim))
      .map((claim) => ({ ...placeOf(table, claim), caption: claim.item }));
    const { scrollLeft, scrollTop } = pane;
    fill(pane, boardView({ picture: pictureFor(table, player), label: name, colour, marks, onSpot, cursor }));
    pane.scrollTo(scrollLeft, scrollTop);
  }, dialog.closed);
  return dialog;
}
