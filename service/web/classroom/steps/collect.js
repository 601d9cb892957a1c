/** Time is up, and the boards come to the camera one after another. */

import { hintsButton } from "../../game/hints.js";
import { playerTag } from "../../game/scoreboard.js";
import { pictureName } from "../../game/table.js";
import { button } from "../../shell/controls.js";
import { confirmed } from "../../shell/dialog.js";
import { h } from "../../shell/dom.js";
import { toast } from "../../shell/notices.js";
import { t } from "../../shell/strings.js";
import { openFolder } from "../folder.js";
import { waitingFor } from "../looking.js";

/** @param {Lesson} lesson */
export function collectStep(lesson) {
  const { table, feed } = lesson;

  function trouble() {
    const boards = feed.view?.boards ?? [];
    const { refusal } = boards.find((board) => board.refusal) ?? {};
    if (refusal?.code === "whose_board") return t("class.whose");
    if (refusal?.code === "wrong_picture")
      return t("collect.wrong_picture", { picture: pictureName(table.round.picture) });
    const unsettled = boards.find((board) => !board.result);
    return refusal?.message ?? (unsettled && waitingFor(unsettled));
  }

  function progress() {
    const { sheet, turn } = lesson;
    const { round, setup } = table;
    if (setup.shared_board) return t(sheet ? "timer.up" : "class.hands_off");
    const last =
      sheet &&
      h("span.last", playerTag(setup.players[sheet.player]), ` ✓${round.scores[sheet.player].valid}`);
    if (turn === null) return [last, h("span", t("class.all_in"))];
    return [last, h("span.next", t("class.next"), " ", playerTag(setup.players[turn]))];
  }

  /** A board that is being cleared away must not cost its teams their score. */
  async function readAgain() {
    const [{ sheet }, boards] = [lesson, feed.view?.boards ?? []];
    const scored = sheet && boards.length === 1 && (table.setup.shared_board || !boards[0].refusal);
    const [count, before] = scored ? [boards[0].marks.length, lesson.marksOf(sheet).length] : [0, 0];
    if (before && !count) return toast(t("class.again.empty"));
    const fewer = t("class.again.fewer", { count, before });
    if (count >= before || (await confirmed(t("class.again"), fewer, t("class.again")))) feed.readAgain();
  }

  function view() {
    const [doubt] = lesson.sheet?.doubts ?? [];
    return {
      headline: trouble() || [progress(), doubt && h("small", doubt.message)],
      keys: { ...lesson.reviewKeys(), ...lesson.turnKeys() },
      extras: [
        lesson.turn === null && hintsButton(table, table.round),
        button(t("class.folder"), () => openFolder(table), { id: "folder", kind: "round", icon: "picture" }),
        button(t("class.again"), readAgain, { id: "read-again", kind: "round", icon: "camera" }),
      ],
    };
  }

  return { view };
}
