/** The front door. A player's phone only passes through, on its way to the game. */

import { followTheTable, latestGame, playUrl } from "../game/latest.js";
import { openPairing } from "../phones/pairing.js";
import { ApiError, api } from "../shell/api.js";
import { button, link, waiting } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { art } from "../shell/icons.js";
import { show, startPage } from "../shell/page.js";
import { listOf, t } from "../shell/strings.js";
import { paintOf } from "../shell/terms.js";

const DOORS = [
  { name: "print", drawing: "1F5A8", wash: "sky" },
  { name: "lotto", drawing: "1F9F8", wash: "tomato" },
  { name: "classroom", drawing: "1F3EB", wash: "leaf" },
  { name: "lessons", drawing: "1F4DD", wash: "sun" },
  { name: "boards", drawing: "1F3A8", wash: "plum" },
  { name: "check", drawing: "1F4F7", wash: "sky" },
  { name: "history", drawing: "1F3C6", wash: "sun" },
];

/** A little round of "round things": each is a drawing, and the colour of the token on it, if any. */
const SCENE = [
  ["1F98A"],
  ["26BD", "red"],
  ["1F3BB"],
  ["1F34A", "blue"],
  ["1F682"],
  ["1F369", "green"],
  ["1F335"],
  ["1F989"],
  ["1F9F6", "yellow"],
  ["26F5"],
  ["1F344"],
  ["1F40C"],
];

function scene() {
  const thing = ([drawing, colour]) =>
    h("span", art(drawing), colour && h("i", { style: { "--paint": paintOf(colour) } }));
  return h(".scene", { "aria-hidden": true }, SCENE.map(thing));
}

function door({ name, drawing, wash }) {
  return h(
    "a.door",
    { href: `/${name}/`, style: { "--wash": `var(--${wash}-wash)` } },
    art(drawing),
    h("span", h("b", t(`home.${name}`)), h("small", t(`home.${name}.hint`))),
  );
}

/** @param {Schemas["Device"]} device */
function showHome(device, unfinished) {
  const pair = () => openPairing(device, device.this_computer ? "host" : "player");
  /** @param {ListedGame} game */
  const resume = (game) => [
    t("home.resume", { round: game.finished.length + 1 }),
    h("small", listOf(game.setup.players.map((player) => player.name))),
  ];
  show(
    "home",
    h(
      ".hero",
      scene(),
      h(
        ".stack",
        h("h1", t("home.title")),
        h("p", t("home.lead")),
        unfinished && link(resume(unfinished), playUrl(unfinished), { kind: "primary big", icon: "play" }),
        link(
          t(unfinished ? "home.new" : "home.play"),
          "/play/",
          unfinished ? { icon: "plus" } : { kind: "primary big", icon: "play" },
        ),
        button(t(device.this_computer ? "phones.use" : "phones.invite"), pair, { icon: "phone" }),
      ),
    ),
    h("nav.doors", DOORS.map(door)),
    h("footer", h("small", t("home.private"), " ", t("home.credit"))),
  );
}

startPage({ sections: ["home", "phones"] }, async () => {
  if (new URLSearchParams(location.search).get("pairing") === "expired") {
    history.replaceState(null, "", "/");
    throw new ApiError("code_expired", null, 401);
  }
  const [device, latest] = await Promise.all([api.get("/api/device"), latestGame()]);
  const unfinished = latest?.winners.length === 0 ? latest : null;
  if (device.role === "host") showHome(device, unfinished);
  else if (unfinished) return location.replace(playUrl(unfinished));
  else
    show("lobby", h(".stack.narrow.centred", scene(), h("h1", t("home.joined")), waiting(t("home.waiting"))));
  // The computer follows a game that a phone starts, to show it large and to ring the timer.
  if (device.this_computer || device.role === "player") followTheTable(latest?.updated ?? 0);
});
