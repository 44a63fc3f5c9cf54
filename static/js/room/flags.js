// Whom a player can report or block in a room: those on their screen, and those whose reactions have crossed it.
import { all } from "../dom.js";
import { aimFlag } from "../flags/control.js";
import { LOCALE, _ } from "../i18n.js";
import { inRound, seatOf } from "./seats.js";

const MOST_REMEMBERED = 30;

/** @type {Map<number, string>} */
const reacted = new Map();
/** @type {Room | undefined} */
let shown;

/** @param {Room} room */
export function drawFlags(room) {
  if (shown?.code !== room.code) reacted.clear();
  shown = room;
  const party = room.party && /** @type {Party} */ (room);
  const names = new Map(reacted);
  // A presenter is in none of the lists.
  if (party && room.host && !party.party.host_away) names.set(room.host, _("The host"));
  for (const { id, nickname } of [...(room.scorecard?.results ?? []), ...(party?.match.standings ?? []), ...room.players]) names.set(id, nickname);
  const others = [...names].filter(([id]) => id > 0 && id !== room.you).sort((one, other) => one[1].localeCompare(other[1], LOCALE));
  // A board in play has no room for it.
  const guessing = inRound(room) && seatOf(room, room.you)?.status === "playing";
  for (const control of all("#race .flag, #lounge .flag")) aimFlag(control, guessing ? [] : others.map(([id, name]) => ({ kind: "player", id, name, room: room.code })));
}

/** @param {Reaction[]} reactions */
export function noteReactions(reactions) {
  const before = [...reacted.keys()].join();
  for (const { id, nickname } of reactions) reacted.set(id, nickname);
  for (const id of [...reacted.keys()].slice(0, -MOST_REMEMBERED)) reacted.delete(id);
  if (shown && before !== [...reacted.keys()].join()) drawFlags(shown);
}
