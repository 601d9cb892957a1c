/** The start of a round: the picture to take, and a spin or the teacher's own pick. */

import { boardView } from "../../game/board.js";
import { chooseTask } from "../../game/choosing.js";
import { spinner } from "../../game/spinner.js";
import { pictureName, printedPicture } from "../../game/table.js";
import { fieldGrid, fieldsOn, taskView, titleOf } from "../../game/task.js";
import { choosePicture } from "../../play/spin.js";
import { button } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { showError } from "../../shell/notices.js";
import { chime } from "../../shell/sound.js";
import { t } from "../../shell/strings.js";

/** @param {Lesson} lesson */
export function spinStep({ table }) {
  const wheel = spinner(table.state.fields);
  const [picture, spinning] = [h("div"), h(".spinning")];
  /** A wheel with nothing else on it needs no spinning. */
  const only = table.state.fields.length === 1 ? table.state.fields[0] : null;
  spinning.append(picture, only ? taskView({ title: only.title, fields: [only] }) : wheel.node);
  let turning = false;
  let picked = null;

  async function spin() {
    turning = true;
    try {
      await table.send("spin");
      await wheel.spinTo(table.round.spin[1]);
      chime("good");
    } finally {
      turning = false;
      table.redraw();
    }
  }

  function pick(field) {
    picked = field;
    table.redraw();
  }

  function setTask(field) {
    return table.send("set_task", { fields: [field] });
  }

  function wheelView() {
    const { round, setup } = table;
    picture.replaceChildren(boardView({ picture: printedPicture(table), label: round.picture.title }));
    const keys = {
      down: { label: t("class.other_task"), run: () => chooseTask(table) },
      right: !only && { label: t("class.pick"), run: () => pick(table.state.wheel[0]) },
      space: only
        ? { label: titleOf(only), run: () => setTask(only.id) }
        : { label: t("class.spin"), run: spin },
    };
    return {
      headline: t("class.take", { picture: pictureName(round.picture) }),
      stage: spinning,
      keys: turning ? {} : keys,
      extras:
        !turning &&
        setup.pictures.length > 1 &&
        button(t("spin.other_picture"), () => choosePicture(table), { id: "picture", kind: "small" }),
    };
  }

  /** After a spin in level 1, among the three on offer; otherwise on the whole wheel. */
  function pickView(fields, spun) {
    const field = fields.includes(picked) ? picked : table.round.spin[1];
    const beside = (step) => fields.at((fields.indexOf(field) + step) % fields.length);
    return {
      headline: spun
        ? t("spin.choose", { name: table.setup.players[table.round.spinner].name })
        : t("class.pick"),
      stage: h(
        ".picking",
        { class: spun ? "three" : "" },
        fieldGrid(fieldsOn(table, fields), [field], ({ id }) => setTask(id).catch(showError)),
      ),
      keys: {
        left: { label: t("shell.back"), run: () => pick(beside(-1)) },
        right: { label: t("shell.next"), run: () => pick(beside(1)) },
        up: spun ? null : { label: t("class.spin"), run: () => pick(null) },
        space: { label: titleOf(fieldsOn(table, [field])[0]), run: () => setTask(field) },
      },
    };
  }

  function view() {
    if (turning) return wheelView();
    if (table.round.phase === "choose") return pickView([...new Set(table.round.spin)], true);
    return picked ? pickView(table.state.wheel, false) : wheelView();
  }

  return { view, holds: () => turning };
}
