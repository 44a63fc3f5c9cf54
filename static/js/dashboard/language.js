// The language of the words, which all that starts from the dashboard is played in.
import { Refusal } from "../api.js";
import { all, byId, setText } from "../dom.js";
import { _ } from "../i18n.js";
import { changeSettings, unsavedSettings } from "../preferences.js";
import { toast } from "../toast.js";

// On a site of one language it is a hidden field.
const choice = /** @type {HTMLSelectElement} */ (byId("language"));
/** @type {(() => unknown)[]} */
const listeners = [];
let shown = choice.value;

export const chosenLanguage = () => choice.value;

/** @param {() => unknown} listener */
export const onLanguageChange = (listener) => listeners.push(listener);

function draw() {
  for (const label of all("[data-language-name]")) {
    label.lang = choice.value;
    setText(label, choice.selectedOptions[0].text);
  }
  if (shown === choice.value) return;
  shown = choice.value;
  for (const listener of listeners) listener();
}

choice.addEventListener("change", async () => {
  draw();
  // A shared link's language must not come back with a reload.
  history.replaceState(null, "", location.pathname);
  try {
    await changeSettings({ language: choice.value });
    document.dispatchEvent(new Event("wizordle:stale"));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    toast(_("Not saved yet. {reason}", { reason: error.message }));
  }
});

const unsaved = all("option", choice).find((option) => option.lang === unsavedSettings().language);
if (unsaved && !new URLSearchParams(location.search).has("language")) choice.value = unsaved.lang;
// It may have been changed on another device.
document.addEventListener("wizordle:followed", draw);
draw();

/** @param {any} [options] */
export const inLanguage = (options) => ({ ...options, language: chosenLanguage() });
