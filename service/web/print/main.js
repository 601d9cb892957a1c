/** Choosing what to print. The service makes the PDF. */

import { withQuery } from "../shell/api.js";
import { choices, link } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { art } from "../shell/icons.js";
import { notice } from "../shell/notices.js";
import { show, startPage } from "../shell/page.js";
import { language, t } from "../shell/strings.js";

const SETS = { evening: "1F319", box: "1F4E6", lotto: "1F9F8" };
const USUAL_PLAYERS = { evening: 2, box: 4, lotto: 6 };
const PLAYERS = [1, 2, 3, 4, 5, 6];
const USES_LETTER_PAPER = /-(US|CA|MX)$/;

const wanted = {
  set: Object.keys(SETS).find((set) => set === new URLSearchParams(location.search).get("set")) ?? "evening",
  /** Until it is chosen, it follows the set. */
  players: null,
  paper: USES_LETTER_PAPER.test(navigator.language) ? "letter" : "a4",
};

const order = () => ({ ...wanted, players: wanted.players ?? USUAL_PLAYERS[wanted.set] });

/** The boards come first: eight scenes for each player, or the two sides of a lotto board. */
const pagesOfBoards = () => order().players * (wanted.set === "lotto" ? 2 : 8);

function question(name, options, kind) {
  const choose = (value) => {
    wanted[name] = value;
    render();
  };
  return choices(t(`print.${name}`), options, order()[name], choose, { id: name, kind });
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

  const pdf = withQuery("/api/print", { ...order(), language });
  show(
    "print",
    h(
      ".stack.narrow",
      h("h1", t("print.title")),
      question("set", sets, "list"),
      question(
        "players",
        PLAYERS.map((value) => ({ value, label: String(value) })),
        "numbers pair",
      ),
      question("paper", papers, "pair"),
      notice("info", wanted.set === "lotto" ? t("print.advice.lotto") : t("print.advice")),
      wanted.set !== "evening" && h("small", t("print.both_sides", { last: pagesOfBoards() })),
    ),
    h(".dock", link(t("print.open"), pdf, { kind: "primary big", icon: "download", target: "_blank" })),
  );
}

startPage({ sections: ["print"], title: "print.title" }, render);
