// A party's round on a player's own device: their clue, how they stand, and others to watch once they are done.
import { byId, setText } from "../dom.js";
import { LANGUAGE } from "../game/grid.js";
import { finaleMs } from "../game/motion.js";
import { announce } from "../game/speech.js";
import { _, ngettext, ordinal, withParts } from "../i18n.js";
import { drawRivals } from "../room/rivals.js";
import { me } from "../room/seats.js";
import { phrase } from "../tiles.js";
import { isKnockout, placesLeft } from "./knockout.js";
import { roundTitle, teamName } from "./standings.js";

const MOST_WATCHED = 5;

let watchTimer = 0;

/** @param {Party} room */
export const ownStanding = (room) => /** @type {Standing} */ (room.match.standings.find(({ id }) => id === room.you));

/** @param {(string | null)[]} parts With one stop between them, so that a screen reader pauses. */
export const sentences = (parts) => parts.filter(Boolean).join("\n").replace(/([.!?])?\n/g, (_whole, stop = ".") => `${stop} `);

/** @param {Party} room */
function position(room) {
  const { place, points, team } = ownStanding(room);
  if (isKnockout(room.match)) return "";
  if (room.match.round === 1) return team ? teamName(team) : "";
  const ours = room.match.teams?.find((one) => one.team === team);
  // Translators: {team} is its number. {place} is an ordinal, such as 2nd.
  if (ours) return _("Team {team} is {place}", { team: ours.team, place: ordinal(ours.place) });
  // Translators: {place} is an ordinal, such as 2nd.
  return ngettext("{place}, {count} point", "{place}, {count} points", points, { place: ordinal(place) });
}

/** @param {Party} room */
function knockoutLine(room) {
  const { out, out_because, through } = ownStanding(room);
  const { status } = me(room);
  if (out) return out_because === "late" ? _("You joined late, so you play for fun.") : _("You're out, and playing for fun.");
  // Translators: a place in the knockout's next round.
  if (status === "solved") return through ? _("You have a place!") : _("Quicker players took every place.");
  if (status === "playing" || !room.match.places_left) return placesLeft(room.match);
  return room.match.places_left === room.match.places ? _("You stay in only if nobody solves it.") : _("Only those who solve it stay in.");
}

/** @param {Party} room */
function statusLine(room) {
  const { status, rows_used } = me(room);
  const { solved, boards, playing } = room.counts;
  if (room.phase !== "playing") return _("The round is over.");
  if (status === "waiting") return _("You play from the next round.");
  if (status !== "playing") {
    const own = status === "solved" ? _("Solved on row {row}!", { row: rows_used }) : _("Out of rows.");
    // Translators: so many players.
    const others = ngettext("{count} still guessing", "{count} still guessing", playing);
    return `${own} ${others}`;
  }
  const standing = position(room);
  // Translators: both numbers count players. Keep it short.
  const progress = ngettext("{count} of {total} solved", "{count} of {total} solved", solved, { total: boards });
  return [standing ? "" : roundTitle(room.match), standing, progress].filter(Boolean).join(" · ");
}

/** @param {boolean} watching */
function drawWatching(watching) {
  byId("race").classList.toggle("watching", watching);
  byId("keyboard").hidden = watching;
  byId("watch").hidden = !watching;
}

/**
 * @param {Party} room
 * @param {Party | undefined} before
 */
export function drawRace(room, before) {
  const { status } = me(room);
  const { hint } = room;
  const hinted = () => phrase(...(hint ? withParts(_("Starts with {letter}"), { letter: LANGUAGE.quote(LANGUAGE.upper(hint)) }) : []));
  const sameRound = before?.round === room.round && before.phase === "playing";
  setText(byId("status"), statusLine(room));
  if (room.phase !== "playing") return;
  setText(byId("clue-text"), room.clue ?? "");
  byId("hint").replaceChildren(hinted());
  setText(byId("places"), isKnockout(room.match) ? knockoutLine(room) : "");
  byId("places").classList.toggle("gold", ownStanding(room).through ?? Boolean(room.match.places_left && !ownStanding(room).out));
  byId("places").hidden = !isKnockout(room.match);
  byId("hint").hidden = !hint;
  byId("clue").hidden = !room.clue && !hint && !isKnockout(room.match);
  byId("rivals").dataset.length = String(room.options.length);
  // The host is sent everyone.
  const others = room.players.filter(({ id }) => id !== room.you);
  drawRivals({ ...room, players: others.length > MOST_WATCHED ? others.filter((seat) => seat.status === "playing").slice(0, 3) : others });
  const letters = ngettext("{count} letter", "{count} letters", room.options.length);
  // A screen reader hears the player's own part only, however many others are playing.
  if (before && !sameRound) announce(sentences([`${roundTitle(room.match)}, ${letters}`, byId("places").textContent, room.clue && _("Clue: {clue}", { clue: room.clue })]));
  else if (sameRound && me(before).status !== status) announce(sentences([statusLine(room), byId("places").textContent]));
  if (before && hint && !(sameRound && before.hint)) announce(hinted());
  if (status === "playing" || !sameRound) {
    clearTimeout(watchTimer);
    drawWatching(status !== "playing");
  } else if (me(before).status === "playing") {
    // The last row turns over first, before anything moves.
    watchTimer = setTimeout(drawWatching, finaleMs(), true);
  }
}
