/** Level 3, while the lists are being written: on this device, on others, or on paper. */

import { playerTag } from "../game/scoreboard.js";
import { button } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { showError, toast } from "../shell/notices.js";
import { t } from "../shell/strings.js";
import { brief } from "./brief.js";
import { chooseSeat, recallWords, rememberWords, seatButtons, seatOf } from "./seat.js";
import { hasBegun, roundTimer, timerButtons } from "./timer.js";

const RESEND_MS = 2000;
const MOST_WORDS = 100;
const LONGEST_WORD = 60;

/** Commas and line ends part words. Spaces do not, since an ice cream is one thing. */
export function wordsIn(text) {
  return text
    .split(/[,;\n]/)
    .map((word) => word.trim().slice(0, LONGEST_WORD))
    .filter(Boolean);
}

/** @param {Table} table */
export function listScreen(table) {
  const [task, slot, progress, dock] = [brief(table), h(".stack"), h("ul.row.plain.progress"), h(".dock")];
  const top = h(".list-top", task.node, roundTimer(table));
  const node = h(".screen", h(".stack.narrow", h("h1", t("list.title")), top, slot, progress), dock);
  let pad = null;

  function draw() {
    const seat = seatOf(table);
    if (seat !== null && pad?.player !== seat) pad = notepad(table, seat);
    node.classList.toggle("writing", pad !== null);
    task.draw();
    fill(slot, pad ? pad.node : withoutSeat(table));
    pad?.draw();
    const counted = (player, index) =>
      h("li.tag", playerTag(player), `: ${t("list.words", { count: table.round.claim_counts[index] })}`);
    fill(progress, table.setup.players.map(counted));
    fill(dock, timerButtons(table));
  }

  return { node, draw, speech: task.speech, leave: () => pad?.finish() };
}

/** @param {Table} table */
function withoutSeat(table) {
  if (!table.isHost) return [h("h2", t("seat.who")), seatButtons(table)];
  return [
    h("p.prompt", t("list.paper")),
    button(t("list.here"), () => chooseSeat(table), { id: "write-here", icon: "edit" }),
  ];
}

/** @param {Table} table */
function notepad(table, player) {
  let words = recallWords(table, player);
  let resend = 0;
  const { number } = table.round;
  const input = h("input", {
    type: "text",
    lang: table.setup.language,
    autocomplete: "off",
    autocapitalize: "none",
    enterkeyhint: "enter",
    "aria-label": t("list.word"),
  });
  const list = h("ul.row.plain.chips");
  // Pressing Add must not take the focus, or the keyboard would close after every word.
  const add = h(
    "button.button.round.primary",
    { "aria-label": t("list.add"), onmousedown: (event) => event.preventDefault() },
    icon("plus"),
  );
  const fields = h("fieldset.pad", input, add);
  const node = h(
    "form.stack",
    { onsubmit: submit },
    h("h2", playerTag(table.setup.players[player])),
    fields,
    list,
  );

  function submit(event) {
    event.preventDefault();
    takeTyped();
  }

  function takeTyped() {
    const typed = wordsIn(input.value);
    input.value = "";
    if (typed.length) keep([...words, ...typed].slice(0, MOST_WORDS));
  }

  function keep(changed) {
    words = changed;
    rememberWords(table, player, words);
    draw();
    send();
  }

  async function send() {
    clearTimeout(resend);
    if (table.round?.number !== number) return;
    try {
      await table.send("write_list", { player, words });
    } catch (error) {
      if (error.passing || error.code === "stale") resend = setTimeout(send, RESEND_MS);
      else if (error.code === "time_up") toast(t("list.late", { words: words.join(", ") }), "bad");
      else showError(error);
    }
  }

  function draw() {
    const waited = fields.disabled;
    fields.disabled = !hasBegun(table);
    if (waited && !fields.disabled) input.focus();
    input.placeholder = t(fields.disabled ? "timer.ready" : "list.word");
    const chip = (word, index) => {
      const remove = () => keep(words.filter((_, other) => other !== index));
      return h(
        "li",
        button(word, remove, { kind: "small", icon: "cross", "aria-label": t("list.remove", { word }) }),
      );
    };
    fill(list, words.map(chip).reverse());
  }

  /** A reload may come between writing a word and sending it, and the host's undo may take one back. */
  function sendMissing() {
    if (words.length > table.round.claim_counts[player]) send();
  }

  function finish() {
    if (table.round?.phase !== "review") return;
    if (input.value.trim()) takeTyped();
    else sendMissing();
  }

  sendMissing();
  return { node, player, draw, finish };
}
