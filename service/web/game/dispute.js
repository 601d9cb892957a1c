/** What the host can do about a claim: rule, call a vote, say what was meant, move or remove it. */

import { api } from "../shell/api.js";
import { nameCompletion } from "../shell/completion.js";
import { button, guarded } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { toast } from "../shell/notices.js";
import { t } from "../shell/strings.js";
import { verdictBadge } from "./board.js";
import { closeUp } from "./close-up.js";
import { moveToken } from "./placing.js";
import { playerTag } from "./scoreboard.js";
import { boardUrl, claimOf, claimsOf, isAway, placeOf, printedPicture } from "./table.js";

/** After these, a thing near a token is too unlikely to be worth a row. It can still be named. */
const RUNNERS_UP = 4;

/**
 * A tick and a cross. The one that agrees with the verdict is shown pressed.
 * @param {Table} table @param {Claim} claim
 */
export function tickAndCross(table, claim, { kind = "", where = "", afterwards = null } = {}) {
  return [true, false].map((fits) => {
    const rule = async () => {
      await table.send("rule", { claim: claim.id, fits });
      afterwards?.();
    };
    return button(t(fits ? "dispute.counts" : "dispute.does_not"), rule, {
      id: `${where}-${fits}-${claim.id}`,
      kind: `answer ${fits ? "yes" : "no"} ${kind}`,
      icon: fits ? "tick" : "cross",
      "aria-pressed": claim.verdict === (fits ? "valid" : "invalid"),
    });
  });
}

/** @param {Claim} claim */
export function isOwnerInDoubt(claim) {
  return ["stray_token", "too_many_tokens"].includes(claim.reason.code);
}

/**
 * The answers to a claim's question: the players if it asks whose the token is, and else a tick and a cross.
 * @param {Table} table @param {Claim} claim
 */
export function answerButtons(table, claim, options = {}) {
  if (!isOwnerInDoubt(claim)) return tickAndCross(table, claim, options);
  const give = (each, player) =>
    !isAway(table, player) &&
    button(playerTag(each), () => table.send("give_token", { claim: claim.id, player }), {
      kind: "small owner",
    });
  const refuse = () => table.send("rule", { claim: claim.id, fits: false });
  return [
    table.setup.players.map(give),
    button(t("dispute.nobodys"), refuse, { kind: "small owner answer" }),
  ];
}

/**
 * Refuses a repeat. A cross would teach the board that the thing does not fit.
 * @param {Table} table @param {Claim} claim
 */
export function twiceButton(table, claim, kind = "small") {
  const others = claimsOf(table, claim.player).filter(
    (other) => other !== claim && other.verdict !== "invalid",
  );
  const refusedByJudge = claim.verdict === "invalid" && claim.reason.code !== "table_no";
  return (
    claim.disc &&
    others.length > 0 &&
    !refusedByJudge &&
    !isOwnerInDoubt(claim) &&
    button(t("dispute.twice"), () => table.send("same_twice", { claim: claim.id }), { kind })
  );
}

/** @param {Table} table @param {Claim} claim */
export function verdictButtons(table, claim) {
  return h(
    ".row.even",
    answerButtons(table, claim, { where: "evidence", kind: "small" }),
    twiceButton(table, claim),
    table.setup.players.length > 1 &&
      button(t("dispute.vote"), () => table.send("call_vote", { claim: claim.id }), {
        kind: "small",
        icon: "vote",
      }),
    keepButton(table, claim),
  );
}

/** @param {Table} table @param {Claim} claim */
export function keepButton(table, claim) {
  const keep = async () => {
    await api.post(`${table.url}/house-rules`, { claim: claim.id });
    toast(t("dispute.kept"));
  };
  return claim.can_keep && button(t("dispute.keep"), keep, { kind: "small", id: "keep" });
}

/**
 * The other things that the claim may stand for, each with the verdict that it would get.
 * @param {Table} table @param {Claim} claim
 */
export function meanings(table, claim) {
  const others = claim.options.filter((option) => option.item_id && option.item_id !== claim.item_id);
  // An ambiguous word is not settled until one of its readings is chosen, the likeliest included.
  const offered =
    claim.reason.code === "ambiguous_word" ? claim.options.filter((option) => option.item_id) : others;
  if (!offered.length) return null;
  const place = claim.disc && placeOf(table, claim);
  /** @param {Schemas["OptionView"]} option */
  const row = (option) => {
    const content = [
      place &&
        option.outline &&
        h("span", { "aria-hidden": true }, closeUp(printedPicture(table), place, "", option.outline)),
      verdictBadge(option.verdict),
      h("span.grow", h("b", option.name ?? t("claim.unnamed")), h("small", option.reason.message)),
    ];
    const onclick = guarded(() => table.send("mean_item", { claim: claim.id, item_id: option.item_id }));
    return h(
      "li",
      table.isHost ? h("button.claim", { type: "button", onclick }, content) : h("p.claim", content),
    );
  };
  return h(
    ".stack.tight",
    h("h3", t(table.isHost ? "dispute.meant" : "dispute.might_mean")),
    h("ul.claims.plain", (claim.disc ? offered.slice(0, RUNNERS_UP) : offered).map(row)),
  );
}

/**
 * What a model takes the spot for, as names to tap. Those that fit the task come first, with a tick.
 * @param {Table} table @param {Claim} claim
 */
export function nameButtons(table, claim) {
  /** @param {Schemas["NameOffer"]} offer */
  const chip = ({ name, meaning, fits }) =>
    button(name, () => table.send("name_thing", { claim: claim.id, name, meaning }), {
      kind: "small",
      icon: fits && "tick",
      lang: table.setup.language,
    });
  const attributes = { role: "group", "aria-label": t("dispute.what_is_it") };
  return claim.suggestions.length > 0 && h(".row.chips.names", attributes, claim.suggestions.map(chip));
}

/**
 * Completion from the vocabulary. A written word may also be matched to any item of the picture.
 * @param {Table} table
 */
export function nameField(table, id, { label, autofocus = false, afterwards = null }) {
  const { language } = table.setup;
  /** @type {Schemas["Item"][]} */
  let items = null;

  async function inPicture(start) {
    if (!claimOf(table, id)?.word) return [];
    items ??= (await api.get(boardUrl(table.round.picture.board))).items;
    const named = new Map(
      items.flatMap((item) => (item.names[language] ?? []).map((name) => [name, item.id])),
    );
    return [...named]
      .filter(([name]) => name.toLowerCase().startsWith(start.toLowerCase()))
      .map(([name, item_id]) => ({ name, item_id, hint: t("dispute.in_picture") }));
  }

  async function suggest(start) {
    const [seen, known] = await Promise.all([
      inPicture(start),
      api.get("/api/vocabulary", { start, language }),
    ]);
    return [...seen, ...known.filter((word) => !seen.some((item) => item.name === word.name))];
  }

  async function onPick({ name, meaning, item_id }) {
    if (item_id) await table.send("mean_item", { claim: id, item_id });
    else await table.send("name_thing", { claim: id, name, meaning });
    input.value = "";
    input.blur();
    node.closest("dialog")?.scrollTo(0, 0);
    afterwards?.();
  }

  const { node, input } = nameCompletion({ label, suggest, onPick, autofocus });
  return node;
}

/**
 * Just the spot and a field, so that both stay in view above a phone's keyboard.
 * @param {Table} table @param {Claim} claim
 */
export function askName(table, claim) {
  const spot = closeUp(printedPicture(table), placeOf(table, claim), t("evidence.printed"));
  const field = nameField(table, claim.id, {
    label: t("dispute.name"),
    autofocus: true,
    afterwards: () => dialog.close(),
  });
  const dialog = openDialog(
    t("dispute.what_is_it"),
    h(".naming", spot, field),
    h("small", t("dispute.name.hint")),
  );
}

/** @param {Table} table @param {Claim} claim */
export function mending(table, claim, close) {
  const move = () => {
    close();
    moveToken(table, claim);
  };
  const remove = () => table.send("remove_claim", { claim: claim.id });
  return h(
    ".row.apart",
    claim.disc && button(t("dispute.move"), move, { kind: "quiet", icon: "move" }),
    button(t("dispute.remove"), remove, { kind: "quiet", icon: "bin" }),
  );
}
