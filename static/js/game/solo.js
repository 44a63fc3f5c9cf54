// The page of a solo, daily, pack, homework or challenge board.
import { byId, setText } from "../dom.js";
import { _ } from "../i18n.js";
import { clockText, secondsUntil } from "../time.js";
import { game, playAlone } from "./alone.js";
import { drawResult } from "./result.js";

playAlone({
  drawResult,
  outcome: () => game.status,
  tick() {
    const running = game.status === "playing";
    byId("clock").classList.toggle("stopped", !running && game.status !== "won");
    setText(byId("time"), clockText(running ? -secondsUntil(game.started_at) : (game.seconds ?? 0)));
  },
  warnOfLeaving(hasGuessed) {
    if (game.pauses) return false;
    const loss = game.mode === "solo" ? _("Giving up counts as a loss.") : _("Giving up counts this word as missed. Your solo stats don't change.");
    setText(byId("leave-cost"), hasGuessed ? loss : _("You haven't guessed yet, so giving up won't count."));
    return hasGuessed;
  },
});
