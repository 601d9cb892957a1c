/** The live picture with its marks, and the camera's own controls. */

import { verdictBadge } from "../game/board.js";
import { button, select } from "../shell/controls.js";
import { blur, fill, h, svg } from "../shell/dom.js";
import { art } from "../shell/icons.js";
import { messageOf } from "../shell/notices.js";
import { canChime, chime } from "../shell/sound.js";
import { t } from "../shell/strings.js";
import { paintOf } from "../shell/terms.js";
import { framing, toFrame, turned } from "./geometry.js";

/** More names than this would hide the picture and one another. */
const MOST_CAPTIONS = 9;
/** The view holds still until the boards have moved by this share of the frame. */
const SLACK = 0.03;

/**
 * `marksOf(board)` gives a board's marks: `{ id, xy, radius, verdict?, caption?, onPick? }` in its pixels.
 * Returns `{ node, draw(feed) }`.
 */
export function viewer(camera, marksOf) {
  const outlines = svg("svg.outlines", { viewBox: "0 0 1 1", preserveAspectRatio: "none" });
  const [layer, message] = [h(".marks"), h(".camera-trouble", { role: "status" })];
  const frame = h(".frame", camera.video, outlines, layer);
  const frozen = h("p.frozen", t("class.frozen"));
  const node = h(".viewer", frame, frozen, message);
  let pins = new Map();
  let told = null;
  let framed = framing([]);

  /**
   * Marks keep their elements from frame to frame, so that they glide and can be tapped.
   * @param {any} mark @param {number[]} xy
   */
  function pin({ id, verdict, caption, captioned = true, onPick }, [x, y], across) {
    const key = JSON.stringify([id, verdict, caption, captioned]);
    const content = () => [
      verdict && verdictBadge(verdict),
      captioned && caption && h("span.caption", caption),
    ];
    const attributes = { type: "button", onclick: onPick, "aria-label": caption ?? t("claim.unnamed") };
    const element =
      pins.get(key) ?? (onPick ? h("button.mark", attributes, content()) : h("span.mark", content()));
    Object.assign(element.style, { left: `${100 * x}%`, top: `${100 * y}%` });
    element.style.setProperty("--across", `${100 * across}%`);
    return [key, element];
  }

  function drawMarks({ size, boards, loose_cards: cards }, aspect) {
    /** @type {(xy: number[]) => number[]} */
    const shown = ([x, y]) => turned([x / size[0], y / size[1]], camera.settings);
    /** @type {(from: number[], to: number[]) => number} */
    const width = ([a, b], [c, d]) => Math.hypot(c - a, (d - b) / aspect);
    const onBoards = boards.flatMap((board) => {
      const place = (xy) => shown(toFrame(board, xy));
      const marks = marksOf(board);
      return marks.map((mark) => {
        const [x, y] = mark.xy;
        const captioned = marks.length <= MOST_CAPTIONS;
        return pin(
          { ...mark, captioned },
          place(mark.xy),
          width(place([x - mark.radius, y]), place([x + mark.radius, y])),
        );
      });
    });
    const onCards = cards.map((card) => {
      const [a, , c] = card.corners.map(shown);
      const mark = { id: `${card.card_board}/${card.card_id}`, caption: card.card ?? card.board_title };
      return pin(mark, [(a[0] + c[0]) / 2, (a[1] + c[1]) / 2], width(a, c) * 0.7);
    });
    pins = new Map([...onBoards, ...onCards]);
    fill(layer, [...pins.values()]);
    const outline = ({ corners, result, reading }) =>
      svg("polygon", {
        points: corners.map(shown).join(" "),
        class: result ? "" : "waiting-for-rest",
        style: { stroke: reading.border ? paintOf(reading.border) : "white" },
      });
    fill(outlines, boards.map(outline));
    const resting = boards.filter((board) => board.result);
    zoom(framing(resting.length ? [...resting, ...cards].flatMap(({ corners }) => corners.map(shown)) : []));
  }

  /** A board that has come to rest fills the stage. */
  function zoom(wanted) {
    if (wanted.some((value, index) => Math.abs(value - framed[index]) > SLACK)) framed = wanted;
    for (const [index, name] of ["--x", "--y", "--wide", "--tall"].entries())
      frame.style.setProperty(name, framed[index]);
  }

  function tell(failure) {
    const text = camera.trouble ? t(`class.camera.${camera.trouble}`) : failure && messageOf(failure);
    if (text === told) return;
    told = text;
    const retry = camera.trouble === "denied" && button(t("shell.retry"), () => camera.retry());
    fill(message, text && [art("1F4F7"), h("p", text), retry]);
  }

  function draw(feed) {
    const { turns, mirrored } = camera.settings;
    const [width, height] = camera.size;
    const aspect = turns % 2 ? height / width : width / height;
    frame.style.setProperty("--aspect", aspect);
    frame.classList.toggle("sideways", turns % 2 === 1);
    camera.video.style.transform = `translate(-50%, -50%) scaleX(${mirrored ? -1 : 1}) rotate(${90 * turns}deg)`;
    drawMarks((!camera.trouble && feed.view) || { boards: [], loose_cards: [] }, aspect);
    frozen.hidden = !camera.frozen;
    tell(feed.failure);
  }

  return { node, draw };
}

/** Returns `{ node, draw() }`. It redraws only on a change, which would close an open list. */
export function cameraControls(camera) {
  const node = h(".row.camera-controls");
  let drawn = null;

  function draw() {
    const { devices, settings, frozen } = camera;
    const state = JSON.stringify([devices, settings, frozen, canChime()]);
    if (state === drawn) return;
    drawn = state;
    const chosen = devices.find((device) => device.deviceId === settings.device?.id) ?? null;
    const options = devices.map((device) => ({ value: device, label: device.label || t("class.camera") }));
    if (!chosen) options.unshift({ value: null, label: t("class.camera.choose") });
    const choose = (device) => {
      blur(); // or the arrow keys would go on changing the camera
      if (device) camera.choose(device);
    };
    const tool = (name, action, pressed) =>
      button(t(`class.${name}`), action, { id: name, kind: "small", "aria-pressed": pressed });
    fill(
      node,
      // A browser is silent until its page has been touched, which a hands-free one may never be.
      !canChime() && button(t("menu.sound"), () => chime("good"), { kind: "small", icon: "sound" }),
      select(options, chosen, choose, { "aria-label": t("class.camera") }),
      tool("rotate", () => camera.change({ turns: (settings.turns + (settings.mirrored ? 3 : 1)) % 4 })),
      tool("mirror", () => camera.change({ mirrored: !settings.mirrored }), settings.mirrored),
      tool("freeze", () => camera.freeze(!frozen), frozen),
    );
  }

  return { node, draw };
}
