// The buttons that open one date's daily, in the archive and behind a shared link.
import { whileBusy } from "../api.js";
import { openDaily } from "../daily.js";
import { all } from "../dom.js";

// At midnight the calendar may be drawn again, with new buttons.
document.addEventListener("click", ({ target }) => {
  const button = /** @type {Element} */ (target).closest("[data-date]");
  const { length, language } = all("[data-length]")[0].dataset;
  if (button) whileBusy(button, () => openDaily(button.getAttribute("data-date") ?? "", Number(length), language));
});
