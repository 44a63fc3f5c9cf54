// The page of a VS or custom room.
import { all, byId } from "../dom.js";
import { ROWS } from "../game/grid.js";
import { _ } from "../i18n.js";
import { toast } from "../toast.js";
import { drawOutlook, helpGather } from "./gathering.js";
import { drawLobby, drawLobbyClocks } from "./lobby.js";
import { drawRace } from "./race.js";
import { drawScorecard, myResult } from "./scorecard.js";
import { inRound, me, playsForRating } from "./seats.js";
import { room, roundName, send, sitDown, socket } from "./table.js";
import { drawTitle } from "./title.js";
import { drawWaiting, repeatAnswer } from "./waiting.js";

let againAfter = "";

byId("again").onclick = byId("play-next").onclick = () => {
  againAfter = roundName();
  // With no round: if another has just begun, the wish to play stands for the one after it.
  if (!socket.send({ type: "again" })) toast(_("You'll be ready as soon as you're connected again."));
};
for (const button of all("[data-bot]")) button.onclick = () => send({ type: "add_bot", level: /** @type {Shapes["AddBotCommand"]["level"]} */ (button.dataset.bot) });

sitDown({
  draw(before) {
    drawRace(room, before);
    drawLobby(room, send);
    drawScorecard(room);
    drawTitle(room, before);
  },
  tick() {
    drawWaiting();
    drawLobbyClocks(room);
    drawOutlook(room);
  },
  onReconnect() {
    repeatAnswer();
    if (roundName() === againAfter && !me(room).ready) send({ type: "again" });
  },
  leaveCost() {
    const { in_round, status, rows_used } = me(room);
    const missed = status === "out" && rows_used === ROWS;
    if (!inRound(room) || !in_round || missed) return _("You'll give up your seat.");
    return playsForRating(room) ? _("This round will count as a loss, with no points, and can lower your rating.") : _("This round will count as a loss, with no points.");
  },
  outcome: () => myResult(room)?.outcome,
});
helpGather(() => room);
