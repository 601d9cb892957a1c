/** What only this device knows of a round. It outlasts a reload, which a phone may do at any time. */

import { recall, remember } from "../shell/storage.js";

/**
 * `asked` holds the claims that have been a question.
 * @param {Table} table
 */
export function openNotes(table) {
  const number = table.round?.number;
  const stored = recall("notes");
  const kept = stored?.game === table.id && stored.number === number ? stored : {};
  return { number, asked: new Set(kept.asked), withoutPhoto: kept.withoutPhoto ?? false, lastPhoto: null };
}

/**
 * A round that has not reached its review leaves the last one's notes alone, in case of an undo.
 * @param {Table} table @param {Notes} notes
 */
export function keepNotes(table, { number, asked, withoutPhoto }) {
  // After an undo, a new token may get the id of one that has gone.
  const present = new Set(table.round?.claims.map((claim) => claim.id));
  for (const id of asked) if (!present.has(id)) asked.delete(id);
  if (table.round?.phase === "review")
    remember("notes", { game: table.id, number, asked: [...asked], withoutPhoto });
}
