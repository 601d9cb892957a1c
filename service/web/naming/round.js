/** In a round on a picture that is still being named: how far that is, and taking up the new names. */

import { api } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { t } from "../shell/strings.js";

const POLL_MS = 1500;

/** @param {Table} table */
export function namingNotice(table) {
  const node = h(".stack.tight", { hidden: true });
  const { board, complete } = table.round.picture;
  /** @type {Schemas["Naming"] | null} */
  let naming = null;
  /** How many guesses the board had when the tokens were last read again. */
  let readWith = 0;
  let shown = null;

  const busy = () => ["waiting", "running"].includes(naming?.job?.state);

  async function follow() {
    // A board that has been removed has nothing more to tell.
    naming = await api.get(`/api/boards/${encodeURIComponent(board)}/naming`).catch(() => null);
    draw();
    if (busy()) setTimeout(() => node.isConnected && follow(), POLL_MS);
  }

  async function readAgain() {
    const { guesses } = naming;
    await table.send("read_again");
    readWith = guesses;
    draw();
  }

  function draw() {
    if (table.live.view.undone) readWith = 0;
    const blank = table.round.claims.some(
      (claim) => claim.disc && claim.verdict === "ask" && !claim.item && !claim.suggestions.length,
    );
    const state = blank && (naming?.guesses > readWith ? "news" : busy() && "looking");
    // Drawing the same again would swallow a tap.
    if (state === shown) return;
    shown = state;
    node.hidden = !state;
    const news = button(t("naming.read_again"), readAgain, { kind: "good", icon: "eye" });
    fill(node, state === "news" ? news : h("p.notice.info", t("naming.soon")));
  }

  if (table.isHost && !complete) follow();
  return { node, draw };
}
