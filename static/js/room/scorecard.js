import { byId, el, setText } from "../dom.js";
import { drawEnding } from "../game/ending.js";
import { tileRow } from "../tiles.js";
import { clockText } from "../time.js";
import { seatOf } from "./seats.js";

const TITLES = { won: "YOU WIN!!", lost: "YOU LOST!!!", void: "No contest" };
const PLACES = ["First", "Second", "Third", "Fourth", "Fifth"];

let drawn = "";

/** @param {Room} room */
export function myResult(room) {
  return room.scorecard?.results.find((result) => result.id === room.you);
}

/**
 * @param {RoundResult | undefined} mine
 * @param {RoundResult[]} results
 */
function remark(mine, results) {
  const lucky = results.find((result) => result.row === 1);
  if (!mine) return "You play from the next round.";
  if (mine.place) return `${PLACES[mine.place - 1]} to solve it, for ${mine.points} points.`;
  if (mine.outcome === "void") return lucky ? `${lucky.nickname}'s first word was the answer!` : "The site was down, so this round doesn't count.";
  return results.some((result) => result.place) ? "The next one could be yours." : "Nobody found this one.";
}

/**
 * @param {Room} room
 * @param {RoundResult} result
 */
function scoreLine(room, { id, nickname, left, place, row, seconds, points }) {
  const seat = seatOf(room, id);
  const tag = (seat?.bot && "Bot") || (left && "Left");
  const befriendable = seat && id !== room.you && !seat.guest && !seat.bot;
  const name = el("span", { class: "seat-name" }, nickname, tag && el("span", { class: "badge" }, tag), befriendable && el("span", { "data-befriend": id }));
  const figures = [row ?? "–", seconds === null ? "–" : clockText(seconds), points];
  return el(
    "tr",
    { class: id === room.you && "you" },
    el("td", {}, el("span", { class: place === 1 ? "place first" : "place" }, place ?? "–")),
    el("th", { scope: "row" }, name),
    ...figures.map((figure) => el("td", { class: "number" }, figure)),
  );
}

/** @param {RoundResult} result */
function fullBoard({ nickname, rows }) {
  return el("div", { class: "board", role: "group", "aria-label": nickname }, el("strong", { class: "small" }, nickname), ...rows.map(tileRow));
}

/** @param {Room} room */
export function drawScorecard(room) {
  const { scorecard } = room;
  byId("scorecard").hidden = !scorecard;
  // Drawn again only when it changes, so that the focus and other scripts' buttons stay put.
  if (!scorecard || drawn === JSON.stringify(scorecard)) return;
  drawn = JSON.stringify(scorecard);
  const mine = myResult(room);
  byId("scorecard").dataset.outcome = mine?.outcome ?? "";
  setText(byId("result-title"), mine ? TITLES[mine.outcome] : `Round ${room.round}`);
  setText(byId("result-remark"), remark(mine, scorecard.results));
  byId("scores").replaceChildren(...scorecard.results.map((result) => scoreLine(room, result)));
  byId("boards").replaceChildren(...scorecard.results.map(fullBoard));
  drawEnding(scorecard);
}
