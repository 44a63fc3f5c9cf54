// When one player holds up the others: the "still there?" question, and ending a relaxed round.
import { byId, setText } from "../dom.js";
import { announce } from "../game/speech.js";
import { _ } from "../i18n.js";
import { playSound } from "../sound/effects.js";
import { clockText, countdownTo } from "../time.js";
import { room, send, socket } from "./table.js";

/** @type {string | null} */
let askedAbout = null;
let answered = false;

/** The question covers nothing that the player needs, since they may be in the middle of a word. */
function drawQuestion() {
  const deadline = room.idle_deadline;
  if (deadline !== askedAbout) {
    askedAbout = deadline;
    answered = false;
    if (deadline) playSound("start");
    if (deadline) announce(_("Still there? Type a letter, or you will leave the round."));
  }
  byId("idle").hidden = !deadline;
  if (deadline) setText(byId("idle-seconds"), clockText(countdownTo(deadline)));
}

function drawEnding() {
  const left = room.can_end_at && countdownTo(room.can_end_at);
  byId("all-away").hidden = left === null;
  byId("end-round").hidden = left !== 0;
  // Translators: {time} is a countdown, such as 1:05.
  const text = left ? _("Everyone still guessing is away. You can end the round in {time}.", { time: clockText(left) }) : _("Everyone still guessing is away. If you end the round, their boards won't count.");
  setText(byId("all-away"), text);
}

export function drawWaiting() {
  drawQuestion();
  drawEnding();
}

/** Also on reconnecting, for an answer that was given while the link was down. */
export function repeatAnswer() {
  if (room.idle_deadline && answered) socket.send({ type: "here" });
}

function answer() {
  answered = true;
  repeatAnswer();
}

document.addEventListener("keydown", answer);
byId("keyboard").addEventListener("pointerdown", answer);
byId("still-here").onclick = answer;
byId("end-round").onclick = () => send({ type: "end_round" });
