// Plays the sender's game back beside the board, by the board's own clock.
import { all, byId, pageData, setText } from "../dom.js";
import { pop } from "../game/motion.js";
import { announce } from "../game/speech.js";
import { _ } from "../i18n.js";
import { clockText, secondsUntil, setServerTime } from "../time.js";

/** @type {Game & {challenge: {recording: Recording}}} */
const game = pageData("game");
const { moments, outcome } = game.challenge.recording;
const panel = byId("recording");
const rows = all(".replay > *", panel);
let shown = -1;

function ending() {
  // Translators: {time} is how long it took, as in 1:05.
  if (outcome === "won") return _("Solved: row {row}, {time}", { row: moments.length, time: clockText(moments[moments.length - 1]) });
  return moments.length === rows.length ? _("Out of rows") : _("Stopped, unsolved");
}

function draw() {
  // Once the player is done there is nothing left to race, so it skips to its end.
  const elapsed = byId("keyboard").hidden ? Infinity : Math.max(0, -secondsUntil(game.started_at));
  const used = moments.filter((moment) => moment <= elapsed).length;
  if (used <= shown) return;
  const over = used === moments.length;
  rows.forEach((row, index) => (row.className = index < used ? "used" : index === used && !over ? "next" : ""));
  panel.dataset.outcome = over ? outcome : "";
  setText(byId("recording-state"), over ? ending() : _("On row {row}", { row: used + 1 }));
  if (shown >= 0) pop(panel);
  // Translators: {ending} is a label of its own, such as “Out of rows”.
  if (shown >= 0 && over && elapsed < Infinity) announce(_("{name}'s recording. {ending}.", { name: game.challenge.nickname, ending: ending() }));
  shown = used;
}

setServerTime(game.now);
draw();
setInterval(draw, 100);
