/** The scoreboard, for up to 36 names. While boards come in, a tap on a name mends a mix-up. */

import { guarded } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/strings.js";
import { disc } from "../shell/terms.js";

const ROWS = { one: 9, two: 24 };

export function scores(lesson) {
  const { setup, round, state } = lesson.table;
  const count = setup.players.length;
  const columns = count <= ROWS.one ? 1 : count <= ROWS.two ? 2 : 3;
  const style = { "--columns": columns, "--rows": Math.ceil(count / columns) };

  function row({ name, colour }, player) {
    const { points, tokens } = state.standings[player];
    const gain = gainOf(lesson, player);
    const mend = mending(lesson, player);
    const content = [
      disc(colour),
      h("bdi", name),
      gain && h("b.gain", { class: round.phase === "play" ? "provisional" : "" }, gain),
      h("b.total", String(setup.level === 3 ? points : tokens)),
    ];
    const kind = [lesson.turn === player && "turn", state.winners.includes(player) && "won"];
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
      h("span", t(setup.level === 3 ? "class.points" : "class.tokens_left")),
    ),
    h("ol.teams.plain", { style, "aria-label": t("score.title") }, setup.players.map(row)),
  ];
}

function gainOf({ table: { round, setup }, isSecret }, player) {
  const score = round?.scores[player];
  if (!score || isSecret || round.missing.includes(player)) return null;
  if (setup.level === 3 && !round.claim_counts[player]) return null;
  return `${setup.level === 3 ? `+${score.points}` : `✓${score.valid}`}${score.to_ask ? "?" : ""}`;
}

/** A tap gives the board under the camera to that team. With no scored board there, it calls that team up. */
function mending(lesson, player) {
  const { table, feed, sheet } = lesson;
  if (table.round?.phase !== "review" || table.setup.shared_board || table.setup.level === 3) return null;
  const { name } = table.setup.players[player];
  const boards = feed.view?.boards ?? [];
  if (sheet && boards.some((board) => board.sheet && board.sheet === sheet.straightened)) {
    const swap = () => table.send("swap_boards", { players: [sheet.player, player] });
    return sheet.player !== player && { label: t("review.swap", { name }), run: swap };
  }
  const call = () => {
    feed.player = feed.player === player ? null : player;
    table.redraw();
  };
  return { label: t("class.next", { name }), run: call };
}
