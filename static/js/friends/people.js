// The lines of a list of players.
import { whileBusy } from "../api.js";
import { el } from "../dom.js";
import { _, pgettext } from "../i18n.js";

const STATUSES = { online: pgettext("a friend", "Online"), playing: pgettext("a friend", "In a game"), offline: pgettext("a friend", "Offline") };
const ORDER = Object.keys(STATUSES);

/**
 * What each button shows, and what a screen reader says for it. All but `invite` end an address of the API.
 * @satisfies {Record<string, (name: string) => [string, string]>}
 */
const ACTS = {
  request: (name) => [pgettext("a friend", "Add"), _("Add {name}", { name })],
  accept: (name) => [pgettext("a friend request", "Accept"), pgettext("a friend request", "Accept {name}", { name })],
  decline: (name) => [pgettext("a friend request", "Decline"), pgettext("a friend request", "Decline {name}", { name })],
  cancel: (name) => [pgettext("a friend request", "Cancel"), pgettext("a friend request", "Cancel {name}", { name })],
  unblock: (name) => [_("Unblock"), _("Unblock {name}", { name })],
  invite: (name) => [pgettext("a verb", "Invite"), _("Invite {name}", { name })],
};
/** @typedef {keyof typeof ACTS} Act */

/** @param {Friend[]} friends */
export const onlineFirst = (friends) => [...friends].sort((one, other) => ORDER.indexOf(one.status) - ORDER.indexOf(other.status));

/**
 * @param {Person & Partial<Friend> & {href?: string}} person
 * @param {...(Node | false)} controls
 */
export function personLine({ id, nickname, bot, status, href }, ...controls) {
  const name = el("span", { class: "grow" }, el("strong", { translate: "no" }, href ? el("a", { href }, nickname) : nickname, bot && ` ${_("(bot)")}`), status && el("small", {}, STATUSES[status]));
  const avatar = el("span", { class: "avatar", "aria-hidden": "true", translate: "no" }, nickname[0]);
  return el("li", { "data-person": id }, el("span", { class: "person", "data-status": status }, avatar, name), ...controls);
}

/**
 * @param {Act} act
 * @param {Person} person
 * @param {() => Promise<unknown>} work
 * @param {string} [style]
 */
export function actionButton(act, person, work, style = "") {
  const [label, spoken] = ACTS[act](person.nickname);
  const button = el("button", { class: `button small ${style}`, "aria-label": spoken }, label);
  button.onclick = () => whileBusy(button, work);
  return button;
}

/**
 * Replaces a list's lines, and keeps the focus with the same player.
 * @param {HTMLElement} list
 * @param {HTMLElement[]} lines
 */
export function drawLines(list, lines) {
  if (lines.length === list.children.length && lines.every((line, at) => line.isEqualNode(list.children[at]))) return;
  const focused = list.querySelector("li:focus-within")?.getAttribute("data-person");
  list.replaceChildren(...lines);
  /** @type {HTMLElement | null} */ (list.querySelector(`[data-person="${focused}"] button`))?.focus();
}

/**
 * What someone already is to the player, if anything.
 * @param {FriendLists} lists
 * @param {Person} person
 */
export function relation({ friends, outgoing, blocked }, person) {
  const among = (/** @type {Person[]} */ people) => people.some(({ id }) => id === person.id);
  if (among(friends)) return pgettext("a player", "Friend");
  // Translators: You have sent them a friend request.
  if (among(outgoing)) return pgettext("a player", "Asked");
  return among(blocked) && pgettext("a player", "Blocked");
}
