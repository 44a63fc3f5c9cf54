// What the page says once the server has closed its socket for good.
import { csrfToken, whileBusy } from "../api.js";
import { byId, setText } from "../dom.js";
import { seekMatch } from "../queues.js";

const FIRST_TOKEN = csrfToken();
/** @type {Record<number, [title: string, reason: string, retry: string]>} */
const ENDINGS = {
  4401: ["You are signed out", "Your session ended, perhaps in another tab.", "Open the room again"],
  4403: ["You are no longer in this room", "You left it, were away too long, or the host removed you.", "Join again"],
  4404: ["This room has closed", "Everyone has left it.", ""],
  4429: ["Disconnected", "This page sent too much at once, or is open in too many tabs.", "Reconnect"],
};
const VS_SEAT_LOST = "You left, were away too long, or didn't press Play again within a minute.";

/**
 * @param {Room} room
 * @param {number} closeCode
 */
export function drawGone({ kind, options }, closeCode) {
  const [title, reason, retry] = ENDINGS[closeCode];
  const noWayBack = kind === "vs" && closeCode !== 4429;
  setText(byId("gone-title"), title);
  setText(byId("gone-reason"), noWayBack && closeCode === 4403 ? VS_SEAT_LOST : reason);
  setText(byId("gone-retry"), retry);
  byId("gone-retry").hidden = !retry || noWayBack;
  const seek = byId("gone-seek");
  seek.hidden = !noWayBack;
  seek.onclick = () => whileBusy(seek, () => seekMatch(options));
  if (closeCode === 4401) reloadOnceSignedIn();
}

/**
 * Signing up or in, in another tab, ends the socket's session but keeps the seat. It also changes the token.
 * Asking the server instead could race with that tab, and a refusal would wipe its new cookie.
 */
function reloadOnceSignedIn() {
  const watch = setInterval(() => {
    if (csrfToken() === FIRST_TOKEN) return;
    clearInterval(watch);
    location.reload();
  }, 250);
}
