// A match's standings and podium, for a phone and for the big screen.
import { all, el, icon } from "../dom.js";
import { withLanguage } from "../queues.js";
import { shrinkText } from "./fit.js";
import { fate, howItWasWon, isKnockout } from "./knockout.js";

export const HOW_TO_WIN = {
  points: "The highest total wins.",
  teams: "Your team scores the average of its players.",
  knockout: "Speed decides: the first half to solve each word stay in, and the last one in wins.",
};

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
/** @type {Record<string, string>} */
const SUFFIXES = { one: "st", two: "nd", few: "rd", other: "th" };

/** @param {number} place */
export const ordinal = (place) => place + SUFFIXES[ORDINALS.select(place)];

/**
 * @param {number} count
 * @param {string} noun
 */
export const countOf = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {Match} match */
export const roundTitle = ({ format, round, rounds }) => (format === "knockout" ? `Round ${round}` : `Round ${round} of ${rounds}`);

/** @param {Party} room */
export function describeParty({ match, options, party }) {
  const played = match.format === "knockout" ? "Knockout" : `${match.teams ? `${match.teams.length} teams, ` : ""}${countOf(match.rounds, "round")}`;
  const parts = [played, party.pack ? "the host's words" : `${options.length} letters`, options.minutes ? `${options.minutes} min` : "no timer"];
  return withLanguage(parts.join(" · "), options);
}

/**
 * The teams, in the shape of players.
 * @param {Match} match
 * @returns {Standing[]}
 */
export const teamStandings = ({ teams = [] }) => teams.map((team) => ({ ...team, id: -team.team, nickname: `Team ${team.team}`, out: false }));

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
  return match.format === "points" && second?.place === 2 && first.points === second.points ? "Level on points, so the quicker player wins." : "";
}

/** @param {Match} match */
export function verdict(match) {
  const winners = finalists(match).filter(({ place }) => place === 1);
  return winners.length > 1 ? "It's a tie!" : winners.length ? `${winners[0].nickname} wins!` : "Nobody won this one";
}

/**
 * @param {Standing} standing
 * @param {{own?: boolean, gain?: number, match?: Match}} [extra]
 */
export function rung(standing, { own, gain, match } = {}) {
  const { id, nickname, points, team, out, place } = standing;
  const knockout = match && isKnockout(match);
  return el(
    "li",
    { class: [own && "you", out && "out"].filter(Boolean).join(" "), "data-team": team, "data-player": id },
    el("span", { class: place === 1 && points ? "rank first" : "rank" }, place),
    el("bdi", {}, nickname),
    team !== null && id > 0 && el("span", { class: "team-tag" }, el("span", { class: "sr-only" }, "Team "), team),
    knockout && el("small", { class: "fate" }, fate(standing, match)),
    !knockout && Boolean(gain) && el("small", { class: "gain" }, `+${gain}`),
    el("b", {}, points, el("span", { class: "sr-only" }, " points")),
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
    el("span", { class: "step" }, el("b", {}, one.place), match && isKnockout(match) && (one.out || match.still_in === 1) ? fate(one, match) : countOf(one.points, "point"));
  const best = match?.over ? finalists(match).slice(0, 3) : [];
  list.hidden = !best.length;
  replaceIfChanged(list, best.map((one) => el("li", { "data-place": one.place }, one.place === 1 && icon("crown"), el("bdi", {}, one.nickname), step(one))));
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
