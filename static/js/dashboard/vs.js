// The dashboard's VS card and its dialog.
import { whileBusy } from "../api.js";
import { chosen, optionsForm } from "../choices.js";
import { byId, openDialog, setText } from "../dom.js";
import { _, ngettext } from "../i18n.js";
import { drawQueues, sameQueue, seekMatch, waitingText, watchQueues } from "../queues.js";
import { chosenLanguage, inLanguage, onLanguageChange } from "./language.js";

/** @type {Queue[]} */
let queues = [];

function drawWaiting() {
  const everyone = queues.reduce((sum, queue) => sum + queue.waiting, 0);
  const here = queues.find((queue) => sameQueue(queue, chosen("vs")))?.waiting;
  byId("vs-waiting").hidden = byId("vs-elsewhere").hidden = !everyone;
  setText(byId("vs-waiting"), waitingText(everyone));
  const some = ngettext("{count} waiting with these options.", "{count} waiting with these options.", here ?? 0);
  setText(byId("vs-here"), here ? some : _("Nobody is waiting with these options yet. You can race a bot meanwhile."));
  drawQueues(byId("queues"), queues);
}

optionsForm("vs", (options) => seekMatch(inLanguage(options)));
byId("quick-match").onclick = () => whileBusy(byId("quick-match"), () => seekMatch(inLanguage()));
byId("vs").addEventListener("change", drawWaiting);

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
