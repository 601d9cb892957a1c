/**
 * "Say it": one token after another lights up, the child says what it is, and a tap shows the verdict.
 * The game keeps how far it has got, so every screen shows the same token.
 */

import { boardView } from "../game/board.js";
import { closeUp } from "../game/close-up.js";
import { answerButtons, askName, nameButtons, twiceButton } from "../game/dispute.js";
import { openEvidence, verdictLine } from "../game/evidence.js";
import { playerTag } from "../game/scoreboard.js";
import { claimOf, claimsOf, pictureFor, placeOf, printedPicture } from "../game/table.js";
import { taskTag } from "../game/task.js";
import { claimLines } from "../game/voice.js";
import { namingNotice } from "../naming/round.js";
import { button, choices } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { announce, showError } from "../shell/notices.js";
import { chime } from "../shell/sound.js";
import { t } from "../shell/strings.js";
import { roundPicker } from "./photos.js";
import { photoWarnings } from "./warnings.js";

const TUNES = { valid: "good", invalid: "bad", ask: "tick" };

/** @param {Table} table */
export function waySwitch(table) {
  const ways = [true, false].map((value) => ({ value, label: t(value ? "way.say" : "way.quick") }));
  const choose = (aloud) => table.send("choose_way", { aloud }).catch(showError);
  return h(".ways", choices(t("way.title"), ways, table.state.aloud, choose, { id: "way", kind: "pair" }));
}

/**
 * The token whose answer is up, or else the next: player by player, starting with whoever spun, and across
 * each board from left to right.
 * @param {Table} table
 */
export function tokenToSay(table) {
  const { round, setup, state } = table;
  if (state.writes_lists || !state.aloud) return null;
  /** @param {Claim} claim */
  const turn = (claim) => (claim.player - round.spinner + setup.players.length) % setup.players.length;
  const unsaid = round.claims.filter((claim) => !round.said.includes(claim.id));
  unsaid.sort((a, b) => turn(a) - turn(b) || a.disc.board_xy[0] - b.disc.board_xy[0]);
  return claimOf(table, round.lit) ?? unsaid[0];
}

/** @param {Table} table @param {Notes} notes */
export function sayScreen(table, notes) {
  const picker = roundPicker(table, notes, { label: t("review.retake"), kind: "small" });
  const [top, stage, dock] = [h(".stack.tight"), h(".stack.tight"), h(".dock")];
  const naming = namingNotice(table);
  const node = h(".screen", top, picker.node, naming.node, stage, dock);
  /** Spots with no name have nothing to reveal. They stay shown once they have been named. */
  const unnamed = new Set();

  /** @param {Claim} claim */
  function isShown(claim) {
    if (claim.reason.code === "unknown_item") unnamed.add(claim.id);
    return unnamed.has(claim.id) || table.round.said.includes(claim.id);
  }

  async function goTo(said, lit = null) {
    await table.send("say", { said, lit });
    node.querySelector("[data-focus], .answer")?.focus();
  }

  /** @param {Claim[]} claims */
  function passOn(claims) {
    return goTo([...table.round.said, ...claims.map(({ id }) => id)]);
  }

  async function reveal(id) {
    await goTo([...table.round.said, id], id);
    // Only now is the verdict sure, since of two like things the first that is said counts.
    const { verdict, reason } = claimOf(table, id);
    chime(TUNES[verdict]);
    announce(reason.message);
  }

  function stepBack() {
    const { said, lit } = table.round;
    return lit ? goTo(said.filter((id) => id !== lit)) : goTo(said, said.at(-1));
  }

  /** @param {Claim} claim */
  function steps(claim) {
    const main = { id: "say", kind: "primary big", "data-focus": true };
    const disabled = table.round.said.length === 0;
    const back = button(t("shell.back"), stepBack, { id: "back", kind: "round", icon: "back", disabled });
    const onwards = () => passOn([claim]);
    if (!isShown(claim))
      return [back, button(t("say.reveal"), () => reveal(claim.id), { ...main, icon: "eye" })];
    if (claim.verdict !== "ask") return [back, button(t("shell.next"), onwards, { ...main, icon: "next" })];
    return [back, answerButtons(table, claim, { kind: "big", afterwards: onwards })];
  }

  /** @param {Claim} claim */
  function otherWays(claim) {
    const fits = claim.verdict !== "valid";
    const overrule = () => table.send("rule", { claim: claim.id, fits, alone: true });
    const allGood = async () => {
      await table.send("all_good", { player: claim.player });
      await passOn(claimsOf(table, claim.player));
    };
    const nameable = claim.verdict === "ask" && !table.round.picture.complete;
    const quiet = { kind: "quiet" };
    return h(
      ".row.apart.other-ways",
      claim.verdict !== "ask" &&
        button(t(fits ? "say.count_it" : "say.refuse_it"), overrule, { ...quiet, id: "overrule" }),
      nameable && [
        button(t("dispute.name_it"), () => askName(table, claim), quiet),
        twiceButton(table, claim, "quiet"),
        button(t("review.all_good"), allGood, quiet),
      ],
      button(t("say.evidence"), () => openEvidence(table, claim.id), { ...quiet, id: "evidence" }),
    );
  }

  function draw() {
    const claim = tokenToSay(table);
    const warnings = photoWarnings(table);
    fill(top, h(".row.apart.abreast", taskTag(table.round.asks), table.isHost && waySwitch(table)), warnings);
    picker.node.hidden = !table.isHost || warnings.length === 0;
    naming.draw();
    const shown = isShown(claim);
    const names = table.isHost && shown && claim.verdict !== "valid" && nameButtons(table, claim);
    fill(stage, spotlight(table, claim, shown), names, table.isHost && shown && otherWays(claim));
    fill(dock, table.isHost && h(".steps", steps(claim)));
  }

  /** A player is called by name for their first token. After that they know what to do. */
  function speech() {
    const claim = tokenToSay(table);
    if (isShown(claim)) return claimLines(table, claim);
    const begun = claimsOf(table, claim.player).some(({ id }) => table.round.said.includes(id));
    return begun ? [] : [t("say.your_turn", table.setup.players[claim.player])];
  }

  return { node, draw, speech };
}

/** @param {Table} table @param {Claim} claim */
function spotlight(table, claim, shown) {
  const player = table.setup.players[claim.player];
  const own = claimsOf(table, claim.player);
  const before = own.filter((each) => each !== claim && table.round.said.includes(each.id));
  const lit = placeOf(table, claim);
  const marks = [...before, ...(shown ? [claim] : [])].map((each) => ({
    ...placeOf(table, each),
    verdict: each.verdict,
  }));
  const progress = t("say.progress", { number: before.length + 1, count: own.length });
  const label = t("board.of", player);
  return [
    h("h1", playerTag(player), h("small", ` ${progress}`)),
    h(
      ".split.saying",
      boardView({ picture: pictureFor(table, claim.player), label, colour: player.colour, marks, lit }),
      h(
        ".said",
        closeUp(printedPicture(table), lit, t("evidence.printed"), shown && claim.outline),
        shown ? verdictLine(table, claim) : h("p.prompt", t("say.what")),
      ),
    ),
  ];
}
