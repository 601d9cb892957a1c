/** Setting up a lesson. It starts from the last one on this computer. */

import { playerTag } from "../game/scoreboard.js";
import { picturePicker } from "../play/setup-pictures.js";
import { ApiError, api, newKey, withQuery } from "../shell/api.js";
import { choices, field, guarded, link, select, toggle } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { art, icon } from "../shell/icons.js";
import { notice } from "../shell/notices.js";
import { show } from "../shell/page.js";
import { recall, remember } from "../shell/storage.js";
import { language, t } from "../shell/strings.js";
import { COLOURS } from "../shell/terms.js";
import { MOST_PLAYERS, namesIn, playersOf } from "./roster.js";

const LEVELS = { 1: "1F9F8", 2: "1F524", 3: "1F4DD" };
const SECONDS = [30, 60, 90, 120, 180, 300];
const TOKENS = [5, 10, 15, 20];
const SCENES = [1, 2, 3, 4, 5, 6, 7, 8];
const USES_LETTER_PAPER = /-(US|CA|MX)$/;
const FIRST_LESSON = { list: "", level: 1, shared: false, easy: false, seconds: null, tokens: 20, scenes: 3 };

export async function showSetup() {
  const [boards, taught, games] = await Promise.all([
    api.get("/api/boards", { language }),
    api.get("/api/tokens"),
    api.get("/api/games"),
  ]);
  const wanted = { ...FIRST_LESSON, ...recall("lesson") };
  const printed = () =>
    boards.filter((board) => !board.own && board.number <= wanted.scenes).map((board) => board.id);
  let pictures = picturePicker(boards, wanted.boards ?? printed());
  const [roll, printing] = [h(".stack.tight"), h("div")];
  const isShared = () => wanted.shared && wanted.level < 3;
  const colours = () => (isShared() ? [...new Set([...COLOURS, ...taught.colours])] : COLOURS);
  const players = () => playersOf(namesIn(wanted.list), colours());

  const set = (name) => (value) => {
    wanted[name] = value;
    remember("lesson", wanted);
    draw();
  };

  /** The lesson must not ask for a picture that was never printed. */
  function setScenes(count) {
    wanted.boards = null;
    set("scenes")(count);
    const former = pictures;
    pictures = picturePicker(boards, printed());
    former.node.replaceWith(pictures.node);
  }

  function fault() {
    const count = players().length;
    if (count > MOST_PLAYERS) return t("class.too_many", { count, most: MOST_PLAYERS });
    return isShared() && count > colours().length && t("class.too_many_shared", { most: colours().length });
  }

  function draw() {
    const tags = players().map((player) => h("li.tag", playerTag(player)));
    fill(roll, fault() ? notice("bad", fault()) : h("ul.row.plain.roll", tags));
    const paper = USES_LETTER_PAPER.test(navigator.language) ? "letter" : "a4";
    const count = Math.min(Math.max(tags.length, 1), MOST_PLAYERS);
    const pdf = withQuery("/api/print", { players: count, scenes: wanted.scenes, paper, language });
    fill(printing, link(t("class.print_kit", { count }), pdf, { icon: "download", target: "_blank" }));
  }

  async function start() {
    const refusal = players().length ? fault() : t("class.nobody");
    if (refusal) throw new ApiError("class_list", refusal, 422);
    const { level, easy, seconds, tokens } = wanted;
    set("boards")(pictures.value());
    const seated = players().map((player) => ({ ...player, tokens }));
    const setup = {
      level,
      easy,
      seconds,
      language,
      boards: wanted.boards,
      shared_board: isShared(),
      players: seated,
    };
    const game = await api.post("/api/games", setup, { key: newKey() });
    set("game")(game.id);
    location.assign(withQuery("/classroom/", { game: game.id }));
  }

  const numbers = (values) => values.map((value) => ({ value, label: String(value) }));
  const levels = Object.entries(LEVELS).map(([level, drawing]) => ({
    value: Number(level),
    label: t(`level.${level}`),
    hint: t(`level.${level}.hint`),
    picture: art(drawing),
  }));
  const times = [null, ...SECONDS].map((value) => ({
    value,
    label: value ? t("setup.seconds", { count: value }) : t("setup.usual_time"),
  }));
  const list = h("textarea", {
    rows: 7,
    value: wanted.list,
    spellcheck: "false",
    oninput: ({ target }) => set("list")(target.value),
  });
  const last = games.find((game) => game.id === wanted.game);
  draw();
  show(
    "setup",
    h(
      "form.stack.lesson",
      { onsubmit: guarded(start) },
      h(
        ".row.apart",
        h("h1", t("class.title")),
        h(
          ".row",
          last && link(t("class.resume"), withQuery("/classroom/", { game: last.id }), { icon: "play" }),
          link(t("class.look"), "/classroom/?look", { icon: "camera" }),
        ),
      ),
      h(
        ".halves",
        h(
          ".stack",
          field(t("class.list"), list, t("class.list.hint")),
          roll,
          h(
            ".row.printing",
            field(t("class.scenes"), select(numbers(SCENES), wanted.scenes, setScenes)),
            printing,
          ),
        ),
        h(
          ".stack",
          choices(t("setup.level"), levels, wanted.level, set("level"), { kind: "list" }),
          toggle(t("class.shared"), wanted.shared, set("shared"), t("class.shared.hint")),
          toggle(t("task.easy"), wanted.easy, set("easy"), t("task.easy.hint")),
          h(
            ".row.even",
            field(t("setup.time"), select(times, wanted.seconds, set("seconds"))),
            field(t("setup.tokens"), select(numbers(TOKENS), wanted.tokens, set("tokens"))),
          ),
        ),
      ),
      pictures.node,
      h(".dock", h("button.button.primary.big", icon("play"), t("class.start"))),
    ),
  );
}
