// The buttons of a club's pages, and of its line on the dashboard.
import { whileBusy } from "../api.js";
import { openDaily } from "../daily.js";
import "../share-buttons.js";

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("button") : null;
  const { date, letters, language } = button?.dataset ?? {};
  if (button && date) whileBusy(button, () => openDaily(date, Number(letters), language));
});
