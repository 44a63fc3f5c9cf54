// What a party's host can do, from their phone or from the big screen.
import { all, byId, dialogById, el, icon, openDialog, setText } from "../dom.js";
import { LOCALE, _, pgettext } from "../i18n.js";
import { toast } from "../toast.js";
import { drawClaims } from "./claims.js";
import { replaceIfChanged, teamName } from "./standings.js";

// Translators: the button that confirms ending a round, a match or a party.
const END_IT = _("End it");

/** @type {Party} */
let room;
/** @type {Send} */
let send;
let chosenId = 0;
let letBackId = 0;
// A presenter's page may be on the wall, so it tells who has a helping hand only when asked.
let helpAskedFor = false;

/** @param {string} id */
const input = (id) => /** @type {HTMLInputElement} */ (byId(id));
/** Those who left in mid match are in no standings, but still have a name and points. */
const everyone = () => [...room.match.standings, ...room.left.map((one) => ({ ...one, team: null }))];
const showsHelp = () => helpAskedFor || !room.party.presenting;
const chosen = () => everyone().find(({ id }) => id === chosenId);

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
  byId("confirm-now").onclick = () => send(command);
  openDialog("confirm");
}

function drawPlayer() {
  const player = chosen();
  if (!player) return dialogById("player").close();
  const seated = room.players.find(({ id }) => id === chosenId);
  setText(byId("player-title"), player.nickname);
  input("helped").checked = room.helped.includes(chosenId);
  byId("help-switch").hidden = !seated || !showsHelp();
  byId("show-own-help").hidden = !seated || showsHelp();
  byId("hand-over").hidden = !seated?.connected;
  byId("player-actions").hidden = chosenId === room.you;
  byId("team-field").hidden = !player.team || !seated;
  replaceIfChanged(byId("team"), (room.match.teams ?? []).map((_, at) => el("option", { value: at + 1 }, teamName(at + 1))));
  if (document.activeElement !== byId("team")) input("team").value = String(player.team);
}

/** @param {number} id */
export function openPlayer(id) {
  chosenId = id;
  input("new-name").value = "";
  openDialog("player");
  drawPlayer();
}

function drawRoster() {
  const away = new Set(room.players.filter((seat) => !seat.connected).map(({ id }) => id));
  const players = everyone().sort((a, b) => (a.team ?? 0) - (b.team ?? 0) || a.nickname.localeCompare(b.nickname, LOCALE, { numeric: true }));
  const focused = document.activeElement?.id;
  const gone = pgettext("a player who has gone", "left");
  const lines = players.map(({ id, nickname, team }) => {
    const left = !room.players.some((seat) => seat.id === id);
    const helped = showsHelp() && room.helped.includes(id);
    const notes = [team && _("team {team}", { team }), left && gone, away.has(id) && pgettext("a player's state", "away"), helped && pgettext("a player's state", "helped")].filter(Boolean);
    const button = el(
      "button",
      { class: "button small", id: `manage-${id}`, "aria-label": [nickname, ...notes].join(", "), onclick: () => openPlayer(id) },
      team !== null && el("span", { class: "team-tag" }, team),
      el("bdi", { translate: "no" }, nickname),
      left && el("small", { class: "muted" }, gone),
      away.has(id) && icon("offline"),
      helped && icon("sparkle"),
    );
    return el("li", { "data-team": team }, button);
  });
  replaceIfChanged(byId("roster"), lines);
  if (focused?.startsWith("manage-")) document.getElementById(focused)?.focus();
  // Translators: above the list of players. To move one is to change their team.
  const hint = room.match.teams ? _("Choose one to rename, help, move or remove them.") : _("Choose one to rename, help or remove them.");
  setText(byId("roster-hint"), lines.length ? hint : _("Nobody has joined yet."));
  byId("show-help").hidden = showsHelp() || !lines.length;
}

function drawRemoved() {
  const lines = room.removed.map(({ id, nickname }) => {
    const onclick = () => {
      send({ type: "let_back", player: (letBackId = id) });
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
  const letBack = latest.removed && room?.removed?.find(({ id }) => id === letBackId && !latest.removed.some((one) => one.id === id));
  if (letBack) toast(_("{name} can now join again, with the party's code or link.", { name: letBack.nickname }));
  [room, send] = [latest, sender];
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
  drawRemoved();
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
    if (room.helped) showHelp(false);
  });
}
byId("end-party").onclick = () => askFirst(_("End the party?"), _("Everyone loses their seat. You keep the results."), END_IT, { type: "end_party" });
byId("end-match").onclick = () => askFirst(_("End the match now?"), _("The standings so far decide who wins."), END_IT, { type: "end_match" });
byId("hide-code").onchange = () => send({ type: "hide_code", hidden: input("hide-code").checked });
byId("lock").onchange = () => send({ type: "lock", locked: input("lock").checked });
byId("helped").onchange = () => send({ type: "help", player: chosenId, helped: input("helped").checked });
byId("team").onchange = () => send({ type: "team", player: chosenId, team: Number(input("team").value) });
byId("rename").onsubmit = (event) => {
  event.preventDefault();
  send({ type: "rename", player: chosenId, name: input("new-name").value });
  dialogById("player").close();
};
byId("remove").onclick = () =>
  askFirst(_("Remove {name}?", { name: chosen()?.nickname ?? "" }), _("Their name and points go, and they can't join again unless you let them back."), pgettext("a player from a room", "Remove"), { type: "kick", player: chosenId });
byId("hand-over").onclick = () => {
  // Translators: “they” is the one player who is about to become the host.
  const cost = room.party.presenting ? _("They give up their board and run the party, and you become a player.") : _("They run the party from now on.");
  askFirst(_("Hand over to {name}?", { name: chosen()?.nickname ?? "" }), cost, pgettext("the host's role", "Hand over"), { type: "hand_over", player: chosenId });
};
