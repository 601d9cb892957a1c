/** Teaching the look of a box's tokens, one colour and one photo at a time. */

import { api, form } from "../shell/api.js";
import { button, choices, field } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { toast } from "../shell/notices.js";
import { show } from "../shell/page.js";
import { photoPicker } from "../shell/photo.js";
import { t } from "../shell/strings.js";
import { COLOURS, colourName, disc } from "../shell/terms.js";
import { heading } from "./places.js";

const FURTHER_COLOURS = ["orange", "purple", "pink", "white", "black"];
const OTHER = "other";

export async function showTokens() {
  const taught = h(".stack.tight");
  const typed = h("input", { type: "text", maxlength: 30, autocapitalize: "none" });
  const naming = h("div", { hidden: true }, field(t("boards.colour_name"), typed));
  const options = [...COLOURS, ...FURTHER_COLOURS].map((value) => ({
    value,
    label: colourName(value),
    picture: disc(value),
  }));
  let chosen = COLOURS[0];

  function choose(value) {
    chosen = value;
    naming.hidden = value !== OTHER;
  }

  async function learn(photo) {
    const colour = chosen === OTHER ? typed.value || " " : chosen;
    list(await api.post("/api/tokens", form({ photo, colour }), { retry: true }));
    toast(t("boards.learnt", { colour: colourName(colour) }));
  }

  function list({ colours }) {
    const forget = (colour) => async () =>
      list(await api.delete(`/api/tokens/${encodeURIComponent(colour)}`));
    const row = (colour) =>
      h(
        ".row",
        disc(colour),
        h("b.grow", colourName(colour)),
        button(`${t("boards.forget")}: ${colourName(colour)}`, forget(colour), {
          kind: "round quiet",
          icon: "bin",
        }),
      );
    fill(taught, colours.length > 0 && [h("h2", t("boards.taught")), colours.map(row)]);
  }

  list(await api.get("/api/tokens"));
  const other = { value: OTHER, label: t("boards.other_colour"), picture: disc(null) };
  show(
    "tokens",
    heading(t("boards.teach")),
    h(
      ".stack.narrow",
      h("p", t("boards.teach.why")),
      choices(t("boards.teach.colour"), [...options, other], chosen, choose, { kind: "tiles" }),
      naming,
      h("p", t("boards.teach.how")),
      photoPicker({ read: learn }).node,
      taught,
    ),
  );
}
