import { byId, el, icon } from "../dom.js";
import { _ } from "../i18n.js";

const note = el("div", { class: "toast offline", id: "offline" }, icon("offline"), _("Offline. Reconnecting…"));

/** @param {boolean} offline */
export function showOffline(offline) {
  if (!offline) note.remove();
  else if (!note.isConnected) byId("toasts").prepend(note);
}

/**
 * Calls back when the page may have missed something: it is in view again, or the network is back.
 * @param {() => void} catchUp
 */
export function onReturn(catchUp) {
  addEventListener("online", catchUp);
  document.addEventListener("visibilitychange", () => document.hidden || catchUp());
}
