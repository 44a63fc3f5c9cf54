// The helper's rows: entering, colouring and undoing them.
import { Refusal, post, whileBusy } from "../api.js";
import { chosen, rememberChoices } from "../choices.js";
import { all, byId, el, setText } from "../dom.js";
import { _, ngettext } from "../i18n.js";
import { languageOf } from "../language.js";
import { recall, remember } from "../memory.js";
import { MARK_NAMES } from "../tiles.js";
import { toast } from "../toast.js";
import { drawAdvice, drawLists, drawVerdict } from "./advice.js";

// Long enough to tap the next tile.
const SETTLE_MS = 300;

/** @typedef {Row & {typed: string, language: string}} Entered `typed` is the word before it was folded. */

const [languageField, wordField, marksField] = /** @type {HTMLInputElement[]} */ (all("#language, #word, #marks"));
const language = () => languageOf(languageField.value);
const offered = [languageField, ...all("option", languageField)].map((choice) => choice.getAttribute("value"));
/** @type {Row[]} */
const kept = recall("sessionStorage", "helper") ?? [];
// An earlier version's rows name no language.
const restored = kept.map((row) => ({ typed: row.word, language: "en", ...row }));
/**
 * Every state of the rows so far, for Undo.
 * @type {Entered[][]}
 */
const past = [restored.filter((row) => offered.includes(row.language))];
const rows = () => past[past.length - 1];
let question = 0;

/** @param {Entered[]} next */
function change(next) {
  past.push(next);
  draw();
}

/**
 * @param {string} typed
 * @param {string} marks
 * @returns {Entered}
 */
const entered = (typed, marks) => ({ word: language().fold(typed), marks, typed, language: language().code });

/**
 * @param {string} typed
 * @param {string} [marks]
 */
function addRow(typed, marks) {
  change([...rows(), entered(typed, marks || "0".repeat(chosen("options").length))]);
}

/** @param {string} word As tiles. Says why it can't be a row with these options, if it can't. */
function faultIn(word) {
  const { spells, lacks } = language();
  const { length } = chosen("options");
  const stray = [...word].find((letter) => !spells(letter));
  if (stray) return lacks(stray);
  return [...word].length === length ? "" : ngettext("A word needs {count} letter.", "A word needs {count} letters.", length);
}

/** The rows stay if the new options can read them. Otherwise Undo brings them back. */
function applyOptions() {
  const reread = rows().map(({ typed, marks }) => entered(typed, marks));
  if (reread.some(({ word, marks }) => faultIn(word) || marks.length !== chosen("options").length)) return change([]);
  past[past.length - 1] = reread;
  draw();
}

const asked = () => ({ ...chosen("options"), language: language().code, rows: rows().map(({ word, marks }) => ({ word, marks })) });

/**
 * @param {Entered} row
 * @param {number} index
 */
function rowLine(row, index) {
  const tiles = [...language().upper(row.word)].map((letter, place) => {
    const mark = row.marks[place];
    const marks = row.marks.slice(0, place) + ((Number(mark) + 1) % 3) + row.marks.slice(place + 1);
    const onclick = () => change(rows().map((each) => (each === row ? { ...row, marks } : each)));
    const label = el("span", { class: "sr-only" }, `, ${MARK_NAMES[mark]}`);
    return el("button", { class: "tile", id: `tile-${index}-${place}`, "data-mark": mark, onclick }, language().quote(letter), label);
  });
  return el("li", {}, el("div", { class: "row", role: "group", "aria-label": _("Row {row}", { row: index + 1 }) }, ...tiles), el("small", { class: "muted" }));
}

/** Shorter advice would shorten the page, which would scroll the tiles from under the player's finger. */
function holdPageHeight() {
  const { top, height } = byId("coaching").getBoundingClientRect();
  byId("coaching").style.minHeight = `${Math.min(height, innerHeight - top)}px`;
}

function draw() {
  holdPageHeight();
  const length = rows()[0]?.marks.length;
  languageField.value = rows()[0]?.language ?? languageField.value;
  wordField.lang = language().tag;
  for (const radio of all(`[name="length"][value="${length}"]`)) /** @type {HTMLInputElement} */ (radio).checked = true;
  const focused = document.activeElement?.id;
  byId("rows").replaceChildren(...rows().map(rowLine));
  if (focused?.startsWith("tile-")) document.getElementById(focused)?.focus();
  byId("undo").toggleAttribute("disabled", past.length === 1 && !rows().length);
  byId("clear").toggleAttribute("disabled", !rows().length);
  marksField.placeholder = "002010".slice(0, chosen("options").length);
  remember("sessionStorage", "helper", rows());
  byId("advice").setAttribute("aria-busy", "true");
  setTimeout(ask, SETTLE_MS, ++question);
}

/** @param {number} number An answer to any question but the latest is dropped. */
async function ask(number) {
  if (number !== question) return;
  /** @type {Advice | Refusal} */
  const advice = await post("/api/helper", asked()).catch((refusal) => refusal);
  if (number !== question) return;
  byId("advice").removeAttribute("aria-busy");
  if (advice instanceof Refusal) {
    byId("suggestions").replaceChildren();
    byId("remaining-box").hidden = byId("others-box").hidden = true;
    return drawVerdict(advice.message, "error");
  }
  drawAdvice(advice, (word) => {
    addRow(word);
    byId(`tile-${rows().length - 1}-0`).focus();
  });
  all("#rows small").forEach((note, index) => {
    const { eliminated, after } = advice.steps[index];
    const blamed = advice.contradiction === index + 1;
    note.className = blamed ? "badge error" : "muted";
    // Translators: How many words a row has ruled out.
    const out = ngettext("{count} word out", "{count} words out", eliminated);
    // Translators: How many words are still possible. It follows “12 words out, ”.
    const left = ngettext("{count} left", "{count} left", after);
    setText(note, blamed ? _("Check this row") : advice.contradiction ? "" : `${out}, ${left}`);
  });
}

/** @param {string} id The list that the player is reading. */
async function showWholeLists(id) {
  const number = question;
  const advice = await post("/api/helper", { ...asked(), whole_lists: true });
  if (number !== question) return;
  drawLists(advice);
  byId(id).focus({ preventScroll: true });
}

for (const id of ["remaining", "others"]) byId(`${id}-more`).onclick = () => whileBusy(byId(`${id}-more`), () => showWholeLists(id));
byId("entry").onsubmit = (event) => {
  event.preventDefault();
  const { length } = chosen("options");
  const fault = faultIn(language().fold(wordField.value));
  const marks = marksField.value.replace(/\s/g, "");
  if (fault) return toast(fault);
  if (marks && (marks.length !== length || /[^012]/.test(marks))) return toast(ngettext("Marks are {count} digit: 0, 1 or 2.", "Marks are {count} digits, each 0, 1 or 2.", length));
  addRow(wordField.value, marks);
  wordField.value = marksField.value = "";
  wordField.focus();
};
byId("options").onchange = applyOptions;
byId("clear").onclick = () => change([]);
byId("undo").onclick = () => {
  // After a reload the steps are gone, and the last row goes instead.
  if (past.length > 1) past.pop();
  else past[0] = rows().slice(0, -1);
  draw();
};
rememberChoices("options", "helper");
// A remembered choice must not act unseen.
byId("more-options").toggleAttribute("open", all("#more-options :checked:not([checked])").length > 0);
draw();
