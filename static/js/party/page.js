// A player's page in a party.
import { all, byId } from "../dom.js";
import { _ } from "../i18n.js";
import { withLanguage } from "../queues.js";
import { offerLink } from "../room/invite.js";
import { me } from "../room/seats.js";
import { room, send, sitDown } from "../room/table.js";
import { toast } from "../toast.js";
import { drawEvent, returnToEvent } from "./event.js";
import { drawLounge, outcome } from "./lounge.js";
import { drawRace, ownStanding } from "./race.js";
import { drawStart } from "./start.js";

const party = () => /** @type {Party} */ (room);

/** @type {typeof import("./controls.js") | undefined} */
let controls;

/** The host's dialogs are set up only on a page that needs them. */
async function drawRole() {
  const runsRounds = room.host === room.you;
  for (const part of all("[data-if-host]")) part.hidden = !runsRounds || party().party.host_away;
  for (const part of all("[data-if-running]")) part.hidden = !runsRounds;
  drawStart(party());
  if (runsRounds) controls ??= await import("./controls.js");
  controls?.drawControls(party(), send);
  if (controls) byId("start").onclick = controls.start;
}

/** @param {Party} before */
function tellOfChanges(before) {
  const [now, then] = [ownStanding(party()), ownStanding(before)];
  const [away, wasAway] = [party().party.host_away, before.party.host_away];
  if (room.host === room.you && (before.host !== room.you || away !== wasAway)) toast(away ? _("The host is away. You can run the rounds until they are back.") : _("You are the host now."));
  else if (wasAway && !away && before.host === room.you) toast(_("The host is back."));
  else if (now.nickname !== then.nickname) toast(_("Your name here is now {name}.", { name: now.nickname }));
  else if (now.team && now.team !== then.team) toast(_("You are in team {team} now.", { team: now.team }));
}

function leaveCost() {
  const { match, party: door } = party();
  const underWay = match.round > 0 && !match.over;
  const hosting = room.host === room.you && !door.host_away;
  const standsIn = !door.event || (!door.event.runs_itself && match.round > 0);
  const costs = [
    // Translators: “Manage” is the host's button.
    hosting && standsIn && party().counts.seated > 1 && _("Another player will run the rounds until you come back. To end the party for everyone, use Manage."),
    me(room).status === "playing" && _("You give up this word."),
    underWay && match.format === "knockout" && !ownStanding(party()).out && _("You will be out of the knockout."),
    door.locked && !hosting ? _("The door is locked, so you can't come back.") : underWay ? _("Your points wait for you, if you come back.") : _("You'll give up your seat."),
  ];
  return costs.filter(Boolean).join(" ");
}

byId("own-name").onsubmit = (event) => {
  event.preventDefault();
  send({ type: "name", name: /** @type {HTMLInputElement} */ (byId("given-name")).value });
};

sitDown({
  draw(earlier) {
    const before = /** @type {Party | undefined} */ (earlier);
    drawRace(party(), before);
    drawLounge(party(), before);
    drawEvent(party());
    drawRole();
    if (before) tellOfChanges(before);
  },
  leaveCost,
  onClosed: () => returnToEvent(room),
  outcome: () => outcome(party()),
});
offerLink((link) => [_("Come and find the hidden word!"), withLanguage(_("Party {code}: {link}", { code: room.code, link }), room.options)].join(" "));
