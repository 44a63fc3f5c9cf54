// What the page says once the server has closed its socket for good.
import { csrfToken, whileBusy } from "../api.js";
import { byId, setText } from "../dom.js";
import { _ } from "../i18n.js";
import { seekMatch } from "../queues.js";

const FIRST_TOKEN = csrfToken();

/** @typedef {{title: string, reason: string, link?: [label: string, href: string], seek?: boolean, otherWays?: boolean}} Farewell */

/**
 * @param {Room} room
 * @param {number} closeCode
 * @param {LastWord | undefined} lastWord
 * @returns {Farewell}
 */
function farewell({ kind, code }, closeCode, lastWord) {
  const here = `/r/${code}/`;
  if (lastWord?.type === "suspended") return { title: _("You have been suspended"), reason: _("The site's staff have suspended this player, and the seat is gone.") };
  if (closeCode === 4401) {
    const told = { title: _("You are signed out"), reason: _("Your session ended, perhaps in another tab."), otherWays: true };
    // A party's door has “That's me”.
    return { ...told, link: kind === "party" ? [_("Join again"), here] : [_("Sign in"), `/accounts/login/?next=${here}`] };
  }
  if (closeCode === 4429) return { title: _("Disconnected"), reason: _("This page sent too much at once, or is open in too many tabs."), link: [_("Reconnect"), here] };
  const seek = kind === "vs";
  if (!lastWord && closeCode === 4404) return { title: _("This room has closed"), reason: _("Everyone has left it."), seek };
  if (closeCode === 4404) return { title: _("That's all"), reason: lastWord?.message ?? "" };
  const told = { title: _("You are no longer in this room"), reason: lastWord?.message ?? _("Your seat has been freed.") };
  if (lastWord?.seat) return { ...told, link: [_("Go to your room"), `/r/${lastWord.seat}/`] };
  // A party's door opens again by itself, if the host unlocks it or lets the player back.
  if (kind === "party" && !lastWord?.can_rejoin) return { ...told, link: [_("Wait at the door"), here] };
  return lastWord?.can_rejoin ? { ...told, link: [_("Join again"), here] } : { ...told, seek };
}

/**
 * @param {Room} room
 * @param {number} closeCode
 * @param {LastWord | undefined} lastWord
 */
export function drawGone(room, closeCode, lastWord) {
  const { title, reason, link, seek, otherWays } = farewell(room, closeCode, lastWord);
  setText(byId("gone-title"), title);
  setText(byId("gone-reason"), reason);
  byId("gone-retry").hidden = !link;
  if (link) {
    setText(byId("gone-retry"), link[0]);
    byId("gone-retry").setAttribute("href", link[1]);
  }
  byId("other-ways").hidden = !otherWays;
  const button = byId("gone-seek");
  button.hidden = !seek;
  button.onclick = () => whileBusy(button, () => seekMatch(room.options));
  if (closeCode === 4401) reloadOnceSignedIn();
}

/**
 * Signing up or in, in another tab, ends the socket's session but keeps the seat. It also changes the token.
 * Asking the server instead could race with that tab, and a refusal would wipe its new cookie.
 */
function reloadOnceSignedIn() {
  const watch = setInterval(() => {
    if (csrfToken() === FIRST_TOKEN) return;
    clearInterval(watch);
    location.reload();
  }, 250);
}
