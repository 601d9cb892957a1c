/** The other screens while one device leads "Say it". They show the tokens, and give no answer away. */

import { boardView } from "../game/board.js";
import { playerTag } from "../game/scoreboard.js";
import { claimsOf, pictureFor, placeOf } from "../game/table.js";
import { taskTag } from "../game/task.js";
import { button } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { t } from "../shell/strings.js";

/** @param {Table} table @param {Notes} notes */
export function listeningScreen(table, notes) {
  const node = h(".screen");

  function lead() {
    notes.leading = true;
    table.redraw();
  }

  function showAnswers() {
    for (const claim of table.round.claims) notes.heard.add(claim.id);
    table.redraw();
  }

  function board(each, player) {
    const marks = claimsOf(table, player).map((claim) => placeOf(table, claim));
    const label = t("board.of", { name: each.name });
    return h(
      "section.stack.tight",
      h("h2", playerTag(each)),
      boardView({ picture: pictureFor(table, player), label, colour: each.colour, marks }),
    );
  }

  function draw() {
    fill(
      node,
      h(".row.apart", h("h1", t("say.listening")), taskTag(table.round.asks)),
      h(".boards", table.setup.players.map(board)),
      h(
        ".dock",
        table.isHost && button(t("say.lead"), lead, { id: "lead", kind: "primary" }),
        button(t("say.show_all"), showAnswers, { id: "answers", kind: "quiet" }),
      ),
    );
  }

  return { node, draw };
}
