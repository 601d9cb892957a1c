/** Space and the arrow keys. A step offers `{ space, left, right, up, down }`, each `{ label, run }` or absent. */

import { guarded } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { showError } from "../shell/notices.js";
import { t } from "../shell/strings.js";

const NAMES = { " ": "space", ArrowLeft: "left", ArrowRight: "right", ArrowUp: "up", ArrowDown: "down" };
const CAPS = { left: "←", down: "↓", up: "↑", right: "→" };

/** Space works wherever the last click left the focus, except in a field. Enter still presses a button. */
export function listenForKeys(offered) {
  /** The label of the deed that is under way. A second press must not repeat it. */
  let running = null;
  const isOurs = ({ key, target, altKey, ctrlKey, metaKey }) =>
    NAMES[key] &&
    !(altKey || ctrlKey || metaKey) &&
    !document.querySelector("dialog[open]") &&
    !target.matches("input, select, textarea");

  document.addEventListener("keydown", async (event) => {
    if (!isOurs(event)) return;
    event.preventDefault();
    // A key held a moment too long must not run through the round.
    const key = offered()[NAMES[event.key]];
    if (!key || key.label === running || (event.repeat && event.key === " ")) return;
    running = key.label;
    try {
      await key.run();
    } catch (error) {
      showError(error);
    }
    if (running === key.label) running = null;
  });
  // Firefox presses the focused button when Space comes up, whatever happened when it went down.
  document.addEventListener("keyup", (event) => isOurs(event) && event.preventDefault());
}

/** The same actions for a mouse or a whiteboard, each showing its key. */
export function keyButtons(keys) {
  const view = (name, cap) =>
    keys[name] &&
    h(
      "button.button",
      {
        type: "button",
        id: `key-${name}`,
        class: name === "space" ? "primary" : "small",
        onclick: guarded(keys[name].run),
      },
      h("kbd", { "aria-hidden": true }, cap),
      h("span", keys[name].label),
    );
  return [...Object.entries(CAPS).map(([name, cap]) => view(name, cap)), view("space", t("class.space"))];
}
