import { byId, el, setText } from "./dom.js";
import { pgettext } from "./i18n.js";

/** @type {Record<string, string>} */
export const MARK_NAMES = {
  // Translators: A screen reader says one of these three after each letter: “A in place, B absent”.
  2: pgettext("a tile's mark", "in place"),
  1: pgettext("a tile's mark", "elsewhere"),
  0: pgettext("a tile's mark", "absent"),
};

/**
 * The page's own words, with a board's letters quoted among them.
 * @param {...(Node | string)} parts
 */
export const phrase = (...parts) => el("span", {}, ...parts);

/**
 * A screen reader says a label in one voice. So a phrase that quotes another language stays text, which is
 * returned for the caller to place. Any other becomes the element's label.
 * @param {HTMLElement} element
 * @param {HTMLElement} spoken
 * @param {Language} language
 * @returns {HTMLElement[]}
 */
export function label(element, spoken, language) {
  const { lang } = document.documentElement;
  if (language.tag === lang.split("-")[0]) {
    element.setAttribute("aria-label", spoken.textContent ?? "");
    return [];
  }
  element.removeAttribute("aria-label");
  return [el("span", { class: "sr-only", lang }, spoken)];
}

/**
 * A row is heard as one line, and not tile by tile.
 * @param {HTMLElement} row It must have a parent.
 * @param {HTMLElement} spoken
 * @param {Language} language
 */
export function labelRow(row, spoken, language) {
  const [text] = label(row, spoken, language);
  const old = row.nextElementSibling;
  if (text?.isEqualNode(old)) return;
  if (old?.matches(".sr-only")) old.remove();
  if (text) row.after(text);
  row.setAttribute("aria-hidden", String(Boolean(text)));
}

/**
 * @param {Row} row
 * @param {Language} language
 */
export function describeRow({ word, marks }, { quote, upper }) {
  return phrase(quote(word), ...[...upper(word)].flatMap((letter, place) => [", ", quote(letter), ` ${MARK_NAMES[marks[place]]}`]));
}

/**
 * @param {Row} row
 * @param {Language} language
 */
function tilesOf({ word, marks }, { tag, upper }) {
  const tiles = [...upper(word)].map((letter, place) => el("span", { class: "tile", "data-mark": marks[place] }, letter));
  return el("span", { class: "row", role: "img", lang: tag, translate: "no" }, ...tiles);
}

/**
 * @param {Row} row
 * @param {Language} language
 */
export function tileRow(row, language) {
  const drawn = new DocumentFragment();
  labelRow(drawn.appendChild(tilesOf(row, language)), describeRow(row, language), language);
  return drawn;
}

/**
 * A finished board's answer: as a solved row, as it is spelled if the tiles don't show that, and explained.
 * @param {{answer: string, spelling?: string | null, definition?: string | null}} ending
 * @param {Language} language
 * @param {string | null} [clue] Takes the definition's place. Its owner may have written it in any language.
 */
export function drawAnswer({ answer, spelling, definition }, language, clue) {
  const row = tilesOf({ word: answer, marks: "2".repeat(answer.length) }, language);
  row.setAttribute("aria-label", spelling ?? answer);
  if (!row.isEqualNode(byId("answer-word").firstChild)) byId("answer-word").replaceChildren(row);
  byId("answer-word").dataset.length = String(row.children.length);
  setText(byId("spelling"), spelling === answer ? "" : (spelling ?? ""));
  byId("spelling").lang = language.tag;
  setText(byId("definition"), clue ?? definition ?? "");
  byId("definition").lang = clue ? "" : language.tag;
}
