/** A finding game's scoreboard, with what a round means for each player. */

import { h } from "../shell/dom.js";
import { t } from "../shell/strings.js";
import { scoreboard } from "./scoreboard.js";

/**
 * `scores` are a round's, and add a line to each row.
 * @param {GameState} state
 */
export function standings(state, scores = null) {
  const { setup, standings: rows, winners, away } = state;
  return scoreboard(
    setup.players.map(({ name, colour }, player) => {
      const { points, tokens, started_with: started } = rows[player];
      return {
        name,
        colour,
        won: winners.includes(player),
        note: away.includes(player)
          ? h("small", t("score.away"))
          : scores && h("small", t("score.last_round", { outcome: outcome(state, scores[player]) })),
        ...(state.writes_lists ? { points } : { tokens, started }),
      };
    }),
  );
}

/** @param {GameState} state @param {Schemas["Score"]} score */
export function outcome({ writes_lists }, score) {
  if (writes_lists) return t("score.points", { count: score.points });
  return t("score.outcome", { away: score.put_away, back: score.take_back });
}
