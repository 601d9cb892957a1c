/** Rings when time is up, on every screen: a phone may be asleep by then, but the computer is not. */

import { announce } from "../shell/notices.js";
import { chime } from "../shell/sound.js";
import { t } from "../shell/strings.js";

/** A phone that wakes later than this should not ring for a round that is long over. */
const TOO_LATE_SECONDS = 3;

/** @param {Table} table */
export function keepAlarm(table) {
  let setFor = null;
  let alarm = 0;

  function ring() {
    if (table.live.now() - setFor < TOO_LATE_SECONDS) {
      chime("time");
      announce(t("timer.up"));
    }
    table.live.refresh();
  }

  table.watch(() => {
    const endsAt = table.round?.timer.ends_at ?? null;
    if (endsAt === setFor) return;
    clearTimeout(alarm);
    setFor = endsAt;
    if (table.round?.phase === "play" && endsAt !== null)
      alarm = setTimeout(ring, 1000 * (endsAt - table.live.now()));
  });
}
