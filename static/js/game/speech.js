import { byId, el } from "../dom.js";

const LINGER_MS = 15000;

/**
 * One short line for screen readers.
 * @param {string} line
 */
export function announce(line) {
  const spoken = byId("announcer").appendChild(el("p", {}, line));
  setTimeout(() => spoken.remove(), LINGER_MS);
}

/**
 * What the marks so far add up to, in words.
 * @param {Row[]} rows
 */
export function knownSoFar(rows) {
  if (!rows.length) return "Nothing is known yet. Type a word and press Enter.";
  const pattern = [...rows[0].word].map(() => "blank");
  /** @type {Map<string, number>} */
  const copies = new Map();
  for (const { word, marks } of rows) {
    const letters = [...word.toUpperCase()];
    letters.forEach((letter, place) => {
      if (marks[place] === "2") pattern[place] = letter;
      const found = letters.filter((other, at) => other === letter && marks[at] !== "0").length;
      copies.set(letter, Math.max(found, copies.get(letter) ?? 0));
    });
  }
  const letters = [...copies.keys()].sort();
  const unplaced = letters
    .filter((letter) => (copies.get(letter) ?? 0) > pattern.filter((placed) => placed === letter).length)
    .map((letter) => {
      const isHere = (/** @type {number} */ place) => rows.some(({ word, marks }) => word[place] === letter.toLowerCase() && marks[place] !== "2");
      const tried = pattern.flatMap((_, place) => (isHere(place) ? place + 1 : []));
      return `${letter} (not in place ${tried.join(" or ")})`;
    });
  const absent = letters.filter((letter) => !copies.get(letter));
  return [
    `So far: ${pattern.join(", ")}.`,
    unplaced.length ? ` Elsewhere: ${unplaced.join(", ")}.` : "",
    absent.length ? ` Absent: ${absent.join(", ")}.` : "",
  ].join("");
}
