/** What is amiss with a round's photos. It is shown from the first, before anyone has argued over a token. */

import { pictureName } from "../game/table.js";
import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { notice } from "../shell/notices.js";
import { t } from "../shell/strings.js";
import { colourName } from "../shell/terms.js";

/** @param {Table} table */
export function photoWarnings(table) {
  return [
    ...sharing(table),
    ...leftOut(table),
    ...table.round.sheets.flatMap((sheet) => advice(table, sheet)),
  ];
}

/**
 * Such a doubt becomes a question, if the board is one player's.
 * @param {Schemas["DoubtView"]} doubt
 */
export function isAboutASpot({ code, disc }) {
  return disc?.radius > 0 && (code === "unsure_token" || code === "unsure_colour");
}

/** @param {Table} table */
function sharing(table) {
  if (!table.round.looks_shared) return [];
  const share = button(t("setup.shared"), () => table.send("share_board"), { kind: "primary" });
  return [notice("info", h("p", t("collect.looks_shared")), table.isHost && share)];
}

/** @param {Table} table */
function leftOut({ round }) {
  return round.notices.map(({ code, border }) => {
    const colour = border ? ` (${colourName(border)})` : "";
    return notice("warn", t(`collect.left_out.${code}`, { colour, picture: pictureName(round.picture) }));
  });
}

/** @param {Table} table @param {Schemas["SheetView"]} sheet */
function advice({ setup }, { player, doubts }) {
  const told = doubts.filter((doubt) => player === null || !isAboutASpot(doubt));
  const whose = player === null ? "" : `${t("board.of", setup.players[player])}: `;
  return [...new Set(told.map((doubt) => doubt.message))].map((message) => notice("warn", whose + message));
}
