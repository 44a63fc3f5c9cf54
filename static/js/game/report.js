import { post } from "../api.js";
import { all, byId, openDialog } from "../dom.js";
import { _, withParts } from "../i18n.js";
import { toast } from "../toast.js";

/**
 * @param {string} word
 * @param {Language} language
 * @param {"missing" | "bad_answer"} kind
 * @param {string} [reason]
 */
export function reportWord(word, language, kind, reason) {
  post("/api/reports", { word, language: language.code, kind, reason }).then(
    () => toast(_("Thank you. A curator will look at {word}.", { word: language.upper(word) })),
    (refusal) => toast(refusal.message),
  );
}

/**
 * Asks what is wrong with it, and then reports it.
 * @param {string} answer
 * @param {Language} language
 */
export function reportAnswer(answer, language) {
  // Translators: A heading. To report a word is to complain of it.
  byId("report-title").replaceChildren(...withParts(_("Report {word}"), { word: language.quote(language.upper(answer)) }));
  for (const choice of all("#report [data-reason]")) {
    choice.onclick = () => reportWord(answer, language, "bad_answer", choice.dataset.reason || undefined);
  }
  openDialog("report");
}
