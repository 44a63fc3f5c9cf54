// In a VS room: what to play while waiting, and the question on both its sides.
import { goTo, whileBusy } from "../api.js";
import { all, byId } from "../dom.js";
import { startDuel } from "../duels/start.js";
import { startSolo } from "../new-game.js";
import { inRound, me, seated } from "../room/seats.js";
import { room, send, socket } from "../room/table.js";
import { drawStrip } from "./strip.js";

const LET_DOWN_MS = 8000;

// Opening this page, or turning to it, says that the player is back. Until then, they are asked here too.
let back = true;
let askingUntilMs = -Infinity;

const isAlone = () => seated(room).filter((seat) => seat.id > 0).length === 1;

function part() {
  const { queue } = room;
  if (!queue || !byId("gone").hidden) return "";
  if (queue.asked_until && !(back && me(room).ready)) return "asked";
  if (queue.asking_until) return "asking";
  if (queue.passed) return "passed";
  if (!isAlone()) return "";
  if (inRound(room)) return "waiting";
  return performance.now() - askingUntilMs < LET_DOWN_MS ? "alone" : "";
}

function draw() {
  const name = part();
  if (name === "asking") askingUntilMs = performance.now();
  drawStrip(name, name === "asked" ? room.queue?.asked_until : room.queue?.asking_until);
  byId("meanwhile").hidden = !isAlone() || !(me(room).ready || room.queue?.busy.length);
  // One who races a bot isn't ready, and has to answer for themselves.
  if (back) back = me(room).ready && !socket.send({ type: "come" });
}

/**
 * @param {string} id
 * @param {() => Promise<unknown>} start
 */
function offer(id, start) {
  for (const button of all(id)) {
    button.onclick = () =>
      whileBusy(button, async () => {
        // Before the next page has loaded, a rival could otherwise begin a round.
        back = false;
        socket.send({ type: "step_aside" });
        await start().finally(() => (back = true));
      });
  }
}

offer("#meanwhile-duel", () => startDuel(room.options));
offer("#meanwhile-solo", async () => {
  const open = await startSolo({ ...room.options, hard: false });
  if (open) await goTo(open);
});
byId("queue-come").onclick = () => send({ type: "come" });
byId("queue-decline").onclick = () => send({ type: "decline" });
addEventListener("focus", () => (back = !document.querySelector("[aria-busy]")));
document.addEventListener("wizordle:room", () => {
  draw();
  // A VS room has friends only on its scorecard, so that code isn't run for one who is still waiting.
  if (room.round && document.getElementById("lists")) import("../friends/room.js");
});
setInterval(draw, 200);
draw();
