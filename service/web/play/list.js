/** Level 3, while the lists are being written: on this device, on others, or on paper. */

import { playerTag } from "../game/scoreboard.js";
import { isAway } from "../game/table.js";
import { button } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { limits } from "../shell/limits.js";
import { showError, toast } from "../shell/notices.js";
import { t } from "../shell/strings.js";
import { brief } from "./brief.js";
import {
  chooseSeat,
  hasUndelivered,
  recallWords,
  rememberWords,
  seatButtons,
  seatOf,
  sendFromSeat,
} from "./seat.js";
import { hasBegun, roundTimer, timerButtons } from "./timer.js";

const RESEND_MS = 2000;

/** Commas and line ends part words. Spaces do not, since an ice cream is one thing. */
export function wordsIn(text) {
  return text
    .split(/[,;\n]/)
    .map((word) => word.trim().slice(0, limits.name_characters))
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
    if (pad?.player !== seat) pad = seat === null ? null : notepad(table, seat);
    node.classList.toggle("writing", pad !== null);
    task.draw();
    fill(slot, pad ? pad.node : withoutSeat(table));
    pad?.draw();
    const counted = (player, index) =>
      !isAway(table, index) &&
      h("li.tag", playerTag(player), `: ${t("list.words", { count: table.round.claim_counts[index] })}`);
    fill(progress, table.setup.players.map(counted));
    fill(dock, timerButtons(table));
  }

  return { node, draw, speech: task.speech, leave: () => pad?.finish() };
}

/**
 * A phone that was out of reach at the bell may have reloaded since. Its words still go to the host.
 * @param {Table} table
 */
export function sendUndelivered(table) {
  const seat = seatOf(table);
  if (table.round?.phase === "review" && seat !== null && hasUndelivered(table, seat)) notepad(table, seat);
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
    if (typed.length) keep([...words, ...typed].slice(0, limits.list_words));
  }

  function keep(changed) {
    words = changed;
    rememberWords(table, player, words);
    draw();
    send();
  }

  async function send() {
    clearTimeout(resend);
    if (table.round?.number !== number) return toast(t("list.late", { words: words.join(", ") }), "bad");
    const sent = words;
    try {
      await sendFromSeat(table, "write_list", { player, words });
      if (words === sent) rememberWords(table, player, words, { delivered: true });
    } catch (error) {
      if (error.passing || ["stale", "timer_paused"].includes(error.code))
        resend = setTimeout(send, RESEND_MS);
      else showError(error);
    }
  }

  function draw() {
    const waited = fields.disabled;
    fields.disabled = table.round.timer.ends_at === null;
    if (waited && !fields.disabled) input.focus();
    const standing = hasBegun(table) ? "timer.paused" : "timer.ready";
    input.placeholder = t(fields.disabled ? standing : "list.word");
    const chip = (word, index) => {
      const remove = () => keep(words.filter((_, other) => other !== index));
      return h(
        "li",
        button(word, remove, {
          kind: "small",
          icon: "cross",
          disabled: fields.disabled,
          "aria-label": t("list.remove", { word }),
        }),
      );
    };
    fill(list, words.map(chip).reverse());
  }

  /** A reload may come between writing a word and sending it, and the host's undo may take one back. */
  function sendMissing() {
    if (words.length > table.round.claim_counts[player] || hasUndelivered(table, player)) send();
  }

  function finish() {
    if (table.round?.phase !== "review") return;
    if (input.value.trim()) takeTyped();
    else sendMissing();
  }

  sendMissing();
  return { node, player, draw, finish };
}
