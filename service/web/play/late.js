/** Words that reached the computer after the bell. The host says whether they were written in time. */

import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { notice } from "../shell/notices.js";
import { t } from "../shell/strings.js";

/** @param {Table} table */
export function lateLists(table) {
  return table.round.late.map(({ player, words }) => {
    const { name } = table.setup.players[player];
    const settle = (accept) =>
      button(t(accept ? "late.accept" : "late.refuse"), () => table.send("settle_late", { player, accept }), {
        kind: accept ? "small primary" : "small",
      });
    return notice(
      "warn",
      h("p", t("late.words", { name }), " ", h("b", { lang: table.setup.language }, words.join(", "))),
      table.isHost ? h(".row.even", settle(true), settle(false)) : h("p", t("late.host_decides")),
    );
  });
}
