/** The camera with no game: it names what lies on any board, checks lotto boards and knows loose cards. */

import { link } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { setTools, show } from "../shell/page.js";
import { chime } from "../shell/sound.js";
import { listOf, t } from "../shell/strings.js";
import { Camera } from "./camera.js";
import { Feed } from "./feed.js";
import { cameraControls, viewer } from "./viewer.js";

const VERDICTS = new Map([
  [true, "valid"],
  [false, "invalid"],
]);

export function showLooking() {
  const camera = new Camera(draw);
  const [live, controls] = [viewer(camera, marksOf), cameraControls(camera)];
  const headline = h("h1.headline", { "aria-live": "polite" });
  const feed = new Feed(camera, { onView: heard });

  function heard(results) {
    if (results.length) chime(tuneFor(results.filter((result) => result.spaces)));
    draw();
  }

  function draw() {
    live.draw(feed);
    controls.draw();
    const text = describe(feed.view);
    if (headline.textContent !== text) headline.textContent = text;
  }

  setTools(controls.node, link(t("shell.back"), "/classroom/", { kind: "small" }));
  show("looking", h(".projector.looking", h(".stage", live.node), h(".foot", headline)));
  camera.start();
  draw();
}

function marksOf(board) {
  if (!board.result) return [];
  return board.marks.map((mark, index) => ({
    id: `${board.result}-${index}`,
    xy: mark.board_xy,
    radius: mark.board_radius * (board.spaces ? 0.75 : 1),
    caption: mark.name,
    verdict: board.spaces ? (isDoubted(board, mark) ? "ask" : (VERDICTS.get(mark.right) ?? "ask")) : null,
  }));
}

function isDoubted({ reading }, { board_xy: [x, y], board_radius: radius }) {
  return reading.doubts.some(({ board_xy: xy }) => xy && Math.hypot(xy[0] - x, xy[1] - y) < radius);
}

function count(board, verdict) {
  return marksOf(board).filter((mark) => mark.verdict === verdict).length;
}

function tuneFor(lottoBoards) {
  if (lottoBoards.some((board) => count(board, "invalid"))) return "bad";
  return lottoBoards.some((board) => count(board, "valid") === board.spaces) ? "win" : "good";
}

function describe(view) {
  const boards = (view?.boards ?? []).map((board) => {
    const { title, spaces, marks, result } = board;
    if (!result) return waitingFor(board);
    if (!spaces) return t("class.look.tokens", { title, count: marks.length });
    return t("class.look.cards", { title, right: count(board, "valid"), spaces });
  });
  return [...boards, ...homesOf(view?.loose_cards ?? [])].join(" · ") || t("class.look.empty");
}

/** The board that each card belongs on. A bought set's cards may have no names. */
function homesOf(cards) {
  return [...new Set(cards.map((card) => card.board_title))].map((title) => {
    const names = cards.filter((card) => card.board_title === title && card.card).map((card) => card.card);
    return `${listOf(names)} → ${title}`.trim();
  });
}

export function waitingFor({ reading }) {
  const cutOff = reading.status !== "covered" && reading.doubts.some((doubt) => doubt.code === "cut_off");
  return t(cutOff ? "class.whole_board" : "class.hands_off");
}
