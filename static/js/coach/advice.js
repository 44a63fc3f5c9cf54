// Draws what the solver says.
import { byId, el, setText } from "../dom.js";
import { languageOf } from "../language.js";

const SHOWN_AT_ONCE = 40;

/** @param {number} count */
export const words = (count) => `${count.toLocaleString("en")} ${count === 1 ? "word" : "words"}`;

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
  setText(byId(`${id}-more`), `Show all ${count.toLocaleString("en")} words`);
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
  if (contradiction) drawVerdict(`No word fits. Row ${contradiction} contradicts the others: check its marks.`, "error");
  else if (solved) drawVerdict("Solved. Well played!", "success");
  else if (fallback) drawVerdict(`None of our answers fits, so this is from the whole dictionary: ${words(count)} left.`, "gold");
  else if (otherCount) drawVerdict(`${words(count)} left on our list, and ${otherCount.toLocaleString("en")} more that another game may use.`);
  else drawVerdict(`${words(count)} left.`);

  const lines = suggestions.map(({ word, score, expected_left: left, possible }, place) =>
    el(
      "li",
      {},
      el(
        "button",
        { class: "button suggestion", onclick: () => choose(word) },
        el("span", { class: "sr-only" }, "Play "),
        languageOf(advice.language).quote(spelled(word, advice)),
      ),
      el(
        "small",
        { class: "grow muted" },
        possible && el("strong", {}, "May be the answer. "),
        !place && suggestions[1]?.score > score && "Familiar, and nearly as good. ",
        count > 1 && `Leaves ${left.toFixed(left < 10 ? 1 : 0)} on average.`,
      ),
      el("span", { class: "badge accent" }, el("span", { class: "sr-only" }, "Score "), Math.round(score)),
    ),
  );
  byId("suggestions").replaceChildren(...lines);
  drawLists(advice);
  foldList("remaining", solved ? 0 : count);
  foldList("others", otherCount);
}
