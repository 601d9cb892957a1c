/** A teacher's lists of words. `?list=ID` opens one, and `?new` starts one. */

import { api } from "../shell/api.js";
import { link } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { show, startPage } from "../shell/page.js";
import { LANGUAGES, t } from "../shell/strings.js";
import { showEditor } from "./editor.js";
import { listUrl, showList } from "./list.js";

const WORDS_SHOWN = 12;

/** @param {Schemas["WordList"]} list */
function card({ id, title, language, words }) {
  return h(
    "a.card.stack.tight",
    { href: listUrl(id) },
    h("h2", title),
    h("small", `${t("lessons.count", { count: words.length })} · ${LANGUAGES[language]}`),
    h("p", { lang: language }, words.slice(0, WORDS_SHOWN).join(", "), words.length > WORDS_SHOWN && "…"),
  );
}

/** Saving leaves the editor out of the history, so that Back does not offer to save again. */
function saved(list) {
  history.replaceState(null, "", listUrl(list.id));
  showList(list, edit);
}

const edit = (list) => showEditor(list, saved);

startPage({ sections: ["lessons"], title: "lessons.title" }, async () => {
  const query = new URLSearchParams(location.search);
  const id = query.get("list");
  if (id) return showList(await api.get(`/api/word-lists/${encodeURIComponent(id)}`), edit);
  const lists = await api.get("/api/word-lists");
  if (query.has("new") || !lists.length) return edit(null);
  show(
    "lists",
    h(".stack.lesson", h("h1", t("lessons.title")), h("p", t("lessons.lead")), h(".grid", lists.map(card))),
    h(".dock", link(t("lessons.new"), "/lessons/?new", { kind: "primary big", icon: "plus" })),
  );
});
