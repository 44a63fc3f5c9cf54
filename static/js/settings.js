// The settings form, on its own page and in a game.
import { Refusal } from "./api.js";
import { all, byId, setText } from "./dom.js";
import { _ } from "./i18n.js";
import { changeSettings, unsavedSettings } from "./preferences.js";
import { playSound } from "./sound/effects.js";

const state = byId("settings-state");
let changes = 0;

for (const input of /** @type {HTMLInputElement[]} */ (all("input", byId("settings-form")))) {
  const unsaved = unsavedSettings()[input.name];
  if (unsaved !== undefined) input.checked = unsaved === true || unsaved === input.value;
}
for (const option of /** @type {HTMLOptionElement[]} */ (all("[name=language] option", byId("settings-form")))) {
  if (option.value === unsavedSettings().language) option.selected = true;
}

byId("settings-form").addEventListener("change", async (event) => {
  const { name, type, checked, value } = /** @type {HTMLInputElement} */ (event.target);
  const change = ++changes;
  const saved = changeSettings({ [name]: type === "checkbox" ? checked : value });
  if (name === "sound") playSound("rival");
  setText(state, _("Saving…"));
  try {
    await saved;
    if (change === changes) setText(state, _("Saved."));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    setText(state, _("Not saved yet. {reason}", { reason: error.message }));
  }
});
