// A match's standings and podium, for a phone and for the big screen.
import { all, el, icon } from "../dom.js";
import { _, ngettext, numeral, pgettext, withParts } from "../i18n.js";
import { withLanguage } from "../queues.js";
import { points as inPoints, pointsPattern } from "../room/seats.js";
import { shrinkText } from "./fit.js";
import { fate, howItWasWon, isKnockout } from "./knockout.js";

export const HOW_TO_WIN = {
  points: _("The highest total wins."),
  teams: _("Your team scores the average of its players."),
  knockout: _("Speed decides: the first half to solve each word stay in, and the last one in wins."),
};

/** @param {number} team */
export const teamName = (team) => _("Team {team}", { team });

/**
 * Shows only the number, and leaves the words around it to a screen reader.
 * @param {string} pattern Translated, with `name` still in it.
 * @param {string} name
 * @param {number} number
 */
function bareNumber(pattern, name, number) {
  const parts = withParts(pattern, { [name]: new Text(numeral(number)) }).filter(Boolean);
  return parts.map((part) => (typeof part === "string" ? el("span", { class: "sr-only" }, part) : part));
}

/** @param {Match} match */
export const roundTitle = ({ format, round, rounds }) => (format === "knockout" ? _("Round {round}", { round }) : _("Round {round} of {rounds}", { round, rounds }));

/** @param {Party} room */
export function describeParty({ match, options, party }) {
  const lasts = [match.teams && ngettext("{count} team", "{count} teams", match.teams.length), ngettext("{count} round", "{count} rounds", match.rounds)];
  const parts = [
    isKnockout(match) ? pgettext("a party's format", "Knockout") : lasts.filter(Boolean).join(", "),
    party.pack ? _("the host's words") : ngettext("{count} letter", "{count} letters", options.length),
    options.minutes ? _("{minutes} min", { minutes: options.minutes }) : _("no timer"),
  ];
  return withLanguage(parts.join(" · "), options);
}

/**
 * The teams, in the shape of players.
 * @param {Match} match
 * @returns {Standing[]}
 */
export const teamStandings = ({ teams = [] }) => teams.map((team) => ({ ...team, id: -team.team, nickname: teamName(team.team), out: false }));

/**
 * Those for the podium, best first. It is empty if nobody did anything to win by.
 * @param {Match} match
 */
export function finalists(match) {
  const ranked = match.teams ? teamStandings(match) : match.standings.filter(({ place }) => place <= (match.contenders ?? 0));
  if (match.format !== "knockout") return ranked.filter(({ points }) => points);
  return ranked[0]?.points || match.still_in === 1 ? ranked : [];
}

/**
 * Why the winner won, where the points don't show it.
 * @param {Match} match
 */
export function tieBreak(match) {
  const [first, second] = finalists(match);
  if (isKnockout(match)) return first ? howItWasWon(match) : "";
  return match.format === "points" && second?.place === 2 && first.points === second.points ? _("Level on points, so the quicker player wins.") : "";
}

/** @param {Match} match */
export function verdict(match) {
  const winners = finalists(match).filter(({ place }) => place === 1);
  if (winners.length > 1) return _("It's a tie!");
  // Translators: {name} is a player's, or “Team 2”. Avoid a form that needs a gender.
  return winners.length ? _("{name} wins!", { name: winners[0].nickname }) : _("Nobody won this one");
}

/**
 * @param {Standing} standing
 * @param {{own?: boolean, gap?: boolean, gain?: number, match?: Match}} [extra]
 */
export function rung(standing, { own, gap, gain, match } = {}) {
  const { id, nickname, points, team, out, place } = standing;
  const knockout = match && isKnockout(match);
  return el(
    "li",
    { class: [own && "you", gap && "gap", out && "out"].filter(Boolean).join(" "), "data-team": team, "data-player": id },
    el("span", { class: place === 1 && points ? "rank first" : "rank" }, numeral(place)),
    el("bdi", { translate: "no" }, nickname),
    team !== null && id > 0 && el("span", { class: "team-tag" }, ...bareNumber(_("Team {team}"), "team", team)),
    knockout && el("small", { class: "fate" }, fate(standing, match)),
    !knockout && Boolean(gain) && el("small", { class: "gain" }, `+${gain}`),
    el("b", {}, ...bareNumber(pointsPattern(points), "points", points)),
  );
}

/** @param {Element} podium */
function fitNames(podium) {
  for (const name of all("bdi", podium)) shrinkText(name, () => name.scrollWidth > name.clientWidth);
}

// The podium may be drawn while it is hidden. Its names are fitted a frame later, as that changes its height.
const podiums = new ResizeObserver(([{ target }]) => requestAnimationFrame(() => fitNames(target)));

/**
 * @param {HTMLElement} list
 * @param {Match | undefined} match
 */
export function drawPodium(list, match) {
  const step = (/** @type {Standing} */ one) =>
    el("span", { class: "step" }, el("b", {}, one.place), match && isKnockout(match) && (one.out || match.still_in === 1) ? fate(one, match) : inPoints(one.points));
  const best = match?.over ? finalists(match).slice(0, 3) : [];
  list.hidden = !best.length;
  replaceIfChanged(list, best.map((one) => el("li", { "data-place": one.place }, one.place === 1 && icon("crown"), el("bdi", { translate: "no" }, one.nickname), step(one))));
  fitNames(list);
  podiums.observe(list);
}

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Leaves an unchanged list alone, so that its animation and its focus survive.
 * @param {Element} list
 * @param {HTMLElement[]} items
 */
export function replaceIfChanged(list, items) {
  const markup = items.map((item) => item.outerHTML).join("");
  if (drawn.get(list) === markup) return;
  drawn.set(list, markup);
  list.replaceChildren(...items);
}
