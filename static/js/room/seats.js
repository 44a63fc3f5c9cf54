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
  return room.players.filter((seat) => seat.status !== "left");
}

/** @param {Room} room */
export function inRound(room) {
  return room.phase === "starter" || room.phase === "playing";
}

/** @param {Seat} seat */
export function fullName(seat) {
  return seat.bot ? `${seat.nickname} (bot)` : seat.nickname;
}
