/** One game of any kind, kept up to date on this screen. */

import { api, newKey, withQuery } from "./api.js";
import { setConnected } from "./notices.js";

/** A stream can die without a word when the Wi-Fi changes, so the game is also fetched now and then. */
const CHECK_MS = 10_000;

/** @template {keyof Api.Games} Kind */
export class LiveGame {
  /** @type {Api.Games[Kind]["snapshot"]} The latest snapshot. */
  view = null;
  url;
  /** False on a screen that has only watched. */
  hasWritten = false;
  /** Whether the latest step of a host was taken on this screen. Players' phones and the bell take none. */
  hostedLast = false;
  /** @type {(undone: Schemas["Undone"]) => void} Called when any screen has undone a step. */
  onUndo = () => {};
  #writing = false;
  #onChange;
  #onGone;
  #stream = null;
  #check = 0;
  /** @type {Promise<unknown>} */
  #writes = Promise.resolve();
  #clockAhead = Number.NEGATIVE_INFINITY;

  /** `onChange(view)` is called whenever the game looks different, and `onGone()` if it is deleted. */
  constructor(url, onChange, onGone = () => location.reload()) {
    this.url = url;
    this.#onChange = onChange;
    this.#onGone = onGone;
  }

  async start() {
    this.#accept(await api.get(this.url));
    document.addEventListener("visibilitychange", this.#wake);
    window.addEventListener("online", this.#wake);
    this.#listen();
    this.#check = setInterval(() => {
      if (this.#stream.readyState === EventSource.CLOSED) this.#wake();
      else this.refresh();
    }, CHECK_MS);
    return this;
  }

  stop() {
    document.removeEventListener("visibilitychange", this.#wake);
    window.removeEventListener("online", this.#wake);
    this.#stream?.close();
    clearInterval(this.#check);
  }

  /** The service's clock in seconds, so that every screen's timer agrees whatever its own clock says. */
  now = () => Date.now() / 1000 + this.#clockAhead;

  /** @param {Api.Games[Kind]["move"]} move */
  send(move) {
    return this.write("moves", move);
  }

  undo() {
    return this.write("undo");
  }

  /**
   * Posts JSON or a form to a path under the game. If another screen moved first, this one catches up and
   * the error says so. Writes go one at a time, so that two quick taps never make each other stale.
   * @param {Api.Games[Kind]["beneath"]} path @param {any} [body]
   * @returns {Promise<Api.Games[Kind]["snapshot"]>}
   */
  write(path, body) {
    this.hasWritten = true;
    const written = this.#writes.then(async () => {
      /** @type {any} */
      const url = withQuery(`${this.url}/${path}`, { version: this.view.version });
      this.#writing = true;
      try {
        /** @type {any} */
        const answer = await api.post(url, body, { key: newKey() });
        this.#accept(answer);
        return answer;
      } catch (error) {
        this.#writing = false;
        if (error.status === 409) await this.refresh();
        throw error;
      } finally {
        this.#writing = false;
      }
    });
    this.#writes = written.catch(() => {});
    return written;
  }

  async refresh() {
    let view;
    try {
      view = await api.get(this.url);
    } catch (error) {
      return error.passing ? setConnected(false) : this.#gone();
    }
    this.#accept(view);
  }

  #accept(view) {
    setConnected(true);
    // An answer can only arrive late, so the one that puts the service furthest ahead is the truest.
    this.#clockAhead = Math.max(this.#clockAhead, view.now - Date.now() / 1000);
    const former = this.view;
    const sameVersion = former?.version === view.version;
    if (former && (sameVersion ? view.now < former.now : view.version < former.version)) return;
    this.view = view;
    if (former?.host_version !== view.host_version) this.hostedLast = this.#writing;
    if (former && !sameVersion && view.undone) this.onUndo(view.undone);
    if (!sameVersion || JSON.stringify(view.state) !== JSON.stringify(former.state)) this.#onChange(view);
  }

  #gone() {
    this.stop();
    this.#onGone();
  }

  // A hidden tab lets go of its stream, since a browser allows only six connections to one host.
  #wake = () => {
    this.#stream.close();
    if (!document.hidden) this.#listen();
    this.refresh();
  };

  #listen() {
    this.#stream = new EventSource(`${this.url}/events`);
    this.#stream.onmessage = ({ data }) => this.#accept(JSON.parse(data));
    this.#stream.onerror = () => this.refresh();
    this.#stream.addEventListener("deleted", () => this.#gone());
  }
}
