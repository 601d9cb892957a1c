/** "I've finished!": the photo, what it showed, and putting the game right by hand. */

import { form } from "../shell/api.js";
import { button, guarded } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { photoPicker } from "../shell/photo.js";
import { t } from "../shell/strings.js";
import { boardOf, boardPicture, cardLabel, cardPicture, titleOf, whereItBelongs } from "./pictures.js";
import { mascot, nameOf } from "./players.js";

/** The version at which the findings were put away. */
let dismissed = null;

/** @param {LottoGame} live */
export function photographBoards(live) {
  sendPhoto(t("lotto.finished"), t("lotto.finished_hint"), (photo) => live.write("photos", form({ photo })));
}

export function sendPhoto(title, hint, send) {
  const read = async (photo) => {
    await send(photo);
    dialog.close();
  };
  const dialog = openDialog(title, h("p", hint), photoPicker({ read }).node);
}

/**
 * Resolves to one of `cards`, or to nothing.
 * @param {LottoState} state
 */
export function chooseCard(state, cards) {
  const tile = (card) =>
    h(
      "button.picture-button",
      { type: "button", "aria-label": cardLabel(state, card), onclick: () => dialog.close(card) },
      cardPicture(card),
    );
  const dialog = openDialog(t("lotto.choose_card"), h(".picture-grid.small", cards.map(tile)));
  return dialog.closed;
}

/** @param {LottoGame} live */
export function checkedScreen(live) {
  const { state, version } = live.view;
  if (dismissed === version) return null;
  const doubtful = state.seen.flatMap((seen) => seen.doubtful);
  const anyWrong = state.seen.some((seen) => Object.keys(seen.wrong).length > 0);
  const words = t(doubtful.length > 0 ? "lotto.unsure" : anyWrong ? "lotto.some_wrong" : "lotto.not_yet");
  const playOn = () => {
    dismissed = version;
    live.redraw();
  };
  const nodes = [
    h("h1.centred", words),
    h(
      ".questions",
      doubtful.map((card) => question(live, card)),
    ),
    h(
      ".findings",
      state.seen.map((seen) => finding(state, seen)),
    ),
    h(
      ".dock",
      doubtful.length === 0 && button(t("lotto.play_on"), playOn, { kind: "primary big", icon: "play" }),
      button(t("lotto.retake"), () => photographBoards(live), { icon: "camera" }),
    ),
  ];
  return { name: "checked", nodes, words };
}

/** @param {LottoGame} live */
function question(live, card) {
  const answer = (present) => () => live.send({ type: "corrected", board: boardOf(card), card, present });
  return h(
    ".question.card",
    { role: "group", "aria-label": cardLabel(live.view.state, card) },
    cardPicture(card),
    h("p.grow", t("lotto.is_it_there")),
    button(t("shell.yes"), answer(true), { kind: "round good", icon: "tick" }),
    button(t("shell.no"), answer(false), { kind: "round bad", icon: "cross" }),
  );
}

/** @param {LottoState} state @param {Schemas["BoardSeen"]} seen */
function finding(state, seen) {
  const seat = seatAt(state, seen.board);
  const mark = (card) => {
    if (seen.doubtful.includes(card)) return h("span.mark.unsure", icon("ask"));
    if (seen.wrong[card]) return [cardPicture(seen.wrong[card]), h("span.mark.wrong", icon("cross"))];
    return state.players[seat].cards.includes(card) && h("span.mark.covered", icon("tick"));
  };
  const wrong = Object.values(seen.wrong).map((card) => {
    const label = t("lotto.misplaced", { card: cardLabel(state, card), board: titleOf(boardOf(card)) });
    return h("li", h("div", { role: "img", "aria-label": label }, whereItBelongs(card)));
  });
  return h(
    "figure.stack.tight",
    h("figcaption.who", mascot(seat), h("b", nameOf(state, seat))),
    boardPicture(seen.board, { outline: state.game === "outline", mark }),
    h("ul.plain.stack.tight", wrong),
  );
}

/**
 * Every space is a switch. A board that this fills ends the game, as any other way would.
 * @param {LottoGame} live
 */
export function correctBoards(live) {
  const dialog = openDialog(t("lotto.correct"));
  const space = (card) => {
    const { state } = live.view;
    const covered = state.players[seatAt(state, boardOf(card))].cards.includes(card);
    const flip = async () => {
      await live.send({ type: "corrected", board: boardOf(card), card, present: !covered });
      if (live.view.state.phase === "playing") draw();
      else dialog.close();
    };
    const attributes = { id: `space-${card}`, "aria-label": cardLabel(state, card), "aria-pressed": covered };
    return h(
      "button.mark",
      { type: "button", class: covered && "covered", onclick: guarded(flip), ...attributes },
      covered && icon("tick"),
    );
  };
  const draw = () => {
    const boards = live.view.state.players.flatMap((player) => player.boards);
    const pictures = boards.map((board) => boardPicture(board, { mark: space }));
    fill(dialog.body, h("p", t("lotto.correct_hint")), h(".findings", pictures));
  };
  draw();
}

/** @param {LottoState} state */
function seatAt(state, board) {
  return state.players.findIndex((player) => player.boards.includes(board));
}
