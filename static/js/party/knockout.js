// What a knockout tells its players and the big screen: the places, and why each one stands where they do.
import { _, ngettext, pgettext } from "../i18n.js";

/** @type {Record<string, string>} */
const WHY_OUT = {
  slower: _("You solved it, but quicker players had taken every place."),
  unsolved: _("Only those who solve the word stay in."),
  away: _("You were away for the whole round."),
  left: _("Leaving the party put you out."),
};

export const WHY_LATE = _("You joined after this knockout began, so you can't win it. Play for fun until the next one.");

/** @param {Match} match */
export const isKnockout = (match) => match.format === "knockout";

/**
 * Of the round in play.
 * @param {Match} match
 */
export function placesLeft({ places, places_left }) {
  if (places === 1) return places_left ? _("The first to solve it wins") : _("The last place is taken");
  return places_left ? ngettext("{free} of {count} place left", "{free} of {count} places left", places ?? 0, { free: places_left }) : _("Every place is taken");
}

/**
 * Of the round in play.
 * @param {Match} match
 */
export function stakes({ places = 0 }) {
  if (places === 1) return _("This is the final.");
  return ngettext("Speed decides: the first {count} to solve the word stays in.", "Speed decides: the first {count} to solve the word stay in.", places);
}

/** @param {Match} match */
export function nextStakes({ still_in = 0, places = 0 }) {
  if (places === 1) return _("Next is the final: the first to solve the word wins.");
  // Translators: so many players haven't been knocked out.
  const remaining = ngettext("{count} is still in.", "{count} are still in.", still_in);
  const next = ngettext("The first {count} to solve the next word stays in.", "The first {count} to solve the next word stay in.", places);
  return `${remaining} ${next}`;
}

/**
 * In a few words, for the standings.
 * @param {Standing} standing
 * @param {Match} match
 */
export function fate({ out, out_in, out_because }, { over, still_in }) {
  if (!out) return over && still_in === 1 ? pgettext("a player in a knockout", "Last one in") : pgettext("a player in a knockout", "Still in");
  return out_because === "late" ? pgettext("a player in a knockout", "Joined late") : pgettext("a player in a knockout", "Out in round {round}", { round: out_in ?? 0 });
}

/**
 * To a player who is out.
 * @param {Standing} standing
 * @param {Match} match
 */
export function whyOut({ out_in, out_because }, { round }) {
  if (out_because === "late") return WHY_LATE;
  return ((out_in === round || out_because === "left") && WHY_OUT[out_because ?? ""]) || _("You went out in round {round}.", { round: out_in ?? 0 });
}

/**
 * Why the winner won, though another may have more points.
 * @param {Match} match
 */
export function howItWasWon({ still_in }) {
  if (still_in === 1) return _("The last one in wins, whatever the points.");
  if (!still_in) return _("Points decided among the last who were in.");
  return ngettext("Points decided among the {count} who was still in.", "Points decided among the {count} who were still in.", still_in);
}
