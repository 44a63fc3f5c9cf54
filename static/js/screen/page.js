// The big screen. A presenter's has the host's controls, and uses their seat's socket.
import { keepAwake } from "../awake.js";
import { all, byId, el, pageData, setText } from "../dom.js";
import { celebrate } from "../game/motion.js";
import { announce } from "../game/speech.js";
import { _, ngettext, withParts } from "../i18n.js";
import { languageOf } from "../language.js";
import { drawEvent, returnToEvent } from "../party/event.js";
import { isKnockout, nextStakes, placesLeft, stakes } from "../party/knockout.js";
import { HOW_TO_WIN, describeParty, finalists, roundTitle, tieBreak, verdict } from "../party/standings.js";
import { drawStart } from "../party/start.js";
import { describeOptions, withLanguage } from "../queues.js";
import { drawReactions, showReactions } from "../room/reactions.js";
import { inRound, seatOf, seated, shownName } from "../room/seats.js";
import { RoomSocket } from "../room/socket.js";
import { playSound } from "../sound/effects.js";
import { phrase } from "../tiles.js";
import { clockText, countdownTo, setServerTime } from "../time.js";
import { toast } from "../toast.js";
import { drawCrowd } from "./crowd.js";
import { onGoOn } from "./keys.js";
import { drawNames, drawWall } from "./players.js";
import { drawLeaders, drawScores } from "./scores.js";
import "./device.js";

const URGENT_SECONDS = 10;
const NEWS_MS = 3500;
const AWAKE_MINUTES = 240;
/** @type {Record<number, [title: string, reason: string]>} */
const FAREWELLS = {
  4401: [_("You are signed out"), _("Your session ended, perhaps in another tab.")],
  4403: [_("You can't watch this now"), _("The door is locked, or you no longer have a seat.")],
  4404: [_("That's all"), _("This room has closed. Thanks for playing!")],
  4429: [_("Too many screens"), _("This room has as many watchers as it can take, or this page asked too often.")],
};

/** @type {Room} */
let room = pageData("room");
/** @type {typeof import("../party/controls.js") | undefined} */
let controls;
let news = { solvers: /** @type {number[]} */ ([]), count: 0, until: 0 };
let ended = false;

const presenting = room.you !== null;
const socket = new RoomSocket(presenting ? room.code : `${room.code}/screen`, {
  onRoom(latest) {
    // The role has been handed over, and this is now a player's seat.
    if (presenting && !(latest.host === latest.you && latest.party?.presenting)) return location.assign(`/r/${room.code}/`);
    const before = room;
    room = latest;
    draw();
    markChanges(before);
  },
  onRefusal: ({ code, message }) => ["stale", "in_round"].includes(code) || toast(message),
  onReactions: showReactions,
  onEnd(code, lastWord) {
    const closed = code === 4404 || (lastWord?.type === "unseated" && !lastWord.can_rejoin);
    // The event's page shows its link.
    if (closed && !room.party?.code_hidden && returnToEvent(room)) return;
    const moved = lastWord?.type === "unseated" && lastWord.reason === "taken_over" && lastWord.message;
    const [title, reason] = moved ? [_("You are no longer in this room"), moved] : FAREWELLS[closed ? 4404 : code];
    ended = true;
    keepAwake(false);
    drawEvent({ ...room, party: undefined });
    setText(byId("heading"), room.party?.event?.title ?? (room.party?.code_hidden ? "" : nameByCode()));
    setText(byId("gone-title"), title);
    setText(byId("gone-reason"), reason);
    byId("gone-retry").hidden = closed;
    for (const dialog of all("dialog[open]:not(#flag)")) /** @type {HTMLDialogElement} */ (dialog).close();
    for (const part of all(".top > p, #event, #claims, #knockout, #bottom")) part.hidden = true;
    showScene("gone");
    byId("gone-title").focus();
  },
});

/** @type {Send} */
function send(command) {
  socket.sendOrSayWhyNot({ ...command, round: room.round });
}

/** @param {string} id */
function showScene(id) {
  for (const scene of all(".scene")) scene.hidden = scene.id !== id;
}

const headCount = (/** @type {Room} */ of) => of.counts?.seated ?? seated(of).length;
const solvers = (/** @type {Room} */ { players }) => players.filter(({ status }) => status === "solved");

const nameByCode = () => (room.party ? _("Party {code}", { code: room.code }) : _("Room {code}", { code: room.code }));

function heading() {
  const { match, round } = room;
  if (room.phase === "lobby") return ngettext("{count} player", "{count} players", headCount(room));
  return match?.over ? verdict(match) : match ? roundTitle(match) : _("Round {round}", { round });
}

function statusLine() {
  if (room.phase === "lobby") return room.match ? describeParty(/** @type {Party} */ (room)) : withLanguage(describeOptions(room.options), room.options);
  if (room.phase === "starter") return _("{name} is choosing the first word…", { name: shownName(seatOf(room, room.chooser)) });
  if (room.match?.over) return tieBreak(room.match) || _("Well played, everyone!");
  // Translators: both numbers count players.
  return ngettext("{count} of {total} solved it", "{count} of {total} solved it", room.counts?.solved ?? 0, { total: room.counts?.boards ?? 0 });
}

/** Of the latest solvers, while they are still in the room. */
function newsLine() {
  const fresh = inRound(room) && performance.now() < news.until ? solvers(room).filter(({ id }) => news.solvers.includes(id)) : [];
  // In a crowd, more may have solved it than are on the wall.
  if (!fresh.length || (room.crowd && fresh.length < news.count)) return "";
  const [first, ...more] = fresh;
  const [name, row] = [shownName(first), first.rows_used];
  return more.length ? ngettext("{name} and {count} more solved it!", "{name} and {count} more solved it!", more.length, { name }) : _("{name} solved it on row {row}!", { name, row });
}

function tick() {
  if (ended) return;
  const left = inRound(room) && room.deadline ? countdownTo(room.deadline) : null;
  const text = left === null ? "" : clockText(left);
  const urgent = left !== null && left <= URGENT_SECONDS && room.phase === "playing";
  if (urgent && left && text !== byId("clock").textContent) playSound("tick");
  setText(byId("clock"), text);
  byId("clock").classList.toggle("urgent", urgent);
  const latest = newsLine();
  setText(byId("status"), latest || statusLine());
  byId("status").classList.toggle("news", Boolean(latest));
}

/** @param {boolean} open */
function drawWayIn(open) {
  const line = byId("way-in");
  if (line.dataset.open === String(open)) return;
  line.dataset.open = String(open);
  const parts = { address: el("b", { translate: "no" }, line.dataset.address), code: el("b", { class: "gold", translate: "no" }, room.code) };
  // Translators: {address} is the site's, and {code} the room's.
  line.replaceChildren(...withParts(open ? _("Join at {address} with {code}") : _("Watch at {address} with {code}"), parts));
}

function draw() {
  const locked = Boolean(room.party?.locked);
  const open = !locked && (room.counts?.seated ?? seated(room).filter(({ id }) => id > 0).length) < room.options.seats;
  const inviting = !room.party?.code_hidden && !(room.party?.event && room.match?.over);
  const knockout = room.match && isKnockout(room.match) && !room.match.over ? room.match : undefined;
  setServerTime(room.now);
  keepAwake(true, AWAKE_MINUTES);
  byId("knockout").hidden = !knockout;
  setText(byId("places"), knockout && inRound(room) ? placesLeft(knockout) : "");
  setText(byId("stakes"), !knockout ? "" : inRound(room) ? stakes(knockout) : knockout.round ? nextStakes(knockout) : HOW_TO_WIN.knockout);
  byId("screen").dataset.length = String(room.options.length);
  byId("screen").dataset.phase = room.match?.over ? "over" : room.phase;
  byId("way-in").hidden = locked || !inviting || (open && room.phase === "lobby");
  drawWayIn(open);
  byId("locked").hidden = !locked;
  byId("entrance").hidden = !open || !inviting;
  for (const link of all("#take-seat")) link.hidden = !open || !inviting;
  for (const link of all("#final-results")) link.hidden = !room.match?.over;
  setText(byId("heading"), heading());
  showScene(room.scorecard ? "scoring" : inRound(room) ? "racing" : "gathering");
  if (room.scorecard) drawScores(room, room.scorecard);
  else if (inRound(room)) {
    setText(byId("clue"), room.clue ?? "");
    byId("clue").hidden = !room.clue;
    drawLeaders(room);
    drawCrowd(byId("crowd"), room.crowd);
    drawWall(room);
  } else drawNames(room);
  if (controls) drawStart(/** @type {Party} */ (room));
  controls?.drawControls(/** @type {Party} */ (room), send);
  drawEvent(room);
  drawReactions(room, send);
  tick();
}

/** @param {Room} before */
function markChanges(before) {
  const { match, scorecard } = room;
  const fresh = before.round === room.round ? solvers(room).filter(({ id }) => seatOf(before, id)?.status !== "solved") : [];
  if (match?.over && !before.match?.over) {
    announce(verdict(match));
    if (!finalists(match).length) return;
    playSound("victory");
    celebrate(document.body);
  } else if (scorecard && !before.scorecard) {
    announce(phrase(...withParts(_("The word was {word}."), { word: languageOf(room.options.language).quote(scorecard.spelling) }), ` ${statusLine()}.`));
    playSound("reveal", "2".repeat([...scorecard.answer].length));
    // The button that had the focus has just gone.
    if (presenting && !all("dialog[open]").length) byId("start").focus();
  } else if (inRound(room) && before.round !== room.round) {
    announce(heading());
    playSound("start");
  } else if (fresh.length) {
    news = { solvers: fresh.map(({ id }) => id), count: (room.counts?.solved ?? 0) - (before.counts?.solved ?? 0), until: performance.now() + NEWS_MS };
    playSound("rival");
  } else if (room.phase === "lobby" && headCount(room) > headCount(before)) playSound("key");
}

draw();
setInterval(tick, 200);
if (presenting) takeControls();

async function takeControls() {
  controls = await import("../party/controls.js");
  const { start } = controls;
  byId("start").onclick = start;
  // A key never sweeps the podium away.
  onGoOn(() => ended || inRound(room) || room.match?.over || start());
  byId("screen").classList.add("presenting");
  byId("screen").addEventListener("click", ({ target }) => {
    const id = Number(/** @type {Element} */ (target).closest("[data-player]")?.getAttribute("data-player"));
    if (id > 0) controls?.openPlayer(id);
  });
  if (!ended) draw();
}
