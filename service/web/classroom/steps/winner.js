/** The end of the game. */

import { withQuery } from "../../shell/api.js";
import { link } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { art } from "../../shell/icons.js";
import { chime } from "../../shell/sound.js";
import { listOf, t } from "../../shell/strings.js";

/** @param {Lesson} lesson */
export function winnerStep({ table }) {
  chime("win");

  function view() {
    const { winners, setup } = table.state;
    const names = listOf(winners.map((player) => setup.players[player].name));
    const summary = () => location.assign(withQuery("/classroom/", { summary: table.id }));
    return {
      headline: t("class.well_done"),
      stage: h(".champions", art("1F3C6"), h("p", t("winner.title", { names, count: winners.length }))),
      keys: { space: { label: t("class.summary"), run: summary } },
      extras: link(t("menu.new"), "/classroom/", { kind: "small" }),
    };
  }

  return { view };
}
