/** Level 3 without typing: the teams' lists come under the camera, one after another. */

import { playerTag } from "../../game/scoreboard.js";
import { isAway } from "../../game/table.js";
import { listPicker, sendList, tapButton } from "../../lists/collecting.js";
import { h } from "../../shell/dom.js";
import { chime } from "../../shell/sound.js";
import { t } from "../../shell/strings.js";

/**
 * The first team after this one that is here and has no words yet, or null.
 * @param {Table} table
 */
export function nextWriter(table, after = -1) {
  const counts = table.round.claim_counts;
  return [...counts.keys()].find((each) => each > after && !counts[each] && !isAway(table, each)) ?? null;
}

/** @param {Lesson} lesson */
export function listsStep(lesson) {
  const { table, camera } = lesson;
  const pickers = table.setup.players.map((_, player) => listPicker(table, player));
  let last = null;
  camera.start();

  async function photograph(player) {
    await sendList(table, player, camera.still());
    chime("good");
    last = player;
    lesson.callList(nextWriter(table, player));
  }

  function view() {
    const { round, setup } = table;
    const player = lesson.writer;
    const read = last !== null && { name: setup.players[last].name, count: round.claim_counts[last] };
    return {
      headline: [
        h("span.next", t("class.next"), " ", playerTag(setup.players[player])),
        h("small", read ? t("lists.read", read) : t("class.lay_list")),
      ],
      keys: {
        left: { label: t("shell.back"), run: () => lesson.callList(null) },
        right: { label: t("shell.next"), run: () => lesson.callList(nextWriter(table, player)) },
        space: !camera.trouble && { label: t("lists.photograph"), run: () => photograph(player) },
      },
      extras: [camera.trouble && pickers[player], tapButton(table, player)],
    };
  }

  return { view };
}
