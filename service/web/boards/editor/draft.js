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
  #saving = false;

  /** `onChange` follows changes of content, and `onSave` every attempt to save. */
  constructor(board, { onChange, onSave }) {
    this.id = board.id;
    this.key = `draft.${board.id}`;
    this.onChange = onChange;
    this.onSave = onSave;
    this.revision = board.revision;
    this.base = contentOf(board);
    const kept = recall(this.key);
    this.now = kept ? merged(kept.base, kept.now, this.base) : this.base;
    if (kept) this.#saveSoon(0);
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
    remember(this.key, this.saved ? null : { base: this.base, now: this.now });
  }

  #saveSoon(pause) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#save(), pause);
  }

  async #save() {
    if (this.#saving || this.saved) return;
    this.#saving = true;
    try {
      await this.#send(this.now).catch((error) =>
        error.code === "stale" ? this.#catchUp() : Promise.reject(error),
      );
      this.failure = null;
    } catch (error) {
      this.failure = error;
    }
    this.#saving = false;
    this.#keep();
    if (!this.saved) this.#saveSoon(this.failure ? RETRY_MS : 0);
    this.onSave();
  }

  async #send(content) {
    const board = await api.put(boardRoute(this.id, "/annotations"), { ...content, revision: this.revision });
    this.base = content;
    this.revision = board.revision;
  }

  /** A game or another device has changed the board. Undoing past this point would wipe out its work. */
  async #catchUp() {
    const board = await api.get(boardRoute(this.id));
    const theirs = contentOf(board);
    this.now = merged(this.base, this.now, theirs);
    Object.assign(this, { base: theirs, revision: board.revision, past: [], future: [] });
    this.onChange();
  }
}

/** Both sides' changes since `base`. Where both changed one item, mine stands. */
function merged(base, mine, theirs) {
  const join = (list, keyOf) => {
    const [before, own, others] = [base, mine, theirs].map(
      (content) => new Map(content[list].map((each) => [keyOf(each), each])),
    );
    return [...new Set([...own.keys(), ...others.keys()])]
      .map((key) => (same(own.get(key), before.get(key)) ? others.get(key) : own.get(key)))
      .filter(Boolean);
  };
  return {
    items: withoutOrphans(join("items", (item) => item.id)),
    ticks: join("ticks", (tick) => JSON.stringify(tick)),
    complete: mine.complete === base.complete ? theirs.complete : mine.complete,
  };
}

export function withoutOrphans(items) {
  const ids = new Set(items.map((item) => item.id));
  return items.map((item) => (item.part_of && !ids.has(item.part_of) ? { ...item, part_of: null } : item));
}
