/** The scoreboard, for a few teams or a whole class. While boards come in, a tap on a name mends a mix-up. */

import { isAway } from "../game/table.js";
import { guarded } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/strings.js";
import { disc } from "../shell/terms.js";
import { tapOn } from "./mix-ups.js";

/** The most names for one column and for two. An older projector is too narrow to split fifteen teams. */
const ROWS = { one: 9, oneIfNarrow: 16, two: 24 };
const NARROW = matchMedia("(max-aspect-ratio: 3 / 2)");
/** A longer name is cut short, rather than shrinking everyone's. */
const LONGEST_SHOWN = 12;
/** The room, in letters, that the rest of a row takes: its disc and total, and this round's result. */
const TOTAL_LETTERS = 6;
const GAIN_LETTERS = 3;

/** @param {Lesson} lesson */
export function scores(lesson) {
  const { setup, round, state } = lesson.table;
  const count = setup.players.length;
  // A long list says nothing new while the class searches, and the task and the timer need its room.
  if (count > ROWS.one && round?.phase === "play" && !setup.shared_board) return null;
  const columns = count <= (NARROW.matches ? ROWS.oneIfNarrow : ROWS.one) ? 1 : count <= ROWS.two ? 2 : 3;
  const letters = Math.min(Math.max(...setup.players.map(({ name }) => name.length)), LONGEST_SHOWN);
  const hasGains = round?.phase === "review" || round?.sheets.length > 0;
  const style = {
    "--letters": letters + TOTAL_LETTERS + (hasGains ? GAIN_LETTERS : 0),
    "--columns": columns,
    "--rows": Math.ceil(count / columns),
  };

  function row({ name, colour }, player) {
    const gain = gainOf(lesson, player);
    const mend = tapOn(lesson, player);
    const content = [
      disc(colour),
      h("bdi", name),
      gain && h("b.gain", { class: round.phase === "play" ? "provisional" : "" }, gain),
      h("b.total", String(totalOf(lesson, player))),
    ];
    const kind = [
      lesson.turn === player && "turn",
      isAway(lesson.table, player) && "away",
      state.winners.includes(player) && "won",
    ];
    return h(
      "li",
      { class: kind.filter(Boolean).join(" ") },
      mend
        ? h(
            "button.team",
            { type: "button", id: `team-${player}`, title: mend.label, onclick: guarded(mend.run) },
            content,
          )
        : h(".team", content),
    );
  }

  const provisional = round?.phase === "play" && round.sheets.length > 0 && !lesson.isSecret;
  return [
    h(
      ".row.apart.legend",
      h("b", provisional ? t("class.provisional") : round && t("round.number", { number: round.number })),
      h("span", t(state.writes_lists ? "class.points" : "class.tokens_left")),
    ),
    h(
      "ol.teams.plain",
      { style, class: `across-${columns}`, "aria-label": t("score.title") },
      setup.players.map(row),
    ),
  ];
}

/** @param {Lesson} lesson */
function gainOf({ table: { round, state }, isSecret }, player) {
  const score = round?.scores[player];
  if (!score || isSecret || round.missing.includes(player)) return null;
  if ((state.writes_lists || state.away.includes(player)) && !round.claim_counts[player]) return null;
  return `${state.writes_lists ? `+${score.points}` : `✓${score.valid}`}${score.to_ask ? "?" : ""}`;
}

/**
 * With this round's result in it, as soon as there is one to show.
 * @param {Lesson} lesson
 */
function totalOf({ table: { round, state }, isSecret }, player) {
  const { points, tokens } = state.standings[player];
  const score = (!isSecret && round?.scores[player]) || { points: 0, put_away: 0 };
  return state.writes_lists ? points + score.points : tokens - score.put_away;
}
