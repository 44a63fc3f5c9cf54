import { post } from "../api.js";
import { toast } from "../toast.js";

/**
 * @param {string} word
 * @param {"missing" | "bad_answer"} kind
 */
export function reportWord(word, kind) {
  post("/api/reports", { word, kind }).then(
    () => toast(`Thank you. A curator will look at ${word.toUpperCase()}.`),
    (refusal) => toast(refusal.message),
  );
}
