// A player's page in a party.
import { offerLink } from "../room/invite.js";
import { me } from "../room/seats.js";
import { room, send, sitDown } from "../room/table.js";
import { toast } from "../toast.js";
import { drawControls } from "./controls.js";
import { drawLounge, outcome } from "./lounge.js";
import { drawRace, ownStanding } from "./race.js";

const party = () => /** @type {Party} */ (room);

/** @param {Party} before */
function tellOfChanges(before) {
  const [now, then] = [ownStanding(party()), ownStanding(before)];
  const [away, wasAway] = [party().party.host_away, before.party.host_away];
  if (room.host === room.you && (before.host !== room.you || away !== wasAway)) toast(away ? "The host is away. You can run the rounds until they are back." : "You are the host now.");
  else if (wasAway && !away && before.host === room.you) toast("The host is back.");
  else if (now.nickname !== then.nickname) toast(`Your name here is now ${now.nickname}.`);
  else if (now.team && now.team !== then.team) toast(`You are in team ${now.team} now.`);
}

function leaveCost() {
  const { match, party: door } = party();
  const underWay = match.round > 0 && !match.over;
  const hosting = room.host === room.you && !door.host_away;
  const costs = [
    hosting && party().counts.seated > 1 && "Another player will run the rounds until you come back. Only you can see the results or manage the party.",
    me(room).status === "playing" && "You give up this word.",
    underWay && match.format === "knockout" && !ownStanding(party()).out && "You will be out of the knockout.",
    door.locked && !hosting ? "The door is locked, so you can't come back." : underWay ? "Your points wait for you, if you come back." : "You'll give up your seat.",
  ];
  return costs.filter(Boolean).join(" ");
}

sitDown({
  draw(earlier) {
    const before = /** @type {Party | undefined} */ (earlier);
    drawRace(party(), before);
    drawLounge(party(), before);
    drawControls(party(), send);
    if (before) tellOfChanges(before);
  },
  leaveCost,
  outcome: () => outcome(party()),
});
offerLink(`Come and find the hidden word! Party ${room.code}`);
