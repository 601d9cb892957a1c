/** Addresses, and the heading that leads back. */

import { withQuery } from "../shell/api.js";
import { link } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { language, t } from "../shell/strings.js";

const LIST = "/boards/";
export const TOKENS = "/boards/?tokens";

export const addingPage = (lotto) => (lotto ? "/boards/?add=lotto" : "/boards/?add");
export const outlinePage = (board) => withQuery(LIST, { add: "lotto", outline: board.id });
export const editorPage = (board) => withQuery(LIST, { edit: board.id });
export const playPage = (board) =>
  board.kind === "lotto" ? "/lotto/" : withQuery("/play/", { pack: "own" });

/** @template {string} [Part=""] @param {Part} part */
export function boardRoute(id, part = /** @type {Part} */ ("")) {
  return withQuery(`/api/boards/${encodeURIComponent(id)}${part}`, { language });
}

export function pictureOf(board, width) {
  return h("img.board-picture", {
    src: `${board.picture_url}&width=${width}`,
    alt: "",
    loading: "lazy",
    width: board.size[0],
    height: board.size[1],
  });
}

export function heading(title, back = LIST) {
  return h(
    ".board-heading",
    link("", back, { kind: "round quiet", icon: "back", "aria-label": t("shell.back") }),
    h("h1", title),
  );
}
