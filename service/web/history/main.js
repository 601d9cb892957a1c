/** Past games and house rules. With `?game=`, one game round by round. */

import { playUrl } from "../game/latest.js";
import { loadOffer, topicName } from "../game/offer.js";
import { playerTag } from "../game/scoreboard.js";
import { winnersLine } from "../game/table.js";
import { api } from "../shell/api.js";
import { button, link } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { art } from "../shell/icons.js";
import { toast } from "../shell/notices.js";
import { show, startPage } from "../shell/page.js";
import { dateOf, listOf, t } from "../shell/strings.js";
import { deleteGame, showGame } from "./game.js";

const PAGE = 20;

let isHost;

function showAll(games, rules, more) {
  async function remove(game) {
    if (await deleteGame(game.id))
      showAll(
        games.filter((other) => other !== game),
        rules,
        more,
      );
  }

  async function older() {
    const next = await api.get("/api/games", { limit: PAGE, offset: games.length });
    showAll([...games, ...next], rules, next.length === PAGE);
  }

  async function withdraw(kept) {
    await api.delete(`/api/house-rules/${kept.id}`);
    toast(t("history.withdrawn"));
    showAll(
      games,
      rules.filter((other) => other !== kept),
      more,
    );
  }

  show(
    "all",
    h(
      ".split",
      h(
        ".stack",
        h("h1", t("history.title")),
        games.length
          ? h(
              "ul.stack.plain",
              games.map((game) => gameCard(game, isHost && remove)),
            )
          : noGames(),
        more && button(t("history.older"), older, { id: "older" }),
      ),
      h(
        "section.stack.rules",
        h("h2", t("history.rules")),
        rules.length
          ? h(
              "ul.claims.plain",
              rules.map((kept) => ruleRow(kept, withdraw)),
            )
          : h("p.muted", t("history.no_rules")),
      ),
    ),
  );
}

function noGames() {
  return h(
    ".stack.centred.card",
    art("1F3B2"),
    h("p", t("history.none")),
    link(t("history.play"), "/play/", { kind: "primary" }),
  );
}

/** @param {ListedGame} game */
function gameCard(game, remove) {
  const { setup, winners, finished } = game;
  const result = winners.length ? winnersLine(game) : t("history.unfinished");
  const ways = game.damaged
    ? remove && button(t("history.delete"), () => remove(game), { kind: "small", icon: "bin" })
    : [
        link(t("history.open"), `/history/?game=${encodeURIComponent(game.id)}`, { kind: "small" }),
        !winners.length && link(t("history.resume"), playUrl(game), { kind: "small primary" }),
      ];
  return h(
    "li.card.stack.tight",
    h(
      ".row.apart",
      h("h2", game.damaged ? t("shell.damaged") : result),
      h("small", dateOf(game.updated * 1000)),
    ),
    h("p.row", setup.players.map(playerTag)),
    h(
      ".row.apart",
      h("span.muted", `${t(`level.${setup.level}`)} · ${t("history.rounds", { count: finished.length })}`),
      h(".row", ways),
    ),
  );
}

/** @param {Schemas["KeptRule"]} kept */
function ruleRow(kept, withdraw) {
  const { name, topics, fits } = kept;
  const task = listOf(topics.map(topicName), "disjunction");
  return h(
    "li.claim",
    h(
      "span.grow",
      h("b", name ?? t("claim.unnamed")),
      h("small", t(fits ? "history.fits" : "history.fits_not", { task })),
    ),
    button(t("history.withdraw"), () => withdraw(kept), { kind: "small" }),
  );
}

startPage({ sections: ["game", "lists", "history"], title: "history.title" }, async () => {
  const id = new URLSearchParams(location.search).get("game");
  if (id) return showGame(id);
  isHost = (await api.get("/api/device")).role === "host";
  const [games, rules] = await Promise.all([
    api.get("/api/games", { limit: PAGE }),
    isHost ? api.get("/api/house-rules") : [],
    loadOffer(),
  ]);
  showAll(games, rules, games.length === PAGE);
});
