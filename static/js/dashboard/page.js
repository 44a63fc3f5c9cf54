import { goTo, postAsPlayer, repeatKey, whileBusy } from "../api.js";
import { chosen, optionsForm } from "../choices.js";
import { all, byId, el, openDialog, setText } from "../dom.js";
import { _, ngettext, npgettext } from "../i18n.js";
import { startSolo } from "../new-game.js";
import { drawQueues, mayTakeASeat, sameQueue, seekMatch, waitingText, watchQueues } from "../queues.js";
import "./daily.js";
import { chosenLanguage, onLanguageChange } from "./language.js";

/** @type {Queue[]} */
let queues = [];

/** @param {any} [options] */
const inLanguage = (options) => ({ ...options, language: chosenLanguage() });

function drawWaiting() {
  const everyone = queues.reduce((sum, queue) => sum + queue.waiting, 0);
  const here = queues.find((queue) => sameQueue(queue, chosen("vs")))?.waiting;
  byId("vs-waiting").hidden = byId("vs-elsewhere").hidden = !everyone;
  setText(byId("vs-waiting"), waitingText(everyone));
  const some = ngettext("{count} waiting with these options.", "{count} waiting with these options.", here ?? 0);
  setText(byId("vs-here"), here ? some : _("Nobody is waiting with these options yet. You can race a bot meanwhile."));
  drawQueues(byId("queues"), queues);
}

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
optionsForm("vs", (options) => seekMatch(inLanguage(options)));
optionsForm("host", async (options) => {
  if (!(await mayTakeASeat("host"))) return;
  const { code } = await postAsPlayer("/api/rooms", { ...inLanguage(options), key: repeatKey() });
  await goTo(`/r/${code}/`);
});
byId("give-up-now").onclick = () => whileBusy(byId("give-up-now"), () => startSolo(inLanguage(chosen("solo")), true));
byId("quick-match").onclick = () => whileBusy(byId("quick-match"), () => seekMatch(inLanguage()));
byId("vs").addEventListener("change", drawWaiting);
byId("solo").addEventListener("change", drawSoloChoices);
document.addEventListener("wizordle:followed", drawSoloChoices);
drawSoloChoices();

/** A notice leads here. The mark is taken off, so that a reload doesn't open the dialog again. */
function openIfAsked() {
  if (location.hash !== "#vs-dialog") return;
  history.replaceState(null, "", location.pathname + location.search);
  openDialog("vs-dialog");
}
addEventListener("hashchange", openIfAsked);
openIfAsked();

const askWhoWaits = watchQueues(chosenLanguage, (latest) => {
  queues = latest;
  drawWaiting();
}, () => !byId("vs-mode").hidden);
onLanguageChange(() => {
  queues = [];
  drawWaiting();
  askWhoWaits();
});
