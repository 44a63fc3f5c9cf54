// The keyboard on screen and the real one. A key is a lower-case letter, "Enter" or "Backspace".
import { all, byId, el, icon } from "../dom.js";
import { MARK_NAMES } from "../tiles.js";

/** @type {Record<string, string[]>} */
const LAYOUTS = {
  qwerty: ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
  azerty: ["azertyuiop", "qsdfghjklm", "wxcvbn"],
  qwertz: ["qwertzuiop", "asdfghjkl", "yxcvbnm"],
  abc: ["abcdefghij", "klmnopqrs", "tuvwxyz"],
};
const IME_KEY_CODE = 229;

const keyboard = byId("keyboard");
/** @type {Row[]} */
let markedRows = [];

/**
 * Gives each key the best mark that its letter has had.
 * @param {Row[]} rows
 */
export function markKeys(rows) {
  markedRows = rows;
  for (const key of all(".key:not(.wide)", keyboard)) {
    const letter = key.dataset.key ?? "";
    const given = rows.flatMap(({ word, marks }) => [...marks].filter((_, place) => word[place] === letter));
    const best = given.sort().pop() ?? "";
    key.dataset.mark = best;
    key.setAttribute("aria-label", letter.toUpperCase() + (best && `, ${MARK_NAMES[best]}`));
  }
}

function layOut() {
  const [top, middle, bottom] = LAYOUTS[document.documentElement.dataset.keyboard ?? "qwerty"].map((letters) =>
    el("div", {}, ...[...letters].map((letter) => el("button", { class: "key", "data-key": letter }, letter))),
  );
  bottom.prepend(el("button", { class: "key wide", "data-key": "Enter" }, "Enter"));
  bottom.append(el("button", { class: "key wide", "data-key": "Backspace", "aria-label": "Backspace" }, icon("backspace")));
  keyboard.replaceChildren(top, middle, bottom);
  markKeys(markedRows);
}

/**
 * The game's key for this event, if it is meant for the game. "?" asks what is known so far.
 * @param {KeyboardEvent} event
 */
function gameKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || event.keyCode === IME_KEY_CODE) return null;
  if (!keyboard.offsetParent || document.querySelector("dialog[open]")) return null;
  // Enter belongs to a control that the player has moved the focus to.
  if (event.key === "Enter") return event.repeat || document.activeElement?.matches("a, button") ? null : "Enter";
  if (event.key === "Backspace") return event.key;
  return /^[a-zA-Z?]$/.test(event.key) ? event.key.toLowerCase() : null;
}

/** @param {(key: string) => void} press */
export function listenForKeys(press) {
  // Typing takes the focus back to the board, so that the Enter which follows submits the word.
  const focusBoard = () => byId("board").focus({ preventScroll: true });
  document.addEventListener("keydown", (event) => {
    const key = gameKey(event);
    if (!key) return;
    event.preventDefault();
    focusBoard();
    press(key);
  });
  keyboard.addEventListener("mousedown", (event) => {
    event.preventDefault();
    focusBoard();
  });
  keyboard.addEventListener("click", ({ target }) => {
    const key = /** @type {Element} */ (target).closest(".key")?.getAttribute("data-key");
    if (key) press(key);
  });
  document.addEventListener("wizordle:settings", layOut);
  layOut();
}
