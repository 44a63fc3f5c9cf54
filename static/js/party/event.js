// An event's title, and the countdown to its next round, on a phone and on the big screen.
import { byId, setText } from "../dom.js";
import { _ } from "../i18n.js";
import { clockText, countdownTo } from "../time.js";

let timer = 0;

/** @param {Room} room */
function countdown({ party, match, phase }) {
  const event = party?.event;
  if (!event || event.over || phase === "playing") return "";
  const left = countdownTo(event.next_at ?? event.starts_at);
  const time = clockText(left);
  // Translators: {time} counts down, as in 0:15.
  if (event.next_at && match?.round) return _("Next round in {time}", { time });
  // Translators: {time} counts down, as in 4:30.
  if (event.next_at || (left && !match?.round)) return _("Starts in {time}", { time });
  return event.runs_itself ? _("Waiting for more players…") : "";
}

/** @param {Room} room */
export function drawEvent(room) {
  const event = room.party?.event;
  clearTimeout(timer);
  if (!event) return;
  byId("event").hidden = room.phase === "playing";
  setText(byId("event-title"), event.title);
  setText(byId("countdown"), countdown(room));
  if (!event.over) timer = setTimeout(drawEvent, 250, room);
}
