// What the end of a solo game and the scorecard of a round have in common.
import { byId, setText } from "../dom.js";
import { shareGrid } from "../share.js";
import { playSound } from "../sound/effects.js";
import { tileRow } from "../tiles.js";
import { celebrate } from "./motion.js";
import { reportWord } from "./report.js";

/** @param {{id: string, answer: string | null, definition?: string | null, share?: Shareable | null}} ending */
export function drawEnding({ id, answer, definition, share: result }) {
  byId("answer").hidden = !answer;
  byId("share-result").hidden = byId("review").hidden = !result;
  if (!answer) return;
  const word = tileRow({ word: answer, marks: "2".repeat(answer.length) });
  word.setAttribute("aria-label", answer);
  byId("answer-word").replaceChildren(word);
  setText(byId("definition"), definition ?? "");
  setText(byId("result-in-words"), result?.words ?? "");
  byId("review").setAttribute("href", `/review/${id}/`);
  byId("share-result").onclick = () => result && shareGrid(result);
  byId("report-answer").onclick = () => reportWord(answer, "bad_answer");
}

/**
 * @param {string | undefined} outcome
 * @param {Element} within
 */
export function fanfare(outcome, within) {
  if (outcome === "lost") playSound("defeat");
  if (outcome !== "won") return;
  playSound("victory");
  celebrate(within);
}
