/** Never run. Each line is a mistake that the type check of the pages must catch, or the check fails. */

import { claimOf, gameUrl } from "../../../service/web/game/table.js";
import { api } from "../../../service/web/shell/api.js";

/** @param {Table} table @param {LottoGame} lotto */
export async function mistakes(table, lotto) {
  // @ts-expect-error: no such route
  await api.get("/api/game");
  // @ts-expect-error: no such route beneath a game
  await api.get(`${gameUrl("id")}/round/1`);
  // @ts-expect-error: the route has no such method
  await api.put("/api/games");
  // @ts-expect-error: no such query
  await api.get("/api/games", { most: 1 });
  // @ts-expect-error: no such key in an answer
  (await api.get("/api/device")).rule;
  // @ts-expect-error: no such key in a view
  claimOf(table, "id").reason.massage;
  // @ts-expect-error: no such key in lotto's view
  lotto.view.state.players[0].card;
  // @ts-expect-error: no such move
  await table.send("finish");
  // @ts-expect-error: the move has no such field
  await table.send("rule", { claim: "id", fits: true, lonely: true });
  // @ts-expect-error: only lotto has this route
  await table.live.write("collected");
}
