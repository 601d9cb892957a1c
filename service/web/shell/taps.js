/**
 * Stops the second half of a double tap from pressing whatever the first brought to that spot. For a moment an
 * unseen shield lies there (see overlays.css). The rest of the screen stays live, as two children need it to.
 */

import { recall, remember } from "./storage.js";

/** What phones and desktops allow between the halves of a double tap is 300 to 500 ms. */
const SHIELD_MS = 450;
const TAPPED = "button, a, [role=option], .face-up";

const root = document.documentElement;
/** The last tap, as `{ x, y }`. Null after a key, or a tap on something else. */
let spot = null;
let lowering = 0;

/** Makes this event the first half of a double tap. Clicks on controls are that already. */
export function shieldTap({ clientX: x, clientY: y }) {
  spot = { x, y };
  renewShield();
}

/** An answer that was slow brings the next screen late, just as an impatient thumb comes down again. */
export function renewShield() {
  if (!spot) return;
  root.style.setProperty("--tap-x", `${spot.x}px`);
  root.style.setProperty("--tap-y", `${spot.y}px`);
  root.classList.add("shielded");
  clearTimeout(lowering);
  lowering = setTimeout(() => root.classList.remove("shielded"), SHIELD_MS);
}

function onClick(event) {
  // A click with no detail comes from a key or a script.
  if (event.detail > 0 && event.target.closest(TAPPED)) shieldTap(event);
}

function onMouseDown(event) {
  // The shield must not take the focus from a field that the first tap opened.
  if (root.classList.contains("shielded") && event.target.matches("body, .sheet")) event.preventDefault();
  else spot = null;
}

function onKeyDown(event) {
  spot = null;
  // The focus moves on to each next step, so a key that is held down would run through them all.
  if (event.repeat && event.key === "Enter" && event.target.closest(TAPPED)) event.preventDefault();
}

document.addEventListener("click", onClick, { capture: true });
document.addEventListener("mousedown", onMouseDown, { capture: true });
document.addEventListener("keydown", onKeyDown, { capture: true });

// The first tap may have opened this very page.
window.addEventListener("pagehide", () => remember("tap", spot && { spot, left: Date.now() }));
const former = recall("tap");
if (former && Date.now() - former.left < SHIELD_MS) ({ spot } = former);
