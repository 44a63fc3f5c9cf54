// Draws what the solver says.
import { byId, el, setText } from "../dom.js";
import { LOCALE, _, ngettext, pgettext } from "../i18n.js";
import { languageOf } from "../language.js";

const SHOWN_AT_ONCE = 40;

/** @param {number} words A mean, whose fraction matters only while it is small. */
function rounded(words) {
  const digits = words < 10 ? 1 : 0;
  return words.toLocaleString(LOCALE, { useGrouping: true, minimumFractionDigits: digits, maximumFractionDigits: digits });
}

/** @type {(word: string, advice: Advice) => string} */
const spelled = (word, { spellings }) => spellings[word] ?? word;

/**
 * @param {string} text
 * @param {string} [tone]
 */
export function drawVerdict(text, tone = "") {
  byId("verdict").className = `notice ${tone}`;
  setText(byId("verdict"), text);
}

/**
 * @param {"remaining" | "others"} id
 * @param {string[]} listed
 * @param {number} count How many there are in all.
 * @param {Advice} advice
 */
function drawWords(id, listed, count, advice) {
  byId(id).lang = advice.language;
  setText(byId(id), listed.map((word) => spelled(word, advice)).join(" "));
  byId(`${id}-more`).hidden = listed.length === count;
  setText(byId(`${id}-more`), ngettext("Show {count} word", "Show all {count} words", count));
}

/** @param {Advice} advice */
export function drawLists(advice) {
  drawWords("remaining", advice.remaining, advice.count, advice);
  drawWords("others", advice.others, advice.other_count, advice);
}

/**
 * @param {"remaining" | "others"} id
 * @param {number} count None hides the list.
 */
function foldList(id, count) {
  byId(`${id}-box`).hidden = !count;
  byId(`${id}-box`).toggleAttribute("open", count <= SHOWN_AT_ONCE);
}

/**
 * @param {Advice} advice
 * @param {(word: string) => void} choose
 */
export function drawAdvice(advice, choose) {
  const { contradiction, solved, fallback, count, other_count, steps, suggestions } = advice;
  const otherCount = steps.length ? other_count : 0;
  if (contradiction) drawVerdict(_("No word fits. Row {row} contradicts the others: check its marks.", { row: contradiction }), "error");
  else if (solved) drawVerdict(_("Solved. Well played!"), "success");
  else if (fallback) drawVerdict(ngettext("None of our answers fits, so this is from the whole dictionary: {count} word left.", "None of our answers fits, so this is from the whole dictionary: {count} words left.", count), "gold");
  else if (otherCount) {
    const ours = ngettext("{count} word left on our list.", "{count} words left on our list.", count);
    const others = ngettext("Another game may use {count} more.", "Another game may use {count} more.", otherCount);
    drawVerdict(`${ours} ${others}`);
  } else drawVerdict(ngettext("{count} word left.", "{count} words left.", count));

  const lines = suggestions.map(({ word, score, expected_left: left, possible }, place) =>
    el(
      "li",
      {},
      el(
        "button",
        { class: "button suggestion", onclick: () => choose(word) },
        el("span", { class: "sr-only" }, pgettext("heard before a suggested word", "Play"), " "),
        languageOf(advice.language).quote(spelled(word, advice)),
      ),
      el(
        "small",
        { class: "grow muted" },
        possible && el("strong", {}, _("May be the answer."), " "),
        !place && suggestions[1]?.score > score && `${_("Familiar, and nearly as good.")} `,
        // Translators: How many words a guess leaves possible, such as 2.5.
        count > 1 && _("Leaves {number} on average.", { number: rounded(left) }),
      ),
      el("span", { class: "badge accent" }, el("span", { class: "sr-only" }, pgettext("heard before how good a suggestion is, out of 100", "Score"), " "), Math.round(score)),
    ),
  );
  byId("suggestions").replaceChildren(...lines);
  drawLists(advice);
  foldList("remaining", solved ? 0 : count);
  foldList("others", otherCount);
}
