/** Choosing what to print. The service makes the PDF. */

import { withQuery } from "../shell/api.js";
import { choices, link } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { art } from "../shell/icons.js";
import { notice } from "../shell/notices.js";
import { show, startPage } from "../shell/page.js";
import { language, t } from "../shell/strings.js";

const SETS = { evening: "1F319", box: "1F4E6", lotto: "1F9F8" };
const PLAYERS = [1, 2, 3, 4, 5, 6];
const USES_LETTER_PAPER = /-(US|CA|MX)$/;

const wanted = {
  set: Object.keys(SETS).find((set) => set === new URLSearchParams(location.search).get("set")) ?? "evening",
  players: 2,
  paper: USES_LETTER_PAPER.test(navigator.language) ? "letter" : "a4",
};

function question(name, options, kind) {
  const choose = (value) => {
    wanted[name] = value;
    render();
  };
  return choices(t(`print.${name}`), options, wanted[name], choose, { id: name, kind });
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

  const pdf = withQuery("/api/print", { ...wanted, language });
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
      notice("info", t("print.advice")),
    ),
    h(".dock", link(t("print.open"), pdf, { kind: "primary big", icon: "download", target: "_blank" })),
  );
}

startPage({ sections: ["print"], title: "print.title" }, render);
