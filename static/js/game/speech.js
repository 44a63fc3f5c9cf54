import { byId, el } from "../dom.js";

const LINGER_MS = 15000;

/**
 * One short line for screen readers.
 * @param {string | Node} line
 */
export function announce(line) {
  const spoken = byId("announcer").appendChild(el("p", {}, line));
  setTimeout(() => spoken.remove(), LINGER_MS);
}
