/** While the class searches. A shared board shows live; otherwise the wall shows the printed picture. */

import { boardView } from "../../game/board.js";
import { printedPicture } from "../../game/table.js";
import { isLetter } from "../../game/task.js";
import { hasBegun } from "../../play/timer.js";
import { chime } from "../../shell/sound.js";
import { t } from "../../shell/strings.js";

/** @param {Lesson} lesson */
export function searchStep({ table }) {
  async function start() {
    await table.send("start_timer");
    chime("start");
  }

  function prompt(running) {
    const { round, state } = table;
    if (!running && !hasBegun(table)) return "timer.ready";
    if (state.writes_lists) return running ? "list.title" : "class.pencils_down";
    if (!running) return "timer.paused";
    return round.asks.fields.every(isLetter) ? "search.letter" : "search.category";
  }

  function view() {
    const { round, setup } = table;
    const running = round.timer.ends_at !== null;
    return {
      headline: t(prompt(running)),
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
