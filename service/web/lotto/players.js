/** Each seat has an animal, by which a child who cannot read knows their own button. */

import { h } from "../shell/dom.js";
import { art } from "../shell/icons.js";
import { listOf, t } from "../shell/strings.js";

const MASCOTS = [
  { name: "fox", drawing: "1F98A", paint: "#ffd9b8" },
  { name: "frog", drawing: "1F438", paint: "#d3efb9" },
  { name: "panda", drawing: "1F43C", paint: "#cfe6fb" },
  { name: "lion", drawing: "1F981", paint: "#ffeca0" },
  { name: "owl", drawing: "1F989", paint: "#e6d6f7" },
  { name: "mouse", drawing: "1F42D", paint: "#ffd6e6" },
  { name: "koala", drawing: "1F428", paint: "#c6efe6" },
  { name: "monkey", drawing: "1F435", paint: "#ecdcc5" },
];

export function mascot(seat) {
  return h("span.mascot", { style: paintOf(seat) }, art(MASCOTS[seat].drawing));
}

export function paintOf(seat) {
  return { "--seat": MASCOTS[seat].paint };
}

export function mascotName(seat) {
  return t(`lotto.mascot.${MASCOTS[seat].name}`);
}

/** @param {{ players: { name?: string }[] }} state */
export function nameOf(state, seat) {
  return state.players[seat].name || mascotName(seat);
}

export function namesOf(state, seats) {
  return listOf(seats.map((seat) => nameOf(state, seat)));
}

/** The bank in the prize game, as counters that can be counted. */
export function counters(count) {
  if (count === null) return null;
  const coins = Array.from({ length: count }, () => h("i"));
  return h("span.counters", { role: "img", "aria-label": t("lotto.counters", { count }) }, coins);
}
