/** One game: its scores, each round as it was judged, and its export. */

import { claimList, playerBoard, wordsOnPicture } from "../game/claims.js";
import { playUrl } from "../game/latest.js";
import { playerTag } from "../game/scoreboard.js";
import { outcome, standings } from "../game/standings.js";
import { gameUrl, pastTable, pictureName } from "../game/table.js";
import { taskTag } from "../game/task.js";
import { api } from "../shell/api.js";
import { button, link, waiting } from "../shell/controls.js";
import { confirmed } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { messageOf, notice } from "../shell/notices.js";
import { show } from "../shell/page.js";
import { dateOf, t } from "../shell/strings.js";

export async function showGame(id) {
  const url = gameUrl(id);
  const [game, device] = await Promise.all([api.get(url), api.get("/api/device")]);
  const { state } = game;

  async function remove() {
    if (!(await confirmed(t("history.delete"), t("history.delete.hint"), t("shell.delete")))) return;
    await api.delete(url);
    location.replace("/history/");
  }

  show(
    "game",
    h(".row.apart", h("h1", t(`level.${state.setup.level}`)), h("span.muted", dateOf(game.created * 1000))),
    standings(state),
    state.finished.map((round) => roundDetails(game, round)),
    h(
      ".row",
      state.round && link(t("history.resume"), playUrl(game), { kind: "primary" }),
      ["csv", "json"].map((format) =>
        link(format.toUpperCase(), `${url}/export.${format}`, { icon: "download", download: true }),
      ),
      device.role === "host" && button(t("history.delete"), remove, { kind: "quiet", icon: "bin" }),
    ),
  );
}

/** @param {Api.Games["finding"]["snapshot"]} game @param {Schemas["RoundSummary"]} round */
function roundDetails({ id, state: { setup } }, { number, picture, asks }) {
  const body = h(".stack", waiting());

  async function load() {
    try {
      fill(body, roundView(pastTable(id, setup, await api.get(`${gameUrl(id)}/rounds/${number}`))));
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
      h(".row.apart", h("h3", playerTag(each)), h("small", outcome(setup, round.scores[player]))),
      setup.level < 3 && playerBoard(table, player),
      claimList(table, player),
    );
  const votes = round.ballots.map(({ name, yes, no }) =>
    h("p.muted", t("history.vote", { name: name ?? t("claim.unnamed"), yes, no })),
  );
  return [setup.level === 3 && wordsOnPicture(table), h(".boards", setup.players.map(section)), votes];
}
