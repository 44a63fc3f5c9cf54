// The page of a solo, daily or pack board.
import { Refusal, get, goTo, post, whileBusy } from "../api.js";
import { byId, dialogById, openDialog, pageData, setText } from "../dom.js";
import { _ } from "../i18n.js";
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
const path = /** @type {const} */ (`/api/games/${game.id}`);
const untilAnswered = { tries: Infinity, onRetry: () => showOffline(true) };
const otherTabs = new BroadcastChannel(path);
const play = new Play(submit);
let refreshing = false;
let warnedOfLoss = false;

function drawCostOfLeaving() {
  if (game.pauses) return;
  warnedOfLoss = game.rows.length > game.given_rows || play.pending;
  const loss = game.mode === "solo" ? _("Giving up counts as a loss.") : _("Giving up counts this word as missed. Your solo stats don't change.");
  setText(byId("leave-cost"), warnedOfLoss ? loss : _("You haven't guessed yet, so giving up won't count."));
}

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
  if (over || game.rows.length > 1) document.getElementById("first-game")?.remove();
  byId("keyboard").hidden = over;
  byId("after").hidden = !over;
  if (over) drawResult(game);
}

/** @param {Game} latest */
function update(latest) {
  showOffline(false);
  // Answers can overtake each other; a board only ever grows.
  if (game.status !== "playing" || latest.rows.length < game.rows.length) return;
  // Its challenge has gone or come back, and the page is drawn around that.
  if (!game.challenge !== !latest.challenge) location.reload();
  game = latest;
  draw();
  drawCostOfLeaving();
  if (game.status === "playing") return;
  dialogById("leave").close();
  setTimeout(() => {
    openDialog("result");
    fanfare(game.status, byId("result"));
  }, finaleMs());
}

/**
 * The board is no longer this browser's to play, and the page that takes its place says why.
 * @param {unknown} error
 */
function reloadIfGone(error) {
  const gone = error instanceof Refusal && ["not_found", "signed_out"].includes(error.code);
  if (gone) location.reload();
  return gone;
}

async function refresh() {
  if (refreshing) return;
  refreshing = true;
  try {
    update(await get(path, untilAnswered));
  } catch (error) {
    if (reloadIfGone(error)) return;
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
    if (reloadIfGone(error)) return;
    if (!(error instanceof Refusal)) throw error;
    showOffline(false);
    play.refuse(guess.word, error);
    if (error.code === "stale") await refresh();
  }
}

byId("home").addEventListener("click", (event) => {
  if (game.status !== "playing") return;
  event.preventDefault();
  drawCostOfLeaving();
  openDialog("leave");
  // Another device may have guessed.
  refresh();
});

byId("leave-now").addEventListener("click", () =>
  whileBusy(byId("leave-now"), async () => {
    try {
      if (!game.pauses) await post(`${path}/leave?unless_loss=${!warnedOfLoss}`);
    } catch (error) {
      if (reloadIfGone(error)) return;
      if (error instanceof Refusal && error.code === "stale") await refresh();
      throw error;
    }
    otherTabs.postMessage("changed");
    await goTo("/");
  }),
);

otherTabs.onmessage = refresh;
onReturn(refresh);
document.addEventListener("wizordle:followed", refresh);
addEventListener("offline", () => showOffline(true));
setInterval(drawClock, 250);
play.setUp(game);
draw();
play.sendPending();
if (game.status !== "playing") openDialog("result");
