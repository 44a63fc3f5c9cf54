// Editing the row being typed. Besides the keyboard's keys, a digit chooses the tile at that place.

export const BLANK = "_";
export const ACCENT = /^[\u0300-\u036f]$/;

/**
 * `cursor` is the tile that the player has chosen, if any.
 * @typedef {{word: string, cursor?: number}} Typing
 */

/**
 * Where the next letter goes: the chosen tile, else the end of the row, else its first blank. -1 if nowhere.
 * @param {Typing} typing
 * @param {number} length
 */
export function nextPlace({ word, cursor }, length) {
  const tiles = [...word];
  return cursor ?? (tiles.length < length ? tiles.length : tiles.indexOf(BLANK));
}

/**
 * @param {Typing} typing
 * @param {number} length
 */
export const isWhole = ({ word }, length) => [...word].length === length && !word.includes(BLANK);

/**
 * @param {Typing} typing
 * @param {string} key
 * @param {number} length
 * @param {Language} language
 * @returns {Typing}
 */
export function edited(typing, key, length, language) {
  const { word, cursor } = typing;
  const tiles = [...word];
  const place = nextPlace(typing, length);
  const holdsLetter = (tiles[place] ?? BLANK) !== BLANK;
  const choose = (/** @type {number} */ at) => Math.max(0, Math.min(at, length - 1));
  const put = (/** @type {number} */ at, /** @type {string} */ letter) => Object.assign([...tiles, ...BLANK.repeat(Math.max(0, at - tiles.length))], { [at]: letter }).join("");

  if (/\d/.test(key)) return { word, cursor: Number(key) };
  if (key.startsWith("Arrow")) return { word, cursor: choose((place < 0 ? length : place) + (key === "ArrowLeft" ? -1 : 1)) };
  if (key === "Backspace") {
    if (cursor === undefined) return { word: tiles.slice(0, -1).join(""), cursor };
    const at = holdsLetter ? cursor : choose(cursor - 1);
    const shorter = put(at, BLANK).replace(/_+$/, "");
    return { word: shorter, cursor: at === [...shorter].length ? undefined : at };
  }
  if (ACCENT.test(key)) {
    // It joins the letter before it, if the two make a tile.
    const at = (cursor ?? tiles.length) - 1;
    const joined = language.fold((tiles[at] ?? BLANK) + key);
    return language.spells(joined) ? { word: put(at, joined), cursor } : typing;
  }
  if (place < 0) return typing;
  // Typing over letters runs on through them, and filling a gap goes back to the usual order.
  return { word: put(place, key), cursor: holdsLetter && place + 1 < tiles.length ? place + 1 : undefined };
}
