// Those who solved the word, and then gave up their place by leaving.
import { _, ordinal } from "../i18n.js";

/** @param {RoundResult[]} results */
export const forfeitsIn = (results) => results.filter((one) => one.forfeited_place).sort((a, b) => Number(a.forfeited_place) - Number(b.forfeited_place));

/**
 * @param {RoundResult} result
 * @param {boolean} [own]
 */
export function describeForfeit({ nickname: name, forfeited_place }, own) {
  const place = ordinal(Number(forfeited_place));
  // Translators: {place} is an ordinal, such as 2nd. Avoid a form that needs the player's gender.
  if (own) return _("You solved it {place}, but left.", { place });
  // Translators: {place} is an ordinal, such as 2nd. Avoid a form that needs the player's gender.
  return _("{name} solved it {place}, but left.", { name, place });
}
