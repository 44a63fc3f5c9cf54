// The notifications card on the Settings page.
import { Refusal, becomePlayer, get, post, whileBusy } from "../api.js";
import { all, byId, pageData, setText } from "../dom.js";
import { _ } from "../i18n.js";
import { toast } from "../toast.js";
import { forget, heldSubscription, keepTrue, register } from "./device.js";
import { obstacle } from "./support.js";

// A browser that can't reach its push service may never answer.
const PATIENCE_MS = 20000;

const form = byId("push-form");
const reminds = /** @type {HTMLInputElement} */ (byId("reminds"));
const reminder = /** @type {HTMLInputElement} */ (byId("reminder"));
const kinds = /** @type {HTMLInputElement[]} */ (all("[name]", form));
/** @type {PushState} */
let state = pageData("push-data");
let changes = 0;
/** @type {Promise<unknown>} */
let saving = Promise.resolve();

/** @param {string} text */
const say = (text) => setText(byId("push-state"), text);

function draw() {
  const shown = obstacle() ?? (state.on && Notification.permission === "granted" ? "on" : "off");
  for (const part of all("#notifications [data-part]")) part.hidden = part.dataset.part !== shown;
  for (const input of kinds) input.checked = state.kinds[input.name];
  reminds.checked = Boolean(state.reminder);
  if (state.reminder && reminder.value !== state.reminder) reminder.value = state.reminder;
  byId("reminder-field").hidden = !state.reminder;
}

/**
 * @template T
 * @param {Promise<T>} work
 * @returns {Promise<T>}
 */
const inTime = (work) => Promise.race([work, new Promise((_resolve, reject) => setTimeout(reject, PATIENCE_MS))]);

async function turnOn() {
  say("");
  // First, while the tap still counts as the reason for asking.
  if ((await Notification.requestPermission()) !== "granted") {
    draw();
    return say(_("Notifications weren't allowed, so they are still off."));
  }
  try {
    await becomePlayer();
    await inTime(compared);
    state = await inTime(register("subscribe", await get("/api/push")));
  } catch (error) {
    return say(error instanceof Refusal ? error.message : _("This browser couldn't reach its notification service. Try again later."));
  }
  draw();
  reminds.focus();
  say(_("Notifications are on for this device."));
}

async function turnOff() {
  state = await post("/api/push/unsubscribe");
  draw();
  byId("push-on").focus();
  say(_("Notifications are off on this device."));
  await forget().catch(() => {});
}

/** @param {object} choices */
async function save(choices) {
  const change = ++changes;
  say(_("Saving…"));
  const send = async () => (state = await post("/api/push/settings", choices, { keepalive: true }));
  try {
    // One at a time, so that the last choice is the one that stays.
    await (saving = saving.then(send, send));
    if (change === changes) say(_("Saved."));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.code === "not_found" || error.code === "signed_out") state.on = false;
    draw();
    say("");
    // The card's last line may be out of sight.
    toast(error.message);
  }
}

/** The site may think them on in a browser that has lost its subscription, and can't get another unasked. */
async function check() {
  if (obstacle() || Notification.permission !== "granted") return;
  await keepTrue().catch(() => {});
  if (state.on && !(await heldSubscription().catch(() => null))) {
    state.on = false;
    draw();
  }
}

draw();
const compared = check();
byId("push-on").onclick = () => whileBusy(byId("push-on"), turnOn);
byId("push-off").onclick = () => whileBusy(byId("push-off"), turnOff);
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("change", ({ target }) => {
  const { name, checked } = /** @type {HTMLInputElement} */ (target);
  if (name) return save({ kinds: { [name]: checked } });
  byId("reminder-field").hidden = !reminds.checked;
  if (target === reminds) reminder.value ||= state.reminder ?? reminder.defaultValue;
  // A time that is half typed is blank.
  if (reminder.value) save({ reminder: reminds.checked ? reminder.value : null });
});
reminder.onblur = () => (reminder.value ||= state.reminder ?? reminder.defaultValue);
// The permission is changed in the browser's own settings, away from this page.
document.addEventListener("visibilitychange", draw);
