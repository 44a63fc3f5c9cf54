// The rivals' mini boards and the line above the player's own.
import { byId, el, icon, setText } from "../dom.js";
import { LENGTH, ROWS } from "../game/grid.js";
import { pop } from "../game/motion.js";
import { announce } from "../game/speech.js";
import { playSound } from "../sound/effects.js";
import { fullName, inRound, me, seatOf } from "./seats.js";

/** @type {Partial<Record<Seat["status"], {symbol: string, label: string, news: string}>>} */
const FINISHES = {
  solved: { symbol: "check", label: "Solved", news: "solved it" },
  out: { symbol: "close", label: "Out", news: "is out" },
  left: { symbol: "exit", label: "Left", news: "left" },
};

/** @param {Seat} rival */
function miniBoard(rival) {
  const finish = FINISHES[rival.status];
  const away = !finish && !rival.connected;
  const cells = () => Array.from({ length: LENGTH }, () => el("i"));
  const rows = Array.from({ length: ROWS }, (_, row) => el("span", { class: row < rival.rows_used && "used" }, ...cells()));
  return el(
    "li",
    { class: "rival", "data-status": rival.status, "data-player": rival.id },
    el("span", { class: "rival-name", title: fullName(rival) }, rival.bot && icon("bot"), rival.nickname),
    el("span", { class: "mini", "aria-hidden": "true" }, ...rows),
    el("span", { class: "rival-state", "aria-hidden": "true" }, finish ? icon(finish.symbol) : away && icon("offline"), finish?.label ?? `${rival.rows_used}/${ROWS}`),
    el("span", { class: "sr-only" }, `${rival.bot ? " (bot)" : ""} ${finish?.news ?? (away ? "is offline" : "is playing")}, ${rival.rows_used} of ${ROWS} rows used`),
  );
}

/** @param {Room} room */
function statusLine(room) {
  const { status, in_round } = me(room);
  if (!in_round) return "A round is on. You play from the next one.";
  if (room.phase === "starter") {
    const chooser = seatOf(room, room.chooser)?.nickname;
    return room.chooser === room.you ? "Your turn: type everyone's first word" : `${chooser} is choosing the first word…`;
  }
  if (room.phase === "scorecard") return "The round is over.";
  if (status === "solved") return "Solved! Wait here for your points.";
  if (status === "out") return "You're out. Wait here for the points.";
  return `Round ${room.round}: race to the Wizordle!`;
}

/** @param {Room} room */
const rivalsIn = (room) => room.players.filter((seat) => seat.in_round && seat.id !== room.you);

/**
 * @param {Room} room
 * @param {Room | undefined} before
 */
export function drawRace(room, before) {
  const boards = rivalsIn(room).map(miniBoard);
  byId("rivals").replaceChildren(...boards);
  const line = statusLine(room);
  if (before && inRound(room) && line !== byId("status").textContent) announce(line);
  setText(byId("status"), line);
  byId("status").classList.toggle("call", room.phase === "starter" && room.chooser === room.you);
  if (before?.round !== room.round || before.phase === "scorecard") return;
  rivalsIn(room).forEach((rival, place) => {
    const finish = FINISHES[rival.status];
    if (!finish || seatOf(before, rival.id)?.status === rival.status) return;
    pop(boards[place]);
    announce(`${fullName(rival)} ${finish.news}${rival.status === "solved" ? ` on row ${rival.rows_used}` : ""}.`);
    if (rival.status === "solved") playSound("rival");
  });
}
