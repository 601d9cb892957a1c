/** The view on the wall: a stage, the task and the scores beside it, and one line that says what to do. */

import { openBallot } from "../game/table.js";
import { taskView } from "../game/task.js";
import { keepAlarm } from "../play/alarm.js";
import { roundTimer } from "../play/timer.js";
import { withQuery } from "../shell/api.js";
import { button, link } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { setTools, show } from "../shell/page.js";
import { t } from "../shell/strings.js";
import { Camera } from "./camera.js";
import { Feed } from "./feed.js";
import { keyButtons, listenForKeys } from "./keys.js";
import { Lesson } from "./lesson.js";
import { scores } from "./scores.js";
import { collectStep } from "./steps/collect.js";
import { disputeStep } from "./steps/dispute.js";
import { searchStep } from "./steps/search.js";
import { spinStep } from "./steps/spin.js";
import { winnerStep } from "./steps/winner.js";
import { wordsStep } from "./steps/words.js";
import { cameraControls, viewer } from "./viewer.js";

/**
 * A step is made by `(lesson) => ({ view, holds? })`. After every change, `view()` gives
 * `{ headline, stage?, keys, extras? }`; with no stage, the camera shows. See keys.js for `keys`.
 * @param {Lesson} lesson
 */
function stepFor({ table, disputed }) {
  const { round, setup } = table;
  if (!round) return winnerStep;
  if (round.phase === "spin" || round.phase === "choose") return spinStep;
  if (round.phase === "play") return searchStep;
  if (disputed) return disputeStep;
  return setup.level === 3 ? wordsStep : collectStep;
}

/** @param {Table} table */
export function showProjector(table) {
  const usesCamera = table.setup.level < 3;
  const camera = new Camera(drawLive);
  const feed = new Feed(camera, { game: table.id, isWanted: () => Boolean(table.round), onView: drawLive });
  const lesson = new Lesson(table, feed);
  const live = viewer(camera, (board) => lesson.marksOn(board));
  const controls = cameraControls(camera);
  const [content, brief, board] = [h(".content"), h(".brief"), h(".standing")];
  const [headline, actions, tools] = [h("h1.headline", { "aria-live": "polite" }), h(".row.keys"), h(".row")];
  let [make, step, keys, timer, sight] = [null, null, {}, null, null];

  /** Many times a second, so the rest of the page is drawn only if the camera has something new to say. */
  function drawLive() {
    live.draw(feed);
    controls.draw();
    const now = JSON.stringify(feed.view?.boards.map((each) => [each.result, each.sheet, each.refusal]));
    if (now === sight) return;
    sight = now;
    draw();
  }

  function draw() {
    lesson.catchUp(openBallot(table));
    const wanted = step?.holds?.() ? make : stepFor(lesson);
    if (wanted !== make) [make, step] = [wanted, wanted(lesson)];
    const view = step.view();
    keys = view.keys;
    live.node.classList.toggle("behind", Boolean(view.stage));
    live.node.inert = Boolean(view.stage);
    fill(content, view.stage);
    fill(headline, view.headline);
    fill(actions, view.extras, keyButtons(keys));
    timer = make === searchStep ? (timer?.isConnected ? timer : roundTimer(table)) : null;
    fill(brief, make !== spinStep && table.round?.asks && taskView(table.round.asks), timer);
    fill(board, scores(lesson));
    fill(tools, toolbar(lesson));
    live.draw(feed);
  }

  setTools(usesCamera && controls.node, tools);
  show(
    "projector",
    h(".projector", h(".stage", live.node, content), h(".side", brief, board), h(".foot", headline, actions)),
  );
  table.watch(draw);
  keepAlarm(table);
  listenForKeys(() => keys);
  if (usesCamera) camera.start();
}

/** @param {Lesson} lesson */
function toolbar(lesson) {
  const { table } = lesson;
  const fullScreen = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return [
    table.setup.shared_board &&
      button(t("class.hide"), () => lesson.hide(!lesson.hiding), {
        id: "hide",
        kind: "small",
        "aria-pressed": lesson.hiding,
      }),
    link(t("class.summary"), withQuery("/classroom/", { summary: table.id }), { kind: "small" }),
    button(t("shell.undo"), () => table.live.undo(), {
      id: "undo",
      kind: "round",
      icon: "undo",
      disabled: !table.live.view.can_undo,
    }),
    document.fullscreenEnabled &&
      button(t("class.full_screen"), fullScreen, { id: "full-screen", kind: "round", icon: "move" }),
  ];
}
