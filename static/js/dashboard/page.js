import { goTo, postAsPlayer, repeatKey, whileBusy } from "../api.js";
import { chosen, optionsForm } from "../choices.js";
import { all, byId, openDialog, setText } from "../dom.js";
import { startSolo } from "../new-game.js";
import { describeOptions, drawQueues, mayTakeASeat, seekMatch, watchQueues } from "../queues.js";
import "./daily.js";
import { chosenLanguage, onLanguageChange } from "./language.js";

/** @type {Queue[]} */
let queues = [];

/** @param {any} [options] */
const inLanguage = (options) => ({ ...options, language: chosenLanguage() });

function drawWaiting() {
  const everyone = queues.reduce((sum, queue) => sum + queue.waiting, 0);
  const here = queues.find((queue) => describeOptions(queue) === describeOptions(inLanguage(chosen("vs"))))?.waiting;
  byId("vs-waiting").hidden = byId("vs-elsewhere").hidden = !everyone;
  setText(byId("vs-waiting"), `${everyone} waiting`);
  setText(byId("vs-here"), here ? `${here} waiting with these options.` : "Nobody is waiting with these options yet. You can race a bot meanwhile.");
  drawQueues(byId("queues"), queues);
}

function drawSoloChoices() {
  const { length, difficulty, hard } = chosen("solo");
  const text = [`${length}\u00a0letters`, difficulty === "advanced" && "Advanced", hard && "hard\u00a0mode"].filter(Boolean).join(", ");
  for (const summary of all("#solo-choices")) setText(summary, text);
}

optionsForm("solo", async (options) => {
  const atStake = await startSolo(inLanguage(options));
  if (!atStake) return;
  byId("give-up-continue").setAttribute("href", atStake);
  openDialog("give-up");
});
optionsForm("vs", (options) => seekMatch(inLanguage(options)));
optionsForm("host", async (options) => {
  if (!(await mayTakeASeat("host a room"))) return;
  const { code } = await postAsPlayer("/api/rooms", { ...inLanguage(options), key: repeatKey() });
  await goTo(`/r/${code}/`);
});
byId("give-up-now").onclick = () => whileBusy(byId("give-up-now"), () => startSolo(inLanguage(chosen("solo")), true));
byId("quick-match").onclick = () => whileBusy(byId("quick-match"), () => seekMatch(inLanguage()));
byId("vs").addEventListener("change", drawWaiting);
byId("solo").addEventListener("change", drawSoloChoices);
document.addEventListener("wizordle:followed", drawSoloChoices);
drawSoloChoices();

const askWhoWaits = watchQueues(chosenLanguage, (latest) => {
  queues = latest;
  drawWaiting();
});
onLanguageChange(() => {
  queues = [];
  drawWaiting();
  askWhoWaits();
});
