import { goTo, postAsPlayer, repeatKey, whileBusy } from "../api.js";
import { chosen, optionsForm } from "../choices.js";
import { all, byId, el, openDialog } from "../dom.js";
import { _, npgettext } from "../i18n.js";
import { startSolo } from "../new-game.js";
import { mayTakeASeat } from "../queues.js";
import "./daily.js";
import { inLanguage } from "./language.js";

function drawSoloChoices() {
  const { length, difficulty, hard } = chosen("solo");
  const parts = [npgettext("on a narrow button or tab", "{count} letter", "{count} letters", length), difficulty === "advanced" && _("Advanced"), hard && _("hard mode")];
  const shown = parts.flatMap((part) => part || []);
  // A line breaks within one only if it is wider than the card.
  const boxes = shown.flatMap((part, at) => (at < shown.length - 1 ? [el("span", {}, `${part},`), " "] : el("span", {}, part)));
  for (const summary of all("#solo-choices")) summary.replaceChildren(...boxes);
}

optionsForm("solo", async (options) => {
  const atStake = await startSolo(inLanguage(options));
  if (!atStake) return;
  byId("give-up-continue").setAttribute("href", atStake);
  openDialog("give-up");
});
// A private site has no such form for a pupil.
if (document.getElementById("host")) {
  optionsForm("host", async (options) => {
    if (!(await mayTakeASeat("host"))) return;
    const { code } = await postAsPlayer("/api/rooms", { ...inLanguage(options), key: repeatKey() });
    await goTo(`/r/${code}/`);
  });
}
byId("give-up-now").onclick = () => whileBusy(byId("give-up-now"), () => startSolo(inLanguage(chosen("solo")), true));
byId("solo").addEventListener("change", drawSoloChoices);
document.addEventListener("wizordle:followed", drawSoloChoices);
drawSoloChoices();
