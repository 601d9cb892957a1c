/** The two screens that only memory has: studying the boards, and checking what each child collected. */

import { form } from "../shell/api.js";
import { button, guarded } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { t } from "../shell/strings.js";
import { chooseCard, sendPhoto } from "./checking.js";
import { boardOf, boardPicture, cardLabel, cardPicture } from "./pictures.js";
import { mascot, nameOf, paintOf } from "./players.js";
import { waitThen } from "./waiting.js";

const STUDY_SECONDS = 60;

/** @param {LottoGame} live */
export function studyScreen(live) {
  const { state } = live.view;
  const hide = () => live.send({ type: "continued" });
  /** @param {Schemas["LottoPlayer"]} player */
  const board = (player, seat) =>
    h("figure.stack.tight", caption(state, seat), boardPicture(player.boards[0]));
  const nodes = [
    h("h1.centred", t("lotto.study")),
    h(".findings.small", state.players.map(board)),
    h(
      ".dock",
      waitThen(STUDY_SECONDS, hide),
      button(t("lotto.hide"), hide, { kind: "primary big", icon: "play" }),
    ),
  ];
  return { name: "study", nodes, words: t("lotto.study") };
}

/** @param {LottoGame} live */
export function collectedScreen(live) {
  const reveal = () => live.send({ type: "continued" });
  const nodes = [
    h("h1.centred", t("lotto.turn_over")),
    h("p.centred.muted", t("lotto.collected_hint")),
    h(
      ".grid",
      live.view.state.players.map((_, seat) => collection(live, seat)),
    ),
    h(".dock", button(t("lotto.who_won"), reveal, { kind: "primary big", icon: "play" })),
  ];
  return { name: "collected", nodes, words: t("lotto.turn_over") };
}

/** @param {LottoGame} live */
function collection(live, seat) {
  const { state } = live.view;
  const { cards, boards } = state.players[seat];
  const [board] = boards;
  const correct = (card, present) => live.send({ type: "corrected", board, card, present });
  const photograph = () =>
    sendPhoto(nameOf(state, seat), t("lotto.spread_hint"), (photo) =>
      live.write("collected", form({ photo, board })),
    );
  const add = async () => {
    const card = await chooseCard(
      state,
      state.cards.map((each) => each.id).filter((id) => !cards.includes(id)),
    );
    if (card) await correct(card, true);
  };
  const held = (card) => {
    const right = boardOf(card) === board;
    const label = t(right ? "lotto.held_right" : "lotto.held_wrong", { card: cardLabel(state, card) });
    return h(
      "button.picture-button",
      { type: "button", "aria-label": label, onclick: guarded(() => correct(card, false)) },
      cardPicture(card),
      h(`span.badge.${right ? "good" : "bad"}`, icon(right ? "tick" : "cross")),
    );
  };
  return h(
    "section.card.stack.collection",
    { style: paintOf(seat), "aria-label": nameOf(state, seat) },
    h(
      ".row",
      h(".grow", caption(state, seat)),
      button(t("lotto.photo_cards"), photograph, { kind: "round", icon: "camera" }),
      button(t("lotto.add_card"), add, { kind: "round", icon: "plus" }),
    ),
    h(".picture-grid.small", cards.map(held)),
  );
}

/** @param {LottoState} state */
function caption(state, seat) {
  return h(".who", mascot(seat), h("b", nameOf(state, seat)));
}
