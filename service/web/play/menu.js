/** The bar during a game: undo, and everything that is seldom needed. */

import { standings } from "../game/standings.js";
import { openPairing } from "../phones/pairing.js";
import { button, field, link, toggle } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { helpLink, languageMenu, setTools } from "../shell/page.js";
import { canChime, chime } from "../shell/sound.js";
import { isMuted, setMuted } from "../shell/speech.js";
import { t } from "../shell/strings.js";
import { openAttendance } from "./attendance.js";
import { chooseSeat } from "./seat.js";

/** @param {Table} table @param {Schemas["Device"]} device */
export function drawTools(table, device) {
  const undo = () => table.live.undo();
  const soundOn = () => {
    chime("good");
    drawTools(table, device);
  };
  const quiet = { kind: "round quiet" };
  setTools(
    // A computer that only follows the game is never tapped, and browsers are silent until they are.
    device.this_computer &&
      !canChime() &&
      button(t("menu.sound"), soundOn, { kind: "small sound", icon: "sound" }),
    table.isHost &&
      button(t("shell.undo"), undo, {
        ...quiet,
        id: "undo",
        icon: "undo",
        disabled: !table.live.view.can_undo,
      }),
    button(t("menu.title"), () => openMenu(table, device), { ...quiet, id: "menu", icon: "menu" }),
  );
}

/** @param {Table} table @param {Schemas["Device"]} device */
function openMenu(table, device) {
  const instead = (action) => () => {
    dialog.close();
    return action();
  };
  const setVoice = (on) => {
    setMuted(!on);
    table.redraw();
  };
  const pair = () => openPairing(device, device.this_computer ? "host" : "player");
  const dialog = openDialog(
    t("menu.title"),
    standings(table.state),
    toggle(t("menu.voice"), !isMuted(), setVoice),
    table.isHost &&
      table.round &&
      button(
        t("menu.who"),
        instead(() => openAttendance(table)),
      ),
    table.isHost &&
      button(t(device.this_computer ? "phones.use" : "phones.invite"), instead(pair), { icon: "phone" }),
    (!table.isHost || table.state.writes_lists) &&
      button(
        t("seat.change"),
        instead(() => chooseSeat(table)),
      ),
    link(t("menu.rounds"), `/history/?game=${encodeURIComponent(table.id)}`),
    table.isHost && link(t("menu.new"), "/play/"),
    helpLink(),
    field(t("shell.language"), languageMenu()),
  );
}
