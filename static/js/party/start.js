// The button that begins a party's next round, on a phone and on the big screen.
import { byId, setText } from "../dom.js";
import { isPrivate } from "../features.js";
import { _, pgettext } from "../i18n.js";

/**
 * On a private site a guest may stand in only to the end of a match.
 * @param {Party} room
 */
export const awaitsAccount = ({ match, players, you }) => isPrivate() && match.over && players.some(({ id, guest }) => id === you && guest);

/** @param {Party} room */
export function drawStart(room) {
  const { match: { round, over, format }, phase, counts } = room;
  const underWay = round > 0 && !over;
  setText(byId("start"), over ? _("Play again") : underWay ? _("Next round") : pgettext("a round", "Start"));
  byId("start").hidden = phase === "playing" || awaitsAccount(room);
  byId("start").setAttribute("aria-disabled", String(counts.seated < (format === "knockout" && !underWay ? 2 : 1)));
}
