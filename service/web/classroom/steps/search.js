/** While the class searches. A shared board shows live; otherwise the wall shows the printed picture. */

import { boardView } from "../../game/board.js";
import { printedPicture } from "../../game/table.js";
import { hasBegun } from "../../play/timer.js";
import { chime } from "../../shell/sound.js";
import { t } from "../../shell/strings.js";

const PROMPTS = { 1: "search.category", 2: "search.letter", 3: "list.title" };

/** @param {Lesson} lesson */
export function searchStep({ table }) {
  async function start() {
    await table.send("start_timer");
    chime("start");
  }

  function view() {
    const { round, setup } = table;
    const running = round.timer.ends_at !== null;
    const standing = hasBegun(table) ? "timer.paused" : "timer.ready";
    return {
      headline: t(running ? PROMPTS[setup.level] : standing),
      stage: !setup.shared_board && boardView({ picture: printedPicture(table), label: round.picture.title }),
      keys: {
        right: { label: t("timer.skip"), run: () => table.send("call_time") },
        space: running
          ? { label: t("timer.pause"), run: () => table.send("pause_timer") }
          : { label: t(hasBegun(table) ? "timer.resume" : "timer.start"), run: start },
      },
    };
  }

  return { view };
}
