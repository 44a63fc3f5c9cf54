import { byId, el } from "../dom.js";
import { phrase } from "../tiles.js";

const LINGER_MS = 15000;

/**
 * One short line for screen readers.
 * @param {string | Node} line
 */
export function announce(line) {
  const spoken = byId("announcer").appendChild(el("p", {}, line));
  setTimeout(() => spoken.remove(), LINGER_MS);
}

/**
 * What the marks so far add up to, in words.
 * @param {Row[]} rows
 * @param {Language} language
 */
export function knownSoFar(rows, { letters: alphabet, quote, upper }) {
  if (!rows.length) return "Nothing is known yet. Type a word and press Enter.";
  const pattern = [...rows[0].word].map(() => "");
  /** @type {Map<string, number>} */
  const copies = new Map();
  for (const { word, marks } of rows) {
    const letters = [...word];
    letters.forEach((letter, place) => {
      if (marks[place] === "2") pattern[place] = letter;
      const found = letters.filter((other, at) => other === letter && marks[at] !== "0").length;
      copies.set(letter, Math.max(found, copies.get(letter) ?? 0));
    });
  }
  const said = (/** @type {string} */ letter) => (letter ? quote(upper(letter)) : "blank");
  const letters = [...copies.keys()].sort((a, b) => alphabet.indexOf(a) - alphabet.indexOf(b));
  const unplaced = letters
    .filter((letter) => (copies.get(letter) ?? 0) > pattern.filter((placed) => placed === letter).length)
    .map((letter) => {
      const isHere = (/** @type {number} */ place) => rows.some(({ word, marks }) => [...word][place] === letter && marks[place] !== "2");
      const tried = pattern.flatMap((_, place) => (isHere(place) ? place + 1 : []));
      return phrase(said(letter), ` (not in place ${tried.join(" or ")})`);
    });
  const absent = letters.filter((letter) => !copies.get(letter));
  /** @type {(title: string, items: (Node | string)[]) => (Node | string)[]} */
  const list = (title, items) => (items.length ? [...items.flatMap((item, at) => [at ? ", " : title, item]), "."] : []);
  return phrase(...list("So far: ", pattern.map(said)), ...list(" Elsewhere: ", unplaced), ...list(" Absent: ", absent.map(said)));
}
