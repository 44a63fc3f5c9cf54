import { all, byId, el } from "./dom.js";

/**
 * Shows a short message in place of the last one; screen readers hear it. It never takes the focus.
 * @param {string | Node} message
 * @param {{label: string, run: () => unknown}} [action]
 */
export function toast(message, action) {
  const note = el("div", { class: "toast", "data-passing": true }, el("span", {}, message));
  if (action) {
    const onclick = () => {
      note.remove();
      action.run();
    };
    note.append(el("button", { class: "button small", onclick }, action.label));
  }
  clearToast();
  // Everything outside an open dialog is dimmed and hidden from screen readers.
  const dialog = all("dialog[open]").pop();
  if (dialog) dialog.append(el("div", { class: "toasts", role: "alert", "data-passing": true }, note));
  else byId("toasts").append(note);
  const expire = () => (note.matches(":focus-within") ? setTimeout(expire, 1000) : note.remove());
  setTimeout(expire, action ? 7000 : 2000 + 45 * (note.textContent ?? "").length);
}

export function clearToast() {
  for (const note of all("[data-passing]")) note.remove();
}
