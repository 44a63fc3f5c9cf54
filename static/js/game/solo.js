// The page of a solo or daily board.
import { Refusal, get, goTo, post, whileBusy } from "../api.js";
import { byId, openDialog, pageData, setText } from "../dom.js";
import { clockText, secondsUntil, setServerTime } from "../time.js";
import { toast } from "../toast.js";
import { onReturn, showOffline } from "./connection.js";
import { fanfare } from "./ending.js";
import { finaleMs } from "./motion.js";
import { Play } from "./play.js";
import { drawResult } from "./result.js";
import "../settings.js";

/** @type {Game} */
let game = pageData("game");
const path = `/api/games/${game.id}`;
const untilAnswered = { tries: Infinity, onRetry: () => showOffline(true) };
const otherTabs = new BroadcastChannel(path);
const play = new Play(submit);
let refreshing = false;

function drawClock() {
  const running = game.status === "playing";
  byId("clock").classList.toggle("stopped", !running && game.status !== "won");
  setText(byId("time"), clockText(running ? -secondsUntil(game.started_at) : (game.seconds ?? 0)));
}

function draw() {
  const over = game.status !== "playing";
  setServerTime(game.now);
  drawClock();
  play.show(game.id, game.rows, !over);
  byId("keyboard").hidden = over;
  byId("after").hidden = !over;
  if (over) drawResult(game);
}

/** @param {Game} latest */
function update(latest) {
  showOffline(false);
  // Answers can overtake each other; a board only ever grows.
  if (game.status !== "playing" || latest.rows.length < game.rows.length) return;
  game = latest;
  draw();
  if (game.status === "playing") return;
  setTimeout(() => {
    openDialog("result");
    fanfare(game.status, byId("result"));
  }, finaleMs());
}

async function refresh() {
  if (refreshing) return;
  refreshing = true;
  try {
    update(await get(path, untilAnswered));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showOffline(false);
    toast(error.message);
  } finally {
    refreshing = false;
  }
}

/** @param {{row: number, word: string}} guess */
async function submit(guess) {
  try {
    update(await post(`${path}/guesses`, guess, untilAnswered));
    otherTabs.postMessage("changed");
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showOffline(false);
    play.refuse(guess.word, error);
    if (error.code === "stale") await refresh();
  }
}

byId("home").addEventListener("click", (event) => {
  if (game.status !== "playing") return;
  event.preventDefault();
  if (game.mode === "solo") {
    const begun = game.rows.length || play.pending;
    setText(byId("leave-cost"), begun ? "It will count as a loss." : "You haven't guessed yet, so it won't count.");
  }
  openDialog("leave");
});

byId("leave-now").addEventListener("click", () =>
  whileBusy(byId("leave-now"), async () => {
    if (game.mode === "solo") await post(`${path}/leave`);
    otherTabs.postMessage("changed");
    await goTo("/");
  }),
);

otherTabs.onmessage = refresh;
onReturn(refresh);
addEventListener("offline", () => showOffline(true));
setInterval(drawClock, 250);
draw();
play.sendPending();
if (game.status !== "playing") openDialog("result");
