/** The pages' words. Each section keeps one file a language in its `strings` folder. */

import { recall, remember } from "./storage.js";

export const LANGUAGES = {
  en: "English",
  it: "Italiano",
  de: "Deutsch",
  fr: "Français",
  es: "Español",
  nl: "Nederlands",
};

/** The same, as a `select` takes them. */
export const LANGUAGE_OPTIONS = Object.entries(LANGUAGES).map(([value, label]) => ({ value, label }));

export const language =
  [recall("language"), ...navigator.languages.map((tag) => tag.slice(0, 2))].find((code) =>
    Object.keys(LANGUAGES).includes(code),
  ) ?? "en";

/** Where a comma is the decimal mark, Excel parts a CSV file's cells by semicolons. */
export const csvSeparator = language === "en" ? "comma" : "semicolon";

export const usualPaper = /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4";

const strings = new Map();
const plurals = new Intl.PluralRules(language);

export async function loadStrings(sections) {
  const load = async (section) => (await fetch(`/${section}/strings/${language}.json`)).json();
  for (const file of await Promise.all(sections.map(load))) {
    for (const [key, text] of Object.entries(file)) strings.set(key, text);
  }
}

export function switchLanguage(code) {
  remember("language", code);
  location.reload();
}

export function hasString(key) {
  return strings.has(key);
}

/** `t("play.left", { count: 3 })`. A string with `one` and `other` forms is chosen by `count`. */
export function t(key, values = {}) {
  const entry = strings.get(key);
  if (entry === undefined) {
    console.error(`No string "${key}" in ${language}`);
    return key;
  }
  const text = typeof entry === "string" ? entry : (entry[plurals.select(values.count)] ?? entry.other);
  return text.replace(/\{(\w+)\}/g, (_, name) => values[name] ?? "");
}

/**
 * "Red, Blue and Green", or with "disjunction", "Red, Blue or Green".
 * @param {Intl.ListFormatType} type
 */
export function listOf(words, type = "conjunction") {
  return new Intl.ListFormat(language === "en" ? "en-GB" : language, { type }).format(words);
}

export function dateOf(when) {
  const locale = navigator.languages.find((tag) => tag.startsWith(language)) ?? language;
  return new Date(when).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}
