/** "Say it": one token after another lights up, the child says what it is, and a tap shows the verdict. */

import { boardView, closeUp } from "../game/board.js";
import { askName, tickAndCross } from "../game/dispute.js";
import { openEvidence, verdictLine } from "../game/evidence.js";
import { playerTag } from "../game/scoreboard.js";
import { claimsOf, pictureFor, placeOf, printedPicture } from "../game/table.js";
import { button, choices } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { announce } from "../shell/notices.js";
import { chime } from "../shell/sound.js";
import { recall, remember } from "../shell/storage.js";
import { t } from "../shell/strings.js";

const TUNES = { valid: "good", invalid: "bad", ask: "tick" };

/** @param {Table} table */
function wayOf({ setup }) {
  return recall(`way.${setup.level}`, setup.level === 2 ? "say" : "quick");
}

/** @param {Table} table @param {Notes} notes */
export function waySwitch(table, notes) {
  const choose = (way) => {
    remember(`way.${table.setup.level}`, way);
    notes.heard.clear();
    notes.leading = true;
    table.redraw();
  };
  const ways = ["say", "quick"].map((value) => ({ value, label: t(`way.${value}`) }));
  return h(".ways", choices(t("way.title"), ways, wayOf(table), choose, { id: "way", kind: "pair" }));
}

/**
 * Player by player, starting with whoever spun, and across each board from left to right.
 * @param {Table} table @param {Notes} notes
 */
export function nextToSay(table, notes) {
  const { round, setup } = table;
  if (setup.level === 3 || wayOf(table) !== "say") return null;
  const turn = (claim) => (claim.player - round.spinner + setup.players.length) % setup.players.length;
  const unheard = round.claims.filter((claim) => !notes.heard.has(claim.id));
  return unheard.sort((a, b) => turn(a) - turn(b) || a.disc.board_xy[0] - b.disc.board_xy[0])[0] ?? null;
}

/** @param {Table} table @param {Notes} notes */
export function sayScreen(table, notes) {
  const node = h(".screen");
  let revealed = null;

  function hear(claims) {
    for (const claim of claims) notes.heard.add(claim.id);
    table.redraw();
    node.querySelector("[data-focus], .answer")?.focus();
  }

  /** @param {Claim} claim */
  function reveal(claim) {
    revealed = claim.id;
    chime(TUNES[claim.verdict]);
    announce(claim.reason.message);
    draw();
    node.querySelector("[data-focus], .answer")?.focus();
  }

  /** @param {Claim} claim */
  function answers(claim) {
    const main = { id: "say", kind: "primary big", "data-focus": true };
    if (!isShown(claim)) return button(t("say.reveal"), () => reveal(claim), { ...main, icon: "eye" });
    if (claim.verdict !== "ask")
      return button(t("shell.next"), () => hear([claim]), { ...main, icon: "next" });
    return h(".row.even", tickAndCross(table, claim, { kind: "big", afterwards: () => hear([claim]) }));
  }

  /** @param {Claim} claim */
  function otherWays(claim) {
    const fits = claim.verdict !== "valid";
    const overrule = () => table.send("rule", { claim: claim.id, fits, alone: true });
    const allGood = async () => {
      await table.send("all_good", { player: claim.player });
      hear(claimsOf(table, claim.player));
    };
    const unnamed = claim.verdict === "ask" && !table.round.picture.complete;
    const quiet = { kind: "quiet" };
    return h(
      ".row.apart",
      claim.verdict !== "ask" &&
        button(t(fits ? "say.count_it" : "say.refuse_it"), overrule, { ...quiet, id: "overrule" }),
      unnamed && [
        button(t("dispute.name_it"), () => askName(table, claim), quiet),
        button(t("review.all_good"), allGood, quiet),
      ],
      button(t("say.evidence"), () => openEvidence(table, claim.id), { ...quiet, id: "evidence" }),
    );
  }

  /**
   * A spot with no name has nothing to reveal. It stays shown once it has been named.
   * @param {Claim} claim
   */
  function isShown(claim) {
    if (claim.reason.code === "unknown_item") revealed = claim.id;
    return revealed === claim.id;
  }

  function draw() {
    const claim = nextToSay(table, notes);
    const player = table.setup.players[claim.player];
    const own = claimsOf(table, claim.player);
    const heard = own.filter((each) => notes.heard.has(each.id));
    const shown = isShown(claim);
    const picture = pictureFor(table, claim.player);
    const lit = placeOf(table, claim);
    const marks = [...heard, ...(shown ? [claim] : [])].map((each) => ({
      ...placeOf(table, each),
      verdict: each.verdict,
    }));
    const progress = t("say.progress", { number: heard.length + 1, count: own.length });
    fill(
      node,
      h(".row.apart", h("h1", playerTag(player), h("small", ` ${progress}`)), waySwitch(table, notes)),
      h(
        ".split.saying",
        boardView({
          picture,
          label: t("board.of", { name: player.name }),
          colour: player.colour,
          marks,
          lit,
        }),
        h(
          ".said",
          closeUp(printedPicture(table), lit, t("evidence.printed")),
          shown ? verdictLine(claim) : h("p.prompt", t("say.what")),
        ),
      ),
      h(".dock", shown && otherWays(claim), answers(claim)),
    );
  }

  return { node, draw };
}
