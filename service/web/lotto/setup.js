/** Choosing a game, the children and their boards. This device remembers the last choice. */

import { api, newKey } from "../shell/api.js";
import { button, choices, field, link, select, toggle } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { art } from "../shell/icons.js";
import { limits } from "../shell/limits.js";
import { notice } from "../shell/notices.js";
import { show } from "../shell/page.js";
import { recall, remember } from "../shell/storage.js";
import { language, t } from "../shell/strings.js";
import { earlierGames, identifyCards } from "./extras.js";
import { boardPicture, colourSides, outlineOf, titleOf } from "./pictures.js";
import { mascot, mascotName, paintOf } from "./players.js";

const GAMES = {
  turns: "1F503",
  caller: "1F4E3",
  quiz: "1F440",
  prize: "1FA99",
  memory: "1F648",
  outline: "270F",
  solo: "1F9F8",
};
const FIRST_CHOICE = {
  game: "caller",
  leader: "app",
  rounds: 3,
  fullBoard: false,
  players: [{}, {}],
  solo: [],
};
const AGES = [2, 3, 4, 5, 6, 7, 8];
const ROUNDS = [1, 2, 3, 4, 5];

let wanted;
let earlier;

export async function showSetup() {
  wanted = { ...FIRST_CHOICE, ...recall("lotto.setup") };
  earlier = await earlierGames();
  // A lotto that was just made from words asks for its own boards.
  const asked = new URLSearchParams(location.search).getAll("board");
  const players = asked
    .slice(0, limits.lotto_players)
    .map((board, seat) => ({ ...wanted.players[seat], board }));
  change(asked.length ? { players, solo: asked } : {});
}

export async function startGame(body) {
  const game = await api.post("/api/lotto/games", body, { key: newKey() });
  location.assign(`?game=${game.id}`);
}

function usableBoards() {
  const ids = colourSides().map((board) => board.id);
  return wanted.game === "outline" ? ids.filter(outlineOf) : ids;
}

/** Applies a change, then sees that each child has a board of their own that still exists. */
function change(changes) {
  Object.assign(wanted, changes);
  const usable = usableBoards();
  if (usable.length > 0) {
    const players = wanted.players.slice(0, usable.length);
    const free = usable.filter((id) => !players.some((player) => player.board === id));
    wanted.players = players.map((each) =>
      usable.includes(each.board) ? each : { ...each, board: free.shift() },
    );
    const solo = wanted.solo.filter((id) => usable.includes(id));
    wanted.solo = solo.length > 0 ? solo : usable;
  }
  draw(usable);
}

function draw(usable) {
  const games = Object.entries(GAMES).map(([value, drawing]) => ({
    value,
    label: t(`lotto.game.${value}`),
    picture: art(drawing),
  }));
  show(
    "setup",
    h("h1", t("lotto.title")),
    h(
      ".lotto-setup",
      h(
        ".stack",
        choices(t("lotto.which_game"), games, wanted.game, (game) => change({ game }), {
          kind: "tiles",
          id: "game",
        }),
        notice("info", t(`lotto.rule.${wanted.game}`)),
        options(),
      ),
      usable.length === 0
        ? notice("warn", t(wanted.game === "outline" ? "error.no_outline" : "lotto.no_boards"))
        : h(".stack", wanted.game === "solo" ? soloBoards(usable) : children(usable)),
    ),
    h(
      ".row",
      button(t("lotto.identify"), identifyCards, { kind: "quiet", icon: "camera" }),
      link(t("lotto.print"), "/print/?set=lotto", { kind: "quiet", icon: "download" }),
      link(t("lotto.add_set"), "/boards/?add=lotto", { kind: "quiet", icon: "plus" }),
    ),
    earlier,
    h(
      ".dock",
      button(t("lotto.start"), start, { kind: "primary big", icon: "play", disabled: usable.length === 0 }),
    ),
  );
}

function options() {
  const leaders = [
    { value: "app", label: t("lotto.leader.app"), hint: t("lotto.leader.app_hint"), picture: art("1F4F1") },
    {
      value: "person",
      label: t("lotto.leader.person"),
      hint: t("lotto.leader.person_hint"),
      picture: art("1F64B"),
    },
  ];
  const rounds = ROUNDS.map((value) => ({ value, label: value }));
  return [
    choices(t("lotto.who_draws"), leaders, wanted.leader, (leader) => change({ leader }), { id: "leader" }),
    wanted.game === "prize" &&
      choices(t("lotto.rounds"), rounds, wanted.rounds, (count) => change({ rounds: count }), {
        kind: "numbers pair",
        id: "rounds",
      }),
    wanted.game === "memory" &&
      toggle(t("lotto.full_board"), wanted.fullBoard, (fullBoard) => change({ fullBoard })),
  ];
}

function children(usable) {
  const add = () => change({ players: [...wanted.players, {}] });
  return [
    h("h2.label", t("lotto.who_plays")),
    wanted.players.map((player, seat) => childRow(player, seat, usable)),
    wanted.players.length < Math.min(usable.length, limits.lotto_players) &&
      button(t("lotto.add_child"), add, { icon: "plus", id: "add-child" }),
  ];
}

function childRow(player, seat, usable) {
  const ages = [{ value: null, label: t("lotto.age") }, ...AGES.map((value) => ({ value, label: value }))];
  const remove = () => change({ players: wanted.players.filter((other) => other !== player) });
  return h(
    ".child",
    { style: paintOf(seat) },
    mascot(seat),
    h(
      ".stack.tight.grow",
      nameInput(player, seat),
      wanted.game === "turns" &&
        select(ages, player.age ?? null, (age) => Object.assign(player, { age }), {
          "aria-label": t("lotto.age"),
        }),
    ),
    boardButton(player.board, () => chooseBoard(player, usable), {
      id: `board-${seat}`,
      "aria-haspopup": "dialog",
    }),
    wanted.players.length > 1 &&
      button(t("lotto.remove", { name: mascotName(seat) }), remove, { kind: "round quiet", icon: "cross" }),
  );
}

function nameInput(player, seat) {
  return h("input", {
    value: player.name ?? "",
    placeholder: mascotName(seat),
    maxlength: limits.name_characters,
    autocomplete: "off",
    "aria-label": t("lotto.name", { name: mascotName(seat) }),
    oninput: (event) => Object.assign(player, { name: event.target.value }),
  });
}

function boardButton(id, onclick, attributes) {
  const picture = boardPicture(id, { outline: wanted.game === "outline" });
  return h(
    "button.picture-button",
    { type: "button", onclick, ...attributes },
    picture,
    h("small", titleOf(id)),
  );
}

/** Taking another child's board swaps the two. */
async function chooseBoard(player, usable) {
  const tile = (id) => boardButton(id, () => dialog.close(id), { "aria-pressed": id === player.board });
  const dialog = openDialog(t("lotto.which_board"), h(".picture-grid", usable.map(tile)));
  const board = await dialog.closed;
  if (!board) return;
  const other = wanted.players.find((each) => each.board === board);
  if (other) other.board = player.board;
  player.board = board;
  change({});
}

function soloBoards(usable) {
  const flip = (id) => usable.filter((each) => wanted.solo.includes(each) !== (each === id));
  const tile = (id) =>
    boardButton(id, () => change({ solo: flip(id).length > 0 ? flip(id) : wanted.solo }), {
      id: `solo-${id}`,
      "aria-pressed": wanted.solo.includes(id),
    });
  return [
    field(t("lotto.who_plays"), nameInput(wanted.players[0], 0)),
    h("h2.label", t("lotto.which_boards")),
    h(".picture-grid", usable.map(tile)),
  ];
}

function start() {
  remember("lotto.setup", wanted);
  const { game, leader, rounds, fullBoard, solo } = wanted;
  const players =
    game === "solo"
      ? [{ name: wanted.players[0].name, boards: solo }]
      : wanted.players.map(({ name, age, board }) => ({ name, age, boards: [board] }));
  return startGame({ game, leader, language, players, rounds, full_board: fullBoard });
}
