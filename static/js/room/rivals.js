// The rivals' mini boards.
import { byId, el, icon } from "../dom.js";
import { LENGTH, ROWS } from "../game/grid.js";
import { pop } from "../game/motion.js";
import { _, pgettext } from "../i18n.js";
import { fullName, points, rowsUsed } from "./seats.js";

/** @type {Partial<Record<Seat["status"], {symbol: string, label: string}>>} */
const FINISHES = {
  solved: { symbol: "check", label: pgettext("a player's state", "Solved") },
  out: { symbol: "close", label: pgettext("a player with no rows left", "Out") },
  left: { symbol: "exit", label: pgettext("a player who has gone", "Left") },
};

/** @param {Room} room */
export const rivalsIn = (room) => room.players.filter((seat) => seat.in_round && seat.id !== room.you);

/** @param {string} marks */
function describeMarks(marks) {
  const count = (/** @type {string} */ mark) => marks.split(mark).length - 1;
  const letters = { placed: count("2"), misplaced: count("1") };
  // Translators: spoken, of a rival's latest row. Both numbers count letters: word it so that no noun must agree.
  return _("last with {placed} in place and {misplaced} elsewhere", letters);
}

/**
 * @param {Room} room
 * @param {Seat} rival
 */
function miniBoard(room, rival) {
  const finish = FINISHES[rival.status];
  const away = !finish && !rival.connected;
  const marks = rival.marks ?? room.scorecard?.results.find(({ id }) => id === rival.id)?.rows.map((row) => row.marks) ?? [];
  const cells = (/** @type {number} */ row) => Array.from({ length: LENGTH }, (_, place) => el("i", { "data-mark": marks[row]?.[place] }));
  const rows = Array.from({ length: ROWS }, (_, row) => el("span", { class: row < rival.rows_used && "used" }, ...cells(row)));
  const spoken = [finish?.label ?? (away ? pgettext("a player's state", "Away") : pgettext("a player's state", "Playing")), rowsUsed(rival.rows_used, ROWS), marks.length && describeMarks(marks[marks.length - 1])];
  return el(
    "li",
    { class: "rival", "data-status": rival.status, "data-player": rival.id },
    el("span", { class: "rival-name", title: fullName(rival), translate: "no" }, rival.bot && icon("bot"), rival.nickname),
    el("span", { class: marks.length ? "mini marked" : "mini", "aria-hidden": "true" }, ...rows),
    el("span", { class: "rival-state", "aria-hidden": "true" }, finish ? icon(finish.symbol) : away && icon("offline"), el("span", { class: finish && "word" }, finish?.label ?? `${rival.rows_used}/${ROWS}`)),
    el("span", { class: "sr-only" }, rival.bot && ` ${_("(bot)")}`, `, ${spoken.filter(Boolean).join(", ")}`),
    (room.match?.round ?? room.round) > 1 && el("span", { class: "rival-total" }, points(rival.total)),
  );
}

/**
 * A board that hasn't changed is left in place, so that another's guess doesn't cut its animation short.
 * @param {Room} room
 */
export function drawRivals(room) {
  const list = byId("rivals");
  const boards = rivalsIn(room).map((rival) => miniBoard(room, rival));
  if (boards.length !== list.children.length) return list.replaceChildren(...boards);
  boards.forEach((board, place) => {
    const drawn = list.children[place];
    if (board.isEqualNode(drawn)) return;
    drawn.replaceWith(board);
    pop(board);
  });
}
