/** Sends the camera's frames to be read. The next is taken when the last is answered, so none ever waits. */

import { api, form, newKey } from "../shell/api.js";
import { recall, remember } from "../shell/storage.js";
import { language } from "../shell/strings.js";

/** Fifteen frames a second look smooth, and leave a small laptop time for the projector. */
const FRAME_MS = 66;
const PAUSE_MS = 500;

export class Feed {
  /** The answer to the latest frame, or null. */
  view = null;
  /** Why the last frame got no answer. */
  failure = null;
  /** The owner of the next board, when the teacher has said. */
  player = null;
  #again = false;

  /** `onView(results)` is called after each frame, with the boards and cards that are new in it. */
  constructor(camera, { game = null, isWanted = () => true, onView }) {
    this.#run(camera, game, isWanted, onView);
  }

  readAgain() {
    this.#again = true;
  }

  async #run(camera, game, isWanted, onView) {
    // The name outlives a reload, so the service knows that the board in view has been scored.
    const name = recall("camera.name") ?? newKey();
    remember("camera.name", name);
    let latest = 0;
    for (let pause = 0; ; await new Promise((resolve) => setTimeout(resolve, pause))) {
      const taken = Date.now();
      pause = FRAME_MS;
      if (!camera.isLive || document.hidden || !isWanted()) continue;
      const fields = {
        at: taken / 1000,
        game,
        language,
        player: this.player,
        again: this.#again,
      };
      try {
        const frame = camera.snapshot();
        this.view = await api.post(`/api/classroom/cameras/${name}/frames`, form({ frame, ...fields }));
        this.failure = null;
        if (fields.again) this.#again = false;
        pause = taken + FRAME_MS - Date.now();
      } catch (error) {
        [this.view, this.failure, pause] = [null, error.code === "busy" ? null : error, PAUSE_MS];
        if (error.code === "offline") latest = 0; // a service that starts again counts from one
      }
      const inView = [...(this.view?.boards ?? []), ...(this.view?.loose_cards ?? [])];
      const results = inView.filter((each) => each.result > latest);
      latest = Math.max(latest, ...results.map((each) => each.result));
      onView(results);
    }
  }
}
