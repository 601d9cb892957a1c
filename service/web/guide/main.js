/** Puts a chapter of the guide, which the service has rendered, in the frame of every page. */

import { link } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { notice } from "../shell/notices.js";
import { languageMenu, setTools, show, startPage } from "../shell/page.js";
import { language, t } from "../shell/strings.js";

const article = document.querySelector("article");
const isContents = location.pathname === "/guide/";

startPage({ sections: ["guide"], title: "shell.help" }, () => {
  setTools(languageMenu());
  show(
    "guide",
    !isContents && h(".row", link(t("guide.contents"), "/guide/", { kind: "quiet", icon: "back" })),
    language !== article.lang && notice("info", t("guide.in_english")),
    article,
  );
});
