// What every page does.
import { all, openDialog } from "./dom.js";
import { openFlag } from "./flags/control.js";
import { resumeSaving } from "./preferences.js";
import { keepTrue } from "./push/device.js";
import { shareZone } from "./zone.js";

const RESUBMIT_MS = 20000;

/** @type {Promise<typeof import("./sound/music.js")> | undefined} */
let music;

/** Only once it is on: that module would have a tap on any page start the audio. */
function followMusicSetting() {
  if (document.documentElement.dataset.music === "on") music ??= import("./sound/music.js");
  music?.then((loaded) => loaded.followMusicSetting());
}

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  const opens = target.closest("[data-opens]")?.getAttribute("data-opens");
  if (target.closest("[data-closes]")) target.closest("dialog")?.close();
  if (opens) openDialog(opens);
  const flagged = target.closest("[data-flag]")?.getAttribute("data-flag");
  if (flagged) openFlag(JSON.parse(flagged));
});

// The first of two submissions may change the session, and the browser would drop its answer.
document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (event.defaultPrevented || form.method !== "post") return;
  if (form.querySelector("[aria-busy]")) return event.preventDefault();
  const button = event.submitter ?? form.querySelector("button");
  button?.setAttribute("aria-busy", "true");
  setTimeout(() => button?.removeAttribute("aria-busy"), RESUBMIT_MS);
});

for (const event of ["click", "touchend", "keydown", "visibilitychange", "wizordle:settings"]) {
  document.addEventListener(event, followMusicSetting);
}
shareZone();
resumeSaving();
followMusicSetting();

// Safari ignores these links.
for (const link of /** @type {HTMLLinkElement[]} */ (all("link[rel=prefetch]"))) {
  if (!link.relList.supports("prefetch")) fetch(link.href).then((file) => file.blob()).catch(() => {});
}

// Without the worker, as on plain HTTP, only the offline page and notifications are missing.
navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
if (window.Notification?.permission === "granted") keepTrue().catch(() => {});

// The Back button may bring a page back as it was left, games and seats long gone included.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
