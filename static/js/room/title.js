// The tab's title, which is all that a player who waits in another tab can see.
import { _ } from "../i18n.js";
import { playSound } from "../sound/effects.js";
import { inRound, seated } from "./seats.js";

const PLAIN = document.title;

let racing = false;
let arrival = false;

function draw() {
  arrival &&= document.hidden;
  // Translators: in the tab's title, when a round has begun.
  const news = racing ? _("Race on!") : arrival && _("A rival is here!");
  document.title = news ? `${news} · ${PLAIN}` : PLAIN;
}

/** @param {Room} room */
const others = (room) => seated(room).filter((seat) => seat.id !== room.you && seat.id > 0).map((seat) => seat.id);

/**
 * @param {Room} room
 * @param {Room | undefined} before
 */
export function drawTitle(room, before) {
  const known = others(before ?? room);
  const came = others(room).some((id) => !known.includes(id));
  racing = inRound(room);
  arrival = came || (arrival && others(room).length > 0);
  if (came && !racing) playSound("rival");
  draw();
}

export function clearTitle() {
  racing = arrival = false;
  draw();
}

document.addEventListener("visibilitychange", draw);
