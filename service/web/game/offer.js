/** All that a round can ask for. The service keeps the wheels, times and titles; the pages keep no copy. */

import { api } from "../shell/api.js";
import { language as pageLanguage } from "../shell/strings.js";

/** @type {Map<string, Field>} Every field that has been offered, by its id. */
const known = new Map();

/** `language` is that of the game's words. */
export async function loadOffer(language = pageLanguage) {
  const offer = await api.get("/api/tasks", { language });
  for (const field of offer.kinds.flatMap((kind) => kind.fields)) known.set(field.id, field);
  return offer;
}

/** The fields of one kind, once an offer has been loaded. */
export function fieldsOfKind(kind) {
  return [...known.values()].filter((field) => field.kind === kind);
}

export function knownField(id) {
  return known.get(id);
}

/** What a house rule or a tick is about. A topic is a field's id, with a language in front if it needs one. */
export function topicName(topic) {
  const id = topic.replace(/^[a-z]{2}:/, "");
  return known.get(id)?.title[pageLanguage] ?? id.split(":").at(-1);
}
