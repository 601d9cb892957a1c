/** Boards to and from files. */

import { api, form, withQuery } from "../shell/api.js";
import { button, link, waiting } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { messageOf, notice } from "../shell/notices.js";
import { csvSeparator, language, t } from "../shell/strings.js";

const FORMATS = ["zip", "csv", "labelme", "coco"];

export function openExport() {
  const download = (format) =>
    h(
      ".stack.tight",
      link(
        t(`boards.format.${format}`),
        withQuery("/api/pack", { format, language, separator: csvSeparator }),
        {
          icon: "download",
          download: true,
        },
      ),
      h("small", t(`boards.format.${format}.hint`)),
    );
  openDialog(t("boards.export"), FORMATS.map(download));
}

export function openImport(onImported) {
  const result = h(".stack", { role: "status" });
  const chooser = h("input", { type: "file", accept: ".zip,.csv,.tsv,.txt", hidden: true, onchange: chosen });

  function chosen() {
    const [file] = chooser.files;
    chooser.value = "";
    if (file) send(file, false);
  }

  async function send(file, replace_same) {
    fill(result, waiting());
    try {
      const imported = await api.post("/api/pack", form({ file, replace_same, language }));
      await onImported();
      fill(
        result,
        notice("good", t("boards.imported", { count: imported.boards.length })),
        imported.notes.map((note) => notice("info", note)),
        leftOut(imported.skipped),
        renamedList(imported.renamed),
      );
    } catch (error) {
      const clash = error.code === "id_in_use" && !replace_same;
      const insist = button(t("boards.replace"), () => send(file, true), { kind: "bad" });
      fill(
        result,
        clash
          ? notice("warn", t("boards.clash"), insist)
          : notice("bad", h("b", t("boards.unchanged")), messageOf(error)),
      );
    }
  }

  openDialog(
    t("boards.import"),
    h("p", t("boards.import.hint")),
    result,
    button(t("boards.choose_file"), () => chooser.click(), { kind: "primary", icon: "upload" }),
    chooser,
  );
}

/** So that a letter that the spreadsheet has garbled is seen. */
function renamedList(renamed) {
  const line = ({ language: lang, before, after }) =>
    h("li", { lang }, `${before.join(", ") || "…"} → `, h("b", after.join(", ") || "…"));
  return renamed.length > 0 && [h("h3", t("boards.renamed")), h("ul.plain.stack.tight", renamed.map(line))];
}

/** What an import could not use, in the service's own sentences. */
export function leftOut(sentences) {
  const lines = sentences.map((sentence) => h("li", sentence));
  return lines.length > 0 && notice("warn", h("b", t("boards.left_out")), h("ul.plain.stack.tight", lines));
}
