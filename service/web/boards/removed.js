/** Boards that are out of play: damaged, or removed or replaced lately. */

import { api } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { confirmed } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { notice, toast } from "../shell/notices.js";
import { dateOf, t } from "../shell/strings.js";
import { boardRoute } from "./places.js";

/** @param {Schemas["DamagedBoard"]} board */
export function damageNotice(board, onChanged) {
  async function remove() {
    const title = t("boards.remove", { title: board.id });
    if (!(await confirmed(title, t("boards.remove_damaged"), t("shell.delete")))) return;
    await api.delete(boardRoute(board.id));
    await onChanged();
  }
  const cause = h("small", { lang: "en" }, board.message);
  return notice(
    "warn",
    t("boards.damaged", board),
    cause,
    button(t("shell.delete"), remove, { kind: "small" }),
  );
}

/** @param {Schemas["RemovedBoard"][]} boards */
export function removedList(boards, onChanged) {
  const rows = boards.map((board) => removedRow(board, onChanged));
  return h(
    "details",
    h("summary", t("boards.removed")),
    h(".stack", h("small", t("boards.removed.hint")), h("ul.plain.stack", rows)),
  );
}

/** @param {Schemas["RemovedBoard"]} board */
function removedRow(board, onChanged) {
  const route = /** @type {const} */ (`/api/removed-boards/${encodeURIComponent(board.key)}`);
  async function bringBack() {
    await api.post(route);
    await onChanged();
    toast(t("boards.brought_back", board));
  }
  async function forget() {
    if (!(await confirmed(t("boards.remove", board), t("boards.for_good.hint"), t("boards.for_good"))))
      return;
    await api.delete(route);
    await onChanged();
  }
  const about = `${t("boards.things", { count: board.item_count })} · ${dateOf(board.at)}`;
  return h(
    "li.row.removed-board",
    h("img", { src: board.picture_url, alt: "", loading: "lazy" }),
    h(".grow", h("b", board.title), h("small", about)),
    button(t("boards.bring_back"), bringBack, { kind: "small", icon: "undo" }),
    button(`${t("boards.for_good")}: ${board.title}`, forget, { kind: "round quiet", icon: "bin" }),
  );
}
