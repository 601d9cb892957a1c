/** One game, kept up to date on this screen. */

import { api, newKey } from "./api.js";
import { setConnected } from "./notices.js";

/** A stream can die without a word when the Wi-Fi changes, so the game is also fetched now and then. */
const CHECK_MS = 10_000;

export class LiveGame {
  /** The latest view of the game. Its `version` only ever rises. */
  view = null;
  #url;
  #onChange;
  #onGone;
  #stream = null;
  #check = 0;
  #writes = Promise.resolve();

  /** `onChange(view)` is called for each new version, and `onGone(error)` if the game is deleted. */
  constructor(url, onChange, onGone = () => location.reload()) {
    this.#url = url;
    this.#onChange = onChange;
    this.#onGone = onGone;
  }

  async start() {
    this.#accept(await api.get(this.#url));
    document.addEventListener("visibilitychange", this.#wake);
    window.addEventListener("online", this.#wake);
    this.#listen();
    return this;
  }

  stop() {
    document.removeEventListener("visibilitychange", this.#wake);
    window.removeEventListener("online", this.#wake);
    this.#hangUp();
  }

  /** Makes a move. If another screen moved first, this one catches up and the error says so. */
  send(move) {
    return this.write("moves", (stamp) => ({ ...stamp, move }));
  }

  /**
   * Posts `body({ version, key })` to a path under the game, which answers with the new view.
   * Writes go one at a time, so that two quick taps never make each other stale.
   */
  write(path, body) {
    const written = this.#writes.then(async () => {
      const stamp = { version: this.view.version, key: newKey() };
      try {
        this.#accept(await api.post(`${this.#url}/${path}`, body(stamp), { retry: true }));
        return this.view;
      } catch (error) {
        if (error.status === 409) await this.refresh();
        throw error;
      }
    });
    this.#writes = written.catch(() => {});
    return written;
  }

  async refresh() {
    let view;
    try {
      view = await api.get(this.#url);
    } catch (error) {
      if (error.passing) return setConnected(false);
      this.stop();
      return this.#onGone(error);
    }
    setConnected(true);
    this.#accept(view);
  }

  #accept(view) {
    if (this.view && view.version <= this.view.version) return;
    this.view = view;
    this.#onChange(view);
  }

  // A hidden tab lets go of its stream, since a browser allows only six connections to one host.
  #wake = () => {
    this.#hangUp();
    if (document.hidden) return;
    this.#listen();
    this.refresh();
  };

  #listen() {
    this.#stream = new EventSource(`${this.#url}/events`);
    this.#stream.onopen = () => setConnected(true);
    this.#stream.onerror = () => this.refresh();
    this.#stream.onmessage = ({ data }) => {
      if (JSON.parse(data).version > this.view.version) this.refresh();
    };
    this.#check = setInterval(() => {
      if (this.#stream.readyState === EventSource.CLOSED) this.#wake();
      else this.refresh();
    }, CHECK_MS);
  }

  #hangUp() {
    this.#stream?.close();
    clearInterval(this.#check);
  }
}
