/** One scored board: its part of the photo with marks, the count, and a reason for every token. */

import { boardView, verdictBadge } from "../game/board.js";
import { closeUp } from "../game/close-up.js";
import { boardUrl } from "../game/table.js";
import { openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { boxOf, within } from "../shell/geometry.js";
import { notice } from "../shell/notices.js";
import { openPicture } from "../shell/picture.js";
import { t } from "../shell/strings.js";
import { colourName, disc } from "../shell/terms.js";

/** What needs a person comes first. */
const ORDER = ["ask", "invalid", "valid"];

/**
 * `photo` is null if this browser cannot show the file. The marks then go on the empty board.
 * @param {Schemas["ScoredBoard"]} board
 */
export async function boardResult(board, photo) {
  const picture = photo ?? (await openPicture(`${boardUrl(board.board)}/picture`));
  /** @param {Schemas["ScoredToken"] | typeof board.doubts[number]} disc */
  const placeOf = (disc) =>
    photo ? { xy: [disc.x, disc.y], radius: disc.radius } : { xy: disc.board_xy, radius: disc.board_radius };
  const marks = board.tokens.map((token, index) => {
    const place = placeOf(token);
    const label = token.item ?? t("claim.unnamed");
    const onPick = () => openDialog(label, h(".enlarged", closeUp(picture, place, label)), reason(token));
    return {
      ...place,
      id: `${board.corners[0]}-${index}`,
      label,
      caption: token.item,
      verdict: token.verdict,
      token,
      onPick,
    };
  });
  const title = board.border ? t("check.board", { colour: colourName(board.border) }) : board.board;
  /** @param {typeof board.doubts[number]} doubt */
  const advice = (doubt) =>
    notice(
      "warn",
      h(
        ".advice",
        doubt.radius > 0 && closeUp(picture, placeOf(doubt), t("claim.unnamed")),
        h("p", doubt.message),
      ),
    );
  const listed = ORDER.flatMap((verdict) => marks.filter((mark) => mark.verdict === verdict));
  const mixed = Object.keys(board.valid).length > 1;
  return h(
    "section.stack",
    h("h2", title),
    counts(board),
    board.status === "covered" && notice("warn", t("check.provisional")),
    board.doubts.map(advice),
    boardView({
      picture,
      label: title,
      colour: board.border,
      crop: photo && boxOf(board.corners.map((corner) => within(photo.size, corner))),
      marks,
    }),
    marks.length === 0 && h("p", t("claim.no_tokens")),
    h(
      "ul.claims.plain",
      listed.map((mark) => row(mark, mixed)),
    ),
  );
}

/** @param {Schemas["ScoredBoard"]} board */
function counts(board) {
  return Object.entries(board.valid).map(([colour, count]) => {
    const asks = board.tokens.filter((token) => token.colour === colour && token.verdict === "ask").length;
    return h(
      "p.count",
      disc(colour),
      h("span.unseen", `${colourName(colour)}: `),
      h("b", t("check.valid", { count })),
      asks > 0 && h("span.tag", t("check.asks", { count: asks })),
    );
  });
}

/** @param {{ token: Schemas["ScoredToken"], label: string, onPick: Function }} mark */
function row({ token, label, onPick }, mixed) {
  const whose = mixed && [disc(token.colour), h("span.unseen", colourName(token.colour))];
  const words = h("span.grow", h("b", label), h("small", token.reason.message));
  return h(
    "li",
    h("button.claim", { type: "button", onclick: onPick }, verdictBadge(token.verdict), words, whose),
  );
}

/** @param {Schemas["ScoredToken"]} token */
function reason(token) {
  return h("p.claim", verdictBadge(token.verdict), h("span.grow", token.reason.message));
}
