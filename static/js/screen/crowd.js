// A crowd as a whole: for each row, how many solved the word on it, and how many are guessing on it.
import { all, el, setText } from "../dom.js";
import { numeral } from "../i18n.js";

/**
 * @param {HTMLElement} figure
 * @param {Shapes["RowCounts"] | undefined} crowd
 */
export function drawCrowd(figure, crowd) {
  const tallest = crowd ? Math.max(...crowd.solved, ...crowd.guessing) : 0;
  figure.hidden = !tallest;
  if (!crowd) return;
  for (const kind of /** @type {const} */ (["solved", "guessing"])) {
    all(`td.${kind}`, figure).forEach((cell, at) => {
      const count = crowd[kind][at];
      cell.style.setProperty("--share", String(count / (tallest || 1)));
      cell.classList.toggle("none", !count);
      setText(cell.firstElementChild ?? cell.appendChild(el("b")), numeral(count));
    });
  }
}
