// The other members' boards, in the result of a daily that has just ended.
import { IN_THIS_LOCALE, backOff, deadline } from "../api.js";
import { byId } from "../dom.js";

const TIMEOUT_MS = 8000;
const MOST_TRIES = 4;

/** If they can't be fetched, the link to the player's clubs stays. */
export async function drawClubs(tries = 1) {
  const place = byId("daily-clubs");
  if (!place.dataset.from) return;
  try {
    const response = await fetch(place.dataset.from, { headers: IN_THIS_LOCALE, signal: deadline(TIMEOUT_MS) });
    if (!response.ok) throw new Error(response.statusText);
    place.replaceChildren(...new DOMParser().parseFromString(await response.text(), "text/html").body.children);
    delete place.dataset.from;
  } catch {
    if (tries < MOST_TRIES) setTimeout(() => drawClubs(tries + 1), backOff(tries));
  }
}
