/** Calls to the service. Every failure is an ApiError whose message can be shown as it is. */

import { hasString, t } from "./strings.js";

/** Pauses before each new attempt: long enough for a phone that has just woken to rejoin the Wi-Fi. */
const RETRY_MS = [400, 1200, 2500];
/** A request into a dead network never fails by itself. Uploads get longer, for large photos. */
const PATIENCE_MS = { plain: 30_000, upload: 120_000 };

export class ApiError extends Error {
  /** `detail` is the service's own sentence, in English. It is used for codes that have no string. */
  constructor(code, detail, status = 0) {
    super(hasString(`error.${code}`) ? t(`error.${code}`) : (detail ?? t("error.unexpected")));
    this.code = code;
    this.status = status;
  }

  /** Whether the very same request may work later. */
  get passing() {
    return this.status === 0 || this.status === 503;
  }
}

/** An idempotency key. crypto.randomUUID does not exist over plain HTTP. */
export function newKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Adds a query to a path. Lists repeat their name, and empty values are left out.
 * @template {string} Path @param {Path} path
 */
export function withQuery(path, query = {}) {
  const text = new URLSearchParams(pairs(query)).toString();
  return /** @type {Path} */ (text ? `${path}?${text}` : path);
}

/** The body of an upload, by the same conventions. */
export function form(fields) {
  const data = new FormData();
  for (const [name, value] of pairs(fields)) data.append(name, value);
  return data;
}

/**
 * A body is sent as JSON unless it is a `form`. Reads are retried when the network fails. So is a write
 * that passes an idempotency `{ key }`, or `{ retry: true }` because doing it twice does no harm.
 * @type {Api.Client}
 */
export const api = {
  get: (path, query) => request("GET", withQuery(path, query), undefined, { retry: true }),
  post: (path, body, options) => request("POST", path, body, options),
  put: (path, body, options) => request("PUT", path, body, options),
  patch: (path, body, options) => request("PATCH", path, body, options),
  delete: (path) => request("DELETE", path),
};

async function request(method, path, body, { key = "", retry = Boolean(key) } = {}) {
  for (const pause of retry ? RETRY_MS : []) {
    try {
      return await attempt(method, path, body, key);
    } catch (error) {
      if (!error.passing) throw error;
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }
  return attempt(method, path, body, key);
}

async function attempt(method, path, body, key) {
  const upload = body instanceof FormData;
  const json = body !== undefined && !upload;
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), upload ? PATIENCE_MS.upload : PATIENCE_MS.plain);
  let response;
  let content;
  try {
    response = await fetch(path, {
      method,
      headers: {
        ...(json && { "Content-Type": "application/json" }),
        ...(key && { "Idempotency-Key": key }),
      },
      body: json ? JSON.stringify(body) : body,
      signal: stop.signal,
    });
    content = await contentOf(response);
  } catch {
    throw new ApiError("offline");
  } finally {
    clearTimeout(timer);
  }
  if (response.ok) return content;
  throw new ApiError(content?.error?.code ?? "unexpected", content?.error?.message, response.status);
}

function contentOf(response) {
  if (response.status === 204) return null;
  return response.headers.get("Content-Type")?.includes("json") ? response.json() : response.blob();
}

function pairs(fields) {
  return Object.entries(fields).flatMap(([name, values]) =>
    [values]
      .flat()
      .filter((value) => value !== null && value !== undefined)
      .map((value) => [name, value]),
  );
}
