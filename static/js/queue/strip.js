// The strip that says how a place in a VS queue stands, and asks when a rival comes. It never takes the focus.
import { all, byId, setText } from "../dom.js";
import { playSound } from "../sound/effects.js";
import { clockText, countdownTo } from "../time.js";

const strip = byId("queue-strip");
const home = /** @type {Element} */ (strip.parentElement);
let shown = "";

/**
 * Call it several times a second.
 * @param {string} name Of a part in the template, or "" for none.
 * @param {string | null} [until] What its clock counts down to.
 */
export function drawStrip(name, until) {
  // Everything outside an open dialog is dimmed and can't be tapped.
  const dialog = name === "asked" ? all("dialog[open]").pop() : name === "dropped" && strip.closest("dialog[open]");
  const place = dialog || home;
  if (strip.parentElement !== place) place.append(strip);
  // Going costs nothing once the board is finished.
  for (const cost of all("#queue-cost", strip)) cost.hidden = !byId("keyboard").offsetParent;
  if (until) for (const clock of all("[role=timer]", strip)) setText(clock, clockText(countdownTo(until)));
  if (name === shown) return;
  shown = name;
  home.setAttribute("data-shows", name);
  for (const part of all("[data-part]", strip)) part.hidden = part.dataset.part !== name;
  const said = all(`[data-part="${name}"] [data-said]:not([hidden])`, strip).map((line) => line.textContent);
  setText(byId("queue-said"), said.join(" "));
  document.body.classList.toggle("asked", name === "asked");
  if (name === "asked") playSound("rival");
}
