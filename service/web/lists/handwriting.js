/** A word in the writer's own hand, and what else it may say. */

import { button, field, guarded } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { limits } from "../shell/limits.js";
import { t } from "../shell/strings.js";

/** @param {Table} table @param {Claim} claim */
export function strip(table, { handwriting }) {
  if (!handwriting) return null;
  return h("img.handwriting", { src: `${table.url}/pictures/${handwriting.strip}`, alt: t("lists.strip") });
}

/**
 * A tap takes the word for another, which is then judged as if it had been typed.
 * @param {Table} table @param {Claim} claim
 */
export function readings(table, claim, where = "") {
  if (!claim.handwriting || !table.isHost) return null;
  const reading = (word, index) =>
    button(word, () => table.send("read_as", { claim: claim.id, word }), {
      id: `${where}-reading-${claim.id}-${index}`,
      kind: "small",
      lang: table.setup.language,
    });
  return h(
    ".row.readings",
    { role: "group", "aria-label": t("lists.what") },
    claim.handwriting.readings.length > 0 && h("small", t("lists.says")),
    claim.handwriting.readings.map(reading),
    button(t("lists.other"), () => askReading(table, claim), {
      id: `${where}-other-${claim.id}`,
      kind: "small quiet",
      icon: "edit",
    }),
  );
}

/** @param {Table} table @param {Claim} claim */
function askReading(table, claim) {
  const input = h("input", {
    type: "text",
    required: true,
    pattern: ".*\\S.*",
    maxlength: limits.name_characters,
    autofocus: true,
    autocomplete: "off",
    autocapitalize: "none",
    lang: table.setup.language,
  });
  const save = async () => {
    await table.send("read_as", { claim: claim.id, word: input.value.trim() });
    dialog.close();
  };
  const dialog = openDialog(
    t("lists.other"),
    strip(table, claim),
    h(
      "form.stack",
      { onsubmit: guarded(save) },
      field(t("lists.what"), input),
      h("button.button.primary", t("shell.save")),
    ),
  );
}
