// A round in progress: the line above the board, news of rivals, and what a player who isn't guessing can do.
import { byId, dialogById, openDialog, setText } from "../dom.js";
import { finaleMs } from "../game/motion.js";
import { announce } from "../game/speech.js";
import { _, ngettext, pgettext } from "../i18n.js";
import { playSound } from "../sound/effects.js";
import { drawRivals, rivalsIn } from "./rivals.js";
import { fullName, inRound, me, playsForRating, seatOf, seated, shownName } from "./seats.js";

const NEWS_MS = 3500;

let newsTimer = 0;
let doneTimer = 0;

/** @param {Room} room */
const stillGuessing = (room) => rivalsIn(room).filter((rival) => rival.status === "playing");

/** @param {Room} room */
const isDone = (room) => room.phase === "playing" && ["solved", "out"].includes(me(room).status);

/** @param {Room} room */
function standing(room) {
  const { total } = me(room);
  const best = Math.max(0, ...rivalsIn(room).map((rival) => rival.total));
  const values = { round: room.round, gap: Math.abs(total - best) };
  // Translators: one short line. {gap} is the lead in points over the best rival.
  if (total > best) return ngettext("Round {round}: you have {count} point, {gap} ahead", "Round {round}: you have {count} points, {gap} ahead", total, values);
  // Translators: one short line. {gap} is the best rival's lead in points.
  if (total < best) return ngettext("Round {round}: you have {count} point, {gap} behind", "Round {round}: you have {count} points, {gap} behind", total, values);
  // Translators: one short line. The player is tied with the best rival.
  return ngettext("Round {round}: you have {count} point, level", "Round {round}: you have {count} points, level", total, values);
}

/** @param {Room} room */
function statusLine(room) {
  const { status, in_round, ready } = me(room);
  if (room.phase === "scorecard") return _("The round is over.");
  if (!in_round) return ready ? _("A round is on. You play from the next one.") : _("This round began without you.");
  if (room.phase === "starter") {
    const name = shownName(seatOf(room, room.chooser));
    return room.chooser === room.you ? _("Your turn: type everyone's first word") : _("{name} is choosing the first word…", { name });
  }
  if (status === "solved") return _("Solved! Wait here for your points.");
  if (status === "out") return _("You're out of rows.");
  const guessing = stillGuessing(room).length;
  if (!guessing) return _("Only you are still guessing.");
  // Translators: one short line. Two players are still guessing, and the round ends when one finds the word.
  if (guessing === 1 && rivalsIn(room).length > 1 && !room.options.relaxed) return _("Two left: the next solve ends it!");
  // Translators: one short line. “The Wizordle” is the hidden word.
  return room.round > 1 ? standing(room) : _("Round 1: race to the Wizordle!");
}

/** @param {Room} room */
const ownPart = (room) => [room.code, room.round, room.phase, me(room).status, me(room).ready].join();

/** @param {string} text */
function showNews(text) {
  setText(byId("news"), text);
  byId("news").hidden = false;
  clearTimeout(newsTimer);
  newsTimer = setTimeout(() => (byId("news").hidden = true), NEWS_MS);
}

/**
 * @param {Room} room
 * @param {Room} before
 */
function tellOfFinishes(room, before) {
  for (const rival of rivalsIn(room)) {
    if (seatOf(before, rival.id)?.status === rival.status) continue;
    const values = { name: fullName(rival), row: rival.rows_used };
    // Translators: a rival has no rows left. Avoid a form that needs the player's gender.
    if (rival.status === "out") announce(_("{name} is out.", values));
    // Translators: a rival has left the room. Avoid a form that needs the player's gender.
    if (rival.status === "left") announce(_("{name} left.", values));
    if (rival.status !== "solved") continue;
    // Translators: Avoid a form that needs the player's gender.
    announce(_("{name} solved it on row {row}.", values));
    // Translators: Avoid a form that needs the player's gender.
    showNews(_("{name} solved it on row {row}!", values));
    playSound("rival");
  }
}

/** @param {Room} room */
function askWhetherToWait(room) {
  const solved = me(room).status === "solved";
  setText(byId("done-title"), solved ? _("Solved on row {row}!", { row: me(room).rows_used }) : pgettext("no rows are left", "You're out"));
  const forfeit = playsForRating(room)
    ? _("Your points come when the round ends. If you leave now you get none, and it counts as a loss that can lower your rating.")
    : _("Your points come when the round ends. If you leave now you get none, and it counts as a loss.");
  setText(byId("done-cost"), solved ? forfeit : _("Stay to watch the others and see the answer."));
  setText(byId("done-wait"), solved ? _("Wait for my points") : _("Watch the others"));
  // Translators: “them” is the player's points.
  setText(byId("done-leave"), solved ? _("Leave without them") : _("Leave"));
  openDialog("done");
}

/**
 * A player who is done, or not in the round, watches the others in the keyboard's place.
 * @param {Room} room
 */
function drawWatching(room) {
  const { in_round, ready } = me(room);
  const watching = isDone(room) || !in_round;
  byId("race").classList.toggle("watching", watching);
  byId("race").classList.toggle("outside", !in_round);
  byId("keyboard").hidden = watching;
  byId("watch").hidden = !watching;
  byId("play-next").hidden = in_round || ready;
}

/**
 * @param {Room} room
 * @param {Room | undefined} before
 */
export function drawRace(room, before) {
  drawRivals(room);
  const line = statusLine(room);
  // A rival's finish changes the line too, but is announced by itself.
  if (before && inRound(room) && ownPart(room) !== ownPart(before)) announce(line);
  setText(byId("status"), line);
  byId("status").classList.toggle("call", room.phase === "starter" && room.chooser === room.you);
  byId("manage-players").hidden = !(room.kind === "custom" && room.host === room.you && seated(room).length > 1);
  const sameRound = before !== undefined && inRound(before) && before.code === room.code && before.round === room.round;
  if (sameRound) tellOfFinishes(room, before);
  if (!isDone(room)) {
    clearTimeout(doneTimer);
    doneTimer = 0;
    dialogById("done").close();
  } else if (sameRound && !isDone(before)) {
    // The last row turns over first, before anything moves or covers it.
    doneTimer = setTimeout(() => {
      doneTimer = 0;
      drawWatching(room);
      askWhetherToWait(room);
    }, finaleMs());
  }
  if (inRound(room) && !doneTimer) drawWatching(room);
}
