/** The doubts of a round, each answered with a tick or a cross. On a new board, that is every token. */

import { closeUp } from "../game/close-up.js";
import { answerButtons, askName, isOwnerInDoubt, nameButtons, twiceButton } from "../game/dispute.js";
import { claimWords, openEvidence } from "../game/evidence.js";
import { playerTag } from "../game/scoreboard.js";
import { claimName, claimsOf, pictureFor, placeOf, printedPicture } from "../game/table.js";
import { readings, strip } from "../lists/handwriting.js";
import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/strings.js";
import { isAboutASpot } from "./warnings.js";

/**
 * Answered questions stay where they were, so that nothing jumps under a thumb and a slip is easy to mend.
 * @param {Table} table @param {Notes} notes
 */
export function questions(table, notes) {
  for (const claim of table.round.claims) if (claim.verdict === "ask") notes.asked.add(claim.id);
  return table.setup.players.map((each, player) => {
    const asked = claimsOf(table, player).filter((claim) => notes.asked.has(claim.id));
    const cards = [...unsureSpots(table, player), ...asked.map((claim) => question(table, claim))];
    const allGood = button(t("review.all_good"), () => table.send("all_good", { player }), {
      id: `all-good-${player}`,
      kind: "good small",
      icon: "tick",
      disabled: !asked.some((claim) => claim.verdict === "ask"),
    });
    return (
      cards.length > 0 &&
      h(
        "section.stack.tight",
        { "aria-label": t("review.questions", { name: each.name }) },
        h(".row.apart", h("h2", playerTag(each)), table.isHost && asked.length > 1 && allGood),
        h("ul.grid.plain.questions", cards),
      )
    );
  });
}

/**
 * It shows the print, since in the photo the token may hide the very thing in question.
 * @param {Table} table @param {Claim} claim
 */
function question(table, claim) {
  const place = placeOf(table, claim);
  const nameable = claim.disc && !table.round.picture.complete;
  const more = nameable
    ? button(t("dispute.name_it"), () => askName(table, claim), {
        kind: "quiet stacked",
        icon: "edit",
        id: `name-${claim.id}`,
      })
    : table.setup.players.length > 1 &&
      button(t("dispute.vote"), () => table.send("call_vote", { claim: claim.id }), {
        kind: "quiet stacked",
        icon: "vote",
      });
  const open = { type: "button", onclick: () => openEvidence(table, claim.id) };
  return h(
    `li.question.${claim.verdict}`,
    place &&
      h(
        "button.peek",
        { ...open, "aria-label": t("say.evidence") },
        closeUp(printedPicture(table), place, claimName(claim), claim.outline),
      ),
    h(
      ".stack.tight.grow",
      strip(table, claim),
      h("button.words", { ...open, id: `question-${claim.id}` }, claimWords(table, claim)),
      readings(table, claim, "question"),
      table.isHost &&
        h(
          ".answers",
          answerButtons(table, claim, { kind: "round", where: "question" }),
          !isOwnerInDoubt(claim) && more,
        ),
      table.isHost && nameable && twiceButton(table, claim, "quiet twice"),
    ),
    table.isHost && !isOwnerInDoubt(claim) && nameButtons(table, claim),
  );
}

/**
 * Places where the camera could not tell whether there is a token. What it guessed is shown pressed.
 * @param {Table} table
 */
function unsureSpots(table, player) {
  const sheet = table.round.sheets.find((each) => each.player === player);
  return (sheet?.doubts ?? []).filter(isAboutASpot).map(({ disc: { board_xy, radius } }, index) => {
    const here = claimsOf(table, player).find(
      ({ disc }) => Math.hypot(disc.board_xy[0] - board_xy[0], disc.board_xy[1] - board_xy[1]) < radius,
    );
    const answer = (present) => {
      const change = () =>
        here ? table.send("remove_claim", { claim: here.id }) : table.send("add_token", { player, board_xy });
      const pressed = present === Boolean(here);
      const attributes = { id: `spot-${player}-${index}-${present}`, kind: "small", "aria-pressed": pressed };
      return button(t(present ? "shell.yes" : "shell.no"), () => pressed || change(), attributes);
    };
    return h(
      "li.question",
      h(".peek", closeUp(pictureFor(table, player), { xy: board_xy, radius }, t("evidence.photo"))),
      h(
        ".stack.tight.grow",
        h("b", t("review.token_here")),
        table.isHost && h(".answers", answer(true), answer(false)),
      ),
    );
  });
}
