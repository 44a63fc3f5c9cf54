// What a party's host can do, from their phone or from the big screen.
import { all, byId, dialogById, el, icon, openDialog, setText } from "../dom.js";
import { replaceIfChanged } from "./standings.js";

/** @type {Party} */
let room;
/** @type {Send} */
let send;
let chosenId = 0;

/** @param {string} id */
const input = (id) => /** @type {HTMLInputElement} */ (byId(id));
/** Those who left in mid match are in no standings, but still have a name and points. */
const everyone = () => [...room.match.standings, ...room.left.map((one) => ({ ...one, team: null }))];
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
  for (const control of all("[data-if-seated]")) control.hidden = !seated;
  byId("hand-over").hidden = !seated?.connected;
  byId("player-actions").hidden = chosenId === room.you;
  byId("team-field").hidden = !player.team || !seated;
  replaceIfChanged(byId("team"), (room.match.teams ?? []).map((_, at) => el("option", { value: at + 1 }, `Team ${at + 1}`)));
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
  const players = everyone().sort((a, b) => (a.team ?? 0) - (b.team ?? 0) || a.nickname.localeCompare(b.nickname));
  const focused = document.activeElement?.id;
  const lines = players.map(({ id, nickname, team }) => {
    const left = !room.players.some((seat) => seat.id === id);
    const notes = [team && `team ${team}`, left && "left", away.has(id) && "away", room.helped.includes(id) && "helped"].filter(Boolean);
    const button = el(
      "button",
      { class: "button small", id: `manage-${id}`, "aria-label": [nickname, ...notes].join(", "), onclick: () => openPlayer(id) },
      team !== null && el("span", { class: "team-tag" }, team),
      el("bdi", {}, nickname),
      left && el("small", { class: "muted" }, "left"),
      away.has(id) && icon("offline"),
      room.helped.includes(id) && icon("sparkle"),
    );
    return el("li", { "data-team": team }, button);
  });
  replaceIfChanged(byId("roster"), lines);
  if (focused?.startsWith("manage-")) document.getElementById(focused)?.focus();
  setText(byId("roster-hint"), lines.length ? `Choose one to rename, help${room.match.teams ? ", move" : ""} or remove them.` : "Nobody has joined yet.");
}

/**
 * @param {Party} latest
 * @param {Send} sender
 */
export function drawControls(latest, sender) {
  [room, send] = [latest, sender];
  const { round, over, format } = room.match;
  const underWay = round > 0 && !over;
  const playing = room.phase === "playing";
  const runsRounds = room.host === room.you;
  const hosting = runsRounds && !room.party.host_away;
  for (const part of all("[data-if-host]")) part.hidden = !hosting;
  for (const part of all("[data-if-running]")) part.hidden = !runsRounds;
  for (const button of all("[data-ends-round]")) button.hidden = !playing;
  for (const button of all("#stand-in")) button.hidden = !playing || !runsRounds || hosting;
  setText(byId("start"), over ? "Play again" : underWay ? "Next round" : "Start");
  byId("start").hidden = playing;
  byId("start").setAttribute("aria-disabled", String(room.counts.seated < (format === "knockout" && !underWay ? 2 : 1)));
  if (!hosting) return all(runsRounds && playing ? "#controls, #player" : "#controls, #player, #confirm").forEach((dialog) => /** @type {HTMLDialogElement} */ (dialog).close());
  byId("end-match").hidden = !underWay;
  for (const link of all("[data-options]")) link.hidden = underWay;
  for (const link of all("[data-results]")) link.hidden = room.round - Number(playing) < 1;
  input("lock").checked = room.party.locked;
  drawRoster();
  if (dialogById("player").open) drawPlayer();
}

for (const button of all("[data-ends-round]")) button.onclick = () => send({ type: "end_round" });
for (const button of all("#stand-in")) {
  button.onclick = () => askFirst("End the round now?", "It ends for everyone, and solved boards score.", "End it", { type: "end_round" });
}
for (const button of all("#end-party")) {
  button.onclick = () => askFirst("End the party?", "Everyone loses their seat. You keep the results.", "End it", { type: "leave" });
}
byId("end-match").onclick = () => askFirst("End the match now?", "The standings so far decide who wins.", "End it", { type: "end_match" });
byId("lock").onchange = () => send({ type: "lock", locked: input("lock").checked });
byId("helped").onchange = () => send({ type: "help", player: chosenId, helped: input("helped").checked });
byId("team").onchange = () => send({ type: "team", player: chosenId, team: Number(input("team").value) });
byId("rename").onsubmit = (event) => {
  event.preventDefault();
  send({ type: "rename", player: chosenId, name: input("new-name").value });
  dialogById("player").close();
};
byId("remove").onclick = () =>
  askFirst(`Remove ${chosen()?.nickname}?`, "Their name and points go, and they can't join this party again.", "Remove", { type: "kick", player: chosenId });
byId("hand-over").onclick = () => {
  const cost = room.party.presenting ? "They give up their board and run the party, and you become a player." : "They run the party from now on.";
  askFirst(`Hand over to ${chosen()?.nickname}?`, cost, "Hand over", { type: "hand_over", player: chosenId });
};
