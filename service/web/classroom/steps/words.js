/** Level 3: the teacher enters each word once, and ticks the teams that had it. */

import { verdictBadge } from "../../game/board.js";
import { playerTag } from "../../game/scoreboard.js";
import { button, field } from "../../shell/controls.js";
import { fill, h } from "../../shell/dom.js";
import { showError } from "../../shell/notices.js";
import { t } from "../../shell/strings.js";

const LONGEST_WORD = 60;
const MANY = 16;

/** @param {Lesson} lesson */
export function wordsStep(lesson) {
  const { table } = lesson;
  const input = h("input", { id: "word", maxlength: LONGEST_WORD, autocomplete: "off", oninput: retype });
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
  const stage = h(".words", form, ticks, entered);
  /** Kept here as well as in the game, so that quick taps do not wait for one another. */
  let ticked = new Set();
  const typed = () => input.value.trim();
  const isTyped = ({ word }) =>
    word.localeCompare(typed(), table.setup.language, { sensitivity: "base" }) === 0;

  function retype() {
    ticked = new Set(table.round.claims.filter(isTyped).map((claim) => claim.player));
    table.redraw();
  }

  function edit(word) {
    input.value = word;
    retype();
    input.focus();
  }

  /** Enter goes to the teams while nobody is ticked, and afterwards on to the next word. */
  function submit(event) {
    event.preventDefault();
    if (!typed()) input.blur();
    else if (ticked.size) edit("");
    else boxes[0].focus();
  }

  function tick(player) {
    if (!ticked.delete(player)) ticked.add(player);
    table.send("tick_word", { word: typed(), players: [...ticked] }).catch((error) => {
      showError(error);
      retype();
    });
  }

  ticks.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    if (step) boxes.at((boxes.indexOf(event.target) + step) % boxes.length).focus();
    if (event.key === "Enter") edit("");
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

  function view() {
    for (const [player, box] of boxes.entries())
      Object.assign(box, { checked: ticked.has(player), disabled: !typed() });
    fill(entered, lesson.agenda.toSorted((a, b) => a.word.localeCompare(b.word)).map(chip));
    const headline = typed() ? t("class.word.who", { word: typed() }) : t("class.word.ask");
    return { headline, stage, keys: lesson.reviewKeys() };
  }

  queueMicrotask(() => table.round?.claims.length || input.focus());
  return { view };
}
