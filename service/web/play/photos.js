/** Sending a round's photos, and the ways out when one cannot be used as it is. */

import { playerTag } from "../game/scoreboard.js";
import { isAway, pictureName } from "../game/table.js";
import { ApiError, form } from "../shell/api.js";
import { button, choices } from "../shell/controls.js";
import { cornerDragger } from "../shell/corners.js";
import { openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { photoPicker } from "../shell/photo.js";
import { openPhoto } from "../shell/picture.js";
import { t } from "../shell/strings.js";
import { choosePicture } from "./spin.js";

/**
 * A picker for the round. The last photo stays in `notes`, in case it holds a board that was not found.
 * @param {Table} table @param {Notes} notes
 */
export function roundPicker(table, notes, options = {}) {
  async function read(file) {
    try {
      await post(table, file);
      notes.lastPhoto = file;
      table.redraw();
    } catch (error) {
      if (error.code !== "wrong_picture") throw error;
      throw new ApiError(
        error.code,
        t("collect.wrong_picture", { picture: pictureName(table.round.picture) }),
        error.status,
      );
    }
  }

  function remedies(file, { code }) {
    const remedy = (label, action) =>
      button(label, async () => (await action()) && picker.reset(), { kind: "small" });
    const changePicture = async () => (await choosePicture(table)) && picker.submit(file);
    if (code === "whose_board") {
      return table.setup.players.map(
        (each, player) =>
          !isAway(table, player) && remedy(playerTag(each), () => post(table, file, { player })),
      );
    }
    return [
      code === "wrong_picture" &&
        !table.round.claims.length &&
        remedy(t("spin.other_picture"), changePicture),
      ["no_board", "wrong_picture"].includes(code) &&
        remedy(t("collect.corners"), () => placeCorners(table, file)),
    ];
  }

  const picker = photoPicker({ read, remedies, ...options });
  return picker;
}

/**
 * Resolves to true once the board has been read.
 * @param {Table} table
 */
export async function placeCorners(table, file) {
  const photo = await openPhoto(file);
  try {
    const dragger = await cornerDragger(photo);
    let player = table.round.missing[0] ?? 0;
    const choose = (chosen) => {
      player = chosen;
    };
    const read = async () => {
      await post(table, file, { player, corners: JSON.stringify(dragger.corners()) });
      dialog.close(true);
    };
    const players = table.setup.players
      .map((each, value) => ({ value, label: playerTag(each) }))
      .filter(({ value }) => !isAway(table, value));
    const dialog = openDialog(
      t("collect.corners"),
      dragger.node,
      choices(t("collect.whose"), players, player, choose, { kind: "pair" }),
      h(
        ".row.even",
        button(t("corners.turn"), dragger.turn, { icon: "turn" }),
        button(t("collect.read"), read, { kind: "primary" }),
      ),
    );
    return await dialog.closed;
  } finally {
    photo.close();
  }
}

/** @param {Table} table */
function post(table, photo, fields = {}) {
  return table.live.write("photos", form({ photo, ...fields }));
}
