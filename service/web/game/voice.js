/** What is read aloud in a finding game, for players who cannot read. Each function gives lines for `say`. */

/** @param {Table} table @param {{ letter: string, name: string }[]} examples */
export function taskLines({ round: { asks }, setup: { language } }, examples = []) {
  const names = examples.map(({ name }) => name);
  return [asks.title[language], ...names].map((text) => ({ text, language }));
}

/** @param {Table} table @param {Field[]} fields */
export function fieldLines({ setup: { language } }, fields) {
  return fields.map((field) => ({ text: field.title[language], language }));
}

/** @param {Table} table @param {Claim} claim */
export function claimLines({ setup: { language } }, claim) {
  return [claim.word ?? claim.item, claim.reason.message].map((text) => ({ text, language }));
}
