/** "What could we have found?" */

import { api } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { say } from "../shell/speech.js";
import { t } from "../shell/strings.js";
import { boardView } from "./board.js";
import { lessonName } from "./languages.js";
import { printedPicture, spotAt } from "./table.js";
import { taskTag } from "./task.js";
import { nameLines } from "./voice.js";

/**
 * `round` is the one under review, or the summary of a finished one.
 * @param {Table} table @param {Round | Schemas["RoundSummary"]} round
 */
export function hintsButton({ url, setup }, round) {
  const open = async () =>
    openHints({ url, setup, round }, await api.get(`${url}/rounds/${round.number}/hints`));
  return button(t("hints.title"), open, { kind: "quiet", icon: "eye", id: "hints" });
}

/** @param {any} table @param {Schemas["Hint"][]} hints */
function openHints(table, hints) {
  const { round } = table;
  const missed = hints.filter((hint) => !hint.found_by.length && hint.board_xy);
  const body = h(".stack");

  function draw(chosen) {
    if (chosen) say(...nameLines(table, chosen));
    const marks = missed.map((hint) => ({
      ...spotAt(round, hint.board_xy),
      id: `hint-${hint.item_id}`,
      label: hint.name ?? t("claim.unnamed"),
      taught: lessonName(table, hint),
      caption: hint === chosen && hint.name,
      onPick: () => draw(hint === chosen ? null : hint),
    }));
    const lit = marks[missed.indexOf(chosen)];
    const chip = (mark) =>
      button(mark.taught ?? mark.label, mark.onPick, {
        kind: "small",
        id: `chip-${mark.id}`,
        "aria-pressed": mark === lit,
      });
    fill(
      body,
      h(
        ".pinned",
        boardView({
          picture: printedPicture(table),
          label: round.picture.title,
          marks: lit ? [lit] : marks,
          lit,
        }),
      ),
      h("p", missed.length ? t("hints.missed", { count: missed.length }) : t("hints.none")),
      h(".row.chips", marks.map(chip)),
    );
  }

  draw();
  openDialog(taskTag(round.asks), body);
}
