/** The most that the service takes, so that a form can stop where it would. */

import { api } from "./api.js";

/** @type {Schemas["Limits"]} Loaded before any page runs. */
export let limits;

export async function loadLimits() {
  limits = await api.get("/api/limits");
}
