// The small flag by which a player reports or blocks. A template's `{% flag %}` draws the same one.
import { el, icon } from "../dom.js";
import { _ } from "../i18n.js";

/**
 * What is reported, as the API takes it, with the name that the page shows. A challenge's is its sender's.
 * @typedef {{kind: "player" | "pack" | "club" | "challenge", id: number | string, name: string, room?: string, club?: string}} Subject
 */

/**
 * @param {Subject[]} subjects
 * @param {HTMLElement} [extra]
 */
export const openFlag = (subjects, extra) => import("./dialog.js").then((loaded) => loaded.openFlagDialog(subjects, extra));

/**
 * For a line that is about one player.
 * @param {number} id
 * @param {string} name
 */
export function flagButton(id, name) {
  const label = _("Report or block {name}", { name });
  return el("button", { class: "icon-button flag", type: "button", title: label, "aria-label": label, "data-flag": JSON.stringify([{ kind: "player", id, name }]) }, icon("flag"));
}

/**
 * Says whom a control is about. With nobody, it is hidden.
 * @param {HTMLElement} control
 * @param {Subject[]} subjects
 */
export function aimFlag(control, subjects) {
  control.hidden = !subjects.length;
  control.dataset.flag = JSON.stringify(subjects);
}
