import { goTo, postAsPlayer, repeatKey, whileBusy } from "../api.js";
import { byId, openDialog, setText } from "../dom.js";
import { recall, remember } from "../memory.js";
import { gameAtStake, startSolo } from "../new-game.js";
import { describeOptions, drawQueues, seekMatch, watchQueues } from "../queues.js";
import { chosen, optionsForm } from "./options.js";
import "./daily.js";

/** @type {Queue[]} */
let queues = [];

function drawWaiting() {
  const everyone = queues.reduce((sum, queue) => sum + queue.waiting, 0);
  const here = queues.find((queue) => describeOptions(queue) === describeOptions(chosen("vs")))?.waiting;
  byId("vs-waiting").hidden = byId("vs-elsewhere").hidden = !everyone;
  setText(byId("vs-waiting"), `${everyone} waiting`);
  setText(byId("vs-here"), here ? `${here} waiting with these options.` : "Nobody is waiting with these options yet. If nobody comes, you can race a bot.");
  drawQueues(byId("queues"), queues);
}

optionsForm("solo", async (options) => {
  const atStake = await gameAtStake();
  if (!atStake) return startSolo(options);
  byId("give-up-continue").setAttribute("href", atStake);
  openDialog("give-up");
});
optionsForm("vs", seekMatch);
optionsForm("host", async (options) => {
  const { code } = await postAsPlayer("/api/rooms", { ...options, key: repeatKey() });
  await goTo(`/r/${code}/`);
});
byId("give-up-now").onclick = () => whileBusy(byId("give-up-now"), () => startSolo(chosen("solo")));
byId("vs").addEventListener("change", drawWaiting);

watchQueues((latest) => {
  queues = latest;
  drawWaiting();
});

if (document.getElementById("intro") && !recall("localStorage", "introduced")) {
  remember("localStorage", "introduced", true);
  openDialog("intro");
}
