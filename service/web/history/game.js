/** One game: its scores, each round as it was judged, and its export. */

import { claimList, playerBoard, wordsOnPicture } from "../game/claims.js";
import { playUrl } from "../game/latest.js";
import { playerTag } from "../game/scoreboard.js";
import { outcome, standings } from "../game/standings.js";
import { gameUrl, pastTable, pictureName } from "../game/table.js";
import { taskTag } from "../game/task.js";
import { api, withQuery } from "../shell/api.js";
import { button, link, waiting } from "../shell/controls.js";
import { confirmed } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { messageOf, notice } from "../shell/notices.js";
import { show } from "../shell/page.js";
import { csvSeparator, dateOf, t } from "../shell/strings.js";

/** Asks first. Resolves to true once the game has gone. */
export async function deleteGame(id) {
  const sure = await confirmed(t("history.delete"), t("history.delete.hint"), t("shell.delete"));
  if (sure) await api.delete(gameUrl(id));
  return sure;
}

export async function showGame(id) {
  const url = gameUrl(id);
  const [game, device] = await Promise.all([api.get(url), api.get("/api/device")]);
  const { state } = game;
  const download = { icon: "download", download: true };

  async function remove() {
    if (await deleteGame(id)) location.replace("/history/");
  }

  show(
    "game",
    h(".row.apart", h("h1", t(`level.${state.setup.level}`)), h("span.muted", dateOf(game.created * 1000))),
    standings(state),
    state.finished.map((round) => roundDetails(game, round)),
    h(
      ".row",
      state.round && link(t("history.resume"), playUrl(game), { kind: "primary" }),
      link("CSV", withQuery(`${url}/export.csv`, { separator: csvSeparator }), download),
      link("JSON", `${url}/export.json`, download),
      device.role === "host" && button(t("history.delete"), remove, { kind: "quiet", icon: "bin" }),
    ),
  );
}

/** @param {Api.Games["finding"]["snapshot"]} game @param {Schemas["RoundSummary"]} round */
function roundDetails({ id, state }, { number, picture, asks }) {
  const body = h(".stack", waiting());

  async function load() {
    try {
      fill(body, roundView(pastTable(id, state, await api.get(`${gameUrl(id)}/rounds/${number}`))));
    } catch (error) {
      fill(body, notice("bad", messageOf(error)));
    }
  }

  const title = [h("h2", t("round.number", { number })), taskTag(asks), h("small", pictureName(picture))];
  return h(
    "details.card.past",
    { ontoggle: ({ target }) => target.open && load() },
    h("summary", h(".row.grow", title)),
    body,
  );
}

/** @param {Table} table */
function roundView(table) {
  const { setup, round } = table;
  const section = (each, player) =>
    h(
      "section.stack.tight",
      h(".row.apart", h("h3", playerTag(each)), h("small", outcome(table.state, round.scores[player]))),
      !table.state.writes_lists && playerBoard(table, player),
      claimList(table, player),
    );
  const votes = round.ballots.map(({ name, yes, no }) =>
    h("p.muted", t("history.vote", { name: name ?? t("claim.unnamed"), yes, no })),
  );
  return [table.state.writes_lists && wordsOnPicture(table), h(".boards", setup.players.map(section)), votes];
}
