/** A game's languages: that of its words, and for a second-language lesson that of home beside it. */

import { field, select } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { LANGUAGE_OPTIONS, t } from "../shell/strings.js";

/**
 * Two fields for a set-up. They change `wanted` in place, and `onChange` follows a change of the words' language.
 * @param {Pick<GameState["setup"], "language" | "home_language">} wanted
 */
export function languageFields(wanted, onChange = () => {}) {
  const setWords = (language) => {
    wanted.language = language;
    onChange();
  };
  const setHome = (language) => {
    wanted.home_language = language;
  };
  const homes = [{ value: null, label: t("languages.no_other") }, ...LANGUAGE_OPTIONS];
  return [
    field(t("languages.words"), select(LANGUAGE_OPTIONS, wanted.language, setWords)),
    field(t("languages.home"), select(homes, wanted.home_language ?? null, setHome)),
  ];
}

/**
 * The language that a lesson gives names in as well, or null.
 * @param {Table} table
 */
export function homeLanguage({ setup }) {
  return setup.home_language === setup.language ? null : setup.home_language;
}

/**
 * A thing's name as a lesson shows it: "der Hund", and beside it "the dog". Null in any other game.
 * @param {Table} table @param {{ with_article?: string, home_name?: string }} named A claim or a hint.
 */
export function lessonName(table, { with_article, home_name }) {
  if (!homeLanguage(table) || !with_article) return null;
  return [
    h("span", { lang: table.setup.language }, with_article),
    home_name && [" ", h("span.home-name", { lang: homeLanguage(table) }, home_name)],
  ];
}
