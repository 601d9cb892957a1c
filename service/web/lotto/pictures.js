/** Boards and cards as pictures. A card is its space, cut from its board's picture. */

import { api } from "../shell/api.js";
import { h, svg } from "../shell/dom.js";
import { boxOf } from "../shell/geometry.js";
import { icon } from "../shell/icons.js";
import { language, t } from "../shell/strings.js";

const WIDTH = 1400;
/** @type {Map<string, Schemas["BoardDetail"]>} */
const boards = new Map();

export async function loadBoards() {
  const listed = (await api.get("/api/boards", { language })).filter((board) => board.kind === "lotto");
  const load = (board) => api.get(`/api/boards/${encodeURIComponent(board.id)}`, { language });
  for (const board of await Promise.all(listed.map(load))) boards.set(board.id, board);
}

export function colourSides() {
  return [...boards.values()].filter((board) => !board.outline_of && board.items.length > 0);
}

export function outlineOf(id) {
  return [...boards.values()].find((board) => board.outline_of === id);
}

export function titleOf(id) {
  return boards.get(id)?.title ?? id;
}

/** `mark(card)` may return a node to lay over that card's space. A board that was removed stays blank. */
export function boardPicture(id, { outline = false, mark = (_card) => null } = {}) {
  const board = (outline && outlineOf(id)) || boards.get(id);
  if (!board) return h("span.lotto-board.missing", id);
  const [width, height] = board.size;
  const space = (item) => {
    const [x, y, across, down] = boxOf(item.region[0]);
    const shares = { left: x / width, top: y / height, width: across / width, height: down / height };
    const style = Object.fromEntries(
      Object.entries(shares).map(([side, share]) => [side, `${100 * share}%`]),
    );
    return h("span.space", { style }, mark(`${id}/${item.id}`));
  };
  return h(
    "span.lotto-board",
    { style: { "--aspect": width / height } },
    h("img", { src: urlOf(board), alt: "", width, height, draggable: "false" }),
    board.items.map(space),
  );
}

export function cardPicture(card) {
  const board = boards.get(boardOf(card));
  const item = board?.items.find((each) => `${board.id}/${each.id}` === card);
  if (!item) return cardBack();
  const [width, height] = board.size;
  return svg(
    "svg.lotto-card",
    {
      viewBox: boxOf(item.region[0]).join(" "),
      preserveAspectRatio: "none",
      "aria-hidden": true,
      style: aspectOf(item),
    },
    svg("image", { href: urlOf(board), width, height, preserveAspectRatio: "none" }),
  );
}

/** A card, an arrow, and its board with its space lit. */
export function whereItBelongs(card, name) {
  const mark = (each) => each === card && h("span.mark.here");
  return h(
    ".belongs",
    h("figure", cardPicture(card), h("figcaption", name)),
    icon("next"),
    h("figure", boardPicture(boardOf(card), { mark }), h("figcaption", titleOf(boardOf(card)))),
  );
}

export function cardBack() {
  return h("span.lotto-card.back", { "aria-hidden": true }, "?");
}

/**
 * For screen readers. A bought set's cards may have no names.
 * @param {LottoState} state
 */
export function cardLabel(state, card) {
  const place = state.cards.findIndex((each) => each.id === card);
  if (place < 0) return t("lotto.stray");
  return state.cards[place].name ?? t("lotto.card", { number: place + 1 });
}

export function boardOf(card) {
  return card.slice(0, card.indexOf("/"));
}

/** @param {Schemas["BoardDetail"]} board */
function urlOf(board) {
  return `${board.picture_url}&width=${WIDTH}`;
}

function aspectOf(item) {
  const [, , across, down] = boxOf(item.region[0]);
  return { "--aspect": across / down };
}
