/** The class: pasting it, making teams, and ticking who is here. The service reads the list and keeps it. */

import { playerTag } from "../game/scoreboard.js";
import { api } from "../shell/api.js";
import { button, field } from "../shell/controls.js";
import { confirmed } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { messageOf, notice } from "../shell/notices.js";
import { recall, remember } from "../shell/storage.js";
import { t } from "../shell/strings.js";

const TEAM_COUNTS = [2, 3, 4, 5, 6, 7, 8, 10, 12];
const TYPING_PAUSE_MS = 300;

/**
 * `colours()` go round the teams in the order in which their sheets are printed.
 * Returns `{ node, draw(), players(), away(), saved() }`.
 * @param {Schemas["SchoolClass"]} kept @param {() => string[]} colours @param {() => void} onChange
 */
export function roster({ teams }, colours, onChange) {
  const absent = attendance();
  const [splits, roll] = [h(".stack.tight"), h(".stack.tight")];
  const list = h("textarea", {
    rows: 6,
    value: asText(teams),
    spellcheck: "false",
    oninput: typed,
    onblur: () => pause && save(),
  });
  let [pause, saving, failure] = [0, Promise.resolve(), null];
  /** Teams that a tap has just made can be dealt afresh unasked. Any others may be the teacher's own work. */
  let justDealt = false;

  const players = () => teams.map(({ name }, n) => ({ name, colour: colours()[n % colours().length] }));
  const isAway = (team) => membersOf(team).every(absent.has);

  function typed() {
    justDealt = false;
    clearTimeout(pause);
    pause = setTimeout(save, TYPING_PAUSE_MS);
  }

  /** One at a time, so that the last text is the one that is kept. */
  function save() {
    clearTimeout(pause);
    pause = 0;
    saving = saving.then(async () => {
      try {
        ({ teams } = await api.put("/api/classroom/class", { text: list.value }, { retry: true }));
        failure = null;
      } catch (error) {
        failure = error;
      }
      onChange();
    });
    return saving;
  }

  async function saved() {
    await (pause || failure ? save() : saving);
    if (failure) throw failure;
  }

  /** Those who are away get a team for next time, and today's teams are even without them. */
  async function split(count) {
    await saved();
    const pupils = teams.flatMap(membersOf);
    const isOwnWork = !justDealt && teams.some((team) => team.pupils.length);
    if (isOwnWork && !(await confirmed(t("class.split"), t("class.split.again"), t("shell.yes")))) return;
    const drawn = shuffled(pupils).sort((a, b) => +absent.has(a) - +absent.has(b));
    const dealt = Array.from({ length: count }, (_, n) => ({
      name: t("class.team", { number: n + 1 }),
      pupils: pupils.filter((pupil) => drawn.indexOf(pupil) % count === n),
    }));
    list.value = count ? asText(dealt) : pupils.join("\n");
    justDealt = true;
    await save();
  }

  function tick(label, names, id) {
    const here = !names.every(absent.has);
    const onchange = () => {
      absent.set(names, here);
      onChange();
    };
    return h("label.attends", h("input", { type: "checkbox", id, checked: here, onchange }), label);
  }

  function draw() {
    const pupils = teams.flatMap(membersOf).length;
    const grouped = teams.some((team) => team.pupils.length);
    const counts = TEAM_COUNTS.filter((count) => count < pupils);
    const option = (label, count) =>
      button(label, () => split(count), {
        kind: "small",
        id: `split-${count}`,
        "aria-pressed": count === (grouped ? teams.length : 0),
      });
    const card = (player, n) =>
      h(
        "li",
        tick([h("small", String(n + 1)), h("b", playerTag(player))], membersOf(teams[n]), `here-${n}`),
        teams[n].pupils.map((pupil, place) => tick(h("bdi", pupil), [pupil], `here-${n}-${place}`)),
      );
    fill(
      splits,
      counts.length > 0 && [
        h("span.label", t("class.split")),
        h(
          ".row.splits",
          { role: "group", "aria-label": t("class.split") },
          counts.map((count) => option(String(count), count)),
          option(t("class.split.none"), 0),
        ),
      ],
    );
    fill(
      roll,
      failure && notice("bad", messageOf(failure)),
      h("ol.plain.roll", { class: grouped && "grouped" }, players().map(card)),
      pupils > 0 && h("small", t("class.away.hint")),
    );
  }

  return {
    node: h(".stack", field(t("class.list"), list, t("class.list.hint")), splits, roll),
    draw,
    players,
    away: () => [...teams.keys()].filter((n) => isAway(teams[n])),
    saved,
  };
}

/** The names that are away. Tomorrow, everyone is expected again. */
function attendance() {
  const today = new Date().toDateString();
  const { day, names } = recall("away", {});
  const away = new Set(day === today ? names : []);
  return {
    has: (name) => away.has(name),
    set(those, isAway) {
      for (const name of those) isAway ? away.add(name) : away.delete(name);
      remember("away", { day: today, names: [...away] });
    },
  };
}

/** @param {Schemas["ClassTeam"]} team */
function membersOf({ name, pupils }) {
  return pupils.length ? pupils : [name];
}

/** As a teacher would type it, so that moving a pupil is a cut and a paste. */
function asText(teams) {
  if (!teams.some((team) => team.pupils.length)) return teams.map((team) => team.name).join("\n");
  return teams.map(({ name, pupils }) => `${name}: ${pupils.join(", ")}`).join("\n");
}

function shuffled(names) {
  const lots = new Map(names.map((name) => [name, Math.random()]));
  return names.toSorted((a, b) => lots.get(a) - lots.get(b));
}
