// The room's page draws whatever snapshot the server sent last.
import { Refusal, goTo, post, whileBusy } from "../api.js";
import { all, byId, dialogById, openDialog, pageData, setText } from "../dom.js";
import { fanfare } from "../game/ending.js";
import { finaleMs } from "../game/motion.js";
import { Play } from "../game/play.js";
import { playSound } from "../sound/effects.js";
import { setServerTime } from "../time.js";
import { toast } from "../toast.js";
import { drawClock, drawIdleQuestion } from "./clock.js";
import { helpGather } from "./gathering.js";
import { drawGone } from "./gone.js";
import { drawLobby, drawLobbyClocks } from "./lobby.js";
import { drawRace } from "./race.js";
import { drawScorecard, myResult } from "./scorecard.js";
import { inRound, me } from "./seats.js";
import { RoomSocket } from "./socket.js";
import "../settings.js";

const RESEND_MS = 1000;

/** @type {Room} */
let room = pageData("room");
const pageTitle = document.title;
let view = "";
let finale = 0;
let againAfterRound = 0;

const socket = new RoomSocket(room.code, { onRoom, onRefusal, onEnd });
const play = new Play(({ row, word }) => socket.send({ type: "guess", round: room.round, row, word, id: `guess:${word}` }));

/** @type {Send} */
function send(command) {
  if (!socket.send({ ...command, round: room.round })) toast("You're not connected. Try again in a moment.");
}

/** @param {"race" | "lounge" | "gone"} next */
function showView(next) {
  clearTimeout(finale);
  finale = 0;
  if (next === view) return;
  for (const id of ["race", "lounge", "gone"]) byId(id).hidden = id !== next;
  // A player who waits in another tab sees this one change.
  document.title = next === "race" ? `Race on! · ${pageTitle}` : pageTitle;
  byId("clock").hidden = next !== "race";
  byId("room-name").classList.toggle("sr-only", next === "race");
  byId("known").classList.toggle("unused", next !== "race");
  if (view) {
    for (const dialog of all("dialog[open]")) /** @type {HTMLDialogElement} */ (dialog).close();
    scrollTo(0, 0);
    byId({ race: "board", lounge: room.scorecard ? "result-title" : "seats-title", gone: "gone-title" }[next]).focus({ preventScroll: true });
  }
  view = next;
}

function tick() {
  if (view === "gone") return;
  drawClock(room);
  drawIdleQuestion(room);
  drawLobbyClocks(room);
}

/** @param {Room} [before] */
function draw(before) {
  setServerTime(room.now);
  const myTurn = room.phase === "playing" ? me(room).status === "playing" : room.phase === "starter" && room.chooser === room.you;
  play.show(`${room.code}:${room.round}`, room.rows, myTurn);
  drawRace(room, before);
  drawLobby(room, send);
  drawScorecard(room);
  if (inRound(room)) {
    showView("race");
    if (before && before.round !== room.round) playSound("start");
  } else if (view === "race") {
    finale ||= setTimeout(() => {
      showView("lounge");
      fanfare(myResult(room)?.outcome, document.body);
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
  const before = room;
  room = latest;
  draw(before);
  if (!reconnected) return;
  play.sendPending();
  answerIfAsked();
  if (room.phase === "scorecard" && room.round === againAfterRound && !me(room).ready) send({ type: "again" });
}

/** @param {SocketRefusal} refusal */
function onRefusal(refusal) {
  const word = refusal.id?.match(/^guess:(.+)/)?.[1];
  if (word && ["unavailable", "rate_limited"].includes(refusal.code)) setTimeout(() => play.sendPending(), RESEND_MS);
  else if (word) play.refuse(word, refusal);
  else if (refusal.code !== "stale") toast(refusal.message);
  if (refusal.code === "stale") socket.send({ type: "sync" });
}

/** @param {number} code */
function onEnd(code) {
  drawGone(room, code);
  // Leaving, or switching queues, closes the socket too, and the next page is already on its way.
  if (document.querySelector("[aria-busy]")) setTimeout(showView, 3000, "gone");
  else showView("gone");
}

/** Closing the "still there?" question, in any way, answers it. */
function answerIfAsked() {
  if (room.idle_deadline && !dialogById("idle").open) socket.send({ type: "here" });
}

/** @param {Event} event */
function askToLeave(event) {
  if (view === "gone") return;
  event.preventDefault();
  const racing = inRound(room) && me(room).in_round;
  setText(byId("leave-cost"), racing ? "This round will count as a loss, with no points." : "You'll give up your seat.");
  openDialog("leave");
}

async function leave() {
  await post(`/api/rooms/${room.code}/leave`).catch((refusal) => {
    if (!(refusal instanceof Refusal && refusal.code === "not_found")) throw refusal;
  });
  socket.close();
  await goTo("/");
}

byId("home").onclick = byId("leave-room").onclick = askToLeave;
byId("leave-now").onclick = () => whileBusy(byId("leave-now"), leave);
byId("start").onclick = () => send({ type: "start" });
byId("again").onclick = () => {
  againAfterRound = room.round;
  if (!socket.send({ type: "again", round: room.round })) toast("You'll be ready as soon as you're connected again.");
};
byId("idle").onclose = answerIfAsked;
for (const button of all("[data-bot]")) button.onclick = () => send({ type: "add_bot", level: button.dataset.bot ?? "" });
setInterval(tick, 200);
draw();
helpGather(room);
