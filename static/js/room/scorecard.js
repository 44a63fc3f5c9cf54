import { offerChallenge } from "../challenges/offer.js";
import { all, byId, el, icon, setText } from "../dom.js";
import { drawEnding } from "../game/ending.js";
import { LANGUAGE, ROWS } from "../game/grid.js";
import { _, ngettext, pgettext } from "../i18n.js";
import { tileRow } from "../tiles.js";
import { clockText } from "../time.js";
import { describeForfeit, forfeitsIn } from "./forfeits.js";
import { drawRivalries } from "./rivalries.js";
import { seatOf, seated, shownName } from "./seats.js";

const TITLES = {
  won: _("YOU WIN!!"),
  lost: _("YOU LOST!!!"),
  // Translators: a heading. The round counts as neither a win nor a loss.
  void: _("No contest"),
};
/** @type {((points: number) => string)[]} */
const PLACES = [
  // Translators: this and the next four are said to the solver, whose gender isn't known.
  (count) => ngettext("First to solve it, for {count} point.", "First to solve it, for {count} points.", count),
  (count) => ngettext("Second to solve it, for {count} point.", "Second to solve it, for {count} points.", count),
  (count) => ngettext("Third to solve it, for {count} point.", "Third to solve it, for {count} points.", count),
  (count) => ngettext("Fourth to solve it, for {count} point.", "Fourth to solve it, for {count} points.", count),
  (count) => ngettext("Fifth to solve it, for {count} point.", "Fifth to solve it, for {count} points.", count),
];

let drawn = "";

/** @param {Room} room */
export function myResult(room) {
  return room.scorecard?.results.find((result) => result.id === room.you);
}

/**
 * What ended the round, where the table doesn't show it.
 * @param {Scorecard} scorecard
 * @param {RoundResult | undefined} mine
 */
function howItEnded({ ended_by, results }, mine) {
  const lucky = results.find((result) => result.row === 1);
  if (lucky) return lucky === mine ? _("Your first word was the answer!") : _("{name}'s first word was the answer!", { name: lucky.nickname });
  if (ended_by === "time") return _("Time ran out.");
  if (ended_by === "away") return _("Those still guessing were away, so the round was ended and their boards don't count.");
  if (ended_by === "rival") return _("It was ended for a rival who had come.");
  if (ended_by === "outage") return _("Time ran out while the site was down, so unsolved boards don't count.");
  if (ended_by === "no_starter_word") return _("The site had no starter word to play, so this round doesn't count.");
  return ended_by === "cut_off" && mine?.outcome === "lost" && !mine.left && mine.rows.length < ROWS && _("The round ended with only you still guessing.");
}

/**
 * @param {Scorecard} scorecard
 * @param {RoundResult | undefined} mine
 */
function remark(scorecard, mine) {
  const { results } = scorecard;
  const forfeits = forfeitsIn(results);
  const unfound = !forfeits.length && results.every((result) => !result.place);
  const sentences = [
    mine?.place && PLACES[mine.place - 1](mine.points),
    howItEnded(scorecard, mine),
    ...forfeits.map((one) => describeForfeit(one, one === mine)),
    unfound && _("Nobody found this one."),
  ];
  return sentences.filter(Boolean).join(" ") || (mine ? _("The next one could be yours.") : _("You weren't in this round."));
}

/** @param {Room} room */
function drawStandings(room) {
  const ranked = seated(room).sort((a, b) => b.total - a.total);
  const lines = ranked.map((seat) => {
    const { id, total } = seat;
    const leads = total > 0 && total === ranked[0].total;
    return el("li", { class: leads && "leads" }, el("b", {}, leads && icon("crown"), total), el("span", { translate: "no" }, id === room.you ? _("You") : shownName(seat)));
  });
  byId("standings").replaceChildren(...lines);
  setText(byId("standings-title"), ngettext("Score after {count} round", "Score after {count} rounds", room.round));
  byId("running-score").hidden = room.round < 2 || ranked.length < 2;
}

/**
 * @param {Room} room
 * @param {RoundResult} result
 */
function scoreLine(room, { id, nickname, left, left_because, barred, place, row, seconds, points: earned }) {
  const seat = seatOf(room, id);
  const tag = (id < 0 && _("Bot")) || (left && (left_because === "removed" ? pgettext("a player's state", "Removed") : pgettext("a player who has gone", "Left")));
  const befriendable = seat && id !== room.you && !seat.guest && id > 0 && !(barred && room.host === room.you);
  // Empty until rivalries.js has come, so that nothing moves when it does.
  const rivalry = myResult(room) && id > 0 && id !== room.you && el("small", { class: "rivalry", "data-player": id });
  const name = el("span", { class: "seat-name" }, el("span", { "data-racer": id, translate: "no" }, nickname), befriendable && el("span", { "data-befriend": id }), tag && el("span", { class: "badge" }, tag));
  const figures = [row ?? "–", seconds === null ? "–" : clockText(seconds), earned];
  return el(
    "tr",
    { class: id === room.you ? "you" : rivalry && "has-rivalry" },
    el("td", {}, el("span", { class: place === 1 ? "place first" : "place" }, place ?? "–")),
    el("th", { scope: "row" }, name, rivalry),
    ...figures.map((figure) => el("td", { class: "number" }, figure)),
  );
}

/** @param {RoundResult} result */
function fullBoard({ nickname, rows }) {
  return el("div", { class: "board", role: "group", "aria-label": nickname }, el("strong", { class: "small", translate: "no" }, nickname), ...rows.map((row) => tileRow(row, LANGUAGE)));
}

/** @param {Room} room */
export function drawScorecard(room) {
  const { scorecard } = room;
  byId("scorecard").hidden = !scorecard;
  if (scorecard) drawStandings(room);
  // Drawn again only when it changes, so that the focus and other scripts' buttons stay put.
  if (!scorecard || drawn === JSON.stringify(scorecard)) return;
  drawn = JSON.stringify(scorecard);
  const mine = myResult(room);
  byId("scorecard").dataset.outcome = mine?.outcome ?? "";
  setText(byId("result-title"), mine ? TITLES[mine.outcome] : _("Round {round}", { round: room.round }));
  setText(byId("result-remark"), remark(scorecard, mine));
  byId("scores").replaceChildren(...scorecard.results.map((result) => scoreLine(room, result)));
  byId("boards").replaceChildren(...scorecard.results.map(fullBoard));
  drawEnding(scorecard, LANGUAGE);
  offerChallenge(Boolean(mine?.rows.length) && mine?.outcome !== "void" && scorecard.ended_by !== "starter_word" && scorecard.id);
  all(".banner .rivalry")[0]?.remove();
  if (!mine) return;
  // In the banner, since on a phone the player's own row may be out of sight.
  // A winner is told further down if a bot played.
  const toldOfBot = mine.outcome === "won" && scorecard.results.some(({ id }) => id < 0);
  if (room.kind === "vs" && !toldOfBot) byId("result-remark").after(el("p", { class: "rivalry", "data-player": room.you }));
  drawRivalries(room, scorecard);
}
