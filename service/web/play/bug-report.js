/** Saves the round's boards as a file, for the host to hand over if they were misread. */

import { button, link } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/strings.js";

/** @param {Table} table */
export function bugReportButton(table) {
  if (!table.isHost || !table.round.sheets.some((sheet) => sheet.straightened)) return null;
  const open = () =>
    openDialog(
      t("bug.title"),
      h("p", t("bug.correct_first")),
      h("p", t("bug.holds")),
      link(t("bug.save"), `${table.url}/rounds/${table.round.number}/bug-report.zip`, {
        kind: "primary",
        icon: "download",
        download: true,
      }),
    );
  return button(t("bug.title"), open, { kind: "quiet", icon: "download", id: "bug-report" });
}
