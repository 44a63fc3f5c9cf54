// Invitations and the count of requests, on every page of a signed-in account.
import { goTo, post, whileBusy } from "../api.js";
import { all, byId, el, icon } from "../dom.js";
import { onNotices } from "./socket.js";

const OVER_A_GAME_MS = 6000;

/** @type {Map<string, {banner: HTMLElement, since: number}>} */
const shown = new Map();
const tray = el("div", { class: "toasts", role: "status" });

/** @param {Invitation} invitation */
function banner({ code, nickname }) {
  const join = el("button", { class: "button small gold" }, "Join");
  const dismiss = el("button", { class: "icon-button", "aria-label": `Decline ${nickname}'s invitation` }, icon("close"));
  const decline = () => post(`/api/rooms/${code}/decline`);
  join.onclick = () =>
    whileBusy(join, async () => {
      await post(`/api/rooms/${code}/join`).catch(async (refusal) => {
        if (refusal.code === "not_found") await decline();
        throw refusal;
      });
      await goTo(`/r/${code}/`);
    });
  dismiss.onclick = () => whileBusy(dismiss, decline);
  return el("div", { class: "toast", "data-invitation": code }, el("span", {}, `${nickname} invites you to a race.`), join, dismiss);
}

/** A banner never takes the focus. Over a board in play it steps aside, until that board is done. */
function makeWay() {
  const guessing = all("#board .row.current").some((row) => row.offsetParent);
  // Everything outside an open dialog is dimmed and can't be tapped.
  const dialog = all("dialog[open]").pop();
  if (shown.size && dialog && tray.parentElement !== dialog) dialog.append(tray);
  const place = dialog ? tray : byId("toasts");
  for (const { banner, since } of shown.values()) {
    if (banner.parentElement !== place) place.append(banner);
    banner.hidden = guessing && performance.now() - since > OVER_A_GAME_MS && !banner.matches(":focus-within");
  }
}

onNotices(({ invitations, requests }) => {
  for (const [code, { banner }] of shown) {
    if (invitations.some((invitation) => invitation.code === code)) continue;
    banner.remove();
    shown.delete(code);
  }
  for (const invitation of invitations.filter(({ code }) => !shown.has(code))) {
    shown.set(invitation.code, { banner: byId("toasts").appendChild(banner(invitation)), since: performance.now() });
  }
  for (const count of all("#request-count")) {
    count.hidden = !requests;
    count.replaceChildren(String(requests), el("span", { class: "sr-only" }, " waiting"));
  }
});
setInterval(makeWay, 500);
