// "Beat my game". The link is made first and shared by a second tap, since a share sheet opens only straight after one.
import { el, icon } from "../dom.js";
import { _ } from "../i18n.js";
import { copy, share } from "../share.js";

/** @param {{token: string, text: string}} challenge */
export function showChallenge({ token, text }) {
  const dialog = el(
    "dialog",
    { "aria-labelledby": "challenge-title" },
    el(
      "div",
      { class: "stack" },
      el("h2", { id: "challenge-title" }, _("Beat my game")),
      el("p", { class: "muted" }, _("Whoever opens the link gets your word, and races a recording of you. You'll be told how they did.")),
      el("p", { class: "message", id: "message" }, text),
      el(
        "div",
        { class: "pair" },
        "share" in navigator && el("button", { class: "button primary big", onclick: () => share(text) }, icon("share"), _("Share")),
        el("button", { class: "share" in navigator ? "button big" : "button primary big", onclick: () => copy(text) }, icon("copy"), _("Copy")),
      ),
      // In a new tab, so that a seat in a room is kept.
      el("a", { class: "small center", href: `/c/${token}/`, target: "_blank" }, _("See who has played, in a new tab")),
    ),
    el("button", { class: "icon-button close", "aria-label": _("Close"), "data-closes": true }, icon("close")),
  );
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
}
