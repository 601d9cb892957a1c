/** Choosing what to print. The service makes the PDF. `?set=`, `?board=` and `?players=` choose beforehand. */

import { api, withQuery } from "../shell/api.js";
import { button, choices, field, link, select, toggle } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { art } from "../shell/icons.js";
import { limits } from "../shell/limits.js";
import { notice } from "../shell/notices.js";
import { show, startPage } from "../shell/page.js";
import { language, t, usualPaper } from "../shell/strings.js";
import { COLOURS } from "../shell/terms.js";

/** The last is no set of the kit's, but whichever boards are ticked. */
const SETS = { evening: "1F319", box: "1F4E6", lotto: "1F9F8", boards: "1F5BC" };
const USUAL_PLAYERS = { evening: 2, box: 4, lotto: 6, boards: 4 };
const MOST_PLAYERS_OF_A_SET = 6;

const query = new URLSearchParams(location.search);
const ticked = new Set(query.getAll("board"));
const wanted = {
  set: ticked.size ? "boards" : (Object.keys(SETS).find((set) => set === query.get("set")) ?? "evening"),
  /** Until it is chosen, it follows the set. */
  players: Number(query.get("players")) || null,
  paper: usualPaper,
  words: true,
  extras: false,
  /** Whoever comes for certain boards is not shown all the others. */
  all: !ticked.size,
};
/** @type {Schemas["BoardSummary"][]} */
let boards = [];

const mostPlayers = () => (wanted.set === "boards" ? limits.players : MOST_PLAYERS_OF_A_SET);
const counts = () => Array.from({ length: mostPlayers() }, (_, n) => n + 1);
const players = () => counts().find((count) => count === wanted.players) ?? USUAL_PLAYERS[wanted.set];
const numbers = () => counts().map((value) => ({ value, label: String(value) }));

const choose = (name) => (value) => {
  wanted[name] = value;
  render();
};

function question(name, options, value, kind) {
  return choices(t(`print.${name}`), options, value, choose(name), { id: name, kind });
}

/** Each of the two gives its own questions, its advice, and its part of the order. */
function aSet() {
  const lotto = wanted.set === "lotto";
  // The boards come first: eight scenes for each player, or the two sides of a lotto board.
  const last = players() * (lotto ? 2 : 8);
  return {
    questions: question("players", numbers(), players(), "numbers pair"),
    advice: [
      notice("info", t(lotto ? "print.advice.lotto" : "print.advice")),
      wanted.set !== "evening" && h("small", t("print.both_sides", { last })),
    ],
    order: { set: wanted.set, players: players() },
  };
}

function someBoards() {
  const chosen = boards.filter((board) => ticked.has(board.id));
  const scenes = chosen.filter((board) => board.kind === "finding");
  const offered = wanted.all || !chosen.length ? boards : chosen;
  const { words, extras } = wanted;
  return {
    questions: [
      h("fieldset", h("legend.label", t("print.boards")), h(".choices.tiles", offered.map(tile))),
      offered.length < boards.length && button(t("print.more"), () => choose("all")(true), { kind: "quiet" }),
      scenes.length > 0 && [
        field(t("print.players"), select(numbers(), players(), choose("players"), { id: "players" })),
        scenes.some((board) => board.sought.length) && toggle(t("print.words"), words, choose("words")),
        toggle(t("print.extras"), extras, choose("extras")),
      ],
    ],
    advice: [
      notice("info", t(scenes.length < chosen.length ? "print.advice.lotto" : "print.advice")),
      scenes.length > 0 && players() > COLOURS.length && notice("info", t("print.marks")),
    ],
    order: chosen.length
      ? { board: chosen.map((board) => board.id), players: players(), words, extras }
      : null,
  };
}

/** @param {Schemas["BoardSummary"]} board */
function tile({ id, title, picture_url }) {
  const onchange = () => {
    if (!ticked.delete(id)) ticked.add(id);
    choose("all")(true);
  };
  return h(
    "label.choice.printable",
    h("input", { type: "checkbox", id: `board-${id}`, checked: ticked.has(id), onchange }),
    h("span.face", h("img", { src: `${picture_url}&width=320`, alt: "", loading: "lazy" }), h("b", title)),
  );
}

function render() {
  const sets = Object.entries(SETS).map(([value, drawing]) => ({
    value,
    label: t(`print.set.${value}`),
    hint: t(`print.set.${value}.hint`),
    picture: art(drawing),
  }));
  const papers = [
    { value: "a4", label: "A4" },
    { value: "letter", label: "US Letter" },
  ];
  const { questions, advice, order } = wanted.set === "boards" ? someBoards() : aSet();
  const pdf = withQuery("/api/print", { ...order, paper: wanted.paper, language });
  const look = { kind: "primary big", icon: "download" };
  show(
    "print",
    h(
      ".stack.narrow",
      h("h1", t("print.title")),
      wanted.all && question("set", sets, wanted.set, "list"),
      questions,
      question("paper", papers, wanted.paper, "pair"),
      advice,
    ),
    h(
      ".dock",
      order
        ? link(t("print.open"), pdf, { ...look, target: "_blank" })
        : button(t("print.open"), render, { ...look, disabled: true }),
    ),
  );
}

startPage({ sections: ["print"], title: "print.title" }, async () => {
  const all = await api.get("/api/boards", { language });
  // What was asked for comes first. An outline side is printed with its board.
  boards = all.filter((board) => !board.outline_of).sort((a, b) => +ticked.has(b.id) - +ticked.has(a.id));
  render();
});
