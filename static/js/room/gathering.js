// Finding rivals: a custom room's link, or the other VS queues and rounds.
import { get } from "../api.js";
import { byId, setText } from "../dom.js";
import { _ } from "../i18n.js";
import { languageOf } from "../language.js";
import { drawQueues, sameQueue, watchQueues, withLanguage } from "../queues.js";
import { clockText, countdownTo } from "../time.js";
import { offerLink } from "./invite.js";
import { me, readyRivals } from "./seats.js";

/** @type {string | null} */
let roundEndsBy = null;

/** @param {Room} room */
const isSeeking = (room) => me(room).ready && !readyRivals(room);

/** @param {Room} room */
export function drawOutlook(room) {
  const left = roundEndsBy && isSeeking(room) ? countdownTo(roundEndsBy) : 0;
  byId("lounge").classList.toggle("one-column", room.kind === "vs" && !room.scorecard && Boolean(byId("elsewhere").hidden));
  byId("outlook").hidden = !left;
  if (left) setText(byId("outlook-time"), clockText(left));
}

/** @param {() => Room} latest */
export function helpGather(latest) {
  const { kind, code, options } = latest();
  if (kind === "custom") return offerLink((link) => [_("Race me to the hidden word!"), withLanguage(_("Room {code}: {link}", { code, link }), options)].join(" "));
  const draw = (/** @type {Queue[]} */ queues) => {
    const others = queues.filter((queue) => !sameQueue(queue, options));
    byId("elsewhere").hidden = !others.length;
    drawQueues(byId("queues"), others);
    roundEndsBy = isSeeking(latest()) ? roundEndsBy : null;
    // Only a hint: the next poll makes up for one that fails.
    if (isSeeking(latest())) get("/api/match", { tries: 1 }).then((outlook) => (roundEndsBy = outlook.round_ends_by), () => {});
  };
  watchQueues(() => options.language, draw, () => languageOf(options.language).offered && !byId("lounge").hidden);
}
