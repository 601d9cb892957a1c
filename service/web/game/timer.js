/** A countdown ring that ticks through the last seconds. */

import { h, svg } from "../shell/dom.js";
import { announce } from "../shell/notices.js";
import { chime } from "../shell/sound.js";
import { t } from "../shell/strings.js";

const REDRAW_MS = 200;
const LAST_SECONDS = 5;
const SPOKEN_AT = [30, 10];

/** `remaining()` gives the seconds left. The timer stops by itself once it is off the page. */
export function timerView({ seconds, remaining }) {
  const arc = svg("circle.arc", { r: 42, pathLength: 1 });
  const digits = h("span.digits");
  const dial = svg(
    "svg",
    { viewBox: "-50 -50 100 100", "aria-hidden": true },
    svg("circle.dial", { r: 48.5 }),
    arc,
  );
  const node = h(".timer", { role: "timer" }, dial, digits);
  let shown = null;

  function draw() {
    const left = Math.min(Math.max(remaining(), 0), seconds);
    const whole = Math.ceil(left);
    arc.style.strokeDashoffset = 1 - left / seconds;
    if (whole === shown) return;
    digits.textContent = `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
    node.classList.toggle("ending", whole <= LAST_SECONDS);
    if (shown !== null && whole > 0 && whole <= LAST_SECONDS) chime("tick");
    if (shown !== null && SPOKEN_AT.includes(whole)) announce(t("timer.left", { count: whole }));
    shown = whole;
  }

  const redraw = setInterval(() => (node.isConnected ? draw() : clearInterval(redraw)), REDRAW_MS);
  draw();
  return node;
}
