/** Play itself: the card or its clue, and each child's big button. */

import { form } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { showError } from "../shell/notices.js";
import { photoPicker } from "../shell/photo.js";
import { canSpeak, say } from "../shell/speech.js";
import { t } from "../shell/strings.js";
import { shieldTap } from "../shell/taps.js";
import { chooseCard, photographBoards } from "./checking.js";
import { boardPicture, cardBack, cardLabel, cardPicture, titleOf } from "./pictures.js";
import { counters, mascot, nameOf, namesOf, paintOf } from "./players.js";
import { waitThen } from "./waiting.js";

const DESCRIBED = ["caller", "prize"];
const SEARCHED = ["solo", "outline"];
/** In the prize game, a card that nobody calls in this time is missed. */
const CALL_SECONDS = 25;
/** In memory, calls this close together are calls at once. */
const TOGETHER_SECONDS = 2;
const TUNES = { placed: "good", kept: "good", wrong: "bad", missed: "bad", clashed: "bad" };

let cardPicker = null;
let calling = false;

/** @param {LottoGame} live */
export function tableScreen(live) {
  const { state } = live.view;
  const { picture, text, actions, ...sounds } = state.card ? cardOut(live) : betweenCards(live);
  const seats = state.players.flatMap((player, seat) =>
    player.boards.map((board) => seatButton(live, seat, board)),
  );
  const nodes = h(
    ".lotto-table",
    h("h1.unseen", t(`lotto.game.${state.game}`)),
    h(".stage", h(".shown", picture), h(".said", roundTag(state), text)),
    h(".seats", { "data-count": Math.min(seats.length, 7) }, seats),
    h(".actions", { class: state.card && "low" }, actions),
  );
  return { name: "table", nodes, ...sounds };
}

/** @param {LottoState} state */
function roundTag(state) {
  return state.rounds > 1 && h("span.tag", t("lotto.round", { round: state.round, rounds: state.rounds }));
}

/** @param {LottoGame} live */
function cardOut(live) {
  const { state } = live.view;
  const { clue } = state.cards.find((card) => card.id === state.card);
  const pass = () => live.send({ type: "passed" });
  const closing = state.game === "memory" && state.called.length > 0;
  // Moving on by itself would only do again what was just undone.
  const timed = closing ? !live.view.undone : state.game === "prize" && state.leader === "app";
  const passLabel = t(state.game === "turns" ? "lotto.put_back" : closing ? "shell.next" : "lotto.nobody");
  // In turns it is the child who answers no, so the button has to say so without words.
  const passLook = state.game === "turns" ? { kind: "big bad", icon: "cross" } : { icon: "skip" };
  const actions = [
    timed && waitThen(closing ? TOGETHER_SECONDS : CALL_SECONDS, pass),
    !SEARCHED.includes(state.game) && button(passLabel, pass, { id: "go", ...passLook }),
  ];
  if (!DESCRIBED.includes(state.game) || (state.leader === "app" && !clue)) {
    const words = state.last ? t("lotto.look_again") : question(state);
    const picture = h(
      "span",
      { role: "img", "aria-label": cardLabel(state, state.card) },
      cardPicture(state.card),
    );
    return {
      picture,
      text: h("p", words),
      actions,
      words: closing ? null : words,
      tune: state.last && "bad",
    };
  }
  if (state.leader === "person") {
    const hint =
      clue && h("details", h("summary", t("lotto.need_clue")), h("p.clue", { lang: state.language }, clue));
    return { picture: cardBack(), text: [h("p", t("lotto.describe")), hint], actions };
  }
  const again = () => say({ text: clue, language: state.language });
  const text = [
    h("p.clue", { lang: state.language }, clue),
    canSpeak(state.language) && button(t("shell.again"), again, { kind: "round", icon: "sound" }),
  ];
  return { picture: cardBack(), text, actions, words: clue, spokenIn: state.language };
}

/** @param {LottoState} state */
function question(state) {
  if (state.turn !== null) return t("lotto.ask.turns", turnName(state));
  return t(SEARCHED.includes(state.game) ? "lotto.ask.place" : "lotto.ask.whose");
}

/** @param {LottoState} state */
function turnName(state) {
  return state.turn === null ? {} : { name: nameOf(state, state.turn) };
}

/** @param {LottoGame} live */
function betweenCards(live) {
  const { state } = live.view;
  const { last } = state;
  const name = last && state.cards.find((card) => card.id === last.card).name;
  const isStart = !last && state.pile.length === state.cards.length;
  const lines = [
    isStart && state.leader === "app" && t("lotto.lay_out"),
    last
      ? t(`lotto.result.${last.result}`, { name: namesOf(state, last.players) })
      : t(`lotto.ready.${state.game === "memory" ? "memory" : state.leader}`),
    last?.result === "placed" && state.game === "quiz" && t("lotto.tell_us"),
    state.turn !== null && t("lotto.your_turn", turnName(state)),
  ].filter(Boolean);
  const tune = last && TUNES[last.result];
  const badge = tune && h(`span.badge.${tune}`, icon(tune === "good" ? "tick" : "cross"));
  return {
    picture: last ? h("span", cardPicture(last.card), badge) : cardBack(),
    text: [name && h("b.name", name), lines.map((line) => h("p", line))],
    actions: [state.leader === "app" ? drawButton(live) : showCard(live), finishButton(live)],
    words: [name && `${name}!`, ...lines].filter(Boolean).join(" "),
    tune,
  };
}

/** @param {LottoGame} live */
function drawButton(live) {
  return button(t("lotto.draw"), () => live.send({ type: "drawn" }), {
    kind: "primary big",
    icon: "play",
    id: "go",
  });
}

/** @param {LottoGame} live */
function showCard(live) {
  cardPicker ??= photoPicker({
    label: t("lotto.show_card"),
    read: (photo) => live.write("drawn", form({ photo })),
  });
  const choose = async () => {
    const card = await chooseCard(live.view.state, live.view.state.pile);
    if (!card) return;
    cardPicker.reset();
    await live.send({ type: "drawn", card });
  };
  return [cardPicker.node, button(t("lotto.choose_card"), choose, { icon: "eye", id: "go" })];
}

/** @param {LottoGame} live */
function finishButton(live) {
  const { game, leader, deadlocked } = live.view.state;
  if (game !== "memory") return button(t("lotto.finished"), () => photographBoards(live), { icon: "camera" });
  const end = (label) => button(t(label), () => live.send({ type: "continued" }), { icon: "tick" });
  return deadlocked ? end("lotto.give_up") : leader === "person" && end("lotto.none_left");
}

/** @param {LottoGame} live */
function seatButton(live, seat, board) {
  const { state } = live.view;
  const player = state.players[seat];
  const called = state.called.includes(board);
  const waiting = state.turn !== null && state.turn !== seat;
  const label = state.game === "solo" ? titleOf(board) : nameOf(state, seat);
  const concerned =
    state.game === "solo" ? state.last?.card.startsWith(`${board}/`) : state.last?.players.includes(seat);
  const glow = !state.card && concerned && state.last.result !== "wrong" && state.last.result !== "put_back";
  const mark = (card) => player.cards.includes(card) && h("span.mark.covered", icon("tick"));
  const press = () => state.card && !called && !waiting && call(live, board);
  return h(
    "button.seat",
    {
      type: "button",
      id: `seat-${board}`,
      class: [called && (state.game === "memory" ? "glow" : "out"), glow && "glow", waiting && "out"]
        .filter(Boolean)
        .join(" "),
      style: paintOf(seat),
      disabled: !state.card || called || waiting,
      // Two fingers at once make no click, so a touch counts as it lands. A key makes a click with no detail.
      onpointerdown: (event) => {
        if (event.button !== 0) return;
        shieldTap(event);
        press();
      },
      onclick: (event) => event.detail === 0 && press(),
    },
    h("span.who", state.game !== "solo" && state.game !== "memory" && mascot(seat), h("b", label)),
    h(
      "span.own",
      state.game === "memory"
        ? mascot(seat)
        : boardPicture(board, { outline: state.game === "outline", mark }),
    ),
    state.game === "memory"
      ? h(
          "span.kept",
          player.cards.map(() => h("i")),
        )
      : counters(player.counters),
  );
}

/**
 * The first call settles a card, so a second that comes a moment later is dropped. In memory both count.
 * @param {LottoGame} live
 */
async function call(live, board) {
  if (calling && live.view.state.game !== "memory") return;
  calling = true;
  await live.send({ type: "called", board }).catch(showError);
  calling = false;
}
