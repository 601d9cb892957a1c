/** One list: its words, the pictures that hold them, and making new ones. */

import { api, withQuery } from "../shell/api.js";
import { button, link } from "../shell/controls.js";
import { confirmed, openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { art } from "../shell/icons.js";
import { notice } from "../shell/notices.js";
import { show } from "../shell/page.js";
import { listOf, t } from "../shell/strings.js";

const PICTURES_SHOWN = 6;

export const listUrl = (id) => withQuery("/lessons/", { list: id });

/** @param {Schemas["ListSurvey"]} list @param {Function} edit */
export function showList(list, edit) {
  const route = /** @type {const} */ (`/api/word-lists/${encodeURIComponent(list.id)}`);
  const those = (test) => list.words.filter(test).map((each) => each.word);
  const unknown = those((each) => !each.known);
  const undrawn = those((each) => each.known && !each.drawing);
  const disabled = !list.words.some((each) => each.drawing);

  async function make(lotto) {
    const made = await api.post(`/api/word-lists/${encodeURIComponent(list.id)}/boards`, { lotto });
    showList(await api.get(route), edit);
    showMade(list, made, lotto);
  }

  async function remove() {
    if (!(await confirmed(t("lessons.delete"), t("lessons.delete.text"), t("shell.delete")))) return;
    await api.delete(route);
    location.replace("/lessons/");
  }

  show(
    "list",
    h(
      ".stack.lesson",
      h(
        ".row",
        link(t("lessons.title"), "/lessons/", { kind: "quiet", icon: "back" }),
        button(t("lessons.edit"), () => edit(list), { kind: "round", icon: "edit" }),
        button(t("lessons.delete"), remove, { kind: "round", icon: "bin" }),
      ),
      h("h1", list.title),
      h("ul.plain.word-cards", { lang: list.language }, list.words.map(wordCard)),
      !list.words.length && notice("info", t("lessons.no_words")),
      unknown.length > 0 && notice("warn", t("lessons.unknown", { words: listOf(unknown) })),
      undrawn.length > 0 && notice("info", t("lessons.undrawn", { words: listOf(undrawn) })),
      h(
        ".row",
        button(t("lessons.make.sheet"), () => make(false), { kind: "primary", icon: "picture", disabled }),
        button(t("lessons.make.lotto"), () => make(true), { icon: "plus", disabled }),
      ),
      list.pictures.length > 0 && h("h2", t("lessons.pictures")),
      h(
        ".grid",
        list.pictures.slice(0, PICTURES_SHOWN).map((picture) => pictureCard(list, picture)),
      ),
    ),
  );
}

/** @param {Schemas["WordView"]} word */
function wordCard({ word, known, drawing }) {
  return h(
    "li",
    { class: drawing ? "" : known ? "undrawn" : "unknown" },
    drawing && art(drawing),
    h("b", word),
  );
}

/** @param {Schemas["BoardSummary"]} board */
function preview({ picture_url, size: [width, height] }, pixels) {
  return h("img.preview", { src: `${picture_url}&width=${pixels}`, alt: "", width, height });
}

/** @param {Schemas["ListSurvey"]} list @param {Schemas["PictureWithWords"]} picture */
function pictureCard(list, { board, words }) {
  return h(
    ".card.stack.tight",
    preview(board, 640),
    h("h3", board.title),
    h("b", t("lessons.holds", { found: words.length, count: list.words.length })),
    h("small.grow", { lang: list.language }, words.join(", ")),
    uses(list, [board], "small"),
  );
}

/** @param {Schemas["ListSurvey"]} list @param {Schemas["BoardSummary"][]} boards */
function uses(list, boards, kind) {
  const board = boards.map((each) => each.id);
  const play =
    boards[0].kind === "lotto"
      ? withQuery("/lotto/", { board })
      : withQuery("/classroom/", { list: list.id, board });
  return h(
    ".row.even",
    link(t("lessons.print"), withQuery("/print/", { board }), { kind, icon: "download" }),
    link(t("lessons.play"), play, { kind, icon: "play" }),
  );
}

/** @param {Schemas["ListSurvey"]} list @param {Schemas["MadeBoards"]} made */
function showMade(list, { boards, undrawn }, lotto) {
  openDialog(
    t(lotto ? "lessons.made.lotto" : "lessons.made.sheet"),
    h(
      ".previews",
      boards.map((board) => preview(board, lotto ? 480 : 1200)),
    ),
    undrawn.length > 0 && notice("info", t("lessons.left_out", { words: listOf(undrawn) })),
    h("small", t("lessons.made.hint")),
    uses(list, boards, "primary"),
  );
}
