/** Telling people what happened: on the screen, and through a screen reader. */

import { ApiError } from "./api.js";
import { fill, h } from "./dom.js";
import { t } from "./strings.js";

const TOAST_MS = { good: 3500, bad: 9000 };

const spoken = h("p.unseen", { role: "status" });
const offline = h("p.offline", { role: "status" });
const toasts = h(".toasts");

export const noticeAreas = [spoken, offline, toasts];

/** For screen readers only. */
export function announce(text) {
  spoken.textContent = text;
}

/** A passing message. `tone` is "good" or "bad". */
export function toast(text, tone = "good") {
  const note = h(`p.toast.${tone}`, { role: "alert", onclick: () => note.remove() }, text);
  // An open dialog covers everything else, so the message has to be inside it.
  const dialog = [...document.querySelectorAll("dialog[open]")].pop();
  (dialog ?? document.body).append(fill(toasts, note));
  setTimeout(() => note.remove(), TOAST_MS[tone]);
}

/**
 * Says what an undo took back. `player` is the name of whoever it concerned.
 * @param {Schemas["Undone"]} undone
 */
export function toastUndone({ what, name, house_rule }, player = null) {
  const about = [player, name].filter(Boolean).join(", ");
  const step = t(`undone.${what}`) + (about && ` (${about})`);
  toast(t(house_rule ? "shell.undone_with_rule" : "shell.undone", { step }));
}

/** A message that stays in the page. `tone` is "info", "good", "warn" or "bad". */
export function notice(tone, ...content) {
  return h(`.notice.${tone}`, { role: tone === "bad" ? "alert" : null }, content);
}

export function messageOf(error) {
  if (error instanceof ApiError) return error.message;
  console.error(error);
  return t("error.unexpected");
}

export function showError(error) {
  toast(messageOf(error), "bad");
}

export function setConnected(connected) {
  offline.textContent = connected ? "" : t("shell.reconnecting");
}
