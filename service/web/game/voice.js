/** What is read aloud in a finding game, for players who cannot read. Each function gives lines for `say`. */

import { homeLanguage } from "./languages.js";

/** @param {Table} table @param {{ name: string }[]} examples */
export function taskLines(table, examples = []) {
  const { asks } = table.round;
  const [{ language }, home] = [table.setup, homeLanguage(table)];
  return [
    { text: asks.title[language], language },
    ...examples.map(({ name }) => ({ text: name, language })),
    home && { text: asks.title[home], language: home },
  ];
}

/** @param {Table} table @param {Field[]} fields */
export function fieldLines({ setup: { language } }, fields) {
  return fields.map((field) => ({ text: field.title[language], language }));
}

/** @param {Table} table @param {{ with_article?: string, home_name?: string }} named A claim or a hint. */
export function nameLines(table, { with_article, home_name }) {
  const home = homeLanguage(table);
  return [
    { text: with_article, language: table.setup.language },
    home && { text: home_name, language: home },
  ];
}

/** @param {Table} table @param {Claim} claim */
export function claimLines(table, claim) {
  return [...nameLines(table, claim), { text: claim.reason.message, language: table.setup.language }];
}
