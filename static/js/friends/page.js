import { get, post, whileBusy } from "../api.js";
import { byId, el, pageData, setText } from "../dom.js";
import { isOn } from "../features.js";
import { flagButton, openFlag } from "../flags/control.js";
import { _, ngettext, pgettext } from "../i18n.js";
import { copy, share } from "../share.js";
import { invite } from "./invite.js";
import { actionButton, drawLines, onlineFirst, personLine, relation } from "./people.js";
import { watchFriends } from "./socket.js";

/** @type {FriendLists} */
let lists = pageData("lists");
/** @type {Person[]} */
let found = [];

/**
 * @param {Person} person
 * @param {string} act
 */
const change = async ({ id }, act) => draw(await post(`/api/friends/${id}/${act}`));

/** @param {Person} person */
function manageButton(person) {
  const onclick = () => {
    const remove = el("button", { class: "button", type: "button", "data-closes": true }, _("Remove friend"));
    remove.onclick = () => whileBusy(remove, () => change(person, "remove"));
    openFlag([{ kind: "player", id: person.id, name: person.nickname }], remove);
  };
  return el("button", { class: "button small quiet", "aria-label": _("More for {name}: remove or block", { name: person.nickname }), onclick }, pgettext("actions on a player", "More"));
}

/** @param {Person} person */
function foundLine(person) {
  const state = relation(lists, person);
  if (state) return personLine(person, el("span", { class: "badge" }, state));
  return personLine(person, actionButton("request", person, () => change(person, "request"), "primary"), flagButton(person.id, person.nickname));
}

/**
 * A card that is there only while it has someone in it.
 * @param {"incoming" | "outgoing" | "blocked"} name
 * @param {import("./people.js").Act[]} acts
 */
function drawCard(name, ...acts) {
  const lines = lists[name].map((person) => {
    const buttons = acts.map((act) => actionButton(act, person, () => change(person, act), act === "accept" ? "primary" : ""));
    return personLine(person, ...buttons, name === "incoming" && flagButton(person.id, person.nickname));
  });
  drawLines(byId(name), lines);
  /** @type {HTMLElement} */ (byId(name).parentElement).hidden = !lines.length;
}

/** @param {FriendLists} latest */
function draw(latest) {
  lists = latest;
  const hadFocus = document.activeElement !== document.body;
  const lines = onlineFirst(lists.friends).map((friend) => personLine({ ...friend, href: isOn("profiles") ? `/players/${friend.id}/` : undefined }, actionButton("invite", friend, () => invite(friend)), manageButton(friend)));
  const online = lists.friends.filter(({ status }) => status !== "offline").length;
  drawLines(byId("friends"), lines);
  byId("no-friends").hidden = lines.length > 0;
  byId("online-count").hidden = !online;
  // Translators: So many friends are online.
  setText(byId("online-count"), ngettext("{count} online", "{count} online", online));
  drawCard("incoming", "accept", "decline");
  drawCard("outgoing", "cancel");
  drawCard("blocked", "unblock");
  drawLines(byId("found"), found.map(foundLine));
  if (hadFocus && document.activeElement === document.body) byId("friends-title").focus({ preventScroll: true });
}

byId("search").onsubmit = (event) => {
  event.preventDefault();
  const nickname = /** @type {HTMLInputElement} */ (byId("nickname")).value;
  whileBusy(byId("search"), async () => {
    found = await get(`/api/players?${new URLSearchParams({ nickname })}`);
    // Translators: A search found so many players.
    const some = ngettext("{count} found.", "{count} found.", found.length);
    setText(byId("search-note"), found.length ? some : _("No account's nickname begins with “{text}”.", { text: nickname }));
    draw(lists);
  });
};

const link = byId("link").textContent ?? "";
byId("share-link").onclick = () => share(_("Be my friend, and race me to the hidden word: {link}", { link }));
byId("copy-link").onclick = () => copy(link);

draw(lists);
watchFriends(draw);
