/** The user's own boards, with the ways to add, rename and remove them. */

import { namingPanel } from "../naming/panel.js";
import { api } from "../shell/api.js";
import { button, field, guarded, link } from "../shell/controls.js";
import { confirmed, openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { art } from "../shell/icons.js";
import { limits } from "../shell/limits.js";
import { show } from "../shell/page.js";
import { language, t } from "../shell/strings.js";
import { openExport, openImport } from "./exchange.js";
import { addingPage, boardRoute, editorPage, heading, outlinePage, pictureOf, TOKENS } from "./places.js";
import { damageNotice, removedList } from "./removed.js";

export async function showList() {
  const [all, damaged, removed] = await Promise.all([
    api.get("/api/boards", { language }),
    api.get("/api/damaged-boards"),
    api.get("/api/removed-boards", { language }),
  ]);
  const boards = all.filter((board) => board.own);
  const cards = boards.map((board) => card(board, boards));
  show(
    "list",
    heading(t("boards.title"), "/"),
    !boards.length && h(".stack.narrow.centred", art("1F5BC"), h("p", t("boards.none"))),
    h(
      ".row.even",
      link(t("boards.add"), addingPage(false), { kind: "primary big", icon: "camera" }),
      link(t("boards.add_lotto"), addingPage(true), { icon: "plus" }),
      link(t("boards.teach"), TOKENS, { icon: "eye" }),
    ),
    damaged.map((board) => damageNotice(board, showList)),
    h("ul.grid.plain", cards),
    h(
      ".row",
      button(t("boards.import"), () => openImport(showList), { kind: "quiet", icon: "upload" }),
      boards.length > 0 && button(t("boards.export"), openExport, { kind: "quiet", icon: "download" }),
    ),
    removed.length > 0 && removedList(removed, showList),
  );
}

function card(board, boards) {
  const side = boards.find((other) => other.outline_of === board.id);
  const tool = (label, icon, action) =>
    button(`${label}: ${board.title}`, action, { kind: "round quiet", icon });
  return h(
    "li.card.stack.tight.board-card",
    pictureOf(board, 560),
    h(".row.apart", h("h2.grow", board.title), board.number && h("span.tag", t("boards.numbered", board))),
    h("p.muted.grow", contentsOf(board)),
    namingPanel(board),
    board.kind === "lotto" &&
      !board.outline_of &&
      !side &&
      link(t("boards.add_outline"), outlinePage(board), { kind: "quiet", icon: "plus" }),
    h(
      ".row",
      link(t("boards.edit"), editorPage(board), { kind: "small grow" }),
      tool(t("corners.turn"), "turn", () => turn(board)),
      tool(t("boards.rename"), "edit", () => rename(board)),
      tool(t("shell.delete"), "bin", () => remove(board, side)),
    ),
  );
}

export function contentsOf(board) {
  const count = board.item_count;
  if (board.outline_of) return t("boards.outline_side");
  if (board.kind === "lotto") return t("boards.spaces", { count });
  if (board.complete) return t("boards.things", { count });
  return count ? t("boards.things_so_far", { count }) : t("boards.learns");
}

/** The title and number fields, and what they hold. */
export function headingFields(first) {
  const titled = h("input", { type: "text", required: true, maxlength: limits.item_name_characters });
  const numbered = h("input", {
    type: "number",
    min: 1,
    max: 999,
    inputmode: "numeric",
  });
  const fields = {
    node: h(".heading-fields", field(t("boards.name"), titled), field(t("boards.number"), numbered)),
    values: () => ({ title: titled.value, number: numbered.valueAsNumber || null }),
    /** Shows another heading, in the fields that nobody has typed in. */
    propose(other) {
      titled.defaultValue = other.title;
      numbered.defaultValue = other.number ?? "";
    },
  };
  fields.propose(first);
  return fields;
}

function rename(board) {
  const fields = headingFields(board);
  const save = async () => {
    await api.patch(boardRoute(board.id), fields.values(), { retry: true });
    dialog.close();
    await showList();
  };
  const submit = h("button.button.primary", t("shell.save"));
  const dialog = openDialog(
    t("boards.rename"),
    h("form.stack", { onsubmit: guarded(save) }, fields.node, submit),
  );
}

async function turn(board) {
  await api.post(boardRoute(board.id, "/turn"), { quarters: 1 });
  await showList();
}

async function remove(board, side) {
  const text = side ? t("boards.remove_both") : t("boards.remove_one");
  if (!(await confirmed(t("boards.remove", board), text, t("shell.delete")))) return;
  await api.delete(boardRoute(board.id));
  await showList();
}
