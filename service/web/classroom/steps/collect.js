/** Time is up, and the boards come to the camera one after another. */

import { playerTag } from "../../game/scoreboard.js";
import { pictureName } from "../../game/table.js";
import { button } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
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

  function view() {
    const [doubt] = lesson.sheet?.doubts ?? [];
    return {
      headline: trouble() || [progress(), doubt && h("small", doubt.message)],
      keys: { ...lesson.reviewKeys(), ...lesson.turnKeys() },
      extras: [
        button(t("class.folder"), () => openFolder(table), { id: "folder", kind: "round", icon: "picture" }),
        button(t("class.again"), () => feed.readAgain(), { id: "again", kind: "round", icon: "camera" }),
      ],
    };
  }

  return { view };
}
