/** The task while the players search or write: shown large, and read aloud. */

import { letterExamples, taskView } from "../game/task.js";
import { taskLines } from "../game/voice.js";
import { button } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { canSpeak, say } from "../shell/speech.js";
import { t } from "../shell/strings.js";

/**
 * Returns `{ node, draw(), speech() }`.
 * @param {Table} table
 */
export function brief(table) {
  const node = h(".briefing.grow");
  let wanted = null;
  /** Null until they have arrived, so that the task is said once, with them. */
  let examples = null;

  const speech = () => (examples ? taskLines(table, examples) : []);

  async function loadExamples(key) {
    [wanted, examples] = [key, null];
    const found = await letterExamples(table);
    if (wanted !== key) return;
    examples = found;
    table.redraw();
  }

  function draw() {
    const { asks, picture } = table.round;
    const key = JSON.stringify([asks.fields, picture.board]);
    if (key !== wanted) loadExamples(key);
    const again = { id: "again", kind: "round", icon: "sound" };
    fill(
      node,
      taskView(asks, examples ?? []),
      table.isHost &&
        canSpeak(table.setup.language) &&
        button(t("shell.again"), () => say(...speech()), again),
    );
  }

  return { node, draw, speech };
}
