import { goTo, post, repeatKey } from "../api.js";
import { pageData } from "../dom.js";
import { recall } from "../memory.js";
import { agreesToLeave, currentSeat } from "./seat.js";

const USUAL_ROOM = { length: 5, difficulty: "normal", minutes: 5, seats: 5 };

/**
 * Invites to the room that the player hosts, or else to a new one in their language, with their last options.
 * @param {Person} friend
 */
export async function invite(friend) {
  const current = await currentSeat();
  const hosting = current?.kind !== "vs" && current?.hosting;
  if (current && !hosting && !(await agreesToLeave(current, "invite", friend.nickname))) return;
  const options = { ...USUAL_ROOM, ...recall("localStorage", "options:host"), language: pageData("own-language") };
  const { code } = hosting ? current : await post("/api/rooms", { ...options, key: repeatKey() });
  await post(`/api/rooms/${code}/invitations`, { player: friend.id });
  await goTo(`/r/${code}/`);
}
