// Who is seated, with their running score, and what happens next.
import { all, byId, dialogById, el, icon, openDialog, setText } from "../dom.js";
import { _, ngettext, pgettext, withParts } from "../i18n.js";
import { describeOptions, withLanguage } from "../queues.js";
import { countdownTo } from "../time.js";
import { fullName, inRound, isBusy, me, pointsPattern, readyRivals, seatOf, seated, shownName } from "./seats.js";

const REMOVAL_COSTS = {
  // Translators: this and the next two are told to a host, of the player whom they are about to remove.
  playing: _("Their board won't count."),
  solved: _("Their win stands."),
  out: _("Their loss stands."),
  waiting: "",
  left: "",
};
/** @type {Record<string, string>} */
const BOT_LEVELS = { easy: _("Bot, easy"), medium: _("Bot, medium"), hard: _("Bot, hard"), account: _("Bot") };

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
  setText(byId("kick-cost"), [inRound(room) && REMOVAL_COSTS[seat.status], _("They won't be able to join this room again.")].filter(Boolean).join(" "));
  setText(byId("kick-title"), _("Remove {name}?", { name: fullName(seat) }));
}

/**
 * @param {Room} room
 * @param {Seat} seat
 * @param {Send} send
 */
function remove(room, seat, send) {
  const kick = () => send({ type: "kick", player: seat.id });
  for (const roster of all("#roster")) /** @type {HTMLDialogElement} */ (roster).close();
  if (seat.id < 0) return kick();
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
    seat.id === room.you && _("You"),
    custom && seat.id === room.host && pgettext("a player's role", "Host"),
    seat.bot && BOT_LEVELS[seat.bot],
  ];
  const here = seat.connected || seat.id === room.you;
  const guessing = inRound(room) ? seat.status === "playing" : isBusy(room, seat);
  const done = inRound(room) && ["solved", "out"].includes(seat.status);
  const readiness = seat.ready ? ["success", pgettext("a player's state", "Ready")] : ["", pgettext("a player's state", "Not ready")];
  const [tone, state] = !here ? ["gold", pgettext("a player's state", "Away")] : guessing ? ["accent", pgettext("a player's state", "Playing")] : done ? ["", pgettext("a player's state", "Done")] : readiness;
  const removable = seat.id !== room.you && room.host === room.you && (custom || seat.id < 0);
  const onclick = () => remove(room, seat, send);
  return el(
    "li",
    { "data-player": seat.id },
    el("span", { class: "avatar", "aria-hidden": "true", translate: "no" }, seat.bot ? icon("bot") : seat.nickname[0]),
    el("span", { class: "seat-name grow" }, el("strong", { translate: "no" }, seat.nickname), el("small", {}, el("span", { class: `badge ${tone}` }, state), " ", notes.filter(Boolean).join(" · "))),
    removable && el("button", { class: "icon-button", id: `remove-${seat.id}`, "aria-label": _("Remove {name}", { name: fullName(seat) }), onclick }, icon("close")),
    room.round > 0 && el("span", { class: "total" }, ...withParts(pointsPattern(seat.total), { points: el("b", {}, seat.total) })),
  );
}

/** @param {Room} room */
function nextStep(room) {
  const others = seated(room).filter((seat) => seat.id !== room.you);
  const ready = readyRivals(room);
  if (!me(room).ready && !ready) return _("Another round?");
  // Translators: both numbers count players.
  if (!me(room).ready) return ngettext("{count} of {total} ready for another round.", "{count} of {total} ready for another round.", ready, { total: others.length + 1 });
  if (!others.length) return room.kind === "vs" ? _("Looking for rivals…") : _("Waiting for someone to join…");
  if (!ready) return _("Waiting for another player to be ready…");
  if (room.can_start) return ngettext("{count} player is ready.", "{count} players are ready.", ready + 1);
  return _("Waiting for {name} to start…", { name: shownName(seatOf(room, room.host)) });
}

/**
 * The parts that change with the time alone.
 * @param {Room} room
 */
export function drawLobbyClocks(room) {
  for (const clock of all("#ready-clock, #watch-clock")) {
    clock.hidden = !room.ready_deadline;
    if (room.ready_deadline) setText(clock, ngettext("Your seat is kept for {count} more second.", "Your seat is kept for {count} more seconds.", countdownTo(room.ready_deadline)));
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
  // Translators: so many seats are free.
  const vacancy = el("li", { class: "vacant" }, el("span", { class: "avatar" }), ngettext("Room for {count} more", "Room for {count} more", options.seats - seats.length));
  const lines = seats.map((seat) => seatLine(room, seat, send));
  const hasVacancy = seats.length < options.seats;
  // During a round the list is in the host's dialog.
  byId("players").replaceChildren(...(inRound(room) ? [] : hasVacancy ? [...lines, vacancy] : lines));
  for (const list of all("#roster-list")) list.replaceChildren(...(inRound(room) ? lines : []));
  byId("bots").hidden = !hasVacancy || (room.kind === "custom" ? room.host !== room.you : room.bot_offer_at === null);
  byId("unrated").hidden = room.kind !== "vs" || !seats.some((seat) => seat.guest);
  if (focused?.startsWith("remove-")) (document.getElementById(focused) ?? byId("seats-title")).focus();
  setText(byId("seat-count"), pgettext("seats taken", "{taken} of {total}", { taken: seats.length, total: options.seats }));
  setText(byId("options"), [withLanguage(describeOptions(options), options), options.relaxed && pgettext("a room's pace", "Relaxed")].filter(Boolean).join(" · "));
  setText(byId("next-step"), nextStep(room));
  drawRemoval(room);

  const { ready } = me(room);
  const mayStart = room.can_start || room.kind === "vs" || room.host === room.you;
  if (ready && document.activeElement === byId("again")) byId("seats-title").focus({ preventScroll: true });
  byId("again").hidden = ready;
  byId("start").hidden = !mayStart || !ready;
  byId("start").setAttribute("aria-disabled", String(!readyRivals(room)));
  for (const card of all("#invite, #elsewhere")) card.classList.toggle("leading", !room.scorecard);
  byId("primer").hidden = room.round > 0;
  byId("lounge").classList.toggle("hosting", room.host === room.you);
  for (const slot of all("#invite-friends")) slot.hidden = room.host !== room.you || seats.filter((seat) => seat.id > 0).length >= options.seats;
}
