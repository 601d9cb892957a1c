/** The start of a round: which picture to take, and the spin. */

import { chooseTask } from "../game/choosing.js";
import { hintsButton } from "../game/hints.js";
import { spinner } from "../game/spinner.js";
import { standings } from "../game/standings.js";
import { pictureName } from "../game/table.js";
import { fieldFace, fieldGrid, fieldsOn, isLetter } from "../game/task.js";
import { fieldLines } from "../game/voice.js";
import { button, guarded } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { showError } from "../shell/notices.js";
import { chime } from "../shell/sound.js";
import { t } from "../shell/strings.js";
import { thumbnail } from "./setup-pictures.js";

const EASY_FIELDS = 3;

/** @param {Table} table */
export function spinScreen(table) {
  const stoppedAt = () => table.round.spin[1];
  const wheel = spinner(table.state.fields, stoppedAt());
  const [top, scores, dock] = [h(".stack.intro"), h(".stack.scores"), h(".dock")];
  const node = h(".screen", h(".spin", top, wheel.node, scores), dock);
  let shown = stoppedAt();
  let turning = false;
  if (table.isHost) wheel.node.addEventListener("click", () => dock.querySelector("#spin")?.click());

  async function turn() {
    turning = true;
    await wheel.spinTo(shown);
    turning = false;
    chime("good");
    table.redraw();
    dock.querySelector("#neighbour-1")?.focus();
  }

  function draw() {
    if (stoppedAt() !== shown) {
      shown = stoppedAt();
      if (shown) turn();
    }
    const { round, state } = table;
    const last = state.finished.at(-1);
    fill(top, h("h1", t("round.number", { number: round.number })), pictureCard(table));
    fill(scores, standings(state, last?.scores), last && hintsButton(table, last));
    fill(dock, !turning && (round.phase === "choose" ? choice(table) : spinButtons(table)));
  }

  function speech() {
    if (turning || table.round.phase !== "choose") return [];
    const prompt = t("spin.choose", { name: spinnerName(table) });
    return [prompt, ...fieldLines(table, fieldsOn(table, table.round.spin))];
  }

  return { node, draw, speech, holds: () => turning || Boolean(stoppedAt() && stoppedAt() !== shown) };
}

/** @param {Table} table */
function pictureCard(table) {
  const { picture } = table.round;
  return h(
    ".card.take",
    thumbnail(picture.board),
    h(".grow", h("small", t("spin.take")), h("h2", pictureName(picture))),
    table.isHost &&
      table.setup.pictures.length > 1 &&
      button(t("spin.other_picture"), () => choosePicture(table), { kind: "round quiet", icon: "edit" }),
  );
}

/**
 * Resolves to true once the picture has been changed.
 * @param {Table} table
 */
export function choosePicture(table) {
  /** @param {Schemas["Picture"]} picture */
  const tile = (picture) => {
    const onclick = guarded(async () => {
      await table.send("choose_picture", { board: picture.board });
      dialog.close(true);
    });
    const pressed = picture.board === table.round.picture.board;
    return h(
      "button.field-card",
      { type: "button", "aria-pressed": pressed, onclick },
      thumbnail(picture.board),
      h("b", pictureName(picture)),
    );
  };
  const dialog = openDialog(t("spin.other_picture"), h(".grid.pictures", table.setup.pictures.map(tile)));
  return dialog.closed;
}

/** @param {Table} table */
function spinButtons(table) {
  const label = t("spin.whose", { name: spinnerName(table) });
  if (!table.isHost) return h("p.prompt", label);
  return [
    button(label, () => table.send("spin"), {
      id: "spin",
      kind: "primary big",
      icon: "turn",
      "data-focus": true,
    }),
    h(
      ".row.even.abreast",
      button(t("spin.own_wheel"), () => enterResult(table), { id: "own-wheel", kind: "quiet" }),
      !table.state.fields.every(isLetter) &&
        button(t("choose.task"), () => chooseTask(table), { id: "task", kind: "quiet" }),
    ),
  ];
}

/** @param {Table} table */
function choice(table) {
  /** @param {Field} field */
  const card = (field, index) => {
    const onclick = guarded(() => table.send("set_task", { fields: [field.id] }));
    return h(
      "button.field-card",
      { type: "button", id: `neighbour-${index}`, disabled: !table.isHost, onclick },
      fieldFace(field),
    );
  };
  return [
    h("p.prompt", { role: "status" }, t("spin.choose", { name: spinnerName(table) })),
    h(".task", fieldsOn(table, table.round.spin).map(card)),
  ];
}

/**
 * A real wheel may be in another order than ours, so in easy play all three fields are entered.
 * @param {Table} table
 */
function enterResult(table) {
  const wanted = Math.min(table.setup.easy ? EASY_FIELDS : 1, table.state.fields.length);
  const grid = h("div");
  const dialog = openDialog(t("spin.result", { count: wanted }), grid);

  function offer(chosen) {
    const toggled = (field) =>
      chosen.includes(field) ? chosen.filter((other) => other !== field) : [...chosen, field];
    fill(
      grid,
      fieldGrid(table.state.fields, chosen, ({ id }) => offer(toggled(id))),
    );
    if (chosen.length < wanted) return;
    dialog.close();
    table.send("set_task", { fields: chosen }).catch(showError);
  }

  offer([]);
}

/** @param {Table} table */
function spinnerName({ setup, round }) {
  return setup.players[round.spinner].name;
}
