/** One game: which screen each phase shows, and what is said and sounded when something happens. */

import { button, link, toggle } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { LiveGame } from "../shell/live.js";
import { announce, toastUndone } from "../shell/notices.js";
import { helpLink, setTools, show } from "../shell/page.js";
import { chime } from "../shell/sound.js";
import { isMuted, say, setMuted } from "../shell/speech.js";
import { t } from "../shell/strings.js";
import { checkedScreen, correctBoards } from "./checking.js";
import { endingScreen } from "./ending.js";
import { collectedScreen, studyScreen } from "./memory.js";
import { tableScreen } from "./table.js";
import { stopWaiting } from "./waiting.js";

/** @type {Record<LottoState["phase"], (live: LottoGame) => any>} */
const SCREENS = {
  studying: studyScreen,
  playing: (live) => (live.view.state.seen.length > 0 ? checkedScreen(live) : null) ?? tableScreen(live),
  checking: collectedScreen,
  between_rounds: endingScreen,
  over: endingScreen,
};

export async function playGame(id) {
  const url = `/api/lotto/games/${encodeURIComponent(id)}`;
  const live = /** @type {LottoGame} */ (
    new LiveGame(
      url,
      () => draw(live),
      () => location.assign("./"),
    )
  );
  live.redraw = () => draw(live);
  live.onUndo = (undone) => toastUndone(undone);
  await live.start();
}

/**
 * A screen is `{ name, nodes, words, spokenIn, tune }`. Its words are spoken, for those who cannot read.
 * @param {LottoGame} live
 */
function draw(live) {
  stopWaiting();
  const { state, can_undo: canUndo } = live.view;
  const { name, nodes, words, spokenIn, tune } = SCREENS[state.phase](live);
  setTools(
    button(t("shell.undo"), () => live.undo(), {
      kind: "round quiet",
      icon: "undo",
      id: "undo",
      disabled: !canUndo,
    }),
    button(t("lotto.menu"), () => openMenu(live), { kind: "round quiet", icon: "menu", id: "menu" }),
  );
  show(name, nodes);
  if (tune && !isMuted()) chime(tune);
  announce(words ?? "");
  say({ text: words, language: spokenIn });
}

/** @param {LottoGame} live */
function openMenu(live) {
  const { game, phase } = live.view.state;
  const correct = () => {
    dialog.close();
    correctBoards(live);
  };
  const dialog = openDialog(
    t(`lotto.game.${game}`),
    h("p", t(`lotto.rule.${game}`)),
    toggle(t("lotto.sound"), !isMuted(), (on) => setMuted(!on)),
    phase === "playing" && game !== "memory" && button(t("lotto.correct"), correct, { icon: "edit" }),
    link(t("lotto.other_game"), "./", { icon: "back" }),
    helpLink(),
  );
}
