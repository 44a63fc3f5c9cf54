// Keeps a place in a VS queue from another page, by holding the room's socket.
import { goTo, post, whileBusy } from "../api.js";
import { keepAwake } from "../awake.js";
import { byId, setText } from "../dom.js";
import { _ } from "../i18n.js";
import { inRound, me } from "../room/seats.js";
import { RoomSocket } from "../room/socket.js";
import { setServerTime } from "../time.js";
import { drawStrip } from "./strip.js";

const PLAIN_TITLE = document.title;

/** @type {Room | undefined} */
let room;
/** @type {RoomSocket} */
let socket;
let code = byId("queue-place").dataset.room ?? "";
/** @type {"queued" | "dropped" | "over"} */
let state = "queued";

function part() {
  if (state !== "queued") return state === "dropped" ? state : "";
  if (room?.queue?.asked_until) return "asked";
  return !room || me(room).ready || (room.queue?.busy.includes(me(room).id) && !inRound(room)) ? "waiting" : "seated";
}

function draw() {
  const name = part();
  drawStrip(name, room?.queue?.asked_until);
  // All that a player in another tab can see.
  const title = name === "asked" ? `${_("A rival is here!")} · ${PLAIN_TITLE}` : PLAIN_TITLE;
  if (document.title !== title) document.title = title;
}

/** The room's own page may be open too, behind this one. */
const stepAside = () => state === "queued" && !document.hidden && !document.querySelector("#queue-come[aria-busy]") && socket.send({ type: "step_aside" });

/**
 * @param {Room} latest
 * @param {boolean} reconnected
 */
function onRoom(latest, reconnected) {
  room = latest;
  code = room.code;
  setServerTime(room.now);
  byId("queue-room").setAttribute("href", `/r/${code}/`);
  // A phone that sleeps loses the socket, and the place with it.
  keepAwake(true);
  if (reconnected && document.hasFocus()) stepAside();
  draw();
}

/**
 * @param {number} closeCode
 * @param {LastWord} [lastWord]
 */
function onEnd(closeCode, lastWord) {
  const reason = byId("queue-reason");
  const told = lastWord?.type === "unseated" ? lastWord : undefined;
  // One who has been signed out is told so by the page, and one who sits elsewhere has chosen to.
  state = closeCode === 4401 || told?.seat ? "over" : "dropped";
  setText(reason, told && told.reason !== "left" ? told.message : (reason.dataset.left ?? ""));
  byId("queue-again").hidden = !room;
  keepAwake(false);
  draw();
}

function connect() {
  state = "queued";
  socket = new RoomSocket(`${code}/aside`, { onRoom, onEnd, onRefusal() {}, onReactions() {} });
}

async function leave() {
  await post(`/api/rooms/${code}/leave`);
  socket.close();
  onEnd(0);
}

async function rejoin() {
  const { language, length, difficulty, minutes } = /** @type {Room} */ (room).options;
  ({ code } = await post("/api/match", { language, length, difficulty, minutes }));
  room = undefined;
  connect();
}

async function come() {
  // At once, since the room's page may take longer to load than the question has left.
  socket.send({ type: "come" });
  await goTo(`/r/${code}/`);
}

for (const [id, work] of Object.entries({ come, decline: leave, leave, again: rejoin })) {
  const button = byId(`queue-${id}`);
  button.onclick = () => whileBusy(button, work);
}
byId("queue-close").onclick = () => (state = "over");
addEventListener("focus", stepAside);
connect();
setInterval(draw, 200);
