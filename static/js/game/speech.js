import { byId, el } from "../dom.js";
import { LOCALE, _, pgettext, withParts } from "../i18n.js";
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
  if (!rows.length) return _("Nothing is known yet. Type a word and press Enter.");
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
  const said = (/** @type {string} */ letter) => (letter ? quote(upper(letter)) : pgettext("a tile with no letter", "blank"));
  const letters = [...copies.keys()].sort((a, b) => alphabet.indexOf(a) - alphabet.indexOf(b));
  const unplaced = letters
    .filter((letter) => (copies.get(letter) ?? 0) > pattern.filter((placed) => placed === letter).length)
    .map((letter) => {
      const isHere = (/** @type {number} */ place) => rows.some(({ word, marks }) => [...word][place] === letter && marks[place] !== "2");
      const tried = pattern.flatMap((_held, place) => (isHere(place) ? String(place + 1) : []));
      const places = new Intl.ListFormat(LOCALE, { type: "disjunction" }).format(tried);
      // Translators: `places` are positions in the word, such as “2 or 4”.
      return phrase(...withParts(_("{letter} (not in place {places})", { places }), { letter: said(letter) }));
    });
  const absent = letters.filter((letter) => !copies.get(letter));
  /** @type {(sentence: string, items: (Node | string)[]) => (Node | string)[]} */
  const list = (sentence, items) => (items.length ? [" ", ...withParts(sentence, { letters: phrase(...items.flatMap((item) => [", ", item]).slice(1)) })] : []);
  const sentences = [
    // Translators: The word as far as it is known, tile by tile.
    ...list(_("So far: {letters}."), pattern.map(said)),
    // Translators: Letters that are in the word, but not where they were tried.
    ...list(_("Elsewhere: {letters}."), unplaced),
    // Translators: Letters that aren't in the word.
    ...list(_("Absent: {letters}."), absent.map(said)),
  ];
  return phrase(...sentences.slice(1));
}
