// Everyone on the wall: their names while people gather, and their boards in a round. No board has letters.
import { all, byId, el, setText } from "../dom.js";
import { ngettext, pgettext } from "../i18n.js";
import { overflows, shrinkText, useLargest } from "../party/fit.js";
import { rowsUsed, shownName } from "../room/seats.js";

const ROWS = 6;
// In tenths of a name's height. Boards grow into whatever room the names leave.
const [SMALLEST_CELL, LARGEST_CELL] = [6, 12];

/** @typedef {Seat & Partial<Standing> & {arrival: number}} Shown */

/**
 * No name is set too small to read. Boards give way first, and then those who are out or came earliest.
 * @param {HTMLElement} list
 */
function fit(list) {
  if (!list.clientHeight) return;
  const more = byId(`${list.id}-more`);
  const rank = (/** @type {HTMLElement} */ item) => (item.matches(".out") ? 0 : 1e6) + Number(item.dataset.arrival);
  const items = all(":scope > li", list).sort((a, b) => rank(b) - rank(a));
  const fitsWith = (/** @type {number} */ count) => {
    items.forEach((item, at) => (item.hidden = at >= count));
    const others = Number(list.dataset.total) - count;
    // Translators: under some names of players who haven't been knocked out.
    const words = list.id === "still-in" ? ngettext("{count} more is still in", "{count} more are still in", others) : ngettext("{count} more is here too", "{count} more are here too", others);
    setText(more, others > 0 ? words : "");
    return !overflows(list);
  };
  const fitsWithCells = (/** @type {number} */ size) => {
    list.style.setProperty("--cell", `${size / 10}em`);
    return !overflows(list);
  };
  // The stylesheet hides whatever doesn't decide a size: 6,000 cells would be laid out at every try.
  list.classList.add("measuring");
  list.classList.remove("crowd");
  fitsWith(items.length);
  fitsWithCells(SMALLEST_CELL);
  if (shrinkText(list)) useLargest(SMALLEST_CELL, LARGEST_CELL, fitsWithCells);
  else {
    list.classList.add("crowd");
    if (!shrinkText(list)) useLargest(0, items.length - 2, fitsWith);
  }
  list.classList.remove("measuring");
}

/**
 * Keeps each player's element from one snapshot to the next, so that only newcomers and news are animated.
 * @param {HTMLElement} list
 * @param {Shown[]} players
 * @param {number | undefined} total Of a crowd, of which `players` are only a few.
 * @param {string} layout Whatever else changes the elements' sizes.
 * @param {() => HTMLElement} make
 * @param {(item: HTMLElement, player: Shown) => void} [update]
 */
function drawEach(list, players, total, layout, make, update) {
  if (list.dataset.layout !== layout) list.replaceChildren();
  list.dataset.layout = layout;
  const contents = () => `${list.dataset.total} ${list.textContent}`;
  const before = contents();
  list.dataset.total = String(total ?? players.length);
  const old = new Map(all(":scope > li", list).map((item) => [Number(item.dataset.player), item]));
  for (const [id, item] of old) if (!players.some((player) => player.id === id)) item.remove();
  players.forEach((player, at) => {
    const item = old.get(player.id) ?? make();
    if (list.children[at] !== item) list.insertBefore(item, list.children[at] ?? null);
    Object.assign(item.dataset, { player: player.id, status: player.status, team: player.team ?? "", arrival: player.arrival });
    item.classList.toggle("away", !player.connected);
    item.classList.toggle("out", Boolean(player.out));
    setText(all("bdi", item)[0], shownName(player));
    item.classList.toggle("unplaced", player.through === false);
    setText(all(".team-tag", item)[0], String(player.team ?? ""));
    update?.(item, player);
  });
  if (contents() !== before) fit(list);
}

/**
 * Teams stand together, and so do those who are out.
 * @param {Room} room
 * @returns {Shown[]}
 */
function playersOf(room) {
  const standings = new Map(room.match?.standings.map((one) => [one.id, one]));
  const shown = room.players.filter((seat) => seat.seated).map((seat, arrival) => ({ ...standings.get(seat.id), ...seat, arrival }));
  // A crowd's leaders come best first.
  if (room.crowd && room.phase !== "lobby") return shown.map((one) => ({ ...one, arrival: -one.arrival }));
  return shown.sort((a, b) => (a.team ?? 0) - (b.team ?? 0) || Number(a.out ?? false) - Number(b.out ?? false));
}

const nameParts = () => [el("span", { class: "team-tag" }), el("bdi", { translate: "no" })];

/** @param {Room} room */
export function drawNames(room) {
  drawEach(byId("names"), playersOf(room), room.crowd && room.counts?.seated, "", () => el("li", {}, ...nameParts()));
}

/** @param {Room} room */
export function drawStillIn(room) {
  drawEach(byId("still-in"), playersOf(room).filter(({ out }) => !out), room.crowd && room.match?.still_in, "", () => el("li", {}, ...nameParts()));
}

/** @param {Room} room */
export function drawWall(room) {
  const { length } = room.options;
  const make = () => {
    const rows = Array.from({ length: ROWS }, () => el("span", {}, ...Array.from({ length }, () => el("i"))));
    return el("li", {}, el("span", { class: "name" }, ...nameParts()), el("span", { class: "cells", role: "img" }, ...rows));
  };
  drawEach(byId("wall"), playersOf(room).filter((player) => player.in_round), room.crowd && room.counts?.seated, `${room.round} ${length}`, make, (item, { marks, rows_used, status }) => {
    const [cells] = all(".cells", item);
    const spoken = [status === "solved" && pgettext("a player's state", "Solved"), rowsUsed(rows_used, ROWS)].filter(Boolean).join(", ");
    if (cells.getAttribute("aria-label") === spoken) return;
    cells.setAttribute("aria-label", spoken);
    all(":scope > span", cells).forEach((row, at) => {
      row.classList.toggle("used", at < rows_used);
      all("i", row).forEach((cell, place) => (cell.dataset.mark = marks?.[at]?.[place] ?? ""));
    });
  });
}

// The frame is watched, since fitting a list may change the list's own height.
for (const list of all(".fitting")) new ResizeObserver(() => fit(list)).observe(/** @type {Element} */ (list.parentElement));
