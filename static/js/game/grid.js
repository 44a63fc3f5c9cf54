// Draws the six rows that the page's template holds.
import { all, byId, el, setText } from "../dom.js";
import { _, pgettext, withParts } from "../i18n.js";
import { describeRow, labelRow, phrase } from "../tiles.js";
import { BLANK, nextPlace } from "./editing.js";
import { flip, hop, pop, shake } from "./motion.js";

const lines = all(".row", byId("board")).map((row) => ({ row, tiles: all(".tile", row) }));

export const ROWS = lines.length;
export let LENGTH = lines[0].tiles.length;
/** @type {Language} */
export let LANGUAGE;

/** @param {Language} language */
export function setGridLanguage(language) {
  LANGUAGE = language;
  byId("board").lang = language.tag;
}

/** @param {number} length A party's pack may have words of several lengths. */
export function resizeGrid(length) {
  if (length === LENGTH) return;
  LENGTH = length;
  byId("board").dataset.length = String(length);
  for (const line of lines) {
    line.tiles = Array.from({ length }, () => el("span", { class: "tile" }));
    line.row.replaceChildren(...line.tiles);
  }
}

/**
 * @param {number} row
 * @param {Row | undefined} marked
 * @param {string[]} letters
 */
function spokenRow(row, marked, letters) {
  if (!letters.length) return phrase(_("Row {row}: empty", { row }));
  const typed = letters.flatMap((letter) => [" ", letter === BLANK ? pgettext("a tile with no letter", "blank") : LANGUAGE.quote(letter)]);
  return phrase(...withParts(_("Row {row}: {letters}", { row }), { letters: marked ? describeRow(marked, LANGUAGE) : phrase(...typed.slice(1)) }));
}

/**
 * @param {Row[]} rows The marked rows.
 * @param {import("./editing.js").Typing[]} typed The rows after them: any that await their marks, then the one being typed.
 */
export function drawGrid(rows, typed) {
  lines.forEach(({ row, tiles }, index) => {
    const marked = rows.at(index);
    const typedIndex = index - rows.length;
    const letters = [...LANGUAGE.upper(marked?.word ?? typed[typedIndex]?.word ?? "")];
    const current = !marked && typedIndex === typed.length - 1;
    row.classList.toggle("current", current);
    row.classList.toggle("sent", !marked && typedIndex < typed.length - 1);
    labelRow(row, spokenRow(index + 1, marked, letters), LANGUAGE);
    tiles.forEach((tile, place) => {
      const letter = letters[place] ?? "";
      if (letter && !marked && !tile.textContent) pop(tile);
      setText(tile, letter);
      tile.dataset.mark = marked?.marks[place] ?? "";
      tile.classList.toggle("blank", letter === BLANK);
      tile.classList.toggle("next", current && place === nextPlace(typed[typedIndex], LENGTH));
      tile.classList.toggle("chosen", current && place === typed[typedIndex].cursor);
    });
  });
  byId("toasts").classList.toggle("high", rows.length + typed.length > ROWS - 2);
}

/** @param {(place: number) => void} choose Told of a tap on a tile of the row being typed. */
export function listenForTiles(choose) {
  for (const line of lines) {
    line.row.addEventListener("click", ({ target }) => {
      const place = line.tiles.findIndex((tile) => tile === target);
      if (place >= 0 && line.row.matches(".current")) choose(place);
    });
  }
}

/** While the board is in view, toasts keep to it, clear of the bar, the rivals and the keyboard. */
function placeToasts() {
  const box = byId("board").getBoundingClientRect();
  const toasts = byId("toasts");
  toasts.classList.toggle("on-board", box.height > 0);
  for (const side of /** @type {const} */ (["top", "left", "width", "height"])) toasts.style.setProperty(`--${side}`, `${box[side]}px`);
}

new ResizeObserver(placeToasts).observe(byId("board"));
addEventListener("resize", placeToasts);

/**
 * @param {number} index
 * @param {boolean} solved
 */
export function revealRow(index, solved) {
  lines[index].tiles.forEach(flip);
  if (solved) lines[index].tiles.forEach(hop);
}

/** @param {number} index */
export function shakeRow(index) {
  shake(lines[index].row);
}
