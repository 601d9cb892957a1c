/** A folder of photos of the desks, scored in one go. A bad one costs only its own result. */

import { pictureName } from "../game/table.js";
import { form } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { messageOf, notice } from "../shell/notices.js";
import { t } from "../shell/strings.js";

const PHOTO = /^[^.].*\.(avif|heic|heif|jfif|jpe?g|pdf|png|tiff?|webp)$/i;

/** @param {Table} table */
export function openFolder(table) {
  const [status, faults] = [h(".stack.tight", { role: "status" }), h("ul.stack.tight.plain")];
  const choosers = h(
    ".row.even",
    chooser("folder", { webkitdirectory: true }),
    chooser("files", { multiple: true }),
  );
  const dialog = openDialog(t("class.folder"), h("p", t("class.folder.hint")), choosers, status, faults);
  let open = true;
  dialog.closed.then(() => {
    open = false;
  });

  function chooser(kind, attributes) {
    const onchange = async () => {
      await score([...input.files]);
      input.value = "";
    };
    const input = h("input", { type: "file", id: `photo-${kind}`, hidden: true, onchange, ...attributes });
    return [button(t(`class.folder.${kind}`), () => input.click(), { icon: "picture" }), input];
  }

  function explain(code) {
    if (code === "whose_board") return t("class.folder.whose");
    return (
      code === "wrong_picture" && t("collect.wrong_picture", { picture: pictureName(table.round.picture) })
    );
  }

  async function problemsWith(photo) {
    try {
      const { state } = await table.live.write("photos", form({ photo }));
      return state.round.notices.map(({ code }) => explain(code));
    } catch (error) {
      return [explain(error.code) || messageOf(error)];
    }
  }

  /** Cameras number their photos as they are taken, which is the order of the turns. */
  async function score(files) {
    const photos = files
      .filter((file) => PHOTO.test(file.name))
      .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
    const report = (done) =>
      fill(
        status,
        h("progress", { max: photos.length, value: done, "aria-label": t("class.folder") }),
        h("b", t("class.folder.progress", { done, count: photos.length })),
      );
    fill(faults);
    if (!photos.length) return fill(status, notice("warn", t("class.folder.empty")));
    choosers.hidden = true;
    for (const [done, photo] of photos.entries()) {
      if (!open) return;
      report(done);
      for (const problem of await problemsWith(photo))
        faults.append(h("li", notice("warn", h("b", photo.name), problem)));
    }
    report(photos.length).append(button(t("shell.done"), () => dialog.close(), { kind: "primary" }));
    choosers.hidden = false;
  }
}
