/** Picture lotto: the set-up, or with `?game=ID` that game. */

import { startPage } from "../shell/page.js";
import { playGame } from "./game.js";
import { loadBoards } from "./pictures.js";
import { showSetup } from "./setup.js";

startPage({ sections: ["lotto"], title: "lotto.title" }, async () => {
  await loadBoards();
  const game = new URLSearchParams(location.search).get("game");
  await (game ? playGame(game) : showSetup());
});
