// Invitations, notices and the count of requests, on every page of a player.
import { all, byId, el } from "../dom.js";
import { _, ngettext } from "../i18n.js";
import { onNotices, onSignedOut } from "./socket.js";

/** @type {Promise<{drawBanners: (notices: Notices, waited: boolean) => void}> | undefined} */
let banners;
let heardBefore = false;

/** @param {Notices} notices */
function draw(notices) {
  const { invitations, news, requests } = notices;
  const waited = !heardBefore;
  heardBefore = true;
  // News is often of the page's own subject.
  if (!waited) document.dispatchEvent(new Event("wizordle:stale"));
  // That module starts a timer, and most pages never show a banner.
  if (invitations.length || news) banners ??= import("./banners.js");
  banners?.then((loaded) => loaded.drawBanners(notices, waited));
  for (const count of all("#request-count")) {
    count.hidden = !requests;
    // Translators: A screen reader says this after “Friends”, of friend requests.
    const spoken = ngettext("{count} request waiting", "{count} requests waiting", requests);
    count.replaceChildren(el("span", { "aria-hidden": "true" }, requests), el("span", { class: "sr-only" }, spoken));
  }
}

/** @param {boolean} suspended */
function saySignedOut(suspended) {
  draw({ invitations: [], requests: 0 });
  // A room's page says so itself.
  if (document.getElementById("gone")) return;
  // A pupil has a card, and no account.
  const [label, href] = document.querySelector(".pupil") ? [_("Type your code"), "/me/"] : [_("Sign in"), `/accounts/login/?${new URLSearchParams({ next: location.pathname })}`];
  const wayBack = el("a", { class: "button small gold", href }, label);
  const text = suspended ? _("You have been suspended.") : _("You have been signed out.");
  byId("toasts").append(el("div", { class: "toast", id: "signed-out" }, el("span", {}, text), !suspended && wayBack));
}

onNotices(draw);
onSignedOut(saySignedOut);
