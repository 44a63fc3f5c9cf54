import { post, whileBusy } from "../api.js";
import { byId } from "../dom.js";
import { isOn } from "../features.js";
import { showChallenge } from "./dialog.js";

/**
 * Shows the page's Challenge button, if there is a board that can be sent.
 * @param {string | false} board The id of a finished game or round.
 */
export function offerChallenge(board) {
  if (!isOn("challenges")) return;
  const button = byId("challenge");
  button.hidden = !board;
  button.onclick = () =>
    whileBusy(button, async () => {
      const challenge = await post("/api/challenges", { game: String(board) });
      // In a room, the next round may have begun meanwhile.
      if (button.offsetParent) showChallenge(challenge);
    });
}
