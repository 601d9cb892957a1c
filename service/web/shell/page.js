/** The frame of every page: its strings, its bar and its one `main`. */

import { button, link, select, waiting } from "./controls.js";
import { fill, h } from "./dom.js";
import { art } from "./icons.js";
import { loadLimits } from "./limits.js";
import { messageOf, noticeAreas } from "./notices.js";
import { LANGUAGE_OPTIONS, language, loadStrings, switchLanguage, t } from "./strings.js";
import { renewShield } from "./taps.js";

/** The guide that a section's Help opens. Any other opens the list of them. */
const CHAPTERS = {
  "/boards/": "your-own-box.md",
  "/classroom/": "a-sample-lesson.md",
  "/lessons/": "a-sample-lesson.md",
  "/lotto/": "lotto.md",
};

const main = h("main");
const tools = h(".tools");
let shown = null;

// The Back button can bring a page back from the dead, with a game that has long moved on.
window.addEventListener("pageshow", (event) => event.persisted && location.reload());

/**
 * Loads the strings of the shell and of `sections`, draws the frame, and calls `run`.
 * `title` is a string's key. Modules must not call `t` before this.
 */
export async function startPage({ sections, title = null }, run) {
  await loadStrings(["shell", ...sections]);
  document.documentElement.lang = language;
  document.title = title ? `${t(title)} · Spotscore` : "Spotscore";
  const logo = h(
    "a.logo",
    { href: "/", "aria-label": t("shell.home") },
    "Sp",
    h("i.red"),
    "tsc",
    h("i.blue"),
    "re",
  );
  setTools(helpLink({ kind: "quiet to-guide" }), languageMenu());
  fill(document.body, h("header.bar", logo, tools), fill(main, waiting()), noticeAreas);
  try {
    // A device that may not ask is told why by the page's own first request.
    await loadLimits().catch((error) => error.status === 401 || Promise.reject(error));
    await run();
  } catch (error) {
    showFailure(error);
  }
}

/**
 * Fills the page. When `name` differs from the last call this is a new screen: it scrolls to the top, and
 * the focus goes to the element marked `data-focus`, or else to the heading. Otherwise both stay put.
 */
export function show(name, ...content) {
  fill(main, content);
  if (name === shown) return;
  const first = shown === null;
  shown = name;
  if (first) renewShield();
  window.scrollTo(0, 0);
  const heading = main.querySelector("h1");
  heading?.setAttribute("tabindex", -1);
  if (!first) (main.querySelector("[data-focus]") ?? heading)?.focus({ preventScroll: true });
}

/** Puts the page's own buttons in the bar, in place of Help and the language menu. */
export function setTools(...content) {
  fill(tools, content);
}

/** In a tab of its own, so that a guide can be followed beside the page and nothing that was typed is lost. */
export function helpLink(look = {}) {
  const chapter = CHAPTERS[location.pathname] ?? "";
  return link(t("shell.help"), `/guide/${chapter}`, { icon: "ask", target: "guide", ...look });
}

export function languageMenu() {
  return select(LANGUAGE_OPTIONS, language, switchLanguage, {
    class: "language",
    "aria-label": t("shell.language"),
  });
}

function showFailure(error) {
  show(
    "failure",
    h(
      ".stack.narrow.centred",
      art("1F648"),
      h("h1", t("shell.oops")),
      h("p", { role: "alert" }, messageOf(error)),
      h(
        ".row",
        button(t("shell.retry"), () => location.reload(), { kind: "primary" }),
        link(t("shell.home"), "/"),
      ),
    ),
  );
}
