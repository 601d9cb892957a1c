/** The lesson on paper: the words that caused trouble, and each team's finds. */

import { verdictBadge } from "../game/board.js";
import { playerTag } from "../game/scoreboard.js";
import { gameUrl } from "../game/table.js";
import { titleOf } from "../game/task.js";
import { api, withQuery } from "../shell/api.js";
import { button, link } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { notice } from "../shell/notices.js";
import { show } from "../shell/page.js";
import { dateOf, t } from "../shell/strings.js";

export async function showSummary(id) {
  const url = /** @type {const} */ (`/api/classroom/games/${encodeURIComponent(id)}/summary`);
  const [{ rounds, teams }, game] = await Promise.all([api.get(url), api.get(gameUrl(id))]);
  show(
    "summary",
    h(
      ".stack.summary",
      h(
        ".row.apart",
        h("div", h("h1", t("class.summary")), h("p.muted", dateOf(1000 * game.created))),
        h(
          ".row.on-screen",
          link(t("shell.back"), withQuery("/classroom/", { game: id }), { icon: "back" }),
          link(t("class.csv"), `${url}.csv`, { icon: "download" }),
          button(t("class.print"), () => window.print(), { kind: "primary" }),
        ),
      ),
      rounds.length
        ? [h("h2", t("class.troubles")), troubles(rounds), h("h2", t("class.finds")), finds(rounds, teams)]
        : notice("info", t("class.nothing_yet")),
    ),
  );
}

function troubles(rounds) {
  const row = (round, { word, written, verdict, reason, teams }) => [
    [verdictBadge(verdict), " ", h("b", named(word))],
    titleOf(round.asks),
    written ? t("class.misspelt", { written }) : reason,
    teams.join(", "),
  ];
  const rows = rounds.flatMap((round) => round.troubles.map((trouble) => row(round, trouble)));
  const headings = [t("class.word"), t("class.task"), t("class.why"), t("class.teams")];
  return rows.length ? tableOf(headings, rows) : h("p", t("class.no_troubles"));
}

function finds(rounds, teams) {
  const byRound = (team) =>
    team.finds.map(
      (words, index) =>
        words.length > 0 && h("p", h("b", `${titleOf(rounds[index].asks)}: `), words.map(named).join(", ")),
    );
  return tableOf(
    [t("class.teams"), t("class.finds"), t("class.points")],
    teams.map((team) => [playerTag(team), byRound(team), String(team.score)]),
  );
}

function tableOf(headings, rows) {
  const line = ([first, ...rest]) =>
    h(
      "tr",
      h("th", { scope: "row" }, first),
      rest.map((cell) => h("td", cell)),
    );
  return h(
    "table",
    h(
      "thead",
      h(
        "tr",
        headings.map((text) => h("th", text)),
      ),
    ),
    h("tbody", rows.map(line)),
  );
}

function named(word) {
  return word ?? t("claim.unnamed");
}
