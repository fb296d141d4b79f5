/** @import { Problem } from "./types.js" */

// In the tab's own storage, so that a reload keeps it, closing the tab ends it, and no request
// carries it unless this module says so.
const TOKEN = "holdfast-token";

export const token = {
  get: () => sessionStorage.getItem(TOKEN),
  set: (/** @type {string} */ value) => sessionStorage.setItem(TOKEN, value),
  forget: () => sessionStorage.removeItem(TOKEN),
};

/** The event on `window` by which a token that has stopped working is announced. */
export const TOKEN_REFUSED = "holdfast-token-refused";

/** A call that was refused, or had no answer, in which case its status is 0. */
export class CallFailed extends Error {
  /**
   * @param {number} status
   * @param {Problem} problem
   */
  constructor(status, problem) {
    super(problem.detail);
    this.status = status;
    this.problem = problem;
  }
}

/**
 * @typedef {object} Options
 * @property {Record<string, string | number | boolean | null>} [query] less what is null or empty
 * @property {object} [body] a Blob as it is, anything else as JSON
 * @property {Record<string, string>} [headers]
 * @property {number} [seconds] how long to wait for the whole answer
 */

/**
 * @param {string} method
 * @param {string} path relative to order-service
 * @param {Options} options
 */
export async function send(method, path, { query = {}, body, headers, seconds = 15 } = {}) {
  const url = new URL(path, location.href);
  for (const [name, value] of Object.entries(query)) {
    if (value !== null && value !== "") url.searchParams.set(name, String(value));
  }
  const response = await fetch(url, {
    method,
    headers: {
      Accept: "application/json",
      Authorization: `Bearer ${token.get()}`,
      ...(body && { "Content-Type": "application/json" }),
      ...headers,
    },
    body: body instanceof Blob ? body : JSON.stringify(body),
    cache: "no-store",
    signal: AbortSignal.timeout(seconds * 1000),
  }).catch(() => {
    throw new CallFailed(0, { code: "NO_ANSWER", detail: "order-service did not answer." });
  });
  if (response.ok) return response;
  if (response.status === 401) dispatchEvent(new Event(TOKEN_REFUSED));
  throw new CallFailed(response.status, await problemOf(response));
}

/**
 * @template T
 * @param {string} method
 * @param {string} path
 * @param {Options} [options]
 * @returns {Promise<T>}
 */
export async function json(method, path, options) {
  return (await send(method, path, options)).json();
}

/**
 * @param {Response} response
 * @returns {Promise<Problem>}
 */
async function problemOf(response) {
  return response.headers.get("Content-Type")?.startsWith("application/problem+json")
    ? response.json()
    : { code: "PROXY", detail: `A proxy before order-service answered ${response.status}.` };
}

/** For a `catch` that turns 404 into null. */
export function nullIfMissing(/** @type {unknown} */ error) {
  if (error instanceof CallFailed && error.status === 404) return null;
  throw error;
}
