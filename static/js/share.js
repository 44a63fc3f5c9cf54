import { byId, el } from "./dom.js";
import { _ } from "./i18n.js";
import { toast } from "./toast.js";

/**
 * The last resort, on plain HTTP and in browsers that refuse: the player copies it themselves.
 * @param {string} text
 */
function showToCopy(text) {
  const rows = text.split("\n").length + 1;
  const box = el("textarea", { class: "input", readonly: true, rows, "aria-label": _("Text to copy") }, text);
  const content = el(
    "div",
    { class: "stack" },
    el("h2", { id: "copy-title" }, _("Copy it yourself")),
    el("p", { class: "muted" }, _("This browser won't let the page copy for you. Select the text and choose Copy.")),
    box,
    el("button", { class: "button primary", "data-closes": true }, _("Done")),
  );
  const dialog = el("dialog", { "aria-labelledby": "copy-title" }, content);
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
  box.select();
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    toast(_("Copied. Paste it anywhere."));
  } catch {
    showToCopy(text);
  }
}

/**
 * By the share sheet, else the clipboard, else as text to select.
 * @param {string} text
 */
export async function share(text) {
  try {
    await navigator.share({ text });
  } catch (error) {
    const cancelled = error instanceof DOMException && error.name === "AbortError";
    if (!cancelled) await copy(text);
  }
}

/**
 * Gives a result to the page's Share and Copy buttons. Without a share sheet, Share itself copies.
 * @param {Shareable | null | undefined} result
 */
export function offerResult(result) {
  // A member's daily has a choice of the club that it leads to.
  const club = () => /** @type {HTMLSelectElement | null} */ (document.getElementById("share-to"));
  const text = () => `${result?.grid}\n\n${location.origin}${club()?.value || result?.path || ""}`;
  byId("share-result").hidden = !result;
  byId("copy-result").hidden = !result || !navigator.share;
  byId("share-result").onclick = () => share(text());
  byId("copy-result").onclick = () => copy(text());
}
