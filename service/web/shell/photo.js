/** Takes or chooses a photo, and holds it until it has been read, so that a failure can be retried. */

import { button, waiting } from "./controls.js";
import { fill, h } from "./dom.js";
import { messageOf, notice } from "./notices.js";
import { t } from "./strings.js";

const hasCamera = matchMedia("(pointer: coarse)").matches;

/**
 * `read(file)` sends the photo and may throw. `remedies(file, error)` may add buttons to a failure.
 * Returns `{ node, submit(file), reset() }`. Keep the node between renders: it holds the photo.
 */
export function photoPicker({
  read,
  label = null,
  remedies = (_file, _error) => null,
  kind = "primary big",
}) {
  const state = h(".stack");
  const input = (attributes) => h("input", { type: "file", hidden: true, onchange: chosen, ...attributes });
  const camera = hasCamera ? input({ accept: "image/*", capture: "environment" }) : null;
  const files = input({ accept: "image/*,.heic,.heif,.pdf" });
  const buttons = h(
    ".photo-buttons",
    button(label ?? t(hasCamera ? "photo.take" : "photo.choose"), () => (camera ?? files).click(), {
      kind,
      icon: "camera",
    }),
    hasCamera && button(t("photo.choose"), () => files.click(), { kind: "round", icon: "picture" }),
  );
  const node = h(
    ".photo-picker",
    { ondragover: (event) => event.preventDefault(), ondrop: dropped },
    state,
    buttons,
    files,
    camera,
  );
  let preview = null;

  function chosen({ target }) {
    const [file] = target.files;
    // Otherwise choosing the same file again would not count as a change.
    target.value = "";
    if (file) submit(file);
  }

  function dropped(event) {
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (file && !buttons.hidden) submit(file);
  }

  function reset() {
    if (preview) URL.revokeObjectURL(preview);
    preview = null;
    buttons.hidden = false;
    fill(state);
  }

  async function submit(file) {
    reset();
    preview = URL.createObjectURL(file);
    // Most desktop browsers cannot show a HEIC, although the service reads it.
    const thumbnail = h("img.thumbnail", { src: preview, alt: "", onerror: () => thumbnail.remove() });
    buttons.hidden = true;
    fill(state, h(".photo-held", thumbnail, waiting(t("photo.reading"))));
    try {
      await read(file);
      reset();
    } catch (error) {
      const again = error.passing || error.status >= 500 || error.code === "stale";
      buttons.hidden = false;
      fill(
        state,
        notice(
          "bad",
          h(".photo-held", thumbnail, h("p", messageOf(error))),
          h(
            ".row.even",
            again && button(t("photo.retry"), () => submit(file), { icon: "turn" }),
            remedies(file, error),
          ),
        ),
      );
    }
  }

  return { node, submit, reset };
}
