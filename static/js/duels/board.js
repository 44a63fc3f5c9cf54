// The page of a duel's board: five minutes, a rival's recording, and who won.
import { whileBusy } from "../api.js";
import { all, byId, el, icon, setText } from "../dom.js";
import { aimFlag } from "../flags/control.js";
import { game, playAlone, refresh } from "../game/alone.js";
import { drawEnding } from "../game/ending.js";
import { LANGUAGE, ROWS } from "../game/grid.js";
import { _, pgettext } from "../i18n.js";
import { drawCountdown } from "../room/clock.js";
import { drawRivalries } from "../room/rivalries.js";
import { clockText, secondsUntil } from "../time.js";
import { startDuel } from "./start.js";

/** @typedef {NonNullable<Game["duel"]>} Duel */
/** @typedef {{finish: Duel["finish"], row: number | null, seconds: number | null, timedOut?: boolean}} Run */

const ASK_AGAIN_MS = 1500;
const TITLES = {
  won: _("YOU WIN!!"),
  lost: _("YOU LOST!!!"),
  // Translators: a heading. Neither player won the duel.
  drawn: _("A draw"),
  void: _("No contest"),
  // Translators: a heading. The player's board is finished, and the next player will race a recording of it.
  waiting: _("Pace set!"),
};

const you = Number(document.body.dataset.player);
const duel = () => /** @type {Duel} */ (game.duel);
let askedAt = -Infinity;

/** @param {Run} run */
function describeRun({ finish, row, seconds, timedOut }) {
  if (row) return [el("b", {}, clockText(seconds ?? 0)), el("small", {}, `${row}/${ROWS}`)];
  const text = finish === "left" ? pgettext("a player who has gone", "Left") : timedOut ? _("Out of time") : _("Not solved");
  return [el("b", { "aria-hidden": "true" }, "–"), el("small", {}, text)];
}

/**
 * @param {Node} name
 * @param {Node[]} figures
 * @param {string} kind
 */
const side = (name, figures, kind) => el("div", { class: `side ${kind}` }, kind === "winner" && icon("crown"), name, ...figures);

/**
 * The two times, face to face. Only the rival's place is open while the board waits.
 * @param {Duel} duel
 */
function drawSides({ verdict, finish, rival_timed_out }) {
  const { rival, outcome } = verdict ?? {};
  const own = { finish, row: game.status === "won" ? game.rows.length : null, seconds: game.seconds, timedOut: game.rows.length < ROWS };
  const theirs = rival
    ? side(el("strong", { "data-racer": rival.id, translate: "no" }, rival.nickname), describeRun({ ...rival, timedOut: rival_timed_out }), outcome === "lost" ? "winner" : "")
    : side(el("strong", {}, _("Your rival")), [el("b", { "aria-hidden": "true" }, "?"), el("small", {}, _("Yet to come"))], "open");
  byId("sides").replaceChildren(side(el("strong", {}, _("You")), describeRun(own), outcome === "won" ? "winner" : ""), theirs);
  byId("scores").hidden = outcome === "void";
}

function drawResult() {
  const { verdict } = duel();
  const rival = verdict?.rival;
  byId("result").dataset.outcome = verdict?.outcome ?? "waiting";
  setText(byId("result-title"), TITLES[verdict?.outcome ?? "waiting"]);
  setText(byId("result-remark"), verdict?.text ?? _("The next player races this board, and you'll be told who won."));
  drawSides(duel());
  drawEnding(game, LANGUAGE);
  for (const control of all("#result .flag")) aimFlag(control, rival?.id ? [{ kind: "player", id: rival.id, name: rival.nickname }] : []);
  for (const state of all("#pace-state")) setText(state, verdict?.text ?? _("Waiting for a rival"));
  for (const name of all("#recording strong")) if (rival) name.replaceChildren(el("span", { translate: "no" }, rival.nickname));
  for (const line of all(".rivalry")) line.hidden = !rival;
  byId("record").dataset.player = String(rival?.id);
  if (rival) drawRivalries({ kind: "vs", you }, game);
}

function tick() {
  const running = game.status === "playing";
  byId("clock").classList.toggle("stopped", !running);
  if (!running) return;
  drawCountdown(duel().ends_at, true);
  // Only the server can say that time is up, since a guess may be on its way.
  if (secondsUntil(duel().ends_at) > 0 || performance.now() - askedAt < ASK_AGAIN_MS) return;
  askedAt = performance.now();
  refresh();
}

for (const button of all("[data-play-again]")) button.onclick = () => whileBusy(button, () => startDuel(game));
// News of an earlier duel would be taken for this one's ending, so it waits until that has been read.
document.body.classList.add("notices-wait");
byId("result").addEventListener("close", () => document.body.classList.remove("notices-wait"));
// A notice has come, which may be this duel's result.
document.addEventListener("wizordle:stale", refresh);
playAlone({
  drawResult,
  tick,
  outcome: () => duel().verdict?.outcome,
  warnOfLeaving: () => true,
  hasNews: (latest) => !duel().verdict && Boolean(latest.duel?.verdict),
});
