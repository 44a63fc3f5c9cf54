import { goTo, postAsPlayer, whileBusy } from "../api.js";
import { all, byId } from "../dom.js";
import { TIME_ZONE } from "../time.js";

const length = Number(byId("calendar").dataset.length);
// The player's own date. The server lists every date that has begun anywhere.
const today = new Date(Date.now() - new Date().getTimezoneOffset() * 60000).toISOString().slice(0, 10);

for (const button of all("[data-date]")) {
  const { date = "", status } = button.dataset;
  if (date === today) button.setAttribute("aria-current", "date");
  if (date > today && !status) button.setAttribute("disabled", "");
  button.onclick = () =>
    whileBusy(button, async () => {
      const game = await postAsPlayer("/api/daily", { length, date, tz: TIME_ZONE });
      await goTo(`/games/${game.id}/`);
    });
}
