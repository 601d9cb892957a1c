/** The end of the game. */

import { winnersLine } from "../../game/table.js";
import { withQuery } from "../../shell/api.js";
import { link } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { art } from "../../shell/icons.js";
import { chime } from "../../shell/sound.js";
import { t } from "../../shell/strings.js";

/** @param {Lesson} lesson */
export function winnerStep({ table }) {
  chime("win");

  function view() {
    const summary = () => location.assign(withQuery("/classroom/", { summary: table.id }));
    return {
      headline: t("class.well_done"),
      stage: h(".champions", art("1F3C6"), h("p", winnersLine(table.state))),
      keys: { space: { label: t("class.summary"), run: summary } },
      extras: link(t("menu.new"), "/classroom/", { kind: "small" }),
    };
  }

  return { view };
}
