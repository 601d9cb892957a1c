/** A board's naming by the models: the offer, the consent to their download, and the progress. */

import { api } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { confirmed } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { notice } from "../shell/notices.js";
import { language, t } from "../shell/strings.js";

const POLL_MS = 1000;
/** Told when the models are agreed to, which starts every picture that was waiting for them. */
const consent = new EventTarget();

/**
 * `whenNamed()` gives what to show once there are names, in place of the plain sentence.
 * @param {Schemas["BoardSummary"]} board
 */
export function namingPanel(board, whenNamed = () => h("small", t("naming.done"))) {
  if (!board.own || board.kind !== "finding") return null;
  const route = /** @type {const} */ (`/api/boards/${encodeURIComponent(board.id)}/naming`);
  const node = h(".stack.tight");
  const bar = h("progress.grow", { max: 1 });
  let shown = null;
  let timer = 0;

  async function follow() {
    // The next look may succeed, and the page says so if the computer is out of reach.
    const naming = await api.get(route).catch(() => null);
    if (naming) draw(naming);
    else followSoon();
  }

  function followSoon() {
    clearTimeout(timer);
    // The editor takes the panel off the page for a while.
    timer = setTimeout(() => (node.isConnected ? follow() : followSoon()), POLL_MS);
  }

  /** @param {Schemas["Naming"]} naming */
  function draw(naming) {
    const { job } = naming;
    const busy = job?.state === "waiting" || job?.state === "running";
    const stage = busy ? job.stage || "waiting" : (job?.state ?? "idle");
    bar.value = job?.done ?? 0;
    if (busy) followSoon();
    // Drawing the same again would swallow a tap.
    if (stage === shown) return;
    shown = stage;
    if (busy) fill(node, progress(t(`naming.${stage}`)));
    else if (naming.named) fill(node, whenNamed());
    else if (!board.complete)
      fill(node, job?.problem ? trouble(job.problem) : h("p", t("naming.offer")), offer());
    else fill(node);
  }

  function progress(text) {
    bar.setAttribute("aria-label", text);
    const stop = async () => draw(await api.delete(route));
    return [
      h("small", text),
      h(".row", bar, button(t("naming.stop"), stop, { kind: "round quiet", icon: "cross" })),
    ];
  }

  const offer = () => button(t("naming.start"), start, { kind: "good", icon: "eye" });

  async function start() {
    const { megabytes } = await api.get(route);
    const agree = () =>
      confirmed(
        t("naming.consent", { megabytes }),
        t("naming.consent.text"),
        t("naming.download"),
        "primary",
      );
    if (megabytes && !(await agree())) return;
    shown = null;
    draw(await api.put(route, { download: megabytes > 0 }, { retry: true }));
    if (megabytes) consent.dispatchEvent(new Event("given"));
  }

  consent.addEventListener("given", () => node.isConnected && follow());
  follow();
  return node;
}

/** The service's own sentence has the exact cause, but is in English. */
function trouble({ code, message }) {
  if (language === "en") return notice("warn", message);
  const summary = code === "download_failed" ? t("naming.download_failed") : t("naming.failed");
  return notice("warn", h("p", summary), h("small", { lang: "en" }, message));
}
