/** Modal dialogs: a sheet from the bottom on a phone, a card in the middle elsewhere. */

import { button } from "./controls.js";
import { h, uniqueId } from "./dom.js";
import { t } from "./strings.js";

/** Returns `{ body, close(value), closed }`. `closed` resolves to that value, or undefined if dismissed. */
export function openDialog(title, ...content) {
  const id = uniqueId("dialog");
  const body = h(".stack", content);
  const heading = h("h2", { id, tabindex: -1 }, title);
  let answer;
  const close = (value) => {
    answer = value;
    dialog.close();
  };
  const dismiss = button(t("shell.close"), () => close(), { kind: "round quiet", icon: "cross" });
  const dialog = h(
    "dialog",
    { "aria-labelledby": id, onmousedown: (event) => event.target === dialog && close() },
    h(".sheet", h("header", heading, dismiss), body),
  );
  const closed = new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(answer);
    });
  });
  document.body.append(dialog);
  dialog.showModal();
  (body.querySelector("[autofocus]") ?? heading).focus();
  return { body, close, closed };
}

/** Asks before something that is costly, or cannot be taken back. `yes` names the deed, as in "Delete". */
export async function confirmed(title, text, yes, kind = "bad") {
  const dialog = openDialog(
    title,
    h("p", text),
    h(
      ".row.even",
      button(t("shell.cancel"), () => dialog.close(false)),
      button(yes, () => dialog.close(true), { kind }),
    ),
  );
  return (await dialog.closed) === true;
}
