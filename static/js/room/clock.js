// The countdown of the starter word and of the race.
import { byId, setText } from "../dom.js";
import { announce } from "../game/speech.js";
import { _ } from "../i18n.js";
import { playSound } from "../sound/effects.js";
import { clockText, countdownTo } from "../time.js";
import { inRound, me } from "./seats.js";

const SOON_SECONDS = 60;
const URGENT_SECONDS = { starter: 4, playing: 10 };

let shownSeconds = 0;

/** @param {Room} room */
export function drawClock(room) {
  if (!inRound(room) || !room.deadline) return;
  const starter = room.phase === "starter";
  drawCountdown(room.deadline, starter ? room.chooser === room.you : me(room).status === "playing", starter);
}

/**
 * @param {string} deadline
 * @param {boolean} pressing Whether it is this player who has to hurry.
 * @param {boolean} [starter]
 */
export function drawCountdown(deadline, pressing, starter) {
  const left = countdownTo(deadline);
  const urgent = left <= URGENT_SECONDS[starter ? "starter" : "playing"];
  setText(byId("time"), clockText(left));
  byId("clock").classList.toggle("soon", left <= SOON_SECONDS);
  byId("clock").classList.toggle("urgent", urgent);
  if (pressing && left && left !== shownSeconds) {
    if (urgent) playSound("tick");
    if (!starter && left === SOON_SECONDS) announce(_("One minute left."));
  }
  shownSeconds = left;
}
