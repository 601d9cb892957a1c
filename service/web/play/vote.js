/** A vote, on every screen at once. The host's device can cast anyone's; a player's only their own. */

import { keepButton, tickAndCross } from "../game/dispute.js";
import { comparison, verdictLine } from "../game/evidence.js";
import { playerTag } from "../game/scoreboard.js";
import { claimName, claimOf, isAway, openBallot } from "../game/table.js";
import { button } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { notice } from "../shell/notices.js";
import { t } from "../shell/strings.js";
import { seatButtons, seatOf, sendFromSeat } from "./seat.js";

/** @param {Claim} claim */
export function voteQuestion(claim) {
  return claim.word || claim.item ? t("vote.title", { name: claimName(claim) }) : t("vote.title.unnamed");
}

/** @param {Table} table */
export function voteScreen(table) {
  const node = h(".screen");
  let position = null;
  const ballot = () => table.round.ballots[position];
  let closedAt = null;
  let dismissed = false;

  /** The outcome stays up until someone here has read it, or the game moves on elsewhere. */
  function holds() {
    if (dismissed || !ballot()?.outcome || !claimOf(table, ballot().claim)) return false;
    closedAt ??= table.live.view.version;
    return closedAt === table.live.view.version;
  }

  function dismiss() {
    dismissed = true;
    table.redraw();
  }

  /** @param {Schemas["BallotView"]} vote */
  function voter(vote, each, player) {
    const cast = vote.votes[player];
    const mine = !vote.outcome && (table.isHost || seatOf(table) === player);
    const answer = (yes) =>
      button(t(yes ? "shell.yes" : "shell.no"), () => sendFromSeat(table, "vote", { player, yes }), {
        id: `vote-${player}-${yes}`,
        kind: `answer ${yes ? "yes" : "no"}`,
        icon: yes ? "tick" : "cross",
        "aria-pressed": cast === yes,
      });
    const said = cast === undefined ? "…" : t(cast ? "shell.yes" : "shell.no");
    return h(
      ".voter",
      { role: "group", "aria-label": each.name },
      h("b.grow", playerTag(each)),
      mine ? [answer(true), answer(false)] : h("span.tag", said),
    );
  }

  /** @param {Schemas["BallotView"]} vote @param {Claim} claim */
  function ending(vote, claim) {
    if (!vote.outcome)
      return table.isHost && button(t("vote.close"), () => table.send("close_vote"), { kind: "quiet" });
    const told = notice("warn", h("b", { role: "alert" }, t(`vote.${vote.outcome}`, vote)));
    if (vote.outcome === "host_decides" && table.isHost)
      return [told, h(".row.even", tickAndCross(table, claim, { kind: "big" }))];
    return [
      told,
      table.isHost && keepButton(table, claim),
      button(t("shell.next"), dismiss, { kind: "primary big" }),
    ];
  }

  function draw() {
    if (openBallot(table)) [position, closedAt] = [table.round.ballots.length - 1, null];
    const vote = ballot();
    const claim = claimOf(table, vote.claim);
    const needsSeat = !table.isHost && !vote.outcome && seatOf(table) === null;
    fill(
      node,
      h("h1", voteQuestion(claim)),
      h(
        ".split.voting",
        h(".stack", comparison(table, claim), verdictLine(table, claim)),
        h(
          ".stack",
          needsSeat
            ? [h("h2", t("seat.who")), seatButtons(table)]
            : table.setup.players.map((each, player) => !isAway(table, player) && voter(vote, each, player)),
        ),
      ),
      h(".dock", ending(vote, claim)),
    );
  }

  const speech = () => [ballot().outcome && t(`vote.${ballot().outcome}`, ballot())];
  return { node, draw, speech, holds };
}
