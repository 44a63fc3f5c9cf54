import { post, whileBusy } from "../api.js";
import { byId } from "../dom.js";
import { copy } from "../share.js";

/**
 * Shows the page's Challenge button, if there is a board that can be sent.
 * @param {string | false} board The id of a finished game or round.
 */
export function offerChallenge(board) {
  const button = byId("challenge");
  button.hidden = !board;
  button.onclick = () =>
    whileBusy(button, async () => {
      const loading = import("./dialog.js").catch(() => null);
      const [challenge, dialog] = [await post("/api/challenges", { game: String(board) }), await loading];
      // In a room, the next round may have begun meanwhile.
      if (!button.offsetParent) return;
      // A browser doesn't try a failed import again, so the text is then offered without its dialog.
      if (dialog) dialog.showChallenge(challenge);
      else await copy(challenge.text);
    });
}
