/** A class list as teachers paste it: from a spreadsheet, a numbered list or one line with commas. */

export const MOST_PLAYERS = 36;
const LONGEST_NAME = 60;
const BULLET = /^(?:\d+[.)]\s+|\d+\t|[-•*]\s+)/;

export function namesIn(text) {
  const lines = text.split(/\r\n|\r|\n/).filter((line) => line.trim());
  return (lines.length === 1 ? lines[0].split(/[,;\t]/) : lines)
    .map((line) => line.trim().replace(BULLET, "").replace(/\s+/g, " "))
    .map((name) => [...name].slice(0, LONGEST_NAME).join("").trim())
    .filter(Boolean);
}

/** Colours go round in the order in which the boards are printed. */
export function playersOf(names, colours) {
  return names.map((name, index) => ({ name, colour: colours[index % colours.length] }));
}
