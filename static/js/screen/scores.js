// The answer, the standings and the podium on the big screen.
import { all, byId, el, setText } from "../dom.js";
import { _, ngettext, ordinal, pgettext } from "../i18n.js";
import { languageOf } from "../language.js";
import { isKnockout } from "../party/knockout.js";
import { drawPodium, replaceIfChanged, rung, teamStandings } from "../party/standings.js";
import { describeForfeit, forfeitsIn } from "../room/forfeits.js";
import { shownName } from "../room/seats.js";
import { drawAnswer } from "../tiles.js";
import { clockText } from "../time.js";
import { drawCrowd } from "./crowd.js";
import { drawStillIn } from "./players.js";

const RUNGS = 10;
const LEADERS = 5;
const SOLVERS = 3;

/** @type {number[]} Who stood where while the round was played, for the standings to move from. */
let earlierOrder = [];

/**
 * A custom room has no match, so its totals stand in.
 * @param {Room} room
 * @returns {Standing[]}
 */
function standingsOf({ match, players }) {
  if (match) return match.standings;
  const ranked = players.filter((seat) => seat.seated).sort((a, b) => b.total - a.total);
  return ranked.map((seat) => ({ id: seat.id, nickname: shownName(seat), points: seat.total, team: null, out: false, place: 1 + ranked.findIndex((one) => one.total === seat.total) }));
}

/** @param {Room} room */
export function drawLeaders(room) {
  const standings = standingsOf(room);
  const teams = room.match ? teamStandings(room.match) : [];
  // Points don't lead a knockout.
  const ranked = room.match && isKnockout(room.match) ? [] : standings;
  const leaders = (teams.length ? teams : ranked.slice(0, LEADERS)).filter(({ points }) => points || teams[0]?.points);
  earlierOrder = standings[0]?.points ? [...teams, ...standings].map(({ id }) => id) : [];
  replaceIfChanged(byId("leaders"), leaders.map((one) => rung(one)));
}

/**
 * @param {HTMLElement} list
 * @param {Standing[]} standings
 * @param {RoundResult[]} results
 * @param {Match} [match]
 */
function drawLadder(list, standings, results, match) {
  const earlier = earlierOrder.filter((id) => id > 0 === standings[0]?.id > 0);
  const rungs = standings.map((one) => rung(one, { match, gain: results.find(({ id }) => id === one.id)?.points }));
  list.hidden = !rungs.length;
  replaceIfChanged(list, rungs);
  all("li", list).forEach((item, at) => {
    const from = earlier.indexOf(standings[at].id);
    item.style.setProperty("--from", String((from < 0 ? standings.length : Math.min(from, standings.length)) - at));
  });
}

/**
 * Why places are missing from the list of solvers. A party's results leave out whoever was removed.
 * @param {RoundResult[]} results
 * @param {RoundResult[]} shown
 */
function missingPlaces(results, shown) {
  const forfeits = forfeitsIn(results);
  if (forfeits.length) return forfeits.map((one) => describeForfeit(one)).join(" ");
  const gone = (shown.at(-1)?.place ?? 0) - shown.length;
  return gone > 0 ? ngettext("An earlier solver is no longer in the party.", "{count} earlier solvers are no longer in the party.", gone) : "";
}

/**
 * @param {Room} room
 * @param {Scorecard} scorecard
 */
export function drawScores(room, { answer, spelling, definition, results: everyones }) {
  // In a knockout, the places are among those who were in.
  const results = everyones.map((one) => (one.knockout_place === undefined ? one : { ...one, place: one.knockout_place }));
  const over = Boolean(room.match?.over);
  const teams = room.match ? teamStandings(room.match) : [];
  const solvers = over ? [] : results.filter(({ place }) => place).slice(0, SOLVERS);
  drawPodium(byId("podium"), room.match);
  byId("scoring").classList.toggle("final", !byId("podium").hidden);
  // Translators: a heading, with the answer under it.
  setText(byId("answer-title"), over ? _("The last word was") : _("The word was"));
  drawAnswer({ answer, spelling, definition }, languageOf(room.options.language), over ? "" : room.clue);
  const lines = solvers.map(({ place, nickname, row, seconds }) =>
    el("li", {}, el("span", { class: "gold" }, ordinal(Number(place))), el("bdi", { translate: "no" }, nickname), el("small", {}, _("row {row}", { row: row ?? 0 }), seconds !== null && ` · ${clockText(seconds)}`)),
  );
  replaceIfChanged(byId("solvers"), lines);
  setText(byId("missing-places"), missingPlaces(results, solvers));
  drawCrowd(byId("crowd-result"), over ? undefined : room.crowd);
  const everyone = standingsOf(room);
  const entrants = room.match?.entrants ?? everyone.length;
  // A ladder would show only some of those who are through.
  const onlyWhoIsIn = Boolean(room.match && isKnockout(room.match)) && !over && entrants >= RUNGS;
  setText(byId("standings-title"), over ? _("Final standings") : onlyWhoIsIn ? pgettext("heading over a knockout's players", "Still in") : _("Standings"));
  drawLadder(byId("teams"), teams, []);
  // Where only some fit, nobody is singled out for having no points.
  const worthy = everyone.filter(({ points, out }) => points || entrants <= RUNGS - teams.length || (room.match?.format === "knockout" && !out));
  drawLadder(byId("standings"), onlyWhoIsIn ? [] : worthy.slice(0, RUNGS - teams.length), results, room.match);
  byId("table-of").hidden = !teams.length && !worthy.length;
  byId("through").hidden = !onlyWhoIsIn;
  if (onlyWhoIsIn) drawStillIn(room);
}
