// What a party's host can do, from their phone or from the big screen.
import { all, byId, dialogById, el, icon, openDialog, setText } from "../dom.js";
import { isPrivate } from "../features.js";
import { aimFlag } from "../flags/control.js";
import { LOCALE, _, ngettext, ordinal, pgettext } from "../i18n.js";
import { secondsUntil } from "../time.js";
import { toast } from "../toast.js";
import { drawClaims } from "./claims.js";
import { Finder } from "./finder.js";
import { replaceIfChanged, teamName } from "./standings.js";

// Translators: the button that confirms ending a round, a match or a party.
const END_IT = _("End it");
// More names than these are quicker to search than to read.
const EASY_TO_READ = 30;
const NEARLY_TIME_SECONDS = 60;
// As DOORS_OPEN_BEFORE in rooms/events/models.py.
const DOORS_OPEN_SECONDS = 900;
const EVERYONE = "name=";

/** @typedef {Shapes["PartyPlayer"]} Member */

/** @type {Party} */
let room;
/** @type {Send} */
let send;
/** @type {Member | undefined} */
let chosen;
/** @type {{id: number, nickname: string} | undefined} */
let lettingBack;
/** @type {Finder} */
let search;
/** @type {Finder} */
let follower;
// A presenter's page may be on the wall, so it tells who has a helping hand only when asked.
let helpAskedFor = false;

/** @param {string} id */
const input = (id) => /** @type {HTMLInputElement} */ (byId(id));
const chosenId = () => chosen?.id ?? 0;
const showsHelp = () => helpAskedFor || !room.party.presenting;

/**
 * Those in the snapshot. Whoever left in mid match is in no standings, but still has a name and points.
 * @returns {Member[]}
 */
function members() {
  const seats = new Map(room.players.map((seat) => [seat.id, seat]));
  return [...room.match.standings, ...room.left.map((one) => ({ ...one, team: null, points: 0, place: null }))].map((one) => {
    const seat = seats.get(one.id);
    return { ...one, guest: Boolean(seat?.guest), helped: room.helped.includes(one.id), presence: !seat ? "left" : seat.connected ? "connected" : "away" };
  });
}

/** @param {Command} command What the site has said of the players is then out of date. */
function change(command) {
  send(command);
  for (const finder of [search, follower]) if (finder.query) finder.ask(finder.query);
}

/**
 * @param {string} title
 * @param {string} cost
 * @param {string} label
 * @param {Command} command
 */
function askFirst(title, cost, label, command) {
  setText(byId("confirm-title"), title);
  setText(byId("confirm-cost"), cost);
  setText(byId("confirm-now"), label);
  byId("confirm-now").onclick = () => change(command);
  openDialog("confirm");
}

/** Until the time of an event that hasn't begun. */
const secondsEarly = () => (room.party.event && !room.round ? secondsUntil(room.party.event.starts_at) : 0);

/** An event has only one match, so a host who is just trying the buttons is warned. */
export function start() {
  if (secondsEarly() < NEARLY_TIME_SECONDS || byId("start").getAttribute("aria-disabled") === "true") return send({ type: "start" });
  askFirst(_("Start the event early?"), _("This match is the event itself. It won't be played again at its time."), pgettext("a round", "Start"), { type: "start" });
}

function costOfEnding() {
  if (!room.party.event || room.round) return _("Everyone loses their seat. You keep the results.");
  if (secondsEarly() > DOORS_OPEN_SECONDS) return _("Everyone loses their seat. The doors open again 15 minutes before the event.");
  return _("Everyone loses their seat, and the event won't be played.");
}

function drawPlayer() {
  const id = chosen?.id;
  const latest = follower.query ? follower.answer?.players : members();
  const player = latest ? latest.find((one) => one.id === id) : chosen;
  if (!player || player.presence === "removed") return dialogById("player").close();
  const { nickname, helped, presence, team, place, points } = (chosen = player);
  const seated = presence !== "left";
  setText(byId("player-title"), nickname);
  byId("player-standing").hidden = !place || !points;
  setText(byId("player-standing"), ngettext("{place}, {count} point", "{place}, {count} points", points, { place: ordinal(place ?? 0) }));
  input("helped").checked = helped;
  byId("help-switch").hidden = !seated || !showsHelp();
  byId("show-own-help").hidden = !seated || showsHelp();
  byId("hand-over").hidden = presence !== "connected" || (isPrivate() && player.guest);
  byId("player-actions").hidden = id === room.you;
  for (const control of all("#player .flag")) aimFlag(control, id === room.you ? [] : [{ kind: "player", id: player.id, name: nickname, room: room.code }]);
  byId("team-field").hidden = !team || !seated;
  replaceIfChanged(byId("team"), (room.match.teams ?? []).map((_, at) => el("option", { value: at + 1 }, teamName(at + 1))));
  if (document.activeElement !== byId("team")) input("team").value = String(team);
}

/** @param {number} id */
export function openPlayer(id) {
  chosen = [...(search.answer?.players ?? []), ...members()].find((one) => one.id === id);
  if (room.crowd) follower.ask(`player=${id}`, 0);
  input("new-name").value = "";
  openDialog("player");
  drawPlayer();
}

/** @param {Partial<Member>} changes Shown at once, since the site's answer takes a moment. */
function noteChange(changes) {
  follower.answer = undefined;
  if (chosen) Object.assign(chosen, changes);
}

function seek() {
  const name = input("sought").value.trim();
  const query = dialogById("controls").open && (name || room.crowd) ? `name=${encodeURIComponent(name)}` : "";
  if (!query) search.stop();
  else if (query !== search.query) search.ask(query, name ? undefined : 0);
}

/** @param {number} shown */
function rosterHint(shown) {
  const { query, answer, problem } = search;
  if (query && (problem || !answer)) return problem;
  if (answer && answer.count > answer.players.length) return _("Showing {shown} of {total}. Type a name to find the others.", { shown, total: answer.count });
  if (!shown) return query ? _("Nobody here has that name.") : _("Nobody has joined yet.");
  if (answer?.players.every(({ presence }) => presence === "removed")) return "";
  // Translators: above the list of players. To move one is to change their team.
  return room.match.teams ? _("Choose one to rename, help, move or remove them.") : _("Choose one to rename, help or remove them.");
}

function drawRoster() {
  seek();
  const byTeamAndName = (/** @type {Member} */ a, /** @type {Member} */ b) => (a.team ?? 0) - (b.team ?? 0) || a.nickname.localeCompare(b.nickname, LOCALE, { numeric: true });
  const players = search.answer?.players ?? (room.crowd ? [] : members().sort(byTeamAndName));
  const focused = document.activeElement?.id;
  const gone = pgettext("a player who has gone", "left");
  const lines = players.filter(({ presence }) => presence !== "removed").map(({ id, nickname, team, presence, helped: hasHelp }) => {
    const [left, away, helped] = [presence === "left", presence === "away", hasHelp && showsHelp()];
    const notes = [team && _("team {team}", { team }), left && gone, away && pgettext("a player's state", "away"), helped && pgettext("a player's state", "helped")].filter(Boolean);
    const button = el(
      "button",
      { class: "button small", id: `manage-${id}`, "aria-label": [nickname, ...notes].join(", "), onclick: () => openPlayer(id) },
      team !== null && el("span", { class: "team-tag" }, team),
      el("bdi", { translate: "no" }, nickname),
      left && el("small", { class: "muted" }, gone),
      away && icon("offline"),
      helped && icon("sparkle"),
    );
    return el("li", { "data-team": team }, button);
  });
  replaceIfChanged(byId("roster"), lines);
  if (focused?.startsWith("manage-")) document.getElementById(focused)?.focus();
  byId("search").hidden = !search.query && !room.crowd && lines.length <= EASY_TO_READ;
  setText(byId("roster-hint"), rosterHint(players.length));
  byId("show-help").hidden = showsHelp() || !lines.length || Boolean(room.crowd);
  const sought = input("sought").value.trim() && search.answer;
  byId("roster").classList.toggle("searching", Boolean(input("sought").value) && !players.some(({ presence }) => presence === "removed"));
  drawRemoved(sought ? players.filter(({ presence }) => presence === "removed") : search.query === EVERYONE && search.answer ? search.answer.removed : room.removed);
  if (sought && !lines.length) byId("removed").setAttribute("open", "");
}

/** @param {{id: number, nickname: string}[]} removed */
function drawRemoved(removed) {
  if (lettingBack && !removed.some(({ id }) => id === lettingBack?.id)) {
    toast(_("{name} can now join again, with the party's code or link.", { name: lettingBack.nickname }));
    lettingBack = undefined;
  }
  const lines = removed.map(({ id, nickname }) => {
    const onclick = () => {
      lettingBack = { id, nickname };
      change({ type: "let_back", player: id });
      byId("roster-title").focus();
    };
    return el("li", { "data-removed": id }, el("bdi", { class: "grow", translate: "no" }, nickname), el("button", { class: "button small", "aria-label": _("Let {name} back", { name: nickname }), onclick }, pgettext("a removed player", "Let back")));
  });
  byId("removed").hidden = !lines.length;
  replaceIfChanged(byId("removed-players"), lines);
}

/** @param {boolean} asked */
function showHelp(asked) {
  helpAskedFor = asked;
  drawRoster();
  if (dialogById("player").open) drawPlayer();
}

/**
 * @param {Party} latest
 * @param {Send} sender
 */
export function drawControls(latest, sender) {
  [room, send] = [latest, sender];
  search ??= new Finder(room.code, drawRoster);
  follower ??= new Finder(room.code, drawPlayer);
  if (room.crowd && chosen && dialogById("player").open && !follower.query) follower.ask(`player=${chosen.id}`, 0);
  search.refresh();
  follower.refresh();
  drawClaims(room, send);
  const { round, over } = room.match;
  const underWay = round > 0 && !over;
  const playing = room.phase === "playing";
  const runsRounds = room.host === room.you;
  const hosting = runsRounds && !room.party.host_away;
  for (const button of all("[data-ends-round]")) button.hidden = !playing;
  for (const button of all("#stand-in")) button.hidden = !playing || !runsRounds || hosting;
  if (!hosting) return all(runsRounds && playing ? "#controls, #player" : "#controls, #player, #confirm").forEach((dialog) => /** @type {HTMLDialogElement} */ (dialog).close());
  byId("end-match").hidden = !underWay;
  for (const link of all("[data-options]")) link.hidden = underWay;
  for (const link of all("[data-results]")) link.hidden = room.round - Number(playing) < 1;
  byId("kept-results").hidden = !room.round;
  input("lock").checked = room.party.locked;
  input("hide-code").checked = room.party.code_hidden;
  drawRoster();
  if (dialogById("player").open) drawPlayer();
}

for (const button of all("[data-ends-round]")) button.onclick = () => send({ type: "end_round" });
for (const button of all("#stand-in")) {
  button.onclick = () => askFirst(_("End the round now?"), _("It ends for everyone, and solved boards score."), END_IT, { type: "end_round" });
}
for (const button of all("#show-help, #show-own-help")) {
  button.onclick = () => {
    showHelp(true);
    byId(dialogById("player").open ? "helped" : "roster-title").focus();
  };
}
for (const dialog of all("#controls, #player")) {
  dialog.addEventListener("close", () => {
    byId("removed").removeAttribute("open");
    follower.stop();
    if (!dialogById("controls").open) input("sought").value = "";
    if (room.helped) showHelp(false);
  });
}
// The buttons that open it belong to the page.
new MutationObserver(() => room?.helped && drawRoster()).observe(byId("controls"), { attributeFilter: ["open"] });
byId("sought").oninput = () => {
  lettingBack = undefined;
  drawRoster();
  byId("search").scrollIntoView();
};
byId("end-party").onclick = () => askFirst(_("End the party?"), costOfEnding(), END_IT, { type: "end_party" });
byId("end-match").onclick = () => askFirst(_("End the match now?"), _("The standings so far decide who wins."), END_IT, { type: "end_match" });
byId("hide-code").onchange = () => send({ type: "hide_code", hidden: input("hide-code").checked });
byId("lock").onchange = () => send({ type: "lock", locked: input("lock").checked });
byId("helped").onchange = () => {
  noteChange({ helped: input("helped").checked });
  change({ type: "help", player: chosenId(), helped: input("helped").checked });
};
byId("team").onchange = () => {
  noteChange({ team: Number(input("team").value) });
  change({ type: "team", player: chosenId(), team: Number(input("team").value) });
};
byId("rename").onsubmit = (event) => {
  event.preventDefault();
  change({ type: "rename", player: chosenId(), name: input("new-name").value });
  // A search for the old name would now find nobody.
  if (input("sought").value) input("sought").value = input("new-name").value;
  dialogById("player").close();
};
byId("remove").onclick = () =>
  askFirst(_("Remove {name}?", { name: chosen?.nickname ?? "" }), _("Their name and points go, and they can't join again unless you let them back."), pgettext("a player from a room", "Remove"), { type: "kick", player: chosenId() });
byId("hand-over").onclick = () => {
  // Translators: “they” is the one player who is about to become the host.
  const cost = room.party.presenting ? _("They give up their board and run the party, and you become a player.") : _("They run the party from now on.");
  askFirst(_("Hand over to {name}?", { name: chosen?.nickname ?? "" }), cost, pgettext("the host's role", "Hand over"), { type: "hand_over", player: chosenId() });
};
