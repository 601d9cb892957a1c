/** One token or word, enlarged, and a show of hands on it. */

import { isOwnerInDoubt, meanings, nameButtons, tickAndCross, twiceButton } from "../../game/dispute.js";
import { comparison, openEvidence, verdictLine } from "../../game/evidence.js";
import { playerTag } from "../../game/scoreboard.js";
import { claimOf, openBallot } from "../../game/table.js";
import { claimLines } from "../../game/voice.js";
import { readings } from "../../lists/handwriting.js";
import { voteQuestion } from "../../play/vote.js";
import { button } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { art } from "../../shell/icons.js";
import { chime } from "../../shell/sound.js";
import { t } from "../../shell/strings.js";

/** @param {Lesson} lesson */
export function disputeStep(lesson) {
  const { table } = lesson;
  const voters = () => table.setup.players.length - table.state.away.length;
  const closed = () => table.round.ballots.filter((ballot) => ballot.outcome);
  /** The vote that closed last, and the game's version then. Any later move may have overruled it. */
  let voted = { count: closed().length, version: null };
  /** The hands counted for the claim on show, or null. */
  let hands = null;

  function turnTo(id) {
    hands = null;
    lesson.dispute(id);
  }

  /** The count starts at the narrowest win or loss, so one key is enough when the answer is plain. */
  function count(step) {
    const narrowest = step > 0 ? Math.floor(voters() / 2) + 1 : Math.ceil(voters() / 2) - 1;
    hands = hands === null ? narrowest : Math.min(Math.max(hands + step, 0), voters());
    table.redraw();
  }

  /** @param {Claim} claim */
  async function record(claim) {
    await table.send("show_of_hands", { claim: claim.id, yes: hands, no: voters() - hands });
    chime(claimOf(table, claim.id)?.verdict === "valid" ? "good" : "bad");
    turnTo(claim.id);
  }

  /** @param {Claim} claim */
  function tally(claim) {
    const [ballot, { version }] = [closed().at(-1), table.live.view];
    if (closed().length !== voted.count)
      voted = { count: closed().length, version: closed().length > voted.count ? version : null };
    const stands = voted.version === version && ballot.claim === claim.id;
    const isRepeat = stands && ballot.outcome === "accepted" && claim.verdict !== "valid";
    if (hands === null && stands && !isRepeat) return h("p.hands.told", t(`vote.${ballot.outcome}`, ballot));
    const text = hands === null ? t("class.hands") : t("class.hands.count", { yes: hands, voters: voters() });
    return h("p.hands", { role: "status" }, art("270B"), text);
  }

  /** @param {Claim} claim */
  function onward(claim) {
    if (hands !== null) return { label: t("class.hands.record"), run: () => record(claim) };
    if (openBallot(table)) return { label: t("vote.close"), run: () => table.send("close_vote") };
    const { questions } = lesson;
    const next = questions[questions.findIndex((each) => each.id === claim.id) + 1];
    return { label: t(next ? "class.next_question" : "shell.done"), run: () => turnTo(next?.id ?? null) };
  }

  /** @param {Claim} claim */
  function question(claim) {
    const { name } = table.setup.players[claim.player];
    if (isOwnerInDoubt(claim)) return [t("class.own_token", { name }), h("small", t("class.or_tap"))];
    return voteQuestion(claim);
  }

  function view() {
    const claim = claimOf(table, lesson.disputed);
    const { agenda } = lesson;
    const position = agenda.findIndex((each) => each.id === claim.id);
    const go = (label, step) => ({ label, run: () => turnTo(agenda[position + step]?.id ?? null) });
    return {
      headline: question(claim),
      speech: claimLines(table, claim),
      stage: h(
        ".dispute",
        h(
          ".evidence",
          comparison(table, claim),
          h(
            ".others",
            twiceButton(table, claim),
            readings(table, claim, "class"),
            nameButtons(table, claim),
            meanings(table, claim),
          ),
        ),
        verdictLine(table, claim),
        h(
          ".row.apart",
          tally(claim),
          h(
            ".row",
            !claim.word && h("b", playerTag(table.setup.players[claim.player])),
            tickAndCross(table, claim, { where: "class", afterwards: () => turnTo(claim.id) }),
            button(t("class.more"), () => openEvidence(table, claim.id), {
              id: "more",
              kind: "round",
              icon: "menu",
            }),
          ),
        ),
      ),
      keys: {
        left: go(t("shell.back"), -1),
        right: go(t("shell.next"), 1),
        down: { label: t("class.hands.fewer"), run: () => count(-1) },
        up: { label: t("class.hands.more"), run: () => count(1) },
        space: onward(claim),
      },
    };
  }

  return { view };
}
