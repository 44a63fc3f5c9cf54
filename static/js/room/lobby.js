// Who is seated, with their running score, and what happens next.
import { all, byId, dialogById, el, icon, openDialog, setText } from "../dom.js";
import { describeOptions, withLanguage } from "../queues.js";
import { countdownTo } from "../time.js";
import { fullName, inRound, me, rivalIsReady, seatOf, seated } from "./seats.js";

const REMOVAL_COSTS = { playing: "Their board won't count. ", solved: "Their win stands. ", out: "Their loss stands. ", waiting: "", left: "" };

/** @type {number | null} The player whom the Remove dialog asks about. */
let removing = null;

/**
 * The round goes on while the host makes up their mind.
 * @param {Room} room
 */
function drawRemoval(room) {
  if (removing === null) return;
  const seat = seatOf(room, removing);
  if (!seat?.seated) return dialogById("kick").close();
  setText(byId("kick-cost"), `${inRound(room) ? REMOVAL_COSTS[seat.status] : ""}They won't be able to join this room again.`);
  setText(byId("kick-title"), `Remove ${seat.nickname}?`);
}

/**
 * @param {Room} room
 * @param {Seat} seat
 * @param {Send} send
 */
function remove(room, seat, send) {
  const kick = () => send({ type: "kick", player: seat.id });
  for (const roster of all("#roster")) /** @type {HTMLDialogElement} */ (roster).close();
  if (seat.bot) return kick();
  removing = seat.id;
  drawRemoval(room);
  byId("kick-now").onclick = kick;
  openDialog("kick");
}

/**
 * @param {Room} room
 * @param {Seat} seat
 * @param {Send} send
 */
function seatLine(room, seat, send) {
  const custom = room.kind === "custom";
  const notes = [
    seat.id === room.you && "You",
    custom && seat.id === room.host && "Host",
    seat.bot && `Bot, ${seat.bot}`,
  ];
  const here = seat.connected || seat.id === room.you;
  const guessing = inRound(room) && seat.status === "playing";
  const done = inRound(room) && ["solved", "out"].includes(seat.status);
  const [tone, state] = !here ? ["gold", "Away"] : guessing ? ["accent", "Playing"] : done ? ["", "Done"] : seat.ready ? ["success", "Ready"] : ["", "Not ready"];
  const removable = seat.id !== room.you && room.host === room.you && (custom || seat.bot !== null);
  const onclick = () => remove(room, seat, send);
  return el(
    "li",
    { "data-player": seat.id },
    el("span", { class: "avatar", "aria-hidden": "true" }, seat.bot ? icon("bot") : seat.nickname[0]),
    el("span", { class: "seat-name grow" }, el("strong", {}, seat.nickname), el("small", {}, el("span", { class: `badge ${tone}` }, state), " ", notes.filter(Boolean).join(" · "))),
    removable && el("button", { class: "icon-button", id: `remove-${seat.id}`, "aria-label": `Remove ${fullName(seat)}`, onclick }, icon("close")),
    room.round > 0 && el("span", { class: "total" }, el("b", {}, seat.total), seat.total === 1 ? " point" : " points"),
  );
}

/** @param {Room} room */
function nextStep(room) {
  const others = seated(room).filter((seat) => seat.id !== room.you);
  const ready = others.filter((seat) => seat.ready && seat.connected).length;
  if (!me(room).ready) return ready ? `${ready} of ${others.length + 1} ready for another round.` : "Another round?";
  if (!others.length) return room.kind === "vs" ? "Looking for rivals…" : "Waiting for someone to join…";
  if (!ready) return "Waiting for another player to be ready…";
  if (room.can_start) return `${ready + 1} players are ready.`;
  return `Waiting for ${seatOf(room, room.host)?.nickname} to start…`;
}

/**
 * The parts that change with the time alone.
 * @param {Room} room
 */
export function drawLobbyClocks(room) {
  for (const clock of all("#ready-clock, #watch-clock")) {
    clock.hidden = !room.ready_deadline;
    if (room.ready_deadline) setText(clock, `Your seat is kept for ${countdownTo(room.ready_deadline)} more seconds.`);
  }
}

/**
 * @param {Room} room
 * @param {Send} send
 */
export function drawLobby(room, send) {
  const seats = seated(room);
  const { options } = room;
  const focused = document.activeElement?.id;
  const vacancy = el("li", { class: "vacant" }, el("span", { class: "avatar" }), `Room for ${options.seats - seats.length} more`);
  const lines = seats.map((seat) => seatLine(room, seat, send));
  const hasVacancy = seats.length < options.seats;
  // During a round the list is in the host's dialog.
  byId("players").replaceChildren(...(inRound(room) ? [] : hasVacancy ? [...lines, vacancy] : lines));
  for (const list of all("#roster-list")) list.replaceChildren(...(inRound(room) ? lines : []));
  byId("bots").hidden = !hasVacancy || (room.kind === "custom" ? room.host !== room.you : room.bot_offer_at === null);
  byId("unrated").hidden = room.kind !== "vs" || !seats.some((seat) => seat.guest);
  if (focused?.startsWith("remove-")) (document.getElementById(focused) ?? byId("seats-title")).focus();
  setText(byId("seat-count"), `${seats.length} of ${options.seats}`);
  setText(byId("options"), withLanguage(describeOptions(options), options) + (options.relaxed ? " · Relaxed" : ""));
  setText(byId("next-step"), nextStep(room));
  drawRemoval(room);

  const { ready } = me(room);
  const mayStart = room.can_start || room.kind === "vs" || room.host === room.you;
  if (ready && document.activeElement === byId("again")) byId("seats-title").focus({ preventScroll: true });
  byId("again").hidden = ready;
  byId("start").hidden = !mayStart || !ready;
  byId("start").setAttribute("aria-disabled", String(!rivalIsReady(room)));
  for (const card of all("#invite, #elsewhere")) card.classList.toggle("leading", !room.scorecard);
  byId("primer").hidden = room.round > 0;
  byId("lounge").classList.toggle("hosting", room.host === room.you);
  for (const slot of all("#invite-friends")) slot.hidden = room.host !== room.you || seats.filter((seat) => !seat.bot).length >= options.seats;
}
