// Friends in a room: the host's list to invite from, and Add on the scorecard.
import { post } from "../api.js";
import { all, el, pageData } from "../dom.js";
import { _, pgettext } from "../i18n.js";
import { actionButton, drawLines, onlineFirst, personLine, relation } from "./people.js";
import { watchFriends } from "./socket.js";

/** @type {Room} */
let room;
/** @type {FriendLists} */
let lists = pageData("lists");
const list = el("ul", { class: "list", "aria-label": _("Friends to invite") });

function drawInvitable() {
  const { friends, invited } = lists;
  const absent = friends.filter(({ id }) => !room.players.some((seat) => seat.id === id && seat.seated));
  const lines = onlineFirst(absent).map((friend) =>
    personLine(
      friend,
      invited.some(({ id, code }) => id === friend.id && code === room.code)
        ? el("span", { class: "badge accent" }, pgettext("a player", "Invited"))
        : actionButton("invite", friend, () => post(`/api/rooms/${room.code}/invitations`, { player: friend.id })),
    ),
  );
  drawLines(list, lines);
  for (const slot of all("#invite-friends")) lines.length ? list.isConnected || slot.append(list) : list.remove();
}

function drawBefriending() {
  for (const slot of all("[data-befriend]")) {
    const rival = room.scorecard?.results.find(({ id }) => id === Number(slot.dataset.befriend));
    if (!rival) continue;
    const state = relation(lists, rival);
    const add = () => post(`/api/friends/${rival.id}/request`);
    const drawn = state ? el("span", { class: "badge" }, state) : actionButton("request", rival, add);
    // A button that is already there keeps its focus.
    if (state ? !drawn.isEqualNode(slot.firstChild) : !slot.querySelector("button")) slot.replaceChildren(drawn);
  }
}

/** @param {FriendLists} latest */
function draw(latest) {
  lists = latest;
  drawInvitable();
  drawBefriending();
}

document.addEventListener("wizordle:room", (event) => {
  room = /** @type {CustomEvent<Room>} */ (event).detail;
  watchFriends(["lobby", "scorecard"].includes(room.phase) ? draw : null);
  draw(lists);
});
