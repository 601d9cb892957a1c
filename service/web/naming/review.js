/** Running through the model's least certain names, one tap each. */

import { api } from "../shell/api.js";
import { nameCompletion } from "../shell/completion.js";
import { button } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { fill, h, svg } from "../shell/dom.js";
import { boundsOf, pathOf } from "../shell/geometry.js";
import { language, t } from "../shell/strings.js";

/** Of the outline's longer side: enough of the surroundings to tell what it is. */
const MARGIN = 0.45;

const suggest = (start) => api.get("/api/vocabulary", { start, language });

/**
 * `onNamed(region, choice)` gets a vocabulary suggestion or a typed `{ name }`, and returns how to take it back.
 * @param {Schemas["BoardSummary"]} board
 */
export async function openReview(board, onNamed) {
  let left = await api.get(`/api/boards/${encodeURIComponent(board.id)}/unsure`, { language });
  const steps = [];
  const dialog = openDialog(t("naming.what"));

  /** @param {Schemas["Unsure"]} guess */
  function answer(guess, choice = null) {
    steps.push({ left, undo: choice && onNamed(guess.region, choice) });
    // Those that look the same learn from the answer.
    left = left.filter((each) => each !== guess && !(choice && guess.alike.includes(each.id)));
    draw();
  }

  function back() {
    const step = steps.pop();
    step.undo?.();
    left = step.left;
    draw();
  }

  function draw() {
    const [guess] = left;
    const onPick = (choice) => answer(guess, choice);
    fill(
      dialog.body,
      guess
        ? [
            closeUp(board, guess.region),
            h(
              ".row.even",
              guess.names.map((each) => button(each.name, () => onPick(each), { title: each.hint })),
            ),
            nameCompletion({ label: t("naming.other"), suggest, onPick }).node,
          ]
        : h("p", t("naming.all_seen")),
      h(
        ".row.apart",
        button(t("shell.back"), back, { kind: "round", icon: "back", disabled: !steps.length }),
        guess
          ? button(t("naming.skip"), () => answer(guess), { icon: "skip" })
          : button(t("shell.done"), () => dialog.close(), { kind: "primary", icon: "tick" }),
      ),
    );
  }

  draw();
}

/** @param {Schemas["BoardSummary"]} board */
function closeUp({ picture_url, size: [width, height] }, region) {
  const [left, top, right, bottom] = boundsOf(region);
  const margin = MARGIN * Math.max(right - left, bottom - top);
  const viewBox = [left - margin, top - margin, right - left + 2 * margin, bottom - top + 2 * margin];
  const outline = pathOf(region);
  return svg(
    "svg.unsure",
    { viewBox: viewBox.join(" "), "aria-hidden": true },
    svg("image", { href: picture_url, width, height }),
    svg("path.veil", { d: `M0 0H${width}V${height}H0Z${outline}` }),
    svg("path.outline", { d: outline }),
  );
}
