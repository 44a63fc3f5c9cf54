// The keyboard on screen.
import { all, byId, el, icon } from "../dom.js";
import { _, pgettext } from "../i18n.js";
import { MARK_NAMES, label, phrase } from "../tiles.js";
import { LANGUAGE } from "./grid.js";
import { dip } from "./motion.js";
import { listenForTyping, standIns } from "./typing.js";

/** @type {Record<string, string[] | undefined>} */
const LAYOUTS = {
  qwerty: ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
  azerty: ["azertyuiop", "qsdfghjklm", "wxcvbn"],
  qwertz: ["qwertzuiop", "asdfghjkl", "yxcvbnm"],
};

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
    const given = rows.flatMap(({ word, marks }) => [...marks].filter((_mark, place) => [...word][place] === letter));
    const best = given.sort().pop() ?? "";
    if (key.dataset.mark === best) continue;
    key.dataset.mark = best;
    const capital = LANGUAGE.upper(letter);
    const [text] = label(key, phrase(LANGUAGE.quote(capital), best && `, ${MARK_NAMES[best]}`), LANGUAGE);
    key.replaceChildren(...(text && best ? [el("span", { "aria-hidden": "true" }, capital), text] : [capital]));
  }
}

/**
 * The language's own keyboard, or its letters in the layout that the player has chosen.
 * @param {string} setting
 */
function rowsFor(setting) {
  const own = LANGUAGE.keyboard.map((row) => [...row]);
  if (setting === "abc") {
    const letters = [...LANGUAGE.letters];
    // An alphabet is in its own order already, and a pack's letters have none.
    if (!LANGUAGE.tag) letters.sort(Intl.Collator().compare);
    return own.map((row) => letters.splice(0, row.length));
  }
  const layout = LAYOUTS[setting] ?? [];
  const placed = [...layout.join("")];
  const replaced = own.slice(-layout.length).flat();
  if (!placed.every((letter) => replaced.includes(letter))) return own;
  // A letter that the layout lacks stays in its own row.
  return own.map((row, at) => [...(layout[at + layout.length - own.length] ?? ""), ...row.filter((letter) => !placed.includes(letter))]);
}

export function layOut() {
  const { lang, dataset } = document.documentElement;
  const letters = rowsFor(dataset.keyboard ?? "");
  const hints = standIns();
  const rows = letters.map((row) => el("div", {}, ...row.map((letter) => el("button", { class: "key", "data-key": letter, "aria-keyshortcuts": hints.get(letter) }))));
  rows.at(-1)?.prepend(el("button", { class: "key wide", "data-key": "Enter", lang }, pgettext("the key that sends a guess, in at most 5 letters", "Enter")));
  rows.at(-1)?.append(el("button", { class: "key wide", "data-key": "Backspace", "aria-label": _("Backspace"), lang }, icon("backspace")));
  keyboard.lang = LANGUAGE.tag;
  keyboard.style.setProperty("--widest", String(Math.max(10, ...letters.map((row) => row.length))));
  keyboard.replaceChildren(...rows);
  byId("stand-ins").hidden = !hints.size;
  markKeys(markedRows);
}

/**
 * The key that was touched. The margin at either end of a short row belongs to the key beside it.
 * @param {MouseEvent} event
 */
function keyAt({ target, clientX }) {
  const touched = /** @type {HTMLElement} */ (target);
  if (touched.parentElement !== keyboard) return /** @type {HTMLElement | null} */ (touched.closest(".key"));
  const { left, width } = touched.getBoundingClientRect();
  return all(".key", touched).at(clientX < left + width / 2 ? 0 : -1);
}

/**
 * A key types as it goes down, since a browser makes no click of overlapping or sliding taps.
 * A click that no pointer began, from a screen reader or the Tab key, types too.
 * @param {(key: string) => void} press
 * @param {() => void} focusBoard
 */
function listenForTaps(press, focusBoard) {
  let typedByPointer = false;
  keyboard.addEventListener("pointerdown", (event) => {
    const key = event.button === 0 && keyAt(event);
    if (!key) return;
    typedByPointer = true;
    focusBoard();
    dip(key);
    press(key.dataset.key ?? "");
  });
  keyboard.addEventListener("click", (event) => {
    const key = !typedByPointer && keyAt(event);
    if (key) press(key.dataset.key ?? "");
  });
  keyboard.addEventListener("mousedown", (event) => event.preventDefault());
  // Without this, the click after a winning Enter would land on the button that replaces the keyboard.
  keyboard.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  for (const ending of ["click", "touchend", "pointercancel", "keydown"]) {
    document.addEventListener(ending, () => (typedByPointer = false));
  }
}

/** @param {(key: string) => void} press */
export function listenForKeys(press) {
  // Typing takes the focus back to the board, so that the Enter which follows submits the word.
  const focusBoard = () => byId("board").focus({ preventScroll: true });
  const isWanted = () => Boolean(keyboard.offsetParent) && !document.querySelector("dialog[open]");
  listenForTyping(isWanted, (key) => {
    focusBoard();
    press(key);
  });
  listenForTaps(press, focusBoard);
  document.addEventListener("wizordle:settings", layOut);
}
