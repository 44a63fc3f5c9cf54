import { LOCALE, _ } from "./i18n.js";
import { toast } from "./toast.js";

const TIMEOUT_MS = 6000;
const LONGEST_PAUSE_MS = 2500;
const NO_COOKIES = _("The game needs cookies to remember your board. Allow them for this site, then reload the page.");

/** @param {number} ms */
const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

/** A header. What is added to this page is in its locale, even if the player has since chosen another elsewhere. */
export const IN_THIS_LOCALE = { "X-Locale": LOCALE };

/** @param {string} path */
export const socketAddress = (path) => `${location.origin.replace("http", "ws")}/ws/${path}/?locale=${LOCALE}`;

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
 * A signal that aborts after so long. Safari 15 has no `AbortSignal.timeout`.
 * @param {number} ms
 */
export function deadline(ms) {
  const abort = new AbortController();
  setTimeout(() => abort.abort(), ms);
  return abort.signal;
}

/**
 * One attempt: the answer, or null if it is worth trying again.
 * @param {string} path
 * @param {object | undefined} body
 * @param {boolean} [keepalive] Whether the request outlives the page.
 * @param {Record<string, string>} [moreHeaders]
 */
async function attempt(path, body, keepalive, moreHeaders) {
  const headers = { ...IN_THIS_LOCALE, ...moreHeaders, "Content-Type": "application/json", "X-CSRFToken": csrfToken() };
  try {
    const request = body ? { method: "POST", headers, body: JSON.stringify(body) } : { headers: IN_THIS_LOCALE };
    const response = await fetch(path, { ...request, cache: "no-store", keepalive, signal: deadline(TIMEOUT_MS) });
    if (response.status >= 500) return null;
    const text = await response.text();
    const isJson = response.headers.get("Content-Type")?.includes("json");
    return { ok: response.ok, data: isJson && text ? JSON.parse(text) : null };
  } catch {
    return null;
  }
}

/**
 * @param {string} path
 * @param {object | undefined} body
 * @param {Retries} retries
 * @param {Record<string, string>} [moreHeaders]
 * @returns {Promise<any>}
 */
async function call(path, body, { tries = 3, onRetry, keepalive }, moreHeaders) {
  for (let failures = 1; ; failures++) {
    const answer = await attempt(path, body, keepalive, moreHeaders);
    if (answer?.ok) return answer.data;
    if (answer && body && !csrfToken()) throw new Refusal("not_allowed", NO_COOKIES);
    if (answer) throw new Refusal(answer.data?.code ?? "invalid", answer.data?.message ?? _("That didn't work. Reload the page and try again."));
    if (failures >= tries) throw new Refusal("offline", _("The site can't be reached. Check your connection and try again."));
    onRetry?.();
    await pause(backOff(failures));
  }
}

/**
 * @template {string} Address
 * @param {Existing<Address, "get">} path
 * @param {Retries} [retries]
 * @returns {Promise<Reply<Address, "get">>}
 */
export function get(path, retries = {}) {
  return call(path, undefined, retries);
}

/**
 * Pass `{tries: 1}` for a call that must not happen twice.
 * @template {string} Address
 * @param {Existing<Address, "post">} path
 * @param {BodyFor<Address>} [body]
 * @param {Retries} [retries]
 * @returns {Promise<Reply<Address, "post">>}
 */
export function post(path, body, retries = {}) {
  return call(path, body ?? {}, retries);
}

/** @type {Promise<unknown>} */
let lastInTurn = Promise.resolve();

/**
 * Waits a while for other tabs. On plain HTTP there are no locks.
 * @template Answer
 * @param {() => Promise<Answer>} request
 */
async function afterOtherTabs(request) {
  /** @type {Promise<Answer> | undefined} */
  let answer;
  await navigator.locks?.request("guest", { signal: deadline(TIMEOUT_MS) }, () => (answer = request())).catch(() => {});
  return answer ?? request();
}

/**
 * For calls that may make a guest. At the same time, they would make two.
 * @template Answer
 * @param {() => Promise<Answer>} request
 */
function inTurn(request) {
  const answer = lastInTurn.catch(() => {}).then(() => afterOtherTabs(request));
  lastInTurn = answer;
  return answer;
}

export const becomePlayer = () => inTurn(() => post("/api/guest"));

/**
 * `postAsPlayer` in one round trip. Not for taking a seat: after a lost reply, it would be held by a guest who is nobody's.
 * @template {string} Address
 * @param {Existing<Address, "post">} path
 * @param {BodyFor<Address>} body
 * @returns {Promise<Reply<Address, "post">>}
 */
export function postOrBecomeGuest(path, body) {
  return inTurn(() => call(path, body ?? {}, {}, { "X-Or-Guest": "yes" }));
}

/**
 * Like `post`, but a visitor who is nobody yet becomes a guest first.
 * @template {string} Address
 * @param {Existing<Address, "post">} path
 * @param {BodyFor<Address>} [body]
 * @returns {Promise<Reply<Address, "post">>}
 */
export async function postAsPlayer(path, body) {
  await becomePlayer();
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
