/** Level 3: the teacher enters each word once, and ticks the teams that had it. */

import { verdictBadge } from "../../game/board.js";
import { playerTag } from "../../game/scoreboard.js";
import { isAway } from "../../game/table.js";
import { lateLists } from "../../play/late.js";
import { button, field } from "../../shell/controls.js";
import { fill, h } from "../../shell/dom.js";
import { limits } from "../../shell/limits.js";
import { showError } from "../../shell/notices.js";
import { t } from "../../shell/strings.js";
import { nextWriter } from "./lists.js";

const MANY = 16;

/** @param {Lesson} lesson */
export function wordsStep(lesson) {
  const { table } = lesson;
  const input = h("input", {
    id: "word",
    lang: table.setup.language,
    maxlength: limits.name_characters,
    autocomplete: "off",
    onbeforeinput: beforeTyping,
    oninput: table.redraw,
  });
  const { players } = table.setup;
  // The boxes outlast redraws, or one that came between a key's going down and up would lose the tick.
  const boxes = players.map((_, player) => h("input", { type: "checkbox", onchange: () => tick(player) }));
  const ticks = h(
    ".ticks",
    { class: players.length > MANY ? "many" : "" },
    players.map((each, player) => h("label.choice", boxes[player], h("span.face", playerTag(each)))),
  );
  const entered = h("ul.row.plain.entered");
  const next = h("button.button", t("class.word.next"));
  const form = h("form.row", { onsubmit: submit }, field(t("class.word"), input), next);
  const late = h(".stack.tight.late");
  const stage = h(".words", form, ticks, late, entered);
  /** The entered word that the field stands for. Changing the field then corrects it, and its ticks stay. */
  let filed = null;
  let reopened = false;
  /** The ticks that are on their way to the game, so that quick taps do not wait for one another. */
  let sending = null;
  const typed = () => input.value.trim();
  const claimsTo = (text) =>
    table.round.claims.filter(
      ({ word }) => !word.localeCompare(text, table.setup.language, { sensitivity: "base" }),
    );
  const holders = (text) => claimsTo(text).map((claim) => claim.player);
  const ticked = () => sending ?? new Set(holders(filed ?? typed()));
  const isCorrecting = () => Boolean(filed && typed() && filed !== typed());

  /** Typing over a word that was just ticked, or into an emptied field, starts the next one. */
  function beforeTyping() {
    const replacesAll = input.selectionEnd - input.selectionStart === input.value.length;
    if (replacesAll && !reopened) [filed, sending] = [null, null];
  }

  function edit(word) {
    [input.value, filed, reopened, sending] = [word, word || null, Boolean(word), null];
    table.redraw();
    input.focus();
  }

  /** Enter goes to the teams while nobody is ticked, and afterwards on to the next word. */
  function submit(event) {
    event.preventDefault();
    if (!typed()) {
      edit("");
      input.blur();
    } else if (ticked().size) nextWord();
    else boxes.find((box) => !box.disabled).focus();
  }

  function nextWord() {
    if (isCorrecting()) send(ticked());
    edit("");
  }

  function tick(player) {
    const players = new Set(ticked());
    if (!players.delete(player)) players.add(player);
    if (!filed) input.value = claimsTo(typed())[0]?.word ?? typed();
    send(players);
  }

  /** A word that is corrected into one that other teams have joins theirs. */
  async function send(players) {
    const [word, replaces] = [typed(), isCorrecting() ? filed : null];
    const others = replaces ? claimsTo(word).filter((claim) => claim.word !== replaces) : [];
    const all = new Set([...players, ...others.map((claim) => claim.player)]);
    [filed, sending] = [word, all];
    table.redraw();
    await table.send("tick_word", { word, players: [...all], replaces }).catch(showError);
    if (sending === all) sending = null;
    table.redraw();
  }

  ticks.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    const open = boxes.filter((box) => !box.disabled);
    if (step) open.at((open.indexOf(event.target) + step) % open.length).focus();
    if (event.key === "Enter") nextWord();
    if (step || event.key === "Enter") event.preventDefault();
  });

  /** @param {Claim} claim */
  function chip(claim) {
    const count = table.round.claims.filter(({ word }) => word === claim.word).length;
    const label = [verdictBadge(claim.verdict), ` ${claim.word} ×${count}`];
    return h(
      "li",
      button(label, () => edit(claim.word), { id: `word-${claim.id}` }),
    );
  }

  function headline() {
    if (isCorrecting()) return t("class.word.becomes", { former: filed, word: typed() });
    return typed() ? t("class.word.who", { word: typed() }) : t("class.word.ask");
  }

  function view() {
    if (filed && !sending && !holders(filed).length) filed = null; // it was undone, or has no ticks left
    for (const [player, box] of boxes.entries()) {
      const checked = ticked().has(player);
      Object.assign(box, { checked, disabled: !typed() || (isAway(table, player) && !checked) });
    }
    fill(next, t(isCorrecting() ? "class.word.correct" : "class.word.next"));
    fill(late, lateLists(table));
    fill(entered, lesson.agenda.toSorted((a, b) => a.word.localeCompare(b.word)).map(chip));
    const writer = nextWriter(table);
    const down = writer !== null && { label: t("lists.photograph"), run: () => lesson.callList(writer) };
    return { headline: headline(), stage, keys: { ...lesson.reviewKeys(), down } };
  }

  queueMicrotask(() => table.round?.claims.length || input.focus());
  return { view };
}
