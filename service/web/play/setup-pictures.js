/** Which pictures are on the table: a pack, and those of it that were printed. */

import { boardUrl, pictureName } from "../game/table.js";
import { ApiError } from "../shell/api.js";
import { choices, link } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { t } from "../shell/strings.js";

/** How many of the starter kit's pictures "One evening" prints. A first game must ask for no others. */
const FIRST_PRINT = 3;

export function thumbnail(board) {
  return h("img.thumb", { src: `${boardUrl(board)}/picture?width=480`, alt: "", loading: "lazy" });
}

/** `former` are the ids to start with. Returns `{ node, chosen(), value() }`, of which the last refuses none. */
export function picturePicker(boards, former) {
  const playable = boards.filter((board) => board.kind === "finding");
  const inPack = (own) => playable.filter((board) => board.own === own);
  const packs = [false, true].filter((own) => inPack(own).length);
  const remembered = playable.filter((board) => former.includes(board.id));
  let own = remembered[0]?.own ?? packs.at(-1);
  const isAtHand = (board) =>
    board.own === remembered[0]?.own ? remembered.includes(board) : board.own || board.number <= FIRST_PRINT;
  const leftOut = new Set(playable.filter((board) => !isAtHand(board)));
  const grid = h(".choices.tiles.pictures");

  function tile(board) {
    const onchange = ({ target }) => (target.checked ? leftOut.delete(board) : leftOut.add(board));
    const input = h("input", { type: "checkbox", checked: !leftOut.has(board), onchange });
    return h("label.choice", input, h("span.face", thumbnail(board.id), h("b", pictureName(board))));
  }

  function showPack(isOwn) {
    own = isOwn;
    fill(grid, inPack(own).map(tile));
  }

  function chosen() {
    return inPack(own)
      .filter((board) => !leftOut.has(board))
      .map((board) => board.id);
  }

  function value() {
    if (!chosen().length) throw new ApiError("no_pictures", null, 422);
    return chosen();
  }

  showPack(own);
  const options = packs.map((value) => ({ value, label: t(value ? "setup.own" : "setup.starter") }));
  const node = h(
    ".stack.whole",
    packs.length > 1 && choices(t("setup.pack"), options, own, showPack, { kind: "pair" }),
    h("fieldset", h("legend.label", t("setup.pictures")), grid),
    h(
      ".row",
      link(t("setup.print"), "/print/", { kind: "quiet" }),
      link(t("setup.add_boards"), "/boards/?add", { kind: "quiet" }),
    ),
  );
  return { node, chosen, value };
}
