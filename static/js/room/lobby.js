// Between rounds: who is seated, and what happens next.
import { all, byId, el, icon, openDialog, setText } from "../dom.js";
import { describeOptions } from "../queues.js";
import { countdownTo } from "../time.js";
import { fullName, me, seatOf, seated } from "./seats.js";

/**
 * @param {Seat} seat
 * @param {Send} send
 */
function remove(seat, send) {
  const kick = () => send({ type: "kick", player: seat.id });
  if (seat.bot) return kick();
  setText(byId("kick-title"), `Remove ${seat.nickname}?`);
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
    room.round > 0 && `${seat.total} ${seat.total === 1 ? "point" : "points"} in all`,
  ];
  const here = seat.connected || seat.id === room.you;
  const [tone, state] = here ? (seat.ready ? ["success", "Ready"] : ["", "Not ready"]) : ["gold", "Away"];
  const removable = seat.id !== room.you && room.host === room.you && (custom || seat.bot !== null);
  const onclick = () => remove(seat, send);
  return el(
    "li",
    { "data-player": seat.id },
    el("span", { class: "avatar", "aria-hidden": "true" }, seat.bot ? icon("bot") : seat.nickname[0]),
    el("span", { class: "seat-name grow" }, el("strong", {}, seat.nickname), el("small", {}, notes.filter(Boolean).join(" · "))),
    el("span", { class: `badge ${tone}` }, state),
    removable && el("button", { class: "icon-button", id: `remove-${seat.id}`, "aria-label": `Remove ${fullName(seat)}`, onclick }, icon("close")),
  );
}

/** @param {Room} room */
function nextStep(room) {
  const others = seated(room).filter((seat) => seat.id !== room.you);
  const ready = others.filter((seat) => seat.ready && seat.connected).length;
  if (!others.length) return room.kind === "vs" ? "Looking for rivals…" : "Waiting for someone to join…";
  if (!me(room).ready) return ready ? `${ready} of ${others.length + 1} ready for another round.` : "Another round?";
  if (!ready) return "Waiting for another player to be ready…";
  if (room.can_start) return `${ready + 1} players are ready.`;
  return `Waiting for ${seatOf(room, room.host)?.nickname} to start…`;
}

/**
 * The parts that change with the time alone.
 * @param {Room} room
 */
export function drawLobbyClocks(room) {
  const vacancy = seated(room).length < room.options.seats;
  const offered = room.kind === "custom" ? room.host === room.you : room.bot_offer_at !== null && !countdownTo(room.bot_offer_at);
  byId("bots").hidden = !(vacancy && offered);
  byId("ready-clock").hidden = !room.ready_deadline;
  if (room.ready_deadline) setText(byId("ready-clock"), `Your seat is kept for ${countdownTo(room.ready_deadline)} more seconds.`);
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
  byId("players").replaceChildren(...seats.map((seat) => seatLine(room, seat, send)), ...(seats.length < options.seats ? [vacancy] : []));
  if (focused?.startsWith("remove-")) (document.getElementById(focused) ?? byId("seats-title")).focus();
  setText(byId("seat-count"), `${seats.length} of ${options.seats}`);
  setText(byId("options"), describeOptions(options) + (options.relaxed ? " · Relaxed" : ""));
  setText(byId("next-step"), nextStep(room));

  const { ready } = me(room);
  const rivalReady = seats.some((seat) => seat.id !== room.you && seat.ready && seat.connected);
  const mayStart = room.can_start || room.kind === "vs" || room.host === room.you;
  byId("again").hidden = ready;
  byId("start").hidden = !mayStart || !(ready || rivalReady);
  byId("start").classList.toggle("primary", ready);
  byId("start").setAttribute("aria-disabled", String(!rivalReady));
  for (const card of all("#invite, #elsewhere")) card.classList.toggle("leading", !room.scorecard);
  byId("primer").hidden = room.round > 0;
  byId("lounge").classList.toggle("hosting", room.host === room.you);
  for (const slot of all("#invite-friends")) slot.hidden = room.host !== room.you;
}
