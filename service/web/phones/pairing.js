/** "Use my phone": the codes to scan, and help for a phone that cannot connect. */

import { api, withQuery } from "../shell/api.js";
import { button, choices, field, select } from "../shell/controls.js";
import { confirmed, openDialog } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { notice, showError } from "../shell/notices.js";
import { t } from "../shell/strings.js";

const HELP = ["wifi", "guest", "firewall", "vpn", "hotspot"];

/**
 * `device` comes from /api/device. `whose` is the code to show first: "host" or "player".
 * @param {Schemas["Device"]} device @param {"host" | "player"} whose
 */
export async function openPairing(device, whose = "host") {
  let phones = await (device.this_computer ? api.put("/api/phones", {}) : api.get("/api/phones"));
  let shown = whose;
  const code = h(".stack.tight.centred");

  function showCode() {
    const { link, qr } = phones[shown];
    fill(
      code,
      h("img.qr", { src: qr, alt: t("phones.code") }),
      h("p", t(`phones.${shown}.hint`)),
      h("code", link),
    );
  }

  function showFor(role) {
    shown = role;
    showCode();
  }

  async function moveTo(address) {
    phones = await api.put("/api/phones", { address });
    showCode();
  }

  async function shut(forget) {
    if (forget && !(await confirmed(t("phones.forget"), t("phones.forget.hint"), t("phones.forget")))) return;
    await api.delete(withQuery("/api/phones", { forget }));
    dialog.close();
  }

  const roles = ["host", "player"].map((value) => ({ value, label: t(`phones.${value}`) }));
  const networks = phones.adapters.map(({ name, address }) => ({
    value: address,
    label: `${name} (${address})`,
  }));
  const dialog = openDialog(
    t("phones.title"),
    choices(t("phones.whose"), roles, shown, showFor, { kind: "pair" }),
    code,
    h(
      "details",
      h("summary", t("phones.help")),
      h(
        ".stack",
        h(
          "ol.help",
          HELP.map((topic) => h("li", t(`phones.help.${topic}`))),
        ),
        device.this_computer &&
          networks.length > 1 &&
          field(
            t("phones.network"),
            select(networks, phones.address, (address) => moveTo(address).catch(showError)),
          ),
        notice("info", t("phones.plain")),
      ),
    ),
    device.this_computer &&
      h(
        ".row.apart",
        button(t("phones.stop"), () => shut(false), { kind: "quiet" }),
        button(t("phones.forget"), () => shut(true), { kind: "quiet" }),
      ),
  );
  showCode();
}
