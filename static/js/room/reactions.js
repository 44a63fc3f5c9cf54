// Emoji from players who aren't guessing: the buttons that send them, and their flight up the page.
import { all, el } from "../dom.js";
import { recall, remember } from "../memory.js";
import { inRound, seatOf } from "./seats.js";

const FLIGHT_MS = 2400;
const PAUSE_MS = 500;

let muted = recall("localStorage", "reactions-muted") === true;
let sentAt = -PAUSE_MS;
let guessing = false;

/** @param {Reaction[]} reactions */
export function showReactions(reactions) {
  // The big screen has no button to unmute with.
  if (document.hidden || guessing || (muted && all("[data-mutes]").length)) return;
  for (const { emoji, nickname } of reactions) {
    const flier = el("div", { class: "floating", "aria-hidden": "true" }, emoji, el("small", { dir: "auto", translate: "no" }, nickname));
    for (const name of ["--aside", "--above"]) flier.style.setProperty(name, String(Math.random()));
    document.body.append(flier);
    setTimeout(() => flier.remove(), FLIGHT_MS);
  }
}

function drawMuting() {
  for (const button of all("[data-mutes]")) button.setAttribute("aria-pressed", String(muted));
  for (const button of all("[data-emoji]")) button.toggleAttribute("disabled", muted);
}

/**
 * @param {Room} room
 * @param {Send} send
 */
export function drawReactions(room, send) {
  // Nothing flies over a board in play, where there is no room for the button that hides them.
  guessing = inRound(room) && seatOf(room, room.you)?.status === "playing";
  if (guessing) for (const flier of all(".floating")) flier.remove();
  const alone = (room.counts?.seated ?? room.players.filter((seat) => seat.seated && seat.id > 0).length) < (room.party?.presenting ? 1 : 2);
  for (const bar of all(".reactions")) bar.hidden = !room.reactions || alone;
  for (const button of all("[data-emoji]")) {
    button.onclick = () => {
      if (performance.now() - sentAt < PAUSE_MS) return;
      sentAt = performance.now();
      send({ type: "react", emoji: button.dataset.emoji ?? "" });
    };
  }
  for (const label of all("#reactions-switch")) label.hidden = room.kind === "vs" || room.host !== room.you || (alone && !room.party);
  for (const input of /** @type {HTMLInputElement[]} */ (all("#allow-reactions"))) {
    input.checked = room.reactions;
    input.onchange = () => send({ type: "allow_reactions", allowed: input.checked });
  }
}

for (const button of all("[data-mutes]")) {
  button.onclick = () => {
    muted = !muted;
    remember("localStorage", "reactions-muted", muted);
    drawMuting();
  };
}
drawMuting();
