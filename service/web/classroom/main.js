/** The classroom. Without a query this is the set-up; `?game=` is the projector, and `?look` just the camera. */

import { Table } from "../game/table.js";
import { startPage } from "../shell/page.js";
import { showLooking } from "./looking.js";
import { showProjector } from "./projector.js";
import { showSetup } from "./setup.js";
import { showSummary } from "./summary.js";

startPage({ sections: ["game", "lists", "play", "classroom"], title: "class.title" }, async () => {
  const query = new URLSearchParams(location.search);
  if (query.has("look")) return showLooking();
  if (query.has("summary")) return showSummary(query.get("summary"));
  if (!query.has("game")) return showSetup();
  const table = new Table(query.get("game"), { isHost: true });
  await table.live.start();
  showProjector(table);
});
