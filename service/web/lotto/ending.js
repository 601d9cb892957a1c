/** The end of a round or of the game. */

import { button, link } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { art } from "../shell/icons.js";
import { notice } from "../shell/notices.js";
import { t } from "../shell/strings.js";
import { photographBoards } from "./checking.js";
import { cardPicture } from "./pictures.js";
import { counters, mascot, nameOf, namesOf, paintOf } from "./players.js";
import { startGame } from "./setup.js";

/** @param {LottoGame} live */
export function endingScreen(live) {
  const { state } = live.view;
  const over = state.phase === "over";
  const words = headline(state);
  const lastCard = state.last?.result === "placed" && h(".last-card", cardPicture(state.last.card));
  /** @param {Schemas["LottoPlayer"]} player */
  const standing = (player, seat) =>
    h(
      "li.who.standing",
      { style: paintOf(seat) },
      mascot(seat),
      h("b", nameOf(state, seat)),
      counters(player.counters),
    );
  const checked = state.game !== "memory" && state.seen.length > 0;
  const nextRound = () => live.send({ type: "continued" });
  const nodes = [
    h(
      ".stack.centred.narrow.ending",
      art(state.winners.length === 0 ? "1F648" : over ? "1F3C6" : "1F31F"),
      h(".row.winners", state.winners.map(mascot), lastCard),
      h("h1", words),
      checked && notice("good", t("lotto.checked")),
      state.game === "prize" && h("ul.plain.stack.tight", state.players.map(standing)),
      !over && h("p", t("lotto.clear_boards")),
    ),
    h(
      ".dock",
      button(t(over ? "lotto.play_again" : "lotto.next_round"), over ? () => playAgain(state) : nextRound, {
        kind: "primary big",
        icon: over ? "turn" : "play",
      }),
      state.game !== "memory" &&
        !checked &&
        button(t("lotto.photo_cards"), () => photographBoards(live), { icon: "camera" }),
      over && link(t("lotto.other_game"), "./"),
    ),
  ];
  return { name: state.phase, nodes, words, tune: state.winners.length > 0 && "win" };
}

/** @param {LottoState} state */
function headline(state) {
  const values = { name: namesOf(state, state.winners), count: state.winners.length };
  if (state.winners.length === 0) return t("lotto.no_winner");
  if (state.game === "solo") return t("lotto.all_matched", values);
  return t(state.phase === "over" ? "lotto.wins" : "lotto.round_won", values);
}

/** @param {LottoState} state */
function playAgain({ game, leader, language, rounds, full_board, players }) {
  const same = players.map(({ name, age, boards }) => ({ name, age, boards }));
  return startGame({ game, leader, language, rounds, full_board, players: same });
}
