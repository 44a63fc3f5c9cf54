// What every page does.
import { openDialog } from "./dom.js";

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  const opens = target.closest("[data-opens]")?.getAttribute("data-opens");
  if (target.closest("[data-closes]")) target.closest("dialog")?.close();
  if (opens) openDialog(opens);
});
