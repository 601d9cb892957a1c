/** The round at a glance. Doubts come first, so a clean round is one tap from over. */

import { claimList, playerBoard, wordsOnPicture } from "../game/claims.js";
import { hintsButton } from "../game/hints.js";
import { addTokens } from "../game/placing.js";
import { playerTag } from "../game/scoreboard.js";
import { outcome as inWords } from "../game/standings.js";
import { claimsOf, isAway, namesOf, sheetOf } from "../game/table.js";
import { taskTag } from "../game/task.js";
import { listPicker, tapButton } from "../lists/collecting.js";
import { namingNotice } from "../naming/round.js";
import { button, field } from "../shell/controls.js";
import { confirmed, openDialog } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { t } from "../shell/strings.js";
import { paintOf } from "../shell/terms.js";
import { bugReportButton } from "./bug-report.js";
import { lateLists } from "./late.js";
import { wordsIn } from "./list.js";
import { roundPicker } from "./photos.js";
import { questions } from "./questions.js";
import { waySwitch } from "./say.js";
import { photoWarnings } from "./warnings.js";

/** @param {Table} table @param {Notes} notes */
export function reviewScreen(table, notes) {
  const lists = table.state.writes_lists;
  const picker =
    table.isHost && !lists ? roundPicker(table, notes, { label: t("review.retake"), kind: "" }) : null;
  const listPickers =
    table.isHost && lists ? table.setup.players.map((_, player) => listPicker(table, player)) : [];
  const naming = namingNotice(table);
  const [body, extras, dock] = [h(".stack"), h("div"), h(".dock")];
  const node = h(".screen", naming.node, body, h(".stack.narrow.extras", picker?.node, extras), dock);

  function draw() {
    const { round, setup } = table;
    const present = [...setup.players.keys()].filter(
      (player) => !isAway(table, player) || round.claim_counts[player],
    );
    fill(
      body,
      h(".row.apart", h("h1", taskTag(round.asks)), picker && waySwitch(table)),
      photoWarnings(table),
      lateLists(table),
      questions(table, notes),
      h(
        "ul.grid.plain.outcomes",
        setup.players.map((_, player) => outcome(table, player)),
      ),
      lists
        ? h(
            ".split",
            wordsOnPicture(table),
            h(
              ".stack",
              present.map((player) => listSection(table, player, listPickers[player])),
            ),
          )
        : h(
            ".boards",
            present.map((player) => boardSection(table, player)),
          ),
    );
    naming.draw();
    fill(extras, round.claims.length > 0 && hintsButton(table, round), bugReportButton(table));
    fill(dock, table.isHost && nextStep(table));
  }

  /** The result, once nothing is left to decide. */
  function speech() {
    const { round, setup } = table;
    if (round.claims.length === 0 || round.claims.some((claim) => claim.verdict === "ask")) return [];
    return setup.players.map(
      ({ name }, player) =>
        !round.missing.includes(player) &&
        !isAway(table, player) &&
        `${name}: ${inWords(table.state, round.scores[player])}`,
    );
  }

  return { node, draw, speech };
}

/**
 * What to do at the table: how many tokens to put away and to take back.
 * @param {Table} table
 */
function outcome(table, index) {
  const player = table.setup.players[index];
  const score = table.round.scores[index];
  const figure = (count, key) => h("span.figure", h("b", count), " ", t(key, { count }));
  const absent = table.round.missing.includes(index);
  const figures = table.state.writes_lists
    ? figure(score.points, "review.points")
    : [figure(score.put_away, "review.put_away"), figure(score.take_back, "review.take_back")];
  return h(
    "li.card.outcome",
    { style: { "--paint": paintOf(player.colour) } },
    h(
      "h2",
      playerTag(player),
      score.to_ask > 0 && h("span.tag", t("review.to_decide", { count: score.to_ask })),
    ),
    h("p", isAway(table, index) ? t("score.away") : absent ? t("review.no_board") : figures),
  );
}

/** @param {Table} table */
function boardSection(table, player) {
  const each = table.setup.players[player];

  const add = button(t("review.add"), () => addTokens(table, player), {
    id: `add-${player}`,
    kind: "small",
    icon: "plus",
  });
  return h(
    "section.stack.tight",
    { "aria-label": t("board.of", { name: each.name }) },
    h(".row.apart", h("h2", playerTag(each)), table.isHost && add),

    playerBoard(table, player),
    table.isHost && sheetOf(table, player) && swapButtons(table, player),
  );
}

/**
 * Boards can only be mixed up between players who have the same colour.
 * @param {Table} table
 */
function swapButtons(table, player) {
  const { players } = table.setup;
  return players.map(
    (other, index) =>
      index !== player &&
      other.colour === players[player].colour &&
      button(
        t("review.swap", { name: other.name }),
        () => table.send("swap_boards", { players: [player, index] }),
        { kind: "quiet" },
      ),
  );
}

/** @param {Table} table */
function listSection(table, player, picker) {
  const each = table.setup.players[player];
  const empty = claimsOf(table, player).length === 0;
  const enter = button(t(empty ? "review.enter" : "review.edit"), () => enterList(table, player), {
    id: `enter-${player}`,
    kind: "small",
    icon: "edit",
  });
  return h(
    "section.stack.tight",
    { "aria-label": t("review.list_of", { name: each.name }) },
    h("h2", playerTag(each)),
    claimList(table, player),
    table.isHost && h(".row.list-ways", picker, tapButton(table, player), enter),
  );
}

/** @param {Table} table */
function enterList(table, player) {
  const value = claimsOf(table, player)
    .map((claim) => claim.word)
    .join("\n");
  const text = h("textarea", {
    rows: 7,
    value,
    autofocus: true,
    autocapitalize: "none",
    lang: table.setup.language,
  });
  const save = async () => {
    await table.send("write_list", { player, words: wordsIn(text.value) });
    dialog.close();
  };
  const title = t("review.list_of", { name: table.setup.players[player].name });
  const dialog = openDialog(
    title,
    field(t("review.one_a_line"), text),
    button(t("shell.save"), save, { kind: "primary" }),
  );
}

/** @param {Table} table */
function nextStep(table) {
  const count = table.round.claims.filter((claim) => claim.verdict === "ask").length;
  if (count === 0)
    return button(t("review.finish"), () => finish(table), {
      id: "next-step",
      kind: "primary big",
      icon: "tick",
      "data-focus": true,
    });
  const toQuestion = () => {
    /** @type {HTMLElement} */
    const answer = document.querySelector(".question.ask .answer");
    answer.scrollIntoView({ block: "center" });
    answer.focus();
  };
  return button(t("review.to_decide", { count }), toQuestion, { id: "next-step", icon: "ask" });
}

/** @param {Table} table */
async function finish(table) {
  const { round, setup } = table;
  const names = (players) => ({ names: namesOf(table, players) });
  const unwritten = table.state.writes_lists
    ? [...setup.players.keys()].filter((player) => !round.claim_counts[player] && !isAway(table, player))
    : [];
  const worries = [
    round.missing.length > 0 && t("review.missing", names(round.missing)),
    unwritten.length > 0 && t("review.unwritten", names(unwritten)),
    round.late.length > 0 && t("late.waiting", names(round.late.map(({ player }) => player))),
    round.sheets.some((sheet) => sheet.status === "covered") && t("review.covered"),
  ].filter(Boolean);
  const anyway = worries.length > 0;
  if (anyway && !(await confirmed(t("review.finish"), worries.join(" "), t("review.anyway")))) return;
  await table.send("finish_round", { anyway });
}
