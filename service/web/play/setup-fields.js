/** The questions that a family's set-up and a classroom's share. */

import { choices, field, select } from "../shell/controls.js";
import { art } from "../shell/icons.js";
import { t } from "../shell/strings.js";

const DRAWINGS = { 1: "1F9F8", 2: "1F524", 3: "1F4DD" };
const SECONDS = [30, 60, 90, 120, 180, 300];

/**
 * It changes `wanted` in place, and clears a `wheel` that the new level is not played with.
 * @param {Awaited<ReturnType<typeof import("../game/offer.js").loadOffer>>} offer
 */
export function levelField({ levels }, wanted, wheel, onChange = () => {}) {
  const kindsOf = (level) => String(levels.find((each) => each.level === level).kinds);
  const setLevel = (level) => {
    if (kindsOf(level) !== kindsOf(wanted.level)) wheel.clear();
    wanted.level = level;
    onChange();
  };
  const options = levels.map(({ level }) => ({
    value: level,
    label: t(`level.${level}`),
    hint: t(`level.${level}.hint`),
    picture: art(DRAWINGS[level]),
  }));
  return choices(t("setup.level"), options, wanted.level, setLevel, { kind: "list" });
}

export function timeField(seconds, onChange) {
  const times = [null, ...new Set([...SECONDS, seconds ?? SECONDS[0]])].map((value) => ({
    value,
    label: value ? t("setup.seconds", { count: value }) : t("setup.usual_time"),
  }));
  return field(t("setup.time"), select(times, seconds, onChange));
}
