/** Why a token or word got its verdict. It opens on a tap, and follows the game while it is open. */

import { readings, strip } from "../lists/handwriting.js";
import { openDialog } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { say } from "../shell/speech.js";
import { language, t } from "../shell/strings.js";
import { verdictBadge } from "./board.js";
import { closeUp } from "./close-up.js";
import { meanings, mending, nameButtons, nameField, verdictButtons } from "./dispute.js";
import { lessonName } from "./languages.js";
import { playerTag } from "./scoreboard.js";
import { claimOf, openBallot, photoOf, placeOf, printedPicture } from "./table.js";
import { titleOf } from "./task.js";
import { claimLines } from "./voice.js";

/** The rule behind each reason. */
const RULES = {
  category: ["fits_category", "wrong_category"],
  letter: ["fits_letter", "wrong_letter"],
  once: ["duplicate", "same_twice", "maybe_twice"],
  seen: ["unknown_item", "maybe_unnamed", "unknown_word", "ambiguous_word", "unclear_word"],
  aim: ["maybe_meant"],
  tokens: ["stray_token", "too_many_tokens"],
};

/** @param {Table} table */
export function openEvidence(table, id) {
  const { player } = claimOf(table, id);
  const [above, below] = [h(".stack"), h(".stack")];
  // The field stays in place between redraws, or a phone's keyboard would close.
  const naming = table.isHost && nameField(table, id, { label: t("dispute.something_else") });
  const dialog = openDialog(playerTag(table.setup.players[player]), above, naming, below);
  const ballotAtFirst = openBallot(table);
  let told = null;
  table.watch(() => {
    const claim = claimOf(table, id);
    if (!claim || (openBallot(table) && !ballotAtFirst)) return dialog.close();
    fill(
      above,
      comparison(table, claim),
      verdictLine(table, claim),
      readings(table, claim, "evidence"),
      table.isHost && verdictButtons(table, claim),
      table.isHost && nameButtons(table, claim),
      meanings(table, claim),
      grounds(table, claim),
    );
    if (claim.reason.message !== told) say(...claimLines(table, claim));
    told = claim.reason.message;
    fill(below, table.isHost && mending(table, claim, dialog.close));
  }, dialog.closed);
}

/**
 * The photo beside what is printed there.
 * @param {Table} table @param {Claim} claim
 */
export function comparison(table, claim) {
  const place = placeOf(table, claim);
  if (!place) return strip(table, claim);
  const photo = claim.disc && photoOf(table, claim.player);
  const figure = (picture, label, outline = null) =>
    h("figure", closeUp(picture, place, label, outline), h("figcaption", { "aria-hidden": true }, label));
  return h(
    ".comparison",
    strip(table, claim),
    photo && figure(photo, t("evidence.photo")),
    figure(printedPicture(table), t("evidence.printed"), claim.outline),
  );
}

/** @param {Table} table @param {Claim} claim */
export function verdictLine(table, claim) {
  return h(
    `.verdict.${claim.verdict}`,
    { role: "status" },
    verdictBadge(claim.verdict),
    claimWords(table, claim),
  );
}

/** @param {Table} table @param {Claim} claim */
export function claimWords(table, claim) {
  const taught = lessonName(table, claim);
  const taken = claim.item && (taught || claim.item.toLowerCase() !== claim.word?.toLowerCase());
  const name = taught ?? claim.item ?? t("claim.unnamed");
  return h(
    "span.grow",
    h("b", claim.word ? [claim.word, taken && [" → ", name]] : name),
    h("small", claim.reason.message),
  );
}

/** @param {Table} table @param {Claim} claim */
function grounds({ round }, claim) {
  const rule = Object.keys(RULES).find((name) => RULES[name].includes(claim.reason.code)) ?? "vote";
  const credited = claim.options.find((option) => option.item_id === claim.item_id);
  return h(
    "dl.grounds",
    h("dt", t("evidence.rule")),
    h("dd", t(`rule.${rule}`)),
    credited?.evidence.map((evidence) => opinion(round.asks, evidence)),
    claim.confidence < 1 && [
      h("dt", t("evidence.camera")),
      h("dd", meter(claim.confidence, t("evidence.token", { share: percent(claim.confidence) }))),
    ],
  );
}

/** @param {Task} task @param {Schemas["Evidence"]} evidence */
function opinion(task, { category, pack, p }) {
  return [
    h("dt", titleOf(task.fields.find(({ id }) => id === category) ?? task)),
    h(
      "dd",
      meter(p, t("evidence.judge", { share: percent(p) })),
      pack && h("div", t(`evidence.pack.${pack}`)),
    ),
  ];
}

function meter(share, text) {
  return h(".meter", h("i", { style: { "--share": share } }), text);
}

/** Nothing here is certain, so it never says 0 or 100. */
function percent(share) {
  return Math.min(Math.max(share, 0.01), 0.99).toLocaleString(language, { style: "percent" });
}
