// A seat in any kind of room: its socket, its board, which view is shown, and leaving.
import { Refusal, goTo, post, whileBusy } from "../api.js";
import { keepAwake } from "../awake.js";
import { all, byId, openDialog, pageData, setText } from "../dom.js";
import { fanfare } from "../game/ending.js";
import { finaleMs } from "../game/motion.js";
import { Play } from "../game/play.js";
import { playSound } from "../sound/effects.js";
import { setServerTime } from "../time.js";
import { toast } from "../toast.js";
import { drawClock } from "./clock.js";
import { drawGone } from "./gone.js";
import { drawFlags, noteReactions } from "./flags.js";
import { drawReactions, showReactions } from "./reactions.js";
import { inRound, me } from "./seats.js";
import { RoomSocket } from "./socket.js";
import { clearTitle } from "./title.js";
import "../settings.js";

const RESEND_MS = 1000;

/**
 * What one kind of room adds.
 * @typedef {object} Page
 * @property {(before: Room | undefined) => void} draw
 * @property {() => string} leaveCost
 * @property {() => string | undefined} outcome For the fanfare at a round's end.
 * @property {() => void} [tick]
 * @property {() => void} [onReconnect]
 * @property {() => boolean} [onClosed] Whether it has gone to another page.
 */

/** @type {Room} The snapshot that the server sent last. */
export let room = pageData("room");
/** @type {Page} */
let page;
let view = "";
let finale = 0;

export const socket = new RoomSocket(room.code, { onRoom, onRefusal, onEnd, onReactions });
const play = new Play(({ row, word }) => socket.send({ type: "guess", round: room.round, row, word, id: `guess:${word}` }));

export const roundName = () => `${room.code}:${room.round}`;

/** @type {Send} */
export function send(command) {
  socket.sendOrSayWhyNot({ ...command, round: room.round });
}

/** @param {"race" | "lounge" | "gone"} next */
function showView(next) {
  clearTimeout(finale);
  finale = 0;
  if (next === view) return;
  for (const id of ["race", "lounge", "gone"]) byId(id).hidden = id !== next;
  const timed = next === "race" && Boolean(room.options.minutes);
  byId("clock").hidden = !timed;
  byId("room-name").classList.toggle("sr-only", timed);
  byId("known").classList.toggle("unused", next !== "race");
  if (view) {
    for (const dialog of all("dialog[open]:not(#flag)")) /** @type {HTMLDialogElement} */ (dialog).close();
    scrollTo(0, 0);
    byId({ race: "board", lounge: room.scorecard ? "result-title" : "seats-title", gone: "gone-title" }[next]).focus({ preventScroll: true });
  }
  view = next;
}

function tick() {
  if (view === "gone") return;
  drawClock(room);
  page.tick?.();
}

/** @param {Room} [before] */
function draw(before) {
  setServerTime(room.now);
  const myTurn = room.phase === "playing" ? me(room).status === "playing" : room.phase === "starter" && room.chooser === room.you;
  play.setUp(room.options);
  play.show(roundName(), room.rows, myTurn);
  page.draw(before);
  keepAwake(room.match ? !room.match.over : inRound(room) || me(room).ready);
  drawReactions(room, send);
  drawFlags(room);
  if (inRound(room)) {
    showView("race");
    if (before && before.round !== room.round) playSound("start");
  } else if (view === "race") {
    finale ||= setTimeout(() => {
      showView("lounge");
      fanfare(page.outcome(), document.body);
    }, finaleMs());
  } else showView("lounge");
  tick();
  document.dispatchEvent(new CustomEvent("wizordle:room", { detail: room }));
}

/**
 * @param {Room} latest
 * @param {boolean} reconnected
 */
function onRoom(latest, reconnected) {
  // A presenter's page is the big screen.
  if (latest.party?.presenting && latest.host === latest.you) return location.reload();
  const before = room;
  room = latest;
  // Two VS rooms have merged.
  if (room.code !== before.code) history.replaceState(null, "", `/r/${room.code}/`);
  draw(before);
  if (!reconnected) return;
  play.sendPending();
  page.onReconnect?.();
}

/** @param {SocketRefusal} refusal */
function onRefusal(refusal) {
  const word = String(refusal.id).match(/^guess:(.+)/)?.[1];
  if (word && ["unavailable", "rate_limited"].includes(refusal.code)) setTimeout(() => play.sendPending(), RESEND_MS);
  else if (word) play.refuse(word, refusal);
  else if (!["stale", "in_round"].includes(refusal.code)) toast(refusal.message);
  if (refusal.code === "stale") socket.send({ type: "sync" });
}

/**
 * @param {number} code
 * @param {LastWord} [lastWord]
 */
function onEnd(code, lastWord) {
  if (code === 4404 && page.onClosed?.()) return;
  drawGone(room, code, lastWord);
  clearTitle();
  keepAwake(false);
  // Leaving, or switching queues, closes the socket too, and the next page is already on its way.
  if (document.querySelector("[aria-busy]")) setTimeout(showView, 3000, "gone");
  else showView("gone");
}

/** @param {Event} event */
function askToLeave(event) {
  if (view === "gone") return;
  event.preventDefault();
  setText(byId("leave-cost"), page.leaveCost());
  openDialog("leave");
}

async function leave() {
  await post(`/api/rooms/${room.code}/leave`).catch((refusal) => {
    if (!(refusal instanceof Refusal && refusal.code === "not_found")) throw refusal;
  });
  socket.close();
  await goTo("/");
}

/** @param {Page} kind */
export function sitDown(kind) {
  page = kind;
  for (const button of all("#home, #leave-room, #leave-race")) button.onclick = askToLeave;
  for (const button of all("#leave-now, #done-leave")) button.onclick = () => whileBusy(button, leave);
  byId("start").onclick = () => send({ type: "start" });
  setInterval(tick, 200);
  draw();
}

/** @param {Reaction[]} reactions */
function onReactions(reactions) {
  showReactions(reactions);
  noteReactions(reactions);
}
