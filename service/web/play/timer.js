/** While the players search. */

import { isLetter } from "../game/task.js";
import { timerView } from "../game/timer.js";
import { button } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { chime } from "../shell/sound.js";
import { t } from "../shell/strings.js";
import { brief } from "./brief.js";

/** @param {Table} table */
export function timerScreen(table) {
  const [task, dock] = [brief(table), h(".dock")];
  const heading = h("h1", t(table.round.asks.fields.every(isLetter) ? "search.letter" : "search.category"));
  const node = h(
    ".screen",
    h(".searching", h(".stack.centred", heading, task.node), roundTimer(table)),
    dock,
  );

  function draw() {
    task.draw();
    fill(dock, timerButtons(table));
  }

  return { node, draw, speech: task.speech };
}

/** @param {Table} table */
export function roundTimer(table) {
  const remaining = () => {
    const timer = table.round?.timer ?? { left: 0, ends_at: null };
    return timer.ends_at === null ? timer.left : timer.ends_at - table.live.now();
  };
  return timerView({ seconds: table.state.seconds, remaining });
}

/** @param {Table} table */
export function hasBegun(table) {
  const { timer } = table.round;
  return timer.ends_at !== null || timer.left < table.state.seconds;
}

/** @param {Table} table */
export function timerButtons(table) {
  const running = table.round.timer.ends_at !== null;
  if (!table.isHost) return !running && h("p.prompt", t(hasBegun(table) ? "timer.paused" : "timer.ready"));
  const start = async () => {
    await table.send("start_timer");
    chime("start");
  };
  const main = { id: "timer", "data-focus": true };
  return [
    running
      ? button(t("timer.pause"), () => table.send("pause_timer"), { ...main, kind: "big", icon: "pause" })
      : button(t(hasBegun(table) ? "timer.resume" : "timer.start"), start, {
          ...main,
          kind: "primary big",
          icon: "play",
        }),
    button(t("timer.skip"), () => table.send("call_time"), { id: "skip", kind: "quiet", icon: "skip" }),
  ];
}
