// A board that is played outside a room: its guesses, catching up, and leaving.
import { Refusal, get, goTo, post, whileBusy } from "../api.js";
import { byId, dialogById, openDialog, pageData } from "../dom.js";
import { setServerTime } from "../time.js";
import { toast } from "../toast.js";
import { onReturn, showOffline } from "./connection.js";
import { fanfare } from "./ending.js";
import { finaleMs } from "./motion.js";
import { Play } from "./play.js";
import "../settings.js";

/**
 * What one kind of board adds.
 * @typedef {object} Page
 * @property {() => void} tick
 * @property {(game: Game) => void} drawResult
 * @property {() => string | undefined} outcome For the fanfare.
 * @property {(hasGuessed: boolean) => boolean} warnOfLeaving Returns whether it has warned of a loss.
 * @property {(latest: Game) => boolean} [hasNews] Of a board that was already finished.
 */

/** @type {Game} */
export let game = pageData("game");
/** @type {Page} */
let page;
const path = /** @type {const} */ (`/api/games/${game.id}`);
const untilAnswered = { tries: Infinity, onRetry: () => showOffline(true) };
const otherTabs = new BroadcastChannel(path);
const play = new Play(submit);
let refreshing = false;
let warnedOfLoss = false;

function drawCostOfLeaving() {
  warnedOfLoss = page.warnOfLeaving(game.rows.length > game.given_rows || play.pending);
}

function draw() {
  const over = game.status !== "playing";
  setServerTime(game.now);
  page.tick();
  play.show(game.id, game.rows, !over);
  if (over || game.rows.length > 1) document.getElementById("first-game")?.remove();
  byId("keyboard").hidden = over;
  byId("after").hidden = !over;
  if (over) page.drawResult(game);
}

/** @param {Game} latest */
function update(latest) {
  showOffline(false);
  // Answers can overtake each other; a board only ever grows.
  if (game.status === "playing" ? latest.rows.length < game.rows.length : !page.hasNews?.(latest)) return;
  // Its challenge has gone or come back, and the page is drawn around that.
  if (!game.challenge !== !latest.challenge) location.reload();
  game = latest;
  draw();
  drawCostOfLeaving();
  if (game.status === "playing") return;
  dialogById("leave").close();
  setTimeout(() => {
    openDialog("result");
    fanfare(page.outcome(), byId("result"));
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

export async function refresh() {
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

/** @param {Page} kind */
export function playAlone(kind) {
  page = kind;
  otherTabs.onmessage = refresh;
  onReturn(refresh);
  document.addEventListener("wizordle:followed", refresh);
  addEventListener("offline", () => showOffline(true));
  setInterval(page.tick, 250);
  play.setUp(game);
  draw();
  play.sendPending();
  if (game.status !== "playing") openDialog("result");
}
