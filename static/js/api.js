import { toast } from "./toast.js";

const TIMEOUT_MS = 6000;
const LONGEST_PAUSE_MS = 2500;

/** @param {number} ms */
const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

export const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] ?? "";

/** The server's no, or `offline` when it could not be reached. `message` is written for the player. */
export class Refusal extends Error {
  /**
   * @param {string} code
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/**
 * How long to wait after so many failures. The jitter spreads out the crowd that a restart sends back.
 * @param {number} failures
 */
export function backOff(failures) {
  return Math.min(LONGEST_PAUSE_MS, 200 * 2 ** failures) * (0.7 + 0.3 * Math.random());
}

/**
 * One attempt: the answer, or null if it is worth trying again.
 * @param {string} path
 * @param {object | undefined} body
 */
async function attempt(path, body) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), TIMEOUT_MS);
  const headers = { "Content-Type": "application/json", "X-CSRFToken": csrfToken() };
  try {
    const request = body && { method: "POST", headers, body: JSON.stringify(body) };
    const response = await fetch(path, { ...request, cache: "no-store", signal: abort.signal });
    if (response.status >= 500) return null;
    const text = await response.text();
    const isJson = response.headers.get("Content-Type")?.includes("json");
    return { ok: response.ok, data: isJson && text ? JSON.parse(text) : null };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {string} path
 * @param {object | undefined} body
 * @param {Retries} retries
 * @returns {Promise<any>}
 */
async function call(path, body, { tries = 3, onRetry }) {
  for (let failures = 1; ; failures++) {
    const answer = await attempt(path, body);
    if (answer?.ok) return answer.data;
    if (answer) throw new Refusal(answer.data?.code ?? "invalid", answer.data?.message ?? "That didn't work. Reload the page and try again.");
    if (failures >= tries) throw new Refusal("offline", "The site can't be reached. Check your connection and try again.");
    onRetry?.();
    await pause(backOff(failures));
  }
}

/**
 * @param {string} path
 * @param {Retries} [retries]
 */
export function get(path, retries = {}) {
  return call(path, undefined, retries);
}

/**
 * Pass `{tries: 1}` for a call that must not happen twice.
 * @param {string} path
 * @param {object} [body]
 * @param {Retries} [retries]
 */
export function post(path, body = {}, retries = {}) {
  return call(path, body, retries);
}

/**
 * Like `post`, but a visitor who is nobody yet becomes a guest first.
 * @param {string} path
 * @param {object} [body]
 */
export async function postAsPlayer(path, body) {
  await post("/api/guest");
  return post(path, body);
}

/** Names a request that starts something. A slow first try may arrive after its retry, and must not start another. */
export const repeatKey = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/**
 * Opens another page. Awaiting it keeps a button busy while that page loads.
 * @param {string} path
 */
export function goTo(path) {
  location.assign(path);
  return pause(TIMEOUT_MS);
}

/**
 * Runs a button's work once at a time, and shows a refusal as a toast.
 * @param {Element} button
 * @param {() => Promise<unknown>} work
 */
export async function whileBusy(button, work) {
  if (button.hasAttribute("aria-busy")) return;
  button.setAttribute("aria-busy", "true");
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    toast(error.message);
  } finally {
    button.removeAttribute("aria-busy");
  }
}
