/** Setting up a lesson. It starts from the last one on this computer, and `?list=` and `?board=` bring this week's words. */

import { wheelPicker } from "../game/choosing.js";
import { languageFields } from "../game/languages.js";
import { loadOffer } from "../game/offer.js";
import { gameUrl } from "../game/table.js";
import { levelField, timeField } from "../play/setup-fields.js";
import { picturePicker } from "../play/setup-pictures.js";
import { ApiError, api, newKey, withQuery } from "../shell/api.js";
import { field, guarded, link, select, toggle } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { limits } from "../shell/limits.js";
import { notice, showError } from "../shell/notices.js";
import { show } from "../shell/page.js";
import { recall, remember } from "../shell/storage.js";
import { language, t, usualPaper } from "../shell/strings.js";
import { COLOURS } from "../shell/terms.js";
import { roster } from "./roster.js";

const TOKENS = [5, 10, 15, 20];
const FIRST_LESSON = {
  level: 1,
  shared: false,
  easy: false,
  seconds: null,
  tokens: 20,
  language,
  home_language: null,
  wheel: [],
};

export async function showSetup() {
  const { list: formerList, ...wanted } = { ...FIRST_LESSON, ...recall("lesson") };
  const [boards, taught, games, offer, kept] = await Promise.all([
    api.get("/api/boards", { language }),
    api.get("/api/tokens"),
    api.get("/api/games"),
    loadOffer(),
    keptClass(formerList),
    takeWords(wanted).catch(showError),
  ]);
  const writesLists = () => offer.levels.find(({ level }) => level === wanted.level).writes_lists;
  const isShared = () => wanted.shared && !writesLists();
  const colours = () => (isShared() ? [...new Set([...COLOURS, ...taught.colours])] : COLOURS);
  const pictures = picturePicker(boards, wanted.boards ?? []);
  const wheel = wheelPicker(() => wanted, await stillOffered(wanted));
  const pupils = roster(kept, colours, draw);
  const [faults, printing] = [h("div"), h("div")];
  const keep = () => remember("lesson", { ...wanted, wheel: wheel.value(), boards: pictures.chosen() });

  const set = (name) => (value) => {
    wanted[name] = value;
  };

  function fault() {
    const count = pupils.players().length;
    if (count > limits.players) return t("class.too_many", { count, most: limits.players });
    return isShared() && count > colours().length && t("class.too_many_shared", { most: colours().length });
  }

  function draw() {
    pupils.draw();
    shared.hidden = writesLists();
    fill(faults, fault() && notice("bad", fault()));
    const [board, count] = [pictures.chosen(), pupils.players().length];
    const pdf = withQuery("/api/print", {
      board,
      players: count,
      marks: !isShared(),
      extras: writesLists(),
      paper: usualPaper,
      language: wanted.language,
    });
    const look = { kind: "big", icon: "download", target: "_blank" };
    fill(
      printing,
      board.length > 0 && count > 0 && !fault() && link(t("class.print_kit", { count }), pdf, look),
    );
  }

  async function start() {
    await pupils.saved();
    const [players, away] = [pupils.players(), pupils.away()];
    const refusal = players.length > away.length ? fault() : t("class.nobody");
    if (refusal) throw new ApiError("class_list", refusal, 422);
    const { level, easy, seconds, tokens, language, home_language } = wanted;
    const setup = {
      ...{ level, easy, seconds, language, home_language },
      boards: pictures.value(),
      wheel: wheel.value(),
      shared_board: isShared(),
      players: players.map((player) => ({ ...player, tokens })),
    };
    let { id, version } = await api.post("/api/games", setup, { key: newKey() });
    // A team that is away keeps its place, since its number is printed on its sheets.
    for (const player of away) {
      const moves = withQuery(/** @type {const} */ (`${gameUrl(id)}/moves`), { version });
      ({ version } = await api.post(moves, { type: "mark_away", player }, { key: newKey() }));
    }
    wanted.game = id;
    keep();
    location.assign(withQuery("/classroom/", { game: id }));
  }

  function changed({ target }) {
    // A list that is being left for a button must not redraw that button under the pointer.
    if (target.matches("textarea")) return;
    keep();
    draw();
  }

  const shared = toggle(t("class.shared"), wanted.shared, set("shared"), t("class.shared.hint"));
  const tokens = TOKENS.map((value) => ({ value, label: String(value) }));
  const last = games.find((game) => game.id === wanted.game && !game.damaged);
  window.addEventListener("pagehide", keep);
  draw();
  show(
    "setup",
    h(
      "form.stack.lesson",
      { onsubmit: guarded(start), onchange: changed },
      h(
        ".row.apart",
        h("h1", t("class.title")),
        h(
          ".row",
          last && link(t("class.resume"), withQuery("/classroom/", { game: last.id }), { icon: "play" }),
          link(t("class.words"), "/lessons/", { icon: "edit" }),
          link(t("class.look"), "/classroom/?look", { icon: "camera" }),
        ),
      ),
      h(
        ".halves",
        h(".stack", pupils.node, faults),
        h(
          ".stack",
          levelField(offer, wanted, wheel),
          wheel.node,
          shared,
          toggle(t("task.easy"), wanted.easy, set("easy"), t("task.easy.hint")),
          h(".row.even", languageFields(wanted, wheel.clear)),
          h(
            ".row.even",
            timeField(wanted.seconds, set("seconds")),
            field(t("setup.tokens"), select(tokens, wanted.tokens, set("tokens"))),
          ),
        ),
      ),
      pictures.node,
      h(".dock", printing, h("button.button.primary.big", icon("play"), t("class.start"))),
    ),
  );
}

/** The first release left the list in the browser. */
async function keptClass(formerList) {
  const kept = await api.get("/api/classroom/class");
  if (kept.teams.length || !formerList) return kept;
  return api.put("/api/classroom/class", { text: formerList }).catch(() => kept);
}

/** The word lists' page sends a list to put on the wheel, and the pictures to play it on. */
async function takeWords(wanted) {
  const query = new URLSearchParams(location.search);
  history.replaceState(null, "", location.pathname);
  if (query.has("board")) wanted.boards = query.getAll("board");
  if (!query.has("list")) return;
  const { id, language } = await api.get(`/api/word-lists/${encodeURIComponent(query.get("list"))}`);
  Object.assign(wanted, { level: FIRST_LESSON.level, language, wheel: [`list:${id}`] });
}

/** The wheel's fields, without any list that has been deleted since. */
async function stillOffered({ wheel, language }) {
  const load = (id) => api.get("/api/tasks/field", { id, language }).catch(() => null);
  return (await Promise.all(wheel.map(load))).filter(Boolean);
}
