// The guided board on a newcomer's dashboard.
import { all, byId, setText } from "../dom.js";
import { flip, hop, shake } from "../game/motion.js";
import { _ } from "../i18n.js";
import { recall } from "../memory.js";

const guide = byId("guide");
const steps = all("[data-step]", guide);
const rows = all("[data-row]", guide);

/** @param {number} played The row that has just been chosen, from 0. */
function advance(played) {
  byId("guide-board").hidden = rows[played].hidden = steps[played + 1].hidden = false;
  steps[played].hidden = true;
  all(".tile", rows[played]).forEach(flip);
  all("[tabindex]", steps[played + 1])[0].focus({ preventScroll: true });
  if (played < rows.length - 1) return;
  setText(byId("guide-skip"), _("Close"));
  all(".tile", rows[played]).forEach(hop);
}

steps.forEach((step, played) => {
  for (const choice of all("[data-ignores]", step)) {
    choice.onclick = () => {
      const { ignores } = choice.dataset;
      // Translators: The word that a newcomer chose is wrong. `why` is a sentence or two about it.
      setText(byId("guide-hint"), ignores ? _("Not {word}. {why}", { word: choice.textContent ?? "", why: ignores }) : "");
      if (ignores) shake(choice);
      else advance(played);
    };
  }
});

byId("guide-skip").onclick = () => {
  guide.remove();
  all(".mode .button")[0].focus({ preventScroll: true });
};

// `?guide` brought the board back in a new locale, and must not do so again with a reload.
const address = new URL(location.href);
address.searchParams.delete("guide");
history.replaceState(null, "", address);

// The site goes by cookies. A browser that has lost those may still hold an earlier version's note.
if (recall("localStorage", "introduced")) guide.remove();
