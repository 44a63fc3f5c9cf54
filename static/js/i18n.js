// Words in the reader's locale, from Django's catalogue. An English page has none.
// Each text is one whole literal, and what varies is a named value: _("{name} has left.", { name }).

/** @typedef {Record<string, string | number>} Values */

/** For `Intl` and `toLocaleString`. */
export const LOCALE = document.documentElement.lang;

const catalogue = window.django;
const NAMED = /\{(\w+)\}/g;

/**
 * Four digits are grouped too, as the server does. Text is left as it is.
 * @param {string | number} value
 */
export const numeral = (value) => value.toLocaleString(LOCALE, { useGrouping: true });

/**
 * @param {string} text
 * @param {Values} [values] A number is written as the locale does.
 */
const fill = (text, values = {}) => text.replace(NAMED, (whole, name) => numeral(values[name] ?? whole));

/** @type {(text: string, values?: Values) => string} */
export const _ = (text, values) => fill(catalogue?.gettext(text) ?? text, values);

/**
 * For a short text that has several senses.
 * @type {(context: string, text: string, values?: Values) => string}
 */
export const pgettext = (context, text, values) => fill(catalogue?.pgettext(context, text) ?? text, values);

/**
 * `count` is a value too.
 * @type {(one: string, many: string, count: number, values?: Values) => string}
 */
export const ngettext = (one, many, count, values) =>
  fill(catalogue?.ngettext(one, many, count) ?? (count === 1 ? one : many), { count, ...values });

/** @type {(context: string, one: string, many: string, count: number) => string} */
export const npgettext = (context, one, many, count) =>
  fill(catalogue?.npgettext(context, one, many, count) ?? (count === 1 ? one : many), { count });

/**
 * The children for a sentence that has elements in it. A player's own text belongs in `parts`, since it may hold braces.
 * @param {string} sentence Translated, with these names still in it.
 * @param {Record<string, Node | string>} parts
 */
export const withParts = (sentence, parts) => sentence.split(NAMED).map((piece, at) => (at % 2 ? (parts[piece] ?? `{${piece}}`) : piece));

/**
 * “A, B and C”.
 * @param {string[]} items
 */
export const listed = (items) => new Intl.ListFormat(LOCALE === "en" ? "en-GB" : LOCALE).format(items);

/**
 * 1st, 2nd, 11th.
 * @param {number} number
 */
export function ordinal(number) {
  // Translators: A place or rank. Give the form that stands alone, as in a table: 1.º, 1er, 1., 1-й.
  if (number === 1) return _("1st");
  const digit = Math.floor((number % 100) / 10) === 1 ? 0 : number % 10;
  // Translators: A place or rank: 21st, 31st, but not the first.
  if (digit === 1) return _("{number}st", { number });
  // Translators: A place or rank: 2nd, 22nd.
  if (digit === 2) return _("{number}nd", { number });
  // Translators: A place or rank: 3rd, 23rd.
  if (digit === 3) return _("{number}rd", { number });
  // Translators: A place or rank: 4th, 11th.
  return _("{number}th", { number });
}
