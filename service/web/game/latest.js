/** Finding the game that the table is playing, so that every screen ends up on it. */

import { api } from "../shell/api.js";

const LOOK_MS = 2000;

export async function latestGame() {
  const [game] = await api.get("/api/games", { limit: 1 });
  return game;
}

export function playUrl(game) {
  return `/play/?game=${encodeURIComponent(game.id)}`;
}

/** While `isFree()`, goes to any unfinished game that someone starts or moves in, other than this page's. */
export async function followTheTable(isFree = () => true) {
  const here = new URLSearchParams(location.search).get("game");
  const since = (await latestGame())?.updated ?? 0;
  setInterval(async () => {
    if (document.hidden || !isFree()) return;
    // A failed look needs no message, since another follows.
    const game = await latestGame().catch(() => null);
    if (game && game.id !== here && !game.winners.length && game.updated > since)
      location.assign(playUrl(game));
  }, LOOK_MS);
}
