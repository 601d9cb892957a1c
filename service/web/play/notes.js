/** What only this device knows of a round. It outlasts a reload, which a phone may do at any time. */

import { recall, remember } from "../shell/storage.js";

/**
 * `heard` holds the claims that have been said aloud, and `asked` those that have been a question.
 * `leading` is true on the device that reveals the answers.
 * @param {Table} table
 */
export function openNotes(table) {
  const number = table.round?.number;
  const stored = recall("notes");
  const kept = stored?.game === table.id && stored.number === number ? stored : {};
  return {
    number,
    heard: new Set(kept.heard),
    asked: new Set(kept.asked),
    leading: kept.leading ?? false,
    withoutPhoto: kept.withoutPhoto ?? false,
    lastPhoto: null,
  };
}

/**
 * A round that has not reached its review leaves the last one's notes alone, in case of an undo.
 * @param {Table} table
 */
export function keepNotes(table, { number, heard, asked, leading, withoutPhoto }) {
  // After an undo, a new token may get the id of one that has gone.
  const present = new Set(table.round?.claims.map((claim) => claim.id));
  for (const ids of [heard, asked]) for (const id of ids) if (!present.has(id)) ids.delete(id);
  if (table.round?.phase === "review")
    remember("notes", {
      game: table.id,
      number,
      heard: [...heard],
      asked: [...asked],
      leading,
      withoutPhoto,
    });
}
