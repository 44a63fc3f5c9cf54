// A player has one seat on the site, so taking another gives it up. This asks first.
import { Refusal, get } from "../api.js";
import { el } from "../dom.js";
import { _, pgettext } from "../i18n.js";

export function currentSeat() {
  return get("/api/rooms/current").catch((refusal) => {
    if (!(refusal instanceof Refusal && refusal.code === "not_found")) throw refusal;
    return undefined;
  });
}

/** @typedef {(values: {code: string, name: string}) => string} Warning */
/** @satisfies {Record<string, {vs: Warning, room: Warning}>} */
const WARNINGS = {
  host: {
    vs: () => _("To host a room, you give up your seat in VS."),
    room: (values) => _("To host a room, you give up your seat in room {code}.", values),
  },
  match: {
    vs: () => _("To play VS, you give up your seat in VS."),
    room: (values) => _("To play VS, you give up your seat in room {code}.", values),
  },
  join: {
    vs: (values) => _("To join {name}, you give up your seat in VS.", values),
    room: (values) => _("To join {name}, you give up your seat in room {code}.", values),
  },
  invite: {
    vs: (values) => _("To invite {name} to a room of your own, you give up your seat in VS.", values),
    room: (values) => _("To invite {name} to a room of your own, you give up your seat in room {code}.", values),
  },
};

/**
 * @param {{code: string, kind: Room["kind"], ends_party: boolean}} seat
 * @param {keyof typeof WARNINGS} purpose
 * @param {string} [name] Of the friend to join or invite.
 * @returns {Promise<boolean>}
 */
export function agreesToLeave({ code, kind, ends_party }, purpose, name = "") {
  const warning = WARNINGS[purpose][kind === "vs" ? "vs" : "room"]({ code, name });
  const dialog = el(
    "dialog",
    { "aria-labelledby": "other-seat-title" },
    el(
      "form",
      { class: "stack", method: "dialog" },
      el("h2", { id: "other-seat-title" }, _("Leave your room?")),
      el("p", {}, warning, ends_party && ` ${_("That ends your party for everyone.")}`),
      el("div", { class: "pair" }, el("button", { class: "button primary" }, _("Stay")), el("button", { class: "button danger", value: "leave" }, pgettext("a room", "Leave it"))),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((answer) => {
    dialog.onclose = () => {
      dialog.remove();
      answer(dialog.returnValue === "leave");
    };
  });
}
