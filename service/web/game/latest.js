/** Finding the game that the table is playing, so that every screen ends up on it. */

import { api } from "../shell/api.js";

const LOOK_MS = 2000;

export async function latestGame() {
  const [game] = await api.get("/api/games", { limit: 1 });
  return game?.damaged ? undefined : game;
}

export function playUrl(game) {
  return `/play/?game=${encodeURIComponent(game.id)}`;
}

/**
 * Goes to an unfinished game that is played after `since`, on the service's clock, if `wants(game)`.
 * @param {(game: ListedGame) => boolean} wants
 */
export function followTheTable(since, wants = () => true) {
  setInterval(async () => {
    if (document.hidden) return;
    // A failed look needs no message, since another follows.
    /** @type {ListedGame} */
    const game = await latestGame().catch(() => null);
    const active = game && game.winners.length === 0 && game.updated > since;
    if (active && wants(game)) location.assign(playUrl(game));
  }, LOOK_MS);
}
