/** Check a photo: one round, scored with no game around it. */

import { fieldGrid, letterWheel, taskTag } from "../game/task.js";
import { api, form } from "../shell/api.js";
import { button, choices, toggle } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { show, startPage } from "../shell/page.js";
import { photoPicker } from "../shell/photo.js";
import { openPhoto } from "../shell/picture.js";
import { recall, remember } from "../shell/storage.js";
import { language, t } from "../shell/strings.js";
import { CATEGORIES } from "../shell/terms.js";
import { boardResult } from "./result.js";

/** The simulated players look for this. */
const SAMPLE_TASK = { kind: "category", category: "round", easy: false };

const asked = { kind: "category", category: "round", letter: "B", easy: false, ...recall("check") };
const wheels = { category: CATEGORIES, letter: letterWheel(language) };
if (!wheels.letter.includes(asked.letter)) asked.letter = "B";

/** The last photo that was read, kept so that it can be scored for another task. */
let photo = null;
let picker;

async function score(file, simulated = file === photo?.file && photo.simulated) {
  const fields = { photo: file, [asked.kind]: asked[asked.kind], easy: asked.easy, language };
  const check = await api.post("/api/score", form(fields), { retry: true });
  photo?.picture?.close();
  photo = { file, simulated, picture: await openPhoto(file).catch(() => null) };
  await showResult(check);
}

async function trySample() {
  const jpeg = await api.get("/api/sample", { seed: Math.floor(Math.random() * 1000) });
  Object.assign(asked, SAMPLE_TASK);
  await score(new File([jpeg], "sample.jpg", { type: jpeg.type }), true);
}

function showQuestion() {
  const fields = h("div");
  const showFields = () =>
    fill(
      fields,
      fieldGrid(wheels[asked.kind], [asked[asked.kind]], (field) => ask({ [asked.kind]: field })),
    );
  const ask = (changes) => {
    remember("check", Object.assign(asked, changes));
    showFields();
  };
  const kinds = ["category", "letter"].map((value) => ({ value, label: t(`check.${value}`) }));
  showFields();
  show(
    "question",
    h(
      ".stack.narrow",
      h("h1", t("check.title")),
      choices(t("check.looking_for"), kinds, asked.kind, (kind) => ask({ kind }), { kind: "pair" }),
      fields,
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
      h("h1", taskTag(check.task)),
      button(t("check.change"), showQuestion, { kind: "small", icon: "edit" }),
    ),
    photo.simulated && h("p.muted", t("check.simulated")),
    h(".boards.results", boards),
    h(".dock", picker.node),
  );
}

startPage({ sections: ["game", "check"], title: "check.title" }, () => {
  picker = photoPicker({ read: score });
  showQuestion();
});
