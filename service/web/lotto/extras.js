/** Beside the set-up: earlier games, and finding the board that a stray card belongs on. */

import { api, form } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { confirmed, openDialog } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { photoPicker } from "../shell/photo.js";
import { say } from "../shell/speech.js";
import { dateOf, language, t } from "../shell/strings.js";
import { whereItBelongs } from "./pictures.js";
import { namesOf } from "./players.js";

export async function earlierGames() {
  const games = await api.get("/api/lotto/games", { limit: 50 });
  if (games.length === 0) return null;
  return h("details", h("summary", t("lotto.earlier")), h("ul.plain.stack.tight", games.map(gameRow)));
}

/** @param {Api.Answer<"get", "/api/lotto/games">[number]} game */
function gameRow(game) {
  const remove = async () => {
    if (!(await confirmed(t("lotto.delete"), t("lotto.delete_text"), t("shell.delete")))) return;
    await api.delete(`/api/lotto/games/${game.id}`);
    row.remove();
  };
  const seats = game.players.map((_, seat) => seat);
  const row = h(
    "li.row.card",
    h(
      game.damaged ? "span.grow" : "a.grow",
      { href: !game.damaged && `?game=${game.id}` },
      h("b", t(`lotto.game.${game.game}`)),
      ` · ${namesOf(game, seats)} · ${dateOf(game.updated * 1000)}`,
    ),
    (game.damaged || game.phase !== "over") &&
      h("span.tag", t(game.damaged ? "shell.damaged" : "lotto.unfinished")),
    button(t("lotto.delete"), remove, { kind: "round quiet", icon: "bin" }),
  );
  return row;
}

export function identifyCards() {
  const found = h(".stack", { role: "status" });
  const read = async (photo) => {
    fill(found);
    const cards = await api.post("/api/lotto/cards", form({ photo, language }), { retry: true });
    fill(
      found,
      cards.map((card) => whereItBelongs(card.id, card.name)),
    );
    say(cards[0].name);
  };
  openDialog(t("lotto.identify"), h("p", t("lotto.identify_hint")), found, photoPicker({ read }).node);
}
