// The player's settings. Each lives on <html> as a data attribute. A change stays in this browser's
// storage until the server has it, so the next page can finish saving what this one could not.
import { Refusal, becomePlayer, post } from "./api.js";
import { byId } from "./dom.js";
import { recall, remember } from "./memory.js";

/** @typedef {Record<string, string | boolean>} Changes */

/** @type {Record<string, string>} */
const DARK_WHEN = { auto: "(prefers-color-scheme: dark)", dark: "all", light: "not all" };
const UNSAVED = "settings:unsaved";

const root = document.documentElement;
/** @type {Changes} */
let unsaved = recall("localStorage", UNSAVED) ?? {};
/** @type {Promise<unknown>} */
let saving = Promise.resolve();

export const unsavedSettings = () => unsaved;

/** @param {Changes} changes */
function show(changes) {
  for (const [name, value] of Object.entries(changes)) {
    if (name === "theme") byId("dark-theme").setAttribute("media", DARK_WHEN[String(value)]);
    else if (name === "contrast") root.toggleAttribute("data-contrast", value === true);
    else root.dataset[name] = value === true ? "on" : value || "off";
  }
  document.dispatchEvent(new Event("wizordle:settings"));
}

async function send() {
  const sent = unsaved;
  if (!Object.keys(sent).length) return;
  const request = () => post("/api/settings", sent, { keepalive: true });
  await request().catch((error) => {
    const code = error instanceof Refusal && error.code;
    // Such as a language that the site has dropped. Kept, it would hold up every later change.
    if (code === "invalid" && unsaved === sent) remember("localStorage", UNSAVED, (unsaved = {}));
    if (code !== "signed_out") throw error;
    return becomePlayer().then(request);
  });
  if (unsaved === sent) remember("localStorage", UNSAVED, (unsaved = {}));
}

/**
 * Applies changes at once, and resolves when the server has them.
 * @param {Changes} changes
 */
export function changeSettings(changes) {
  remember("localStorage", UNSAVED, (unsaved = { ...unsaved, ...changes }));
  show(unsaved);
  // One at a time, so that the last choice is the one that stays.
  saving = saving.then(send, send);
  return saving;
}

/** If this fails too, the next page tries again. */
export function resumeSaving() {
  if (Object.keys(unsaved).length) changeSettings({}).catch(() => {});
}
