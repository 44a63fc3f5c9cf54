// What the end of a solo game and the scorecard of a round have in common.
import { get } from "../api.js";
import { byId, setText } from "../dom.js";
import { offerResult } from "../share.js";
import { playSound } from "../sound/effects.js";
import { drawAnswer } from "../tiles.js";
import { celebrate } from "./motion.js";
import { reportAnswer } from "./report.js";

let drawnFor = "";

/**
 * Says whether the result counted. A scorecard doesn't carry that, so it is asked for.
 * @param {string} id
 * @param {Counted | null | undefined} counted
 */
async function drawCounted(id, counted) {
  if (id === drawnFor) return;
  drawnFor = id;
  byId("counted").hidden = counted === null;
  setText(byId("counted"), counted?.note ?? "");
  if (counted !== undefined) return;
  const asked = await get(`/api/games/${id}/counted`, { tries: 6 }).catch(() => {});
  if (id === drawnFor) setText(byId("counted"), asked?.note ?? "");
}

/**
 * @param {Pick<Game, "id" | "answer" | "spelling" | "definition" | "clue" | "share"> & {counted?: Counted | null}} ending
 * @param {Language} language
 */
export function drawEnding({ id, answer, spelling, definition, clue, share: result, counted }, language) {
  drawCounted(id, result ? counted : null);
  byId("answer").hidden = !answer;
  byId("review").hidden = !result;
  offerResult(result);
  if (!answer) return;
  drawAnswer({ answer, spelling, definition }, language, clue && definition);
  setText(byId("result-in-words"), result?.words ?? "");
  byId("review").setAttribute("href", `/review/${id}/`);
  if (!language.offered) byId("report-answer").hidden = true;
  byId("report-answer").onclick = () => reportAnswer(answer, language);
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
