/** What only the teacher's screen knows of a game: the last board in, the item in dispute, what is hidden. */

import { homeLanguage } from "../game/languages.js";
import { claimOf, isAway, namesOf } from "../game/table.js";
import { confirmed } from "../shell/dialog.js";
import { chime } from "../shell/sound.js";
import { recall, remember } from "../shell/storage.js";
import { t } from "../shell/strings.js";

export class Lesson {
  /** The id of the claim that is enlarged. */
  disputed = null;
  /** The player whose written list is wanted under the camera. */
  writer = null;
  hiding = recall("hide_verdicts", false);
  #sheets;
  #latest = null;
  /** Who was marked away by key, in order. */
  #sentAway = [];

  /** @param {Table} table */
  constructor(table, camera, feed) {
    this.table = table;
    this.camera = camera;
    this.feed = feed;
    this.#sheets = new Set(table.round?.sheets.map(sheetKey));
  }

  /** Call after each change of the game. It chimes once for each board, wherever that was read. */
  catchUp(ballot) {
    const sheets = this.table.round?.sheets ?? [];
    const arrived = sheets.filter((sheet) => !this.#sheets.has(sheetKey(sheet)));
    for (const sheet of arrived) this.#sheets.add(sheetKey(sheet));
    if (arrived.length) {
      this.#latest = sheetKey(arrived.at(-1));
      this.feed.player = null;
      if (!this.isSecret) chime("good");
    }
    if (!this.hasStray) this.feed.player = null;
    if (ballot) this.disputed = ballot.claim;
    if (!claimOf(this.table, this.disputed)) this.disputed = null;
    if (this.table.round?.phase !== "review") this.writer = null;
  }

  get isSecret() {
    return this.hiding && this.table.round?.phase === "play";
  }

  /** The sheet under the camera, or else the one that came last. */
  get sheet() {
    const sheets = this.table.round?.sheets ?? [];
    const inView = this.feed.view?.boards.map((board) => board.sheet).filter(Boolean) ?? [];
    const latest = sheets.find((sheet) => sheetKey(sheet) === this.#latest);
    if (latest && inView.includes(latest.straightened)) return latest;
    return sheets.find((sheet) => inView.includes(sheet.straightened)) ?? latest ?? sheets.at(-1);
  }

  /** Whose board is wanted next. */
  get turn() {
    const { round, setup } = this.table;
    if (round?.phase !== "review" || setup.shared_board) return null;
    return this.writer ?? round.missing[0] ?? null;
  }

  /** Whether a board is under the camera that could be given to nobody. */
  get hasStray() {
    return this.feed.view?.boards.some((board) => board.refusal?.code === "whose_board") ?? false;
  }

  /** A team stays away in later rounds too, until it is brought back. */
  turnKeys() {
    const { turn, table } = this;
    const last = this.#sentAway.findLast((player) => isAway(table, player));
    const mark = (player, away) => () => {
      this.#sentAway.push(player);
      return table.send("mark_away", { player, away });
    };
    return {
      down: turn !== null && { label: t("class.away"), run: mark(turn, true) },
      up: last !== undefined && { label: t("shell.back"), run: mark(last, false) },
    };
  }

  get questions() {
    return onceAWord(this.table.round.claims.filter((claim) => claim.verdict === "ask"));
  }

  /** Every claim, starting with the board that came last. */
  get agenda() {
    const first = this.sheet?.player;
    const rank = ({ player }) => (player === first ? -1 : player);
    return onceAWord(this.table.round.claims.toSorted((a, b) => rank(a) - rank(b)));
  }

  dispute(id) {
    this.disputed = id;
    this.table.redraw();
  }

  callList(player) {
    this.writer = player;
    this.table.redraw();
  }

  hide(hiding) {
    this.hiding = hiding;
    remember("hide_verdicts", hiding);
    this.table.redraw();
  }

  /** The keys that boards and lists share: through the claims, then the open questions, then the next round. */
  reviewKeys() {
    const { agenda, questions } = this;
    const go = (claim) => claim && { label: t("class.look_closer"), run: () => this.dispute(claim.id) };
    const space = questions.length
      ? { ...go(questions[0]), label: t("class.questions", { count: questions.length }) }
      : { label: t("review.finish"), run: () => this.#finish() };
    const left = questions.length > 0 && { label: t("review.all_good"), run: () => this.#acceptAll() };
    return { left, right: go(agenda[0]), space };
  }

  /** A board that the game has scored wears its verdicts; any other, plain rings. */
  marksOn(board) {
    const { round } = this.table;
    // A shared board is the one that was scored, whatever has been laid on it since the bell.
    const isShared = (each) =>
      each.player === null && board.result && board.reading.board === round.picture.board;
    const sheet = round?.sheets.find(
      (each) => (board.sheet && each.straightened === board.sheet) || isShared(each),
    );
    if (!sheet || this.isSecret) {
      const rings = board.result ? board.marks : [];
      return rings.map((mark, id) => ({
        id: `${board.result}-${id}`,
        xy: mark.board_xy,
        radius: mark.board_radius,
      }));
    }
    return this.marksOf(sheet);
  }

  marksOf(sheet) {
    const { round } = this.table;
    return round.claims
      .filter((claim) => claim.disc && (sheet.player === null || claim.player === sheet.player))
      .map(({ id, disc, verdict, item, with_article }) => ({
        id: `${round.phase}-${id}`,
        xy: disc.board_xy,
        radius: disc.radius,
        verdict,
        caption: (homeLanguage(this.table) && with_article) || item,
        label: item ?? t("claim.unnamed"),
        onPick: round.phase === "review" ? () => this.dispute(id) : null,
      }));
  }

  /** For when the bell goes. It asks first, since the same key steps back out of a dispute. */
  async #acceptAll() {
    if (await confirmed(t("review.all_good"), t("class.all_good"), t("shell.yes")))
      await this.table.send("all_good");
  }

  async #finish() {
    const { round, state } = this.table;
    const names = namesOf(this.table, round.missing);
    const covered = round.sheets.some((sheet) => sheet.status === "covered") && t("review.covered");
    const late =
      round.late.length > 0 &&
      t("late.waiting", {
        names: namesOf(
          this.table,
          round.late.map(({ player }) => player),
        ),
      });
    const empty = state.writes_lists && !round.claims.length && t("class.no_words");
    const doubt = names ? t("review.missing", { names }) : covered || late || empty;
    if (doubt && !(await confirmed(t("review.finish"), doubt, t("review.anyway")))) return;
    await this.table.send("finish_round", { anyway: true });
  }
}

/** A word is talked over once, however many teams wrote it. */
function onceAWord(claims) {
  return claims.filter(({ word }, index) => !word || index === claims.findIndex((c) => c.word === word));
}

/** A board's picture stays with it through a swap. One that was posted without any goes by its owner. */
function sheetKey(sheet) {
  return sheet.straightened ?? `player ${sheet.player}`;
}
