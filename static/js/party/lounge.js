// A party between rounds, on a player's own device: the lobby, a round's result, and the podium.
import { byId, setText } from "../dom.js";
import { LANGUAGE } from "../game/grid.js";
import { announce } from "../game/speech.js";
import { drawAnswer, phrase } from "../tiles.js";
import { WHY_LATE, isKnockout, nextStakes, whyOut } from "./knockout.js";
import { ownStanding, sentences } from "./race.js";
import { HOW_TO_WIN, countOf, describeParty, drawPodium, finalists, ordinal, replaceIfChanged, roundTitle, rung, teamStandings, tieBreak, verdict } from "./standings.js";

// The host is sent everyone, and is shown as many as a player.
const LEADERS = 6;

/** @param {Party} room */
const ownResult = (room) => room.scorecard?.results.find(({ id }) => id === room.you);

/** @param {Party} room */
const isNewcomer = (room) => !ownResult(room) && !ownStanding(room).points;

/** @param {Party} room */
function hasWon(room) {
  const { id, team } = ownStanding(room);
  return !isNewcomer(room) && finalists(room.match).some((one) => one.place === 1 && one.id === (team ? -team : id));
}

/** @param {Party} room */
export function outcome(room) {
  if (room.match.over && hasWon(room)) return "won";
  return ownStanding(room).out_in === room.match.round ? "lost" : ownResult(room)?.outcome;
}

/**
 * The team's place comes first, since it is teams that win.
 * @param {Party} room
 * @param {string} overall
 */
function finalRemark(room, overall) {
  const { place, team } = ownStanding(room);
  const ours = room.match.teams?.find((one) => one.team === team);
  if (!ours) return `You came ${overall}. ${place < 3 ? tieBreak(room.match) : ""}`.trim();
  return `${ours.place > 1 ? `Your team came ${ordinal(ours.place)}. ` : ""}Among the players you were ${overall}.`;
}

/** @param {Party} room */
function knockoutHeadline(room) {
  const { match, scorecard } = room;
  const standing = ownStanding(room);
  const late = standing.out_because === "late";
  if (match.over) {
    const own = late ? "You joined late, so you couldn't win this one." : standing.out ? whyOut(standing, match) : "";
    return [hasWon(room) ? "You win!" : verdict(match), `${own} ${tieBreak(match)}`.trim()];
  }
  const forFun = ownResult(room)?.place ? "Solved, for fun" : "Playing for fun";
  if (late) return [forFun, WHY_LATE];
  if (standing.out) return [standing.out_in === match.round ? "You're out" : forFun, `${whyOut(standing, match)} You can play on for fun.`];
  const spared = scorecard?.ended_by === "outage" ? "Time ran out while the site was down, so nobody is out." : "Nobody who is still in solved it.";
  return ownResult(room)?.place ? ["You're through!", nextStakes(match)] : ["You're still in", `${spared} ${nextStakes(match)}`];
}

/** @param {Party} room */
function headline(room) {
  const { match, counts, scorecard } = room;
  const mine = ownResult(room);
  const { place, points } = ownStanding(room);
  const overall = `${ordinal(place)}, with ${countOf(points, "point")}`;
  if (isKnockout(match) && !(match.over && isNewcomer(room))) return knockoutHeadline(room);
  if (isNewcomer(room)) return ["You're in!", match.over ? "You play from the next match." : "You play from the next round."];
  if (match.over) return [hasWon(room) ? (match.teams ? "Your team wins!" : "You win!") : verdict(match), finalRemark(room, overall)];
  const round = scorecard?.ended_by === "outage" ? "Time ran out while the site was down." : mine?.place ? `${ordinal(mine.place)} to solve it, on row ${mine.row}.` : `${counts.solved ? countOf(counts.solved, "player") : "Nobody"} solved it.`;
  return [mine?.place ? `+${countOf(mine.points, "point")}` : mine?.outcome === "void" ? "No contest" : mine ? "Not this time" : roundTitle(match), `${round} You're ${overall}.`];
}

/**
 * @param {Party} room
 * @param {Scorecard} scorecard
 */
function drawResult(room, scorecard) {
  const { results } = scorecard;
  const { match, you } = room;
  const [title, remark] = headline(room);
  const gain = (/** @type {number} */ id) => results.find((result) => result.id === id)?.points;
  const shown = match.standings.filter(({ id }, at) => at < LEADERS || id === you);
  byId("scorecard").dataset.outcome = match.over ? "won" : (outcome(room) ?? "");
  setText(byId("result-title"), title);
  setText(byId("result-remark"), remark);
  drawPodium(byId("podium"), match);
  byId("answer-word").className = "fitted";
  drawAnswer(scorecard, LANGUAGE, room.clue);
  byId("teams").hidden = !match.teams;
  replaceIfChanged(byId("teams"), teamStandings(match).map((team) => rung(team, { own: team.team === ownStanding(room).team })));
  replaceIfChanged(byId("standings"), shown.map((one) => rung(one, { match, own: one.id === you, gain: one.id === you ? gain(you) : 0 })));
}

/** @param {Party} room */
function nextStep({ match, host, you, party }) {
  if (host === you) return party.host_away ? "The host is away, so you run the rounds." : "";
  if (party.host_away) return "The host is away. Another player runs the rounds.";
  return match.over ? "The host may start another match." : match.round ? "Waiting for the next round…" : "Waiting for the host to start…";
}

/**
 * @param {Party} room
 * @param {Party | undefined} before
 */
export function drawLounge(room, before) {
  const { nickname, team } = ownStanding(room);
  const { scorecard, match } = room;
  if (room.phase === "playing") return;
  byId("scorecard").hidden = !scorecard;
  byId("seats").hidden = Boolean(scorecard);
  byId("lounge").classList.toggle("hosting", room.host === room.you && !room.party.host_away);
  byId("invite").classList.toggle("leading", !scorecard);
  setText(byId("next-step"), nextStep(room));
  byId("own-name").hidden = !room.may_name;
  if (scorecard) {
    drawResult(room, scorecard);
    if (before && (!before.scorecard || before.match.over !== match.over)) announce(phrase("The word was ", LANGUAGE.quote(scorecard.spelling), `. ${sentences(headline(room))}`));
    return;
  }
  setText(byId("seats-title"), nickname);
  setText(byId("own-team"), `Team ${team}`);
  byId("own-team").hidden = !team;
  byId("own-team").dataset.team = String(team);
  setText(byId("seat-count"), `${countOf(room.counts.seated, "player")} so far`);
  setText(byId("options"), describeParty(room));
  setText(byId("how-to-win"), HOW_TO_WIN[match.format]);
  byId("how-to-score").hidden = isKnockout(match);
  byId("how-to-go-out").hidden = !isKnockout(match);
}
