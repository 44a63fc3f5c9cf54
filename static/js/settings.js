// The settings form, on its own page and in a game. Each setting lives on <html> as a data attribute.
import { Refusal, postAsPlayer } from "./api.js";
import { byId, setText } from "./dom.js";
import { playSound } from "./sound/effects.js";

/** @type {Record<string, string>} */
const DARK_WHEN = { auto: "(prefers-color-scheme: dark)", dark: "all", light: "not all" };

const root = document.documentElement;
let saving = Promise.resolve();

/** @param {HTMLInputElement} input */
function apply({ name, value, checked, type }) {
  if (name === "theme") byId("dark-theme").setAttribute("media", DARK_WHEN[value]);
  else if (name === "contrast") root.toggleAttribute("data-contrast", checked);
  else if (type === "checkbox") root.dataset[name] = checked ? "on" : "off";
  else root.dataset[name] = value;
  document.dispatchEvent(new Event("wizordle:settings"));
  if (name === "sound") playSound("rival");
}

/** @param {object} change */
async function save(change) {
  const state = byId("settings-state");
  setText(state, "Saving…");
  try {
    await postAsPlayer("/api/settings", change);
    setText(state, "Saved.");
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    setText(state, `Not saved. ${error.message}`);
  }
}

byId("settings-form").addEventListener("change", (event) => {
  const input = /** @type {HTMLInputElement} */ (event.target);
  const change = { [input.name]: input.type === "checkbox" ? input.checked : input.value };
  apply(input);
  // One at a time, so that the last choice is the one that stays.
  saving = saving.then(() => save(change));
});
