/** A finding game as one screen holds it, and the questions that every part of a page asks of it. */

import { LiveGame } from "../shell/live.js";
import { toastUndone } from "../shell/notices.js";
import { listOf, t } from "../shell/strings.js";

export class Table {
  #watchers = new Set();

  constructor(id, { isHost }) {
    this.id = id;
    this.url = gameUrl(id);
    this.isHost = isHost;
    /** @type {LiveGame<"finding">} */
    this.live = new LiveGame(this.url, this.redraw);
    this.live.onUndo = (undone) => toastUndone(undone, this.setup.players[undone.player]?.name);
  }

  get state() {
    return this.live.view.state;
  }

  get setup() {
    return this.state.setup;
  }

  /** Null once the game is over. */
  get round() {
    return this.state.round;
  }

  /** @template {Api.Move["type"]} Type @param {Type} type @param {Api.Particulars<Type>} [particulars] */
  send(type, particulars) {
    return this.live.send(/** @type {Api.Move} */ ({ type, ...particulars }));
  }

  /** Calls `watcher` now and after each change, until the promise `until` resolves. */
  watch(watcher, until) {
    this.#watchers.add(watcher);
    until?.then(() => this.#watchers.delete(watcher));
    watcher();
  }

  redraw = () => {
    for (const watcher of this.#watchers) watcher();
  };
}

/**
 * Stands in for a Table where a finished round is only looked at.
 * @returns {any}
 */
export function pastTable(id, state, round) {
  return {
    id,
    url: gameUrl(id),
    isHost: false,
    state,
    setup: state.setup,
    round,
    watch: (watcher) => watcher(),
  };
}

export function gameUrl(id) {
  return /** @type {const} */ (`/api/games/${encodeURIComponent(id)}`);
}

export function boardUrl(id) {
  return /** @type {const} */ (`/api/boards/${encodeURIComponent(id)}`);
}

/** @param {Table} table */
export function isAway({ state }, player) {
  return state.away.includes(player);
}

/** @param {Pick<GameState, "setup">} game @param {number[]} players */
export function namesOf({ setup }, players) {
  return listOf(players.map((player) => setup.players[player].name));
}

/** @param {Pick<GameState, "setup" | "winners">} game */
export function winnersLine(game) {
  return t("winner.title", { names: namesOf(game, game.winners), count: game.winners.length });
}

/** @param {Table} table */
export function claimOf({ round }, id) {
  return round?.claims.find((claim) => claim.id === id);
}

/** @param {Table} table */
export function claimsOf({ round }, player) {
  return round.claims.filter((claim) => claim.player === player);
}

/** @param {Claim} claim */
export function claimName(claim) {
  return claim.word ?? claim.item ?? t("claim.unnamed");
}

/**
 * A word has no token, so it is shown where its item is, at about a token's size.
 * @param {Table} table @param {Claim} claim
 */
export function placeOf({ round }, claim) {
  if (claim.disc) return { xy: claim.disc.board_xy, radius: claim.disc.radius };
  return claim.item_xy && spotAt(round, claim.item_xy);
}

/** @param {Round} round */
export function spotAt(round, xy) {
  return { xy, radius: 0.028 * Math.max(...round.picture.size) };
}

/** @param {Table} table */
export function sheetOf({ round }, player) {
  return round.sheets.find((sheet) => sheet.player === player || sheet.player === null);
}

/** @param {Table} table */
export function printedPicture({ url, round: { picture } }) {
  const src = picture.printed ? `${url}/pictures/${picture.printed}` : `${boardUrl(picture.board)}/picture`;
  return { src, size: picture.size };
}

/**
 * The player's board as the camera saw it, or null.
 * @param {Table} table
 */
export function photoOf(table, player) {
  const id = sheetOf(table, player)?.straightened;
  return id ? { src: `${table.url}/pictures/${id}`, size: table.round.picture.size } : null;
}

/** @param {Table} table */
export function pictureFor(table, player) {
  return photoOf(table, player) ?? printedPicture(table);
}

export function pictureName({ number = null, title }) {
  return number ? `${number} · ${title}` : title;
}

/** @param {Table} table */
export function openBallot({ round }) {
  return round?.ballots.find((ballot) => ballot.outcome === null);
}
