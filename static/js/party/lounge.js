// A party between rounds, on a player's own device: the lobby, a round's result, and the podium.
import { byId, setText } from "../dom.js";
import { LANGUAGE } from "../game/grid.js";
import { announce } from "../game/speech.js";
import { _, ngettext, ordinal, pgettext, withParts } from "../i18n.js";
import { points } from "../room/seats.js";
import { drawAnswer, phrase } from "../tiles.js";
import { WHY_LATE, isKnockout, nextStakes, whyOut } from "./knockout.js";
import { ownStanding, sentences } from "./race.js";
import { HOW_TO_WIN, describeParty, drawPodium, finalists, replaceIfChanged, roundTitle, rung, teamName, teamStandings, tieBreak, verdict } from "./standings.js";
import { awaitsAccount } from "./start.js";

// The host is sent everyone, and is shown as many as a player.
const [LEADERS, LEADERS_OF_MANY] = [6, 3];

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
 * The nearest who stands higher.
 * @param {Party} room
 */
const justAhead = (room) => room.match.standings.filter(({ place }) => place < ownStanding(room).place).pop();

/**
 * For a party whose standings don't fit on a phone.
 * @param {Party} room
 */
function amongMany(room) {
  const { match } = room;
  const [own, ahead] = [ownStanding(room), justAhead(room)];
  if (match.entrants <= LEADERS) return "";
  const values = { place: ordinal(own.place), total: match.entrants };
  // Translators: {place} is an ordinal, such as 2nd. {total} counts players.
  const place = match.over
    ? ngettext("You came {place} of {total}, with {count} point.", "You came {place} of {total}, with {count} points.", own.points, values)
    : ngettext("You're {place} of {total}, with {count} point.", "You're {place} of {total}, with {count} points.", own.points, values);
  if (!ahead || isKnockout(match)) return place;
  const [name, lead] = [ahead.nickname, ahead.points - own.points];
  // Translators: of the player who stands next above the reader.
  return sentences([place, lead ? ngettext("{name} is just ahead, by {count} point.", "{name} is just ahead, by {count} points.", lead, { name }) : _("{name} is just ahead: level on points, but quicker.", { name })]);
}

/**
 * The team's place comes first, since it is teams that win.
 * @param {Party} room
 */
function finalRemark(room) {
  const { place, points, team } = ownStanding(room);
  const own = { place: ordinal(place) };
  const ours = room.match.teams?.find((one) => one.team === team);
  // Translators: {place} is an ordinal, such as 2nd.
  if (!ours) return sentences([amongMany(room) || ngettext("You came {place}, with {count} point.", "You came {place}, with {count} points.", points, own), place < (amongMany(room) ? 2 : 3) ? tieBreak(room.match) : ""]);
  return sentences([
    // Translators: {place} is an ordinal, such as 2nd.
    ours.place > 1 ? _("Your team came {place}.", { place: ordinal(ours.place) }) : "",
    // Translators: {place} is an ordinal, such as 2nd.
    ngettext("Among the players you were {place}, with {count} point.", "Among the players you were {place}, with {count} points.", points, own),
  ]);
}

/** @param {Party} room */
function knockoutHeadline(room) {
  const { match, scorecard } = room;
  const standing = ownStanding(room);
  const late = standing.out_because === "late";
  if (match.over) {
    const own = late ? _("You joined late, so you couldn't win this one.") : standing.out ? whyOut(standing, match) : "";
    return [hasWon(room) ? _("You win!") : verdict(match), sentences([standing.out && !late ? amongMany(room) : "", own, tieBreak(match)])];
  }
  const forFun = ownResult(room)?.place ? _("Solved, for fun") : _("Playing for fun");
  if (late) return [forFun, WHY_LATE];
  if (standing.out) return [standing.out_in === match.round ? pgettext("of a knockout", "You're out") : forFun, sentences([whyOut(standing, match), _("You can play on for fun.")])];
  const spared = scorecard?.ended_by === "outage" ? _("Time ran out while the site was down, so nobody is out.") : _("Nobody who is still in solved it.");
  return ownResult(room)?.place ? [pgettext("to a knockout's next round", "You're through!"), nextStakes(match)] : [pgettext("a knockout", "You're still in"), `${spared} ${nextStakes(match)}`];
}

/** @param {Party} room */
function roundRemark(room) {
  const mine = ownResult(room);
  const { solved } = room.counts;
  if (room.scorecard?.ended_by === "outage") return _("Time ran out while the site was down.");
  // Translators: said to the solver. {place} is an ordinal, such as 2nd.
  if (mine?.place) return _("{place} to solve it, on row {row}.", { place: ordinal(mine.place), row: mine.row ?? 0 });
  return solved ? ngettext("{count} player solved it.", "{count} players solved it.", solved) : _("Nobody solved it.");
}

/** @param {Party} room */
function headline(room) {
  const { match } = room;
  const mine = ownResult(room);
  const { place, points: total } = ownStanding(room);
  if (isKnockout(match) && !(match.over && isNewcomer(room))) return knockoutHeadline(room);
  if (isNewcomer(room)) return [pgettext("has joined a party", "You're in!"), match.over ? (room.party.event ? "" : _("You play from the next match.")) : _("You play from the next round.")];
  if (match.over) return [hasWon(room) ? (match.teams ? _("Your team wins!") : _("You win!")) : verdict(match), finalRemark(room)];
  // Translators: the player's place in the match so far. {place} is an ordinal, such as 2nd.
  const overall = amongMany(room) || ngettext("You're {place}, with {count} point.", "You're {place}, with {count} points.", total, { place: ordinal(place) });
  return [mine?.place ? `+${points(mine.points)}` : mine?.outcome === "void" ? _("No contest") : mine ? _("Not this time") : roundTitle(match), `${roundRemark(room)} ${overall}`];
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
  const near = [you, justAhead(room)?.id];
  const shown = match.standings.filter(({ id }, at) => at < (match.entrants > LEADERS ? LEADERS_OF_MANY : LEADERS) || near.includes(id));
  const afterGap = shown.find(({ place }, at) => place > at + 1);
  byId("scorecard").dataset.outcome = match.over ? "won" : (outcome(room) ?? "");
  setText(byId("result-title"), title);
  setText(byId("result-remark"), remark);
  drawPodium(byId("podium"), match);
  byId("answer-word").className = "fitted";
  drawAnswer(scorecard, LANGUAGE, room.clue);
  byId("teams").hidden = !match.teams;
  replaceIfChanged(byId("teams"), teamStandings(match).map((team) => rung(team, { own: team.team === ownStanding(room).team })));
  replaceIfChanged(byId("standings"), shown.map((one) => rung(one, { match, own: one.id === you, gap: one === afterGap, gain: one.id === you ? gain(you) : 0 })));
}

/** @param {Party} room */
function nextStep(room) {
  const { match, host, you, party } = room;
  // It has a countdown instead.
  if (party.event?.runs_itself && !party.event.over) return "";
  if (party.event && match.over && host !== you) return _("The event is over. Thanks for playing!");
  if (awaitsAccount(room)) return _("The host may start another match.");
  if (host === you) return party.host_away ? _("The host is away, so you run the rounds.") : "";
  if (party.host_away) return _("The host is away. Another player runs the rounds.");
  return match.over ? _("The host may start another match.") : match.round ? _("Waiting for the next round…") : _("Waiting for the host to start…");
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
    if (before && (!before.scorecard || before.match.over !== match.over)) announce(phrase(...withParts(_("The word was {word}."), { word: LANGUAGE.quote(scorecard.spelling) }), " ", sentences(headline(room))));
    return;
  }
  setText(byId("seats-title"), nickname);
  setText(byId("own-team"), team ? teamName(team) : "");
  byId("own-team").hidden = !team;
  byId("own-team").dataset.team = String(team);
  setText(byId("seat-count"), ngettext("{count} player so far", "{count} players so far", room.counts.seated));
  setText(byId("options"), describeParty(room));
  setText(byId("how-to-win"), HOW_TO_WIN[match.format]);
  byId("how-to-score").hidden = isKnockout(match);
  byId("how-to-go-out").hidden = !isKnockout(match);
}
