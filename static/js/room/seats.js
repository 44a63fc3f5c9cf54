import { _, ngettext, numeral, pgettext } from "../i18n.js";

/**
 * @param {Room} room
 * @param {number | null} id
 */
export function seatOf(room, id) {
  return room.players.find((seat) => seat.id === id);
}

/** @param {Room} room A snapshot, which only a seated player gets. */
export function me(room) {
  return /** @type {Seat} */ (seatOf(room, room.you));
}

/** @param {Room} room */
export function seated(room) {
  return room.players.filter((seat) => seat.seated);
}

/** @param {Room} room */
export function inRound(room) {
  return room.phase === "starter" || room.phase === "playing";
}

/** @param {Seat} seat */
export function fullName(seat) {
  return seat.bot ? _("{name} (bot)", { name: seat.nickname }) : seat.nickname;
}

/** @param {Seat} [seat] The site's own bots need no label, since it is in their names. */
export function shownName(seat) {
  return seat?.bot === "account" ? fullName(seat) : (seat?.nickname ?? "");
}

/**
 * With `{points}` still in it, for a caller that sets the number apart. A team's average may have decimals.
 * @param {number} count
 */
export function pointsPattern(count) {
  return Number.isInteger(count) ? ngettext("{points} point", "{points} points", count) : pgettext("a number with decimals", "{points} points");
}

/** @param {number} count */
export function points(count) {
  return pointsPattern(count).replace("{points}", numeral(count));
}

/**
 * @param {number} used
 * @param {number} rows
 */
export function rowsUsed(used, rows) {
  return ngettext("{used} of {count} row used", "{used} of {count} rows used", rows, { used });
}

/**
 * Whether a rival waits in the queue from another game.
 * @param {Room} room
 * @param {Seat} seat
 */
export function isBusy(room, seat) {
  return seat.id !== room.you && Boolean(room.queue?.busy.includes(seat.id));
}

/** @param {Room} room */
export function readyRivals(room) {
  return seated(room).filter((seat) => seat.id !== room.you && seat.ready && seat.connected && !isBusy(room, seat)).length;
}

/** @param {Room} room Whether its round is of the kind that moves ratings. */
export function playsForRating(room) {
  return room.kind === "vs" && !room.players.some((seat) => seat.in_round && (seat.guest || seat.bot));
}
