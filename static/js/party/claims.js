// “That's me” at a party's door, as its acting host meets it: one request at a time, in a bar that never grows.
import { byId, setText } from "../dom.js";
import { announce } from "../game/speech.js";
import { _ } from "../i18n.js";

// The second half of a double tap must not answer the next request.
const SETTLING_MS = 500;

/** @type {PartyClaim | undefined} */
let shown;
let shownAt = 0;

/**
 * What might make the host doubt it.
 * @param {PartyClaim} claim
 * @param {PartyClaim[]} claims
 */
function doubt({ id, nickname: name, connected, played_as }, claims) {
  if (claims.some((other) => other.id !== id && other.nickname === name)) return _("Someone else says so too. Ask for the number on their screen.");
  // Translators: about the one person who is asking.
  if (played_as) return _("They have played here as {name}.", { name: played_as });
  return connected ? _("{name} is still connected.", { name }) : "";
}

/**
 * @param {Party} room
 * @param {Send} send
 */
export function drawClaims({ claims = [], claims_waiting = 0 }, send) {
  const before = shown;
  // One that is on show stays. Next come those for a player who has gone, which are seldom jokes.
  const claim = (shown = claims.find(({ id }) => id === before?.id) ?? claims.find(({ connected }) => !connected) ?? claims[0]);
  byId("claims").hidden = !claim;
  if (!claim) return;
  // Translators: {number} is also on the screen of the one person who is asking.
  const question = _("No. {number} says: “I'm {name}”", { number: claim.id, name: claim.nickname });
  setText(byId("claim"), question);
  setText(byId("claim-doubt"), doubt(claim, claims));
  // Translators: a button. {number} counts the requests that are waiting.
  setText(byId("refuse-all"), _("Refuse all ({number})", { number: claims_waiting }));
  byId("refuse-all").hidden = claims_waiting < 2;
  if (claim.id !== before?.id) {
    shownAt = before ? performance.now() : -SETTLING_MS;
    if (!before) announce(question);
  }
  /** @param {Command} command */
  const answer = (command) => () => performance.now() - shownAt >= SETTLING_MS && send(command);
  byId("approve").onclick = answer({ type: "approve", claim: claim.id });
  byId("refuse").onclick = answer({ type: "refuse", claim: claim.id });
  byId("refuse-all").onclick = answer({ type: "refuse_all" });
}
