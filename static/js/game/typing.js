// The real keyboard. A key is a folded letter, a lone accent, a blank or one of `COMMANDS`.
import { ACCENT, BLANK } from "./editing.js";
import { LANGUAGE } from "./grid.js";

const COMMANDS = ["Enter", "Backspace", "ArrowLeft", "ArrowRight", "?"];
const IME_KEY_CODE = 229;
const NAMED_KEY = /^[A-Z]\w+$/;
const LATIN = /\p{Script=Latin}/u;
const ENGLISH_ROWS = ["1234567890-=", "qwertyuiop[]", "asdfghjkl;'", "zxcvbnm,./"];
/** @type {Record<string, string | undefined>} */
const SIGNS = { Minus: "-", Equal: "=", BracketLeft: "[", BracketRight: "]", Semicolon: ";", Quote: "'", Comma: ",", Period: ".", Slash: "/" };
// The Greek and Hebrew layouts have punctuation on these letter keys.
/** @type {Record<string, string | undefined>} */
const PUNCTUATION = { KeyQ: ";:/", KeyW: "'" };

let afterDeadKey = false;

const boardIsLatin = () => LATIN.test(LANGUAGE.letters);

/** By letter, the key of an English keyboard that types it: the one in its place on the language's own. */
export function standIns() {
  const places = LANGUAGE.keyboard.slice(-ENGLISH_ROWS.length).flatMap((row, at, rows) => {
    const english = ENGLISH_ROWS[ENGLISH_ROWS.length - rows.length + at];
    return [...row].map((letter, place) => /** @type {const} */ ([letter, english[place]]));
  });
  return new Map(places.filter(([letter, key]) => key && letter > "z" && !(boardIsLatin() && LATIN.test(key))));
}

/**
 * What a key's position types, if it has a sign or a letter of another script than the board's.
 * @param {string} key
 * @param {string} code
 */
function byPosition(key, code) {
  const isLetter = /[\p{L}\p{M}]/u.test(key);
  if (isLetter && LATIN.test(key) === boardIsLatin()) return;
  const place = SIGNS[code] ?? code.match(/^(?:Key|Digit)(.)$/)?.[1].toLowerCase();
  for (const [letter, standIn] of standIns()) if (standIn === place) return letter;
  if (boardIsLatin() && code.startsWith("Key") && (isLetter || PUNCTUATION[code]?.includes(key))) return place;
}

/**
 * Letters that the board lacks are kept, so that the player can be told.
 * @param {string} text
 */
const lettersOf = (text) => LANGUAGE.fold(text).match(/\p{L}/gu) ?? [];

/**
 * The game's keys for this event: none if it is the browser's, and two for ß in German.
 * @param {KeyboardEvent} event
 * @returns {string[]}
 */
function keysOf(event) {
  const { key, code, ctrlKey, altKey } = event;
  const altGr = event.getModifierState("AltGraph");
  if (event.metaKey || (ctrlKey && !altKey && !altGr)) return [];
  if (key === "Dead") afterDeadKey = true;
  if (event.isComposing || event.keyCode === IME_KEY_CODE || (NAMED_KEY.test(key) && !COMMANDS.includes(key))) return [];
  const accented = afterDeadKey;
  afterDeadKey = false;
  // AltGr may arrive as Ctrl+Alt, and a Mac's Option as Alt. No shortcut has the letters that they give.
  if (ctrlKey || altKey) return key > "~" && (altGr || LATIN.test(key)) ? lettersOf(key) : [];
  // Enter and Space belong to a control that the player has moved the focus to.
  if ((key === "Enter" || key === " ") && (event.repeat || document.activeElement?.matches("a, button, summary"))) return [];
  if (COMMANDS.includes(key) || ACCENT.test(key)) return [key];
  if (key === " " || key === BLANK) return accented ? [] : [BLANK];
  // Outside a text field, some systems drop a dead key's accent, and don't say which it was.
  const guessed = accented && [...LANGUAGE.letters].filter((letter) => letter > "z" && letter.normalize("NFD")[0] === key.toLowerCase()).pop();
  if (guessed) return [guessed];
  const letters = lettersOf(key);
  const placed = !letters.some((letter) => LANGUAGE.letters.includes(letter)) && byPosition(key, code);
  return placed ? [placed] : letters;
}

/**
 * @param {() => boolean} isWanted Whether the board is what the player is typing at.
 * @param {(key: string) => void} press
 */
export function listenForTyping(isWanted, press) {
  document.addEventListener("keydown", (event) => {
    const keys = isWanted() ? keysOf(event) : [];
    if (keys.length) event.preventDefault();
    keys.forEach(press);
  });
  document.addEventListener("compositionend", ({ data }) => {
    afterDeadKey = false;
    if (isWanted()) lettersOf(data).forEach(press);
  });
}
