/** Typing, pasting or uploading a list. The service finds the words in it. */

import { api, form } from "../shell/api.js";
import { button, field, guarded, select } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { show } from "../shell/page.js";
import { LANGUAGE_OPTIONS, language, t } from "../shell/strings.js";

/** @param {Schemas["ListSurvey"] | null} list @param {(list: Schemas["ListSurvey"]) => void} saved */
export function showEditor(list, saved) {
  let spoken = list?.language ?? /** @type {Schemas["WordList"]["language"]} */ (language);
  const title = h("input", { value: list?.title ?? "", required: true, pattern: ".*\\S.*", maxlength: 100 });
  const text = h("textarea", {
    rows: 7,
    value: list?.words.map((each) => each.word).join("\n") ?? "",
    autocapitalize: "none",
  });
  const chooser = h("input", {
    type: "file",
    accept: ".txt,.csv,.tsv",
    hidden: true,
    onchange: guarded(read),
  });

  /** The file's words join what is there already, where they can be checked before saving. */
  async function read() {
    const [file] = chooser.files;
    if (!file) return;
    const upload = form({ file, language: spoken });
    chooser.value = "";
    const words = await api.post("/api/word-lists/words", upload);
    text.value = [text.value.trim(), ...words].filter(Boolean).join("\n");
    title.value ||= file.name.replace(/\.\w+$/, "").slice(0, title.maxLength);
  }

  async function save() {
    const draft = { title: title.value, language: spoken, text: text.value };
    saved(
      list
        ? await api.put(`/api/word-lists/${encodeURIComponent(list.id)}`, draft, { retry: true })
        : await api.post("/api/word-lists", draft),
    );
  }

  show(
    "editor",
    h(
      "form.stack.narrow.lesson",
      { id: "list", onsubmit: guarded(save) },
      h("h1", t(list ? "lessons.edit" : "lessons.new")),
      !list && h("p", t("lessons.lead")),
      field(t("lessons.name"), title),
      field(
        t("lessons.language"),
        select(LANGUAGE_OPTIONS, spoken, (chosen) => {
          spoken = chosen;
        }),
      ),
      field(t("lessons.words"), text, t("lessons.words.hint")),
      h(
        ".row",
        chooser,
        button(t("lessons.upload"), () => chooser.click(), { icon: "upload" }),
        list && button(t("shell.cancel"), () => saved(list), { kind: "quiet" }),
      ),
    ),
    h(".dock", h("button.button.primary.big", { form: "list" }, h("span", t("shell.save")))),
  );
}
