// The button that begins a party's next round, on a phone and on the big screen.
import { byId, setText } from "../dom.js";
import { _, pgettext } from "../i18n.js";

/** @param {Party} room */
export function drawStart({ match: { round, over, format }, phase, counts }) {
  const underWay = round > 0 && !over;
  setText(byId("start"), over ? _("Play again") : underWay ? _("Next round") : pgettext("a round", "Start"));
  byId("start").hidden = phase === "playing";
  byId("start").setAttribute("aria-disabled", String(counts.seated < (format === "knockout" && !underWay ? 2 : 1)));
}
