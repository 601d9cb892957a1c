/** Check a photo: one round, scored with no game around it. */

import { fieldChooser } from "../game/choosing.js";
import { knownField, loadOffer } from "../game/offer.js";
import { taskTag } from "../game/task.js";
import { api, form } from "../shell/api.js";
import { button, toggle } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { show, startPage } from "../shell/page.js";
import { photoPicker } from "../shell/photo.js";
import { openPhoto } from "../shell/picture.js";
import { recall, remember } from "../shell/storage.js";
import { language, t } from "../shell/strings.js";
import { boardResult } from "./result.js";

/** The simulated players look for this. */
const SAMPLE_FIELD = "round";
/** Letters and sounds belong to a language, so each has its own last choice. */
const STORED = `check.${language}`;

/** @type {{ field: Field, easy: boolean }} */
let asked;

/** The last photo that was read, kept so that it can be scored for another task. */
let photo = null;
let picker;

async function score(file, simulated = file === photo?.file && photo.simulated) {
  const fields = { photo: file, field: asked.field.id, easy: asked.easy, language };
  const check = await api.post("/api/score", form(fields), { retry: true });
  photo?.picture?.close();
  photo = { file, simulated, picture: await openPhoto(file).catch(() => null) };
  await showResult(check);
}

async function trySample() {
  const jpeg = await api.get("/api/sample", { seed: Math.floor(Math.random() * 1000) });
  asked = { field: knownField(SAMPLE_FIELD), easy: false };
  await score(new File([jpeg], "sample.jpg", { type: jpeg.type }), true);
}

function ask(changes) {
  remember(STORED, Object.assign(asked, changes));
}

async function showQuestion() {
  const onChange = ([field]) => ask({ field });
  const chooser = await fieldChooser({ language, chosen: [asked.field], onChange });
  show(
    "question",
    h(
      ".stack.narrow",
      h("h1", t("check.title")),
      h("h2", t("check.looking_for")),
      chooser,
      toggle(t("task.easy"), asked.easy, (easy) => ask({ easy }), t("task.easy.hint")),
    ),
    h(
      ".dock",
      picker.node,
      photo
        ? button(t("check.same_photo"), () => picker.submit(photo.file), { icon: "turn" })
        : button(t("check.sample"), trySample, { kind: "quiet" }),
    ),
  );
}

/** @param {Schemas["Check"]} check */
async function showResult(check) {
  const boards = await Promise.all(check.boards.map((board) => boardResult(board, photo.picture)));
  show(
    check,
    h(
      ".row.apart",
      h("h1", taskTag(check.asks)),
      button(t("check.change"), showQuestion, { kind: "small", icon: "edit" }),
    ),
    photo.simulated && h("p.muted", t("check.simulated")),
    h(".boards.results", boards),
    h(".dock", picker.node),
  );
}

startPage({ sections: ["game", "check"], title: "check.title" }, async () => {
  await loadOffer();
  asked = recall(STORED, { field: knownField(SAMPLE_FIELD), easy: false });
  picker = photoPicker({ read: score });
  await showQuestion();
});
