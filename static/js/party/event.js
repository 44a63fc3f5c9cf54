// An event's title, and the countdown to its next round, on a phone and on the big screen.
import { all, byId, setText } from "../dom.js";
import { LOCALE, _ } from "../i18n.js";
import { clockText, countdownTo } from "../time.js";

const DAY_SECONDS = 86400;

let timer = 0;

/** @param {Room} room */
function countdown({ party, match, phase }) {
  const event = party?.event;
  if (!event || event.over || phase === "playing") return "";
  const left = countdownTo(event.next_at ?? event.starts_at);
  if (left > DAY_SECONDS && !match?.round) return new Date(event.starts_at).toLocaleString(LOCALE === "en" ? "en-GB" : LOCALE, { dateStyle: "long", timeStyle: "short" });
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
  for (const link of all("#event-link")) link.hidden = !event.over;
  setText(byId("countdown"), countdown(room));
  if (!event.over) timer = setTimeout(drawEvent, 250, room);
}

/**
 * For a room that has closed. If its event hadn't begun, only the event's page knows what became of it.
 * @param {Room} room
 */
export function returnToEvent({ party, round }) {
  if (!party?.event || round) return false;
  location.replace(`/e/${party.event.id}/`);
  return true;
}
