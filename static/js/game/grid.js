// Draws the six rows that the page's template holds.
import { all, byId, setText } from "../dom.js";
import { describeRow } from "../tiles.js";
import { flip, hop, pop, shake } from "./motion.js";

const lines = all(".row", byId("board")).map((row) => ({ row, tiles: all(".tile", row) }));

export const ROWS = lines.length;
export const LENGTH = lines[0].tiles.length;

/**
 * @param {Row[]} rows The marked rows.
 * @param {string[]} typed The rows after them: any that await their marks, then the one being typed.
 */
export function drawGrid(rows, typed) {
  lines.forEach(({ row, tiles }, index) => {
    const marked = rows.at(index);
    const typedIndex = index - rows.length;
    const word = marked?.word ?? typed[typedIndex] ?? "";
    const current = !marked && typedIndex === typed.length - 1;
    row.classList.toggle("current", current);
    row.classList.toggle("sent", !marked && typedIndex < typed.length - 1);
    const spoken = marked ? describeRow(marked) : [...word.toUpperCase()].join(" ") || "empty";
    row.setAttribute("aria-label", `Row ${index + 1}: ${spoken}`);
    tiles.forEach((tile, place) => {
      const letter = word[place] ?? "";
      if (letter && !marked && !tile.textContent) pop(tile);
      setText(tile, letter);
      tile.dataset.mark = marked?.marks[place] ?? "";
      tile.classList.toggle("next", current && place === word.length);
    });
  });
}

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
