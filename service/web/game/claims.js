/** A round's boards and lists with their verdicts. A tap on any token or word opens its evidence. */

import { strip } from "../lists/handwriting.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/strings.js";
import { boardView, verdictBadge } from "./board.js";
import { claimWords, openEvidence } from "./evidence.js";
import { claimName, claimsOf, pictureFor, placeOf, printedPicture } from "./table.js";

/** @param {Table} table */
export function playerBoard(table, player) {
  const { name, colour } = table.setup.players[player];
  const marks = claimsOf(table, player).map((claim) => markOf(table, claim));
  return boardView({ picture: pictureFor(table, player), label: t("board.of", { name }), colour, marks });
}

/**
 * The picture with everything that anyone wrote down, each item once.
 * @param {Table} table
 */
export function wordsOnPicture(table) {
  const placed = table.round.claims.filter((claim) => claim.item_xy);
  const best = new Map(placed.sort((a, b) => a.points - b.points).map((claim) => [claim.item_id, claim]));
  const marks = [...best.values()].map((claim) => markOf(table, claim));
  return boardView({ picture: printedPicture(table), label: table.round.picture.title, marks });
}

/** @param {Table} table */
export function claimList(table, player) {
  /** @param {Claim} claim */
  const row = (claim) =>
    h(
      "button.claim",
      { type: "button", id: `claim-${claim.id}`, onclick: () => openEvidence(table, claim.id) },
      verdictBadge(claim.verdict),
      strip(table, claim),
      claimWords(table, claim),
      claim.points > 0 && h("b.points", { class: claim.points > 1 ? "alone" : "" }, `+${claim.points}`),
    );
  return h(
    "ul.claims.plain",
    claimsOf(table, player).map((claim) => h("li", row(claim))),
  );
}

/** @param {Table} table @param {Claim} claim */
function markOf(table, claim) {
  const { id, verdict } = claim;
  return {
    ...placeOf(table, claim),
    id,
    verdict,
    label: claimName(claim),
    caption: claim.item,
    onPick: () => openEvidence(table, id),
  };
}
