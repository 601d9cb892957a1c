/** A board being edited: its undo history, and its saving. Until a change is saved, this device keeps it. */

import { api } from "../../shell/api.js";
import { recall, remember } from "../../shell/storage.js";
import { boardRoute } from "../places.js";

const PAUSE_MS = 300;
const RETRY_MS = 5000;
const MOST_STEPS = 200;

const contentOf = ({ items, ticks, complete }) => ({ items, ticks, complete });
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export class Draft {
  past = [];
  future = [];
  /** Why the last save failed, if it did. */
  failure = null;
  #timer = 0;
  /** The ids of items that are not new, even if an undo brings them back. */
  #everStored = new Set();
  /** The attempts so far, one after the other. */
  #saving = Promise.resolve();

  /**
   * `onChange` follows a change that was made here, and `onMerge` one that came from the service. `onSave`
   * follows every attempt to save. `onReplaced` ends the editing: the board has another picture now.
   */
  constructor(board, { onChange, onMerge, onSave, onReplaced }) {
    this.id = board.id;
    this.key = `draft.${board.id}`;
    this.picture = board.picture_mark;
    this.onChange = onChange;
    this.onMerge = onMerge;
    this.onSave = onSave;
    this.onReplaced = onReplaced;
    this.revision = board.revision;
    this.base = contentOf(board);
    const kept = recall(this.key);
    const belongs = kept && (kept.picture ?? this.picture) === this.picture;
    this.now = belongs ? merged(kept.base, kept.now, this.base) : this.base;
    if (belongs) this.#saveSoon(0);
  }

  get saved() {
    return this.now === this.base;
  }

  change(changes) {
    this.past = [...this.past.slice(-MOST_STEPS), this.now];
    this.future = [];
    this.#become({ ...this.now, ...changes });
  }

  undo() {
    this.#step(this.past, this.future);
  }

  redo() {
    this.#step(this.future, this.past);
  }

  saveNow() {
    this.#saving = this.#saving.then(() => this.#save());
    return this.#saving;
  }

  #step(from, to) {
    if (!from.length) return;
    to.push(this.now);
    this.#become(from.pop());
  }

  #become(content) {
    this.now = content;
    this.#keep();
    this.#saveSoon(PAUSE_MS);
    this.onChange();
  }

  #keep() {
    remember(this.key, this.saved ? null : { picture: this.picture, base: this.base, now: this.now });
  }

  #saveSoon(pause) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.saveNow(), pause);
  }

  async #save() {
    if (this.saved) return;
    try {
      await this.#send(this.now).catch((error) =>
        error.code === "stale" ? this.#catchUp() : Promise.reject(error),
      );
      this.failure = null;
    } catch (error) {
      this.failure = error;
    }
    this.#keep();
    if (!this.saved) this.#saveSoon(this.failure ? RETRY_MS : 0);
    this.onSave();
  }

  /** The service answers with what follows from a new name: its meaning, translations and labels. */
  async #send(sent) {
    for (const { id } of this.base.items) this.#everStored.add(id);
    const translate = sent.items.some(({ id }) => !this.#everStored.has(id));
    const edit = { ...sent, revision: this.revision, translate };
    const board = await api.put(boardRoute(this.id, "/annotations"), edit);
    const stored = contentOf(board);
    this.revision = board.revision;
    this.base = same(stored, sent) ? sent : stored;
    if (this.base === sent) return;
    this.now = this.now === sent ? stored : merged(sent, this.now, stored);
    this.past = this.past.map((content) => following(content, sent, stored));
    this.onMerge();
  }

  /** A game or another device has changed the board. Undoing past this point would wipe out its work. */
  async #catchUp() {
    const board = await api.get(boardRoute(this.id));
    const theirs = contentOf(board);
    const isReplaced = board.picture_mark !== this.picture;
    Object.assign(this, { past: [], future: [] });
    this.now = isReplaced ? this.base : merged(this.base, this.now, theirs);
    if (isReplaced) return this.onReplaced();
    Object.assign(this, { base: theirs, revision: board.revision });
    this.onMerge();
  }
}

/** Both sides' changes since `base`. */
function merged(base, mine, theirs) {
  const join = (list, keyOf) => {
    const [before, own, others] = [base, mine, theirs].map(
      (content) => new Map(content[list].map((each) => [keyOf(each), each])),
    );
    return [...new Set([...own.keys(), ...others.keys()])]
      .map((key) => mergedValue(before.get(key), own.get(key), others.get(key)))
      .filter(Boolean);
  };
  return {
    items: withoutOrphans(join("items", (item) => item.id)),
    ticks: join("ticks", (tick) => JSON.stringify(tick)),
    complete: mergedValue(base.complete, mine.complete, theirs.complete),
  };
}

/** Key by key. Where both sides changed one value, mine stands. */
function mergedValue(base, mine, theirs) {
  if (same(mine, base)) return theirs;
  if (![base, mine, theirs].every((each) => each?.constructor === Object)) return mine;
  const both = Object.keys({ ...mine, ...theirs }).map((key) => [
    key,
    mergedValue(base[key], mine[key], theirs[key]),
  ]);
  return Object.fromEntries(both.filter(([, value]) => value !== undefined));
}

/** An earlier step that has a new name already must not bring the old meaning back when it is returned to. */
function following(content, sent, stored) {
  const places = new Map(sent.items.map((item, place) => [item.id, place]));
  const follow = (item) => {
    const [before, after] = [sent, stored].map(({ items }) => items[places.get(item.id)]);
    return before?.names === item.names ? mergedValue(before, item, after) : item;
  };
  return { ...content, items: content.items.map(follow) };
}

export function withoutOrphans(items) {
  const ids = new Set(items.map((item) => item.id));
  return items.map((item) => (item.part_of && !ids.has(item.part_of) ? { ...item, part_of: null } : item));
}
