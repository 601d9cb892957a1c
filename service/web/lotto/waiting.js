/** The one wait that a screen may have, after which the game moves on by itself. */

import { h } from "../shell/dom.js";
import { showError } from "../shell/notices.js";

const AGAIN_MS = 1000;

let timer = 0;

export function stopWaiting() {
  clearTimeout(timer);
}

/** Returns a bar that runs out. Nothing moves on behind a dialog or in a hidden tab. */
export function waitThen(seconds, action) {
  const finish = () => {
    if (document.hidden || document.querySelector("dialog[open]")) timer = setTimeout(finish, AGAIN_MS);
    // Another screen of the same game may have run out first.
    else action().catch((error) => error.code === "stale" || showError(error));
  };
  timer = setTimeout(finish, seconds * 1000);
  return h(".sand", { style: { "--seconds": `${seconds}s` }, "aria-hidden": true }, h("i"));
}
