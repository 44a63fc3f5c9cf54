// The other members' boards, in the result of a daily that has just ended.
import { IN_THIS_LOCALE, backOff, deadline } from "../api.js";
import { all, byId } from "../dom.js";

const TIMEOUT_MS = 8000;
const MOST_TRIES = 4;

const place = byId("daily-clubs");
let asked = 0;

/**
 * Adds the clubs that the player has come into since the page was drawn.
 * @param {Element} fresh
 */
function widenChoice(fresh) {
  fresh.remove();
  const choice = document.getElementById("share-to");
  if (choice) {
    const known = all("option", choice).map(({ dataset }) => dataset.club);
    choice.lastElementChild?.before(...all("option", fresh).filter(({ dataset }) => !known.includes(dataset.club)));
  } else {
    byId("share-result").after(fresh);
    import("./share-to.js");
  }
}

/** If they can't be fetched, the link to the player's clubs stays. They are drawn afresh while a claim waits. */
export async function drawClubs(tries = 1) {
  if ("drawn" in place.dataset && !place.querySelector(".own-claim")) return;
  const thisTime = ++asked;
  try {
    const response = await fetch(String(place.dataset.from), { headers: IN_THIS_LOCALE, signal: deadline(TIMEOUT_MS) });
    if (!response.ok) throw new Error(response.statusText);
    const { body } = new DOMParser().parseFromString(await response.text(), "text/html");
    if (thisTime < asked) return;
    all(".share-to", body).forEach(widenChoice);
    if (body.innerHTML.trim() !== place.innerHTML.trim()) place.replaceChildren(...body.childNodes);
    place.dataset.drawn = "";
  } catch {
    if (tries < MOST_TRIES) setTimeout(() => drawClubs(tries + 1), backOff(tries));
  }
}

// The owner's answer comes as a notice.
for (const event of ["wizordle:stale", "visibilitychange"]) document.addEventListener(event, () => document.hidden || drawClubs());
