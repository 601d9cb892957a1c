/** The end of a game. */

import { ownWheel } from "../game/choosing.js";
import { hintsButton } from "../game/hints.js";
import { playUrl } from "../game/latest.js";
import { standings } from "../game/standings.js";
import { winnersLine } from "../game/table.js";
import { api, newKey } from "../shell/api.js";
import { button, link } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { art } from "../shell/icons.js";
import { chime } from "../shell/sound.js";
import { t } from "../shell/strings.js";
import { COLOURS, paintOf } from "../shell/terms.js";

const CONFETTI = 40;

/** @param {Table} table */
export function winnerScreen(table) {
  const body = h(".screen");
  chime("win");

  /** The same table, going on from the first picture that it has not yet used. */
  async function again() {
    const { pictures, own_wheel: _, ...choices } = table.setup;
    const wheel = ownWheel(table.state).map(({ id }) => id);
    const boards = pictures.map(
      (_, index) => pictures[(index + table.state.finished.length) % pictures.length].board,
    );
    location.assign(playUrl(await api.post("/api/games", { ...choices, boards, wheel }, { key: newKey() })));
  }

  function draw() {
    const last = table.state.finished.at(-1);
    fill(
      body,
      h(
        ".stack.centred.winner",
        art("1F3C6"),
        h("h1", winnersLine(table.state)),
        standings(table.state, last.scores),
        h(
          ".row",
          hintsButton(table, last),
          link(t("menu.rounds"), `/history/?game=${encodeURIComponent(table.id)}`, { kind: "quiet" }),
        ),
      ),
      table.isHost &&
        h(
          ".dock",
          button(t("winner.again"), again, { kind: "primary big", icon: "turn" }),
          link(t("menu.new"), "/play/", { kind: "quiet" }),
        ),
    );
  }

  return { node: h(".screen", body, confetti()), draw, speech: () => [winnersLine(table.state)] };
}

function confetti() {
  const piece = (_, index) =>
    h("span.disc", {
      style: {
        "--paint": paintOf(COLOURS[index % COLOURS.length]),
        left: `${100 * Math.random()}%`,
        "animation-delay": `${2 * Math.random()}s`,
      },
    });
  return h(".confetti", Array.from({ length: CONFETTI }, piece));
}
