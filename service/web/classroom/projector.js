/** The view on the wall: a stage, the task and the scores beside it, and one line that says what to do. */

import { openBallot } from "../game/table.js";
import { keepAlarm } from "../play/alarm.js";
import { openAttendance } from "../play/attendance.js";
import { brief } from "../play/brief.js";
import { roundTimer } from "../play/timer.js";
import { withQuery } from "../shell/api.js";
import { button, link } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { setTools, show } from "../shell/page.js";
import { isMuted, say, setMuted } from "../shell/speech.js";
import { t } from "../shell/strings.js";
import { Camera } from "./camera.js";
import { Feed } from "./feed.js";
import { keyButtons, listenForKeys } from "./keys.js";
import { Lesson } from "./lesson.js";
import { scores } from "./scores.js";
import { collectStep } from "./steps/collect.js";
import { disputeStep } from "./steps/dispute.js";
import { listsStep } from "./steps/lists.js";
import { searchStep } from "./steps/search.js";
import { spinStep } from "./steps/spin.js";
import { winnerStep } from "./steps/winner.js";
import { wordsStep } from "./steps/words.js";
import { cameraControls, viewer } from "./viewer.js";

/**
 * A step is made by `(lesson) => ({ view, holds? })`. After every change, `view()` gives
 * `{ headline, stage?, keys, extras?, speech? }`; with no stage, the camera shows. See keys.js for `keys`.
 * @param {Lesson} lesson
 */
function stepFor({ table, disputed, writer }) {
  const { round, state } = table;
  if (!round) return winnerStep;
  if (round.phase === "spin" || round.phase === "choose") return spinStep;
  if (round.phase === "play") return searchStep;
  if (disputed) return disputeStep;
  if (writer !== null) return listsStep;
  return state.writes_lists ? wordsStep : collectStep;
}

/** @param {Table} table */
export function showProjector(table) {
  const hasBoards = !table.state.writes_lists;
  const camera = new Camera(drawLive);
  const feed = new Feed(camera, {
    game: table.id,
    isWanted: () => hasBoards && Boolean(table.round),
    onView: drawLive,
  });
  const lesson = new Lesson(table, camera, feed);
  const live = viewer(camera, (board) => lesson.marksOn(board));
  const controls = cameraControls(camera);
  const task = brief(table);
  const [content, asked, board] = [h(".content"), h(".brief"), h(".standing")];
  const [headline, actions, tools] = [h("h1.headline", { "aria-live": "polite" }), h(".row.keys"), h(".row")];
  let [make, step, keys, timer, sight, said] = [null, null, {}, null, null, null];

  /** Many times a second, so the rest of the page is drawn only if the camera has something new to say. */
  function drawLive() {
    live.draw(feed);
    controls.draw();
    const boards = feed.view?.boards.map((each) => [each.result, each.sheet, each.refusal]);
    const now = JSON.stringify([boards, camera.trouble]);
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
    const hasTask = make !== spinStep && Boolean(table.round?.asks);
    if (hasTask) task.draw();
    fill(asked, hasTask && task.node, timer);
    speak(make === searchStep ? task.speech() : (view.speech ?? []));
    fill(board, scores(lesson));
    fill(tools, toolbar(lesson));
    live.draw(feed);
  }

  /** Each thing is said once, however often it is drawn. */
  function speak(lines) {
    if (JSON.stringify(lines) !== said) say(...lines);
    said = JSON.stringify(lines);
  }

  setTools(controls.node, tools);
  show(
    "projector",
    h(".projector", h(".stage", live.node, content), h(".side", asked, board), h(".foot", headline, actions)),
  );
  table.watch(draw);
  keepAlarm(table);
  listenForKeys(() => keys);
  if (hasBoards) camera.start();
}

/** @param {Lesson} lesson */
function toolbar(lesson) {
  const { table } = lesson;
  const fullScreen = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  const switchVoice = () => {
    setMuted(!isMuted());
    table.redraw();
  };
  return [
    table.setup.shared_board &&
      button(t("class.hide"), () => lesson.hide(!lesson.hiding), {
        id: "hide",
        kind: "small",
        "aria-pressed": lesson.hiding,
      }),
    table.round && button(t("menu.who"), () => openAttendance(table), { id: "who", kind: "small" }),
    link(t("class.summary"), withQuery("/classroom/", { summary: table.id }), { kind: "small" }),
    button(t("menu.voice"), switchVoice, {
      id: "voice",
      kind: "round",
      icon: "sound",
      "aria-pressed": !isMuted(),
    }),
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
