/** The finding games. Without `?game=` this is the set-up; with it, whichever screen the game calls for. */

import { followTheTable } from "../game/latest.js";
import { openBallot, Table } from "../game/table.js";
import { api } from "../shell/api.js";
import { show, startPage } from "../shell/page.js";
import { say } from "../shell/speech.js";
import { keepAlarm } from "./alarm.js";
import { collectScreen, isCollecting } from "./collect.js";
import { listScreen, sendUndelivered } from "./list.js";
import { drawTools } from "./menu.js";
import { keepNotes, openNotes } from "./notes.js";
import { reviewScreen } from "./review.js";
import { sayScreen, tokenToSay } from "./say.js";
import { learnSeat } from "./seat.js";
import { showSetup } from "./setup.js";
import { spinScreen } from "./spin.js";
import { timerScreen } from "./timer.js";
import { voteScreen } from "./vote.js";
import { winnerScreen } from "./winner.js";

/**
 * A screen is made by `(table, notes) => ({ node, draw, speech?, holds?, leave? })` and drawn after every change.
 * `speech()` gives the lines to read aloud. It stays up past its phase for as long as `holds()` says so.
 * `notes` is what only this device knows of the round.
 * @param {Table} table @param {Notes} notes
 */
function screenFor(table, notes) {
  const { round } = table;
  if (!round) return winnerScreen;
  if (round.phase === "spin" || round.phase === "choose") return spinScreen;
  if (round.phase === "play") return table.state.writes_lists ? listScreen : timerScreen;
  if (openBallot(table)) return voteScreen;
  if (isCollecting(table, notes)) return collectScreen;
  return tokenToSay(table) ? sayScreen : reviewScreen;
}

/** @param {Table} table */
function follow(table) {
  let notes = null;
  let make = null;
  let screen = null;
  let said = "";
  table.watch(() => {
    if (!notes || notes.number !== table.round?.number) {
      notes = openNotes(table);
      screen = make = null;
    }
    const wanted = screen?.holds?.() ? make : screenFor(table, notes);
    if (wanted !== make) {
      screen?.leave?.();
      make = wanted;
      screen = make(table, notes);
    }
    screen.draw();
    keepNotes(table, notes);
    show(screen, screen.node);
    const lines = screen.speech?.() ?? [];
    // Only the screen that the host tapped last speaks, or each word would come with an echo.
    if (JSON.stringify(lines) !== said && table.isHost && table.live.hostedLast) say(...lines);
    said = JSON.stringify(lines);
  });
}

startPage({ sections: ["game", "lists", "naming", "phones", "play"], title: "play.title" }, async () => {
  const device = await api.get("/api/device");
  const id = new URLSearchParams(location.search).get("game");
  if (!id) return device.role === "host" ? showSetup() : location.replace("/");
  const table = new Table(id, { isHost: device.role === "host" });
  try {
    await table.live.start();
  } catch (error) {
    if (error.code === "other_game") return location.replace("/");
    throw error;
  }
  if (!table.isHost) await learnSeat(table);
  sendUndelivered(table);
  table.watch(() => drawTools(table, device));
  keepAlarm(table);
  follow(table);
  // A screen that only watches goes along when the table gives up a game for a new one.
  const watching = () => !table.isHost || (device.this_computer && !table.live.hasWritten);
  const opened = table.live.view.now;
  followTheTable(opened, (game) => game.id !== id && (!table.round || (game.created > opened && watching())));
});
