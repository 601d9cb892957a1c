/** Who is at the table, and which of them a phone plays for. */

import { playerTag } from "../game/scoreboard.js";
import { isAway } from "../game/table.js";
import { api } from "../shell/api.js";
import { button, toggle } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { showError } from "../shell/notices.js";
import { t } from "../shell/strings.js";

/** @param {Table} table */
export async function openAttendance(table) {
  let seats = await api.get(`${table.url}/seats`);
  const list = h("ul.plain.stack.tight");

  function row(each, player) {
    const setHere = (here) => table.send("mark_away", { player, away: !here }).catch(showError).finally(draw);
    const free = async () => {
      seats = await api.delete(`${table.url}/seats/${player}`);
      draw();
    };
    return h(
      "li.row.apart",
      toggle(playerTag(each), !isAway(table, player), setHere),
      seats.taken.includes(player) && button(t("seat.free"), free, { kind: "small", icon: "phone" }),
    );
  }

  function draw() {
    fill(list, table.setup.players.map(row));
  }

  table.watch(draw, openDialog(t("menu.who"), h("p", t("menu.who.hint")), list).closed);
}
