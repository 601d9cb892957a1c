/** The address says which screen to show, so that reloading and going back both work. */

import { startPage } from "../shell/page.js";
import { showAdding } from "./add.js";
import { showEditor } from "./editor/editor.js";
import { showList } from "./list.js";
import { showTokens } from "./tokens.js";

const query = new URLSearchParams(location.search);

startPage({ sections: ["boards", "naming"], title: "boards.title" }, () => {
  if (query.has("edit")) return showEditor(query.get("edit"));
  if (query.has("add"))
    return showAdding({ lotto: query.get("add") === "lotto", front: query.get("outline") });
  return query.has("tokens") ? showTokens() : showList();
});
