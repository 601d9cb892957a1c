/** Setting up a game. It starts from the last one, whichever device set that up. */

import { ownWheel, wheelPicker } from "../game/choosing.js";
import { languageFields } from "../game/languages.js";
import { playUrl } from "../game/latest.js";
import { loadOffer } from "../game/offer.js";
import { gameUrl } from "../game/table.js";
import { api, newKey } from "../shell/api.js";
import { guarded, toggle } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { show } from "../shell/page.js";
import { language, t } from "../shell/strings.js";
import { COLOURS } from "../shell/terms.js";
import { levelField, timeField } from "./setup-fields.js";
import { picturePicker } from "./setup-pictures.js";
import { playerList } from "./setup-players.js";

/** @type {GameState["setup"]} */
const FIRST_GAME = { level: 1, easy: false, seconds: null, language, pictures: [], players: [] };

export async function showSetup() {
  const [games, boards, taught, offer] = await Promise.all([
    api.get("/api/games"),
    api.get("/api/boards", { language }),
    api.get("/api/tokens"),
    loadOffer(),
  ]);
  // A class is no guide to the next game at a table.
  const lastGame = games.find(
    ({ damaged, setup }) => !damaged && (!setup.shared_board || setup.players.length <= COLOURS.length),
  );
  const lastState = lastGame && (await api.get(gameUrl(lastGame.id))).state;
  const {
    players: lastPlayers,
    pictures: lastPictures,
    own_wheel: _,
    ...wanted
  } = lastState?.setup ?? FIRST_GAME;
  const wheel = wheelPicker(() => wanted, lastState ? ownWheel(lastState) : []);
  const set = (name) => (value) => Object.assign(wanted, { [name]: value });
  const writesLists = () => offer.levels.find(({ level }) => level === wanted.level).writes_lists;
  const players = playerList(lastPlayers, [...new Set([...COLOURS, ...taught.colours])], writesLists);
  const ownPack = new URLSearchParams(location.search).get("pack") === "own";
  const former = ownPack
    ? boards.filter((board) => board.own).map((board) => board.id)
    : lastPictures.map((picture) => picture.board);
  const pictures = picturePicker(boards, former);

  async function start() {
    const setup = { ...wanted, players: players.value(), boards: pictures.value(), wheel: wheel.value() };
    setup.shared_board &&= !shared.hidden;
    location.assign(playUrl(await api.post("/api/games", setup, { key: newKey() })));
  }

  function levelChanged() {
    shared.hidden = writesLists();
    players.draw();
  }

  const shared = toggle(t("setup.shared"), wanted.shared_board, set("shared_board"), t("setup.shared.hint"));
  shared.hidden = writesLists();

  show(
    "setup",
    h(
      "form.screen",
      { onsubmit: guarded(start) },
      h("h1", t("menu.new")),
      h(
        ".setup",
        h(".stack", h("h2", t("setup.players")), players.node),
        h(
          ".stack",
          levelField(offer, wanted, wheel, levelChanged),
          toggle(t("task.easy"), wanted.easy, set("easy"), t("task.easy.hint")),
          shared,
          wheel.node,
          h(".two", languageFields(wanted, wheel.clear), timeField(wanted.seconds, set("seconds"))),
        ),
        pictures.node,
      ),
      h(".dock", h("button.button.primary.big", icon("play"), t("setup.start"))),
    ),
  );
}
