// A party's form: shows the fields that belong to what is chosen, and has Rounds follow the host's words.
import { all, byId, pageData, setText } from "../dom.js";
import { isOn } from "../features.js";
import { _, ngettext } from "../i18n.js";
import { countWords, runWordTable } from "../packs/word-table.js";

const form = /** @type {HTMLFormElement} */ (all(".party-form")[0]);
/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/**
 * @param {number} rounds
 * @param {number} words
 */
function aboutRounds(rounds, words) {
  if (!words || !rounds) return "";
  if (rounds < words) return ngettext("The match will have {rounds} of the {count} word.", "The match will have {rounds} of the {count} words.", words, { rounds });
  return rounds > words ? _("There are more rounds than words, so words will come round again.") : _("There is one round for each word.");
}

function draw() {
  const [source, rounds] = [field("source").value, field("rounds")];
  form.dataset.chosen = [source, field("format").value, field("role").value].join(" ");
  const words = source === "paste" ? countWords() : source === "pack" ? (pageData("pack-sizes")[field("pack").value] ?? 0) : 0;
  // A pack of hundreds is there to be dipped into.
  const whole = source === "paste" ? Math.min(words, Number(rounds.max)) : words <= Number(rounds.max) && words;
  if (!field("rounds_typed").value) rounds.value = String(whole || rounds.dataset.usual);
  // A hidden field that is invalid would stop the form with no word of why.
  rounds.disabled = field("format").value === "knockout";
  setText(byId("about-rounds"), rounds.disabled ? "" : aboutRounds(Number(rounds.value), words));
}

field("rounds").addEventListener("input", () => (field("rounds_typed").value = "yes"));
for (const event of ["input", "change"]) form.addEventListener(event, draw);
draw();
if (isOn("packs")) runWordTable(() => field("source").value === "paste");
