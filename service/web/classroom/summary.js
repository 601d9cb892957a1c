/** The lesson on paper: the words that were found and missed, those that caused trouble, and each team's finds. */

import { verdictBadge } from "../game/board.js";
import { lessonName } from "../game/languages.js";
import { playerTag } from "../game/scoreboard.js";
import { gameUrl } from "../game/table.js";
import { titleOf } from "../game/task.js";
import { api, withQuery } from "../shell/api.js";
import { button, link } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { notice } from "../shell/notices.js";
import { show } from "../shell/page.js";
import { csvSeparator, dateOf, listOf, t } from "../shell/strings.js";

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
          link(t("class.csv"), withQuery(`${url}.csv`, { separator: csvSeparator }), { icon: "download" }),
          button(t("class.print"), () => window.print(), { kind: "primary" }),
        ),
      ),
      rounds.length
        ? [
            h("h2", t("class.sought")),
            rounds.map((round) => sought(game.state, round)),
            h("h2", t("class.troubles")),
            troubles(rounds),
            h("h2", t("class.finds")),
            finds(rounds, teams),
          ]
        : notice("info", t("class.nothing_yet")),
    ),
  );
}

/** @param {GameState} state @param {Schemas["SummaryRound"]} round */
function sought(state, { number, picture, asks, words, not_shown }) {
  const name = (word) => lessonName(/** @type {any} */ (state), word) ?? named(word.word);
  const [found, missed] = [true, false].map((wanted) =>
    words.filter(({ teams }) => teams.length > 0 === wanted),
  );
  const line = (key, kind, those, chip) =>
    those.length > 0 && [
      h("dt", t(key)),
      h(
        "dd.row",
        { class: kind },
        those.map((each) => h("span.tag", chip(each))),
      ),
    ];
  const withCount = (word) => [
    name(word),
    h("small", { title: listOf(word.teams) }, `×${word.teams.length}`),
  ];
  return h(
    "section.stack.tight",
    h(
      "h3",
      `${t("round.number", { number })} · ${titleOf(asks)}`,
      picture !== titleOf(asks) && h("small", ` ${picture}`),
    ),
    h(
      "dl.sought",
      line("class.found", "found", found, withCount),
      line("class.missed", "missed", missed, name),
      line("class.not_shown", "not-shown", not_shown, (word) => word),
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
