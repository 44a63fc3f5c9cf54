// Draws what the solver says.
import { byId, el, setText } from "../dom.js";

/** @param {number} count */
export const words = (count) => `${count.toLocaleString("en")} ${count === 1 ? "word" : "words"}`;

/**
 * @param {string} text
 * @param {string} [tone]
 */
export function drawVerdict(text, tone = "") {
  byId("verdict").className = `notice ${tone}`;
  setText(byId("verdict"), text);
}

/**
 * @param {Advice} advice
 * @param {(word: string) => void} choose
 */
export function drawAdvice({ contradiction, solved, fallback, count, remaining, suggestions }, choose) {
  if (contradiction) drawVerdict(`No word fits. Row ${contradiction} contradicts the others: check its marks.`, "error");
  else if (solved) drawVerdict("Solved. Well played!", "success");
  else if (fallback) drawVerdict(`None of our answers fits, so this is from the whole dictionary: ${words(count)} left.`, "gold");
  else drawVerdict(`${words(count)} left.`);

  const lines = suggestions.map(({ word, score, expected_left: left, possible }) =>
    el(
      "li",
      {},
      el("button", { class: "button suggestion", "aria-label": `Play ${word}`, onclick: () => choose(word) }, word),
      el("small", { class: "grow muted" }, possible && el("strong", {}, "May be the answer. "), count > 1 && `Leaves ${left.toFixed(left < 10 ? 1 : 0)} on average.`),
      el("span", { class: "badge accent" }, el("span", { class: "sr-only" }, "Score "), Math.round(score)),
    ),
  );
  byId("suggestions").replaceChildren(...lines);
  byId("remaining-box").hidden = !count || solved;
  setText(byId("remaining-title"), count > remaining.length ? `The first ${remaining.length} words left` : "The words left");
  setText(byId("remaining"), remaining.join(" "));
}
