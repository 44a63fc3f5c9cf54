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
  return seat.bot ? `${seat.nickname} (bot)` : seat.nickname;
}

/** @param {number} count */
export function points(count) {
  return `${count} ${count === 1 ? "point" : "points"}`;
}

/** @param {Room} room */
export function rivalIsReady(room) {
  return seated(room).some((seat) => seat.id !== room.you && seat.ready && seat.connected);
}

/** @param {Room} room Whether its round is of the kind that moves ratings. */
export function playsForRating(room) {
  return room.kind === "vs" && !room.players.some((seat) => seat.in_round && (seat.guest || seat.bot));
}
