// Plays a rival's game back beside the board, by the board's own clock.
import { all, byId, pageData, setText } from "../dom.js";
import { _ } from "../i18n.js";
import { playSound } from "../sound/effects.js";
import { clockText, secondsUntil, setServerTime } from "../time.js";
import { pop } from "./motion.js";
import { announce } from "./speech.js";

/** @type {Game} */
const game = pageData("game");
const { moments, outcome } = /** @type {Recording} */ ((game.challenge ?? game.duel)?.recording);
// Such a rival was still thinking after their last guess, so the race goes on to the end.
const timedOut = game.duel?.rival_timed_out;
const panel = byId("recording");
const rows = all(".replay > *", panel);
let shown = -1;

function ending() {
  // Translators: {time} is how long it took, as in 1:05.
  if (outcome === "won") return _("Solved: row {row}, {time}", { row: moments.length, time: clockText(moments[moments.length - 1]) });
  if (timedOut) return _("Out of time");
  return moments.length === rows.length ? _("Out of rows") : _("Stopped, unsolved");
}

function tellOfEnding() {
  const values = { name: game.challenge?.nickname ?? "", ending: ending() };
  // Translators: {ending} is a label of its own, such as “Out of rows”.
  announce(values.name ? _("{name}'s recording. {ending}.", values) : _("Your rival's recording. {ending}.", values));
  if (outcome === "won") playSound("rival");
}

function draw() {
  // Once the player is done there is nothing left to race, so it skips to its end.
  const elapsed = byId("keyboard").hidden ? Infinity : Math.max(0, -secondsUntil(game.started_at));
  const used = moments.filter((moment) => moment <= elapsed).length;
  const over = timedOut ? elapsed === Infinity : used === moments.length;
  const step = used + Number(over);
  if (step <= shown) return;
  rows.forEach((row, index) => (row.className = index < used ? "used" : index === used && !over ? "next" : ""));
  panel.dataset.outcome = over ? outcome : "";
  setText(byId("recording-state"), over ? ending() : _("On row {row}", { row: used + 1 }));
  if (shown >= 0) pop(panel);
  if (shown >= 0 && over && elapsed < Infinity) tellOfEnding();
  shown = step;
}

setServerTime(game.now);
draw();
setInterval(draw, 100);
