// A language's letters, from the server's facts. It folds as `game/languages/language.py` does.
import { el, pageData } from "./dom.js";
import { _ } from "./i18n.js";

/** @type {Record<string, LanguageFacts>} */
const FACTS = pageData("language-facts");

/**
 * @param {string} code Any that the server knows, whether or not the site offers it.
 * @param {string[] | null} [keyboard] For `other`, whose keyboard comes with each board.
 * @returns {Language}
 */
export function languageOf(code, keyboard) {
  const { name, label, alphabet, keyboard: own, folds = {}, drops_accents, capitals = {} } = FACTS[code];
  const tag = alphabet ? code : "";

  /** @param {string} tiles */
  const spells = (tiles) => /^\p{L}+$/u.test(tiles) && (!alphabet || [...tiles].every((tile) => alphabet.includes(tile)));

  /** @param {string} text */
  const lower = (text) => Object.entries(capitals).reduce((sofar, [letter, capital]) => sofar.replaceAll(capital, letter), text.normalize()).toLowerCase().normalize();

  /** @type {(letter: string) => string} */
  const foldLetter = (letter) => {
    if (spells(letter)) return letter;
    if (letter in folds) return folds[letter];
    if (drops_accents && /\p{Mn}/u.test(letter)) return "";
    if (!/\p{LC}/u.test(letter)) return letter;
    let parts = lower(letter.normalize("NFKC"));
    if (parts === letter && drops_accents) parts = letter.normalize("NFD");
    const tiles = parts === letter ? "" : [...parts].map(foldLetter).join("");
    return spells(tiles) ? tiles : letter;
  };

  /** @param {string} tiles */
  const upper = (tiles) => [...tiles].map((tile) => capitals[tile] ?? ([...tile.toUpperCase()].length > 1 ? tile : tile.toUpperCase())).join("");

  /**
   * A reader can't tell these scripts' C, K or O apart, so the refusal says whose it is.
   * @param {string} letter
   */
  const lacks = (letter) => {
    const has = (/** @type {string} */ script, text = "") => RegExp(`\\p{Script=${script}}`, "u").test(text);
    const isForeign = (/** @type {string} */ script) => alphabet && has(script, letter) && !has(script, alphabet);
    const values = { letter: upper(letter), language: label };
    if (isForeign("Latin")) return _("The Latin “{letter}” isn't a letter in {language}.", values);
    if (isForeign("Cyrillic")) return _("The Cyrillic “{letter}” isn't a letter in {language}.", values);
    if (isForeign("Greek")) return _("The Greek “{letter}” isn't a letter in {language}.", values);
    return _("“{letter}” isn't a letter in {language}.", values);
  };

  return {
    code,
    tag,
    name,
    label,
    needsNaming: !FACTS[code].unnamed,
    offered: Boolean(FACTS[code].offered),
    letters: alphabet ?? keyboard?.join("") ?? "",
    keyboard: keyboard ?? own ?? [],
    spells,
    fold: (text) => [...lower(text.trim())].map(foldLetter).join(""),
    upper,
    lacks,
    quote: (text) => el("span", { lang: tag, translate: "no" }, text),
  };
}
