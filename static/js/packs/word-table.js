// The words of a pack's or a party's form: has the server read a paste or a file, and runs the table that it draws.
import { IN_THIS_LOCALE, Refusal, csrfToken, deadline, whileBusy } from "../api.js";
import { all, byId, setText } from "../dom.js";
import { _, ngettext } from "../i18n.js";
import { toast } from "../toast.js";

// A workbook may take 20 seconds to read, and longer to send.
const READING_MS = 60000;

/**
 * @param {string} name
 * @param {ParentNode} [within]
 */
const fields = (name, within = byId("word-list")) => /** @type {HTMLInputElement[]} */ (all(`[name=${name}]`, within));

const rows = () => all(".word-table tbody");

export const countWords = () => rows().filter((row) => fields("keep", row)[0].checked && fields("word", row)[0].value.trim()).length;

function hasUnreadWords() {
  const [box] = fields("words");
  return !rows().length || fields("file")[0].value !== "" || (box.value.trim() !== "" && box.value !== box.defaultValue);
}

/** @param {HTMLElement[]} clues All are measured before any is set, or 500 would take 500 layouts. */
function fit(clues) {
  for (const clue of clues) clue.style.height = "";
  const heights = clues.map((clue) => clue.scrollHeight && clue.scrollHeight + clue.offsetHeight - clue.clientHeight);
  clues.forEach((clue, index) => (clue.style.height = heights[index] ? `${heights[index]}px` : ""));
}

function addRow() {
  const row = /** @type {HTMLTemplateElement} */ (byId("new-row")).content.cloneNode(true);
  fields("keep", /** @type {DocumentFragment} */ (row))[0].value = String(rows().length);
  all(".word-table")[0].append(row);
  fields("word").pop()?.focus();
}

/** @param {HTMLInputElement} field Whoever mends a row means to keep it, and its note is then out of date. */
function noteEdit(field) {
  const row = field.closest("tbody");
  if (!row) return;
  const [tick] = fields("keep", row);
  if (field !== tick) tick.checked = true;
  if (field.name === "clue") fit([field]);
  row.classList.toggle("unticked", !tick.checked);
  row.querySelector(".note")?.remove();
  for (const name of ["aria-invalid", "aria-describedby"]) fields("word", row)[0].removeAttribute(name);
}

/**
 * Firefox 101 and Safari 15.4 have no `inert`.
 * @param {HTMLElement} list
 * @param {boolean} frozen
 */
function freeze(list, frozen) {
  list.toggleAttribute("inert", frozen);
  for (const field of all("input, textarea", list)) field.toggleAttribute("readonly", frozen);
}

/**
 * The page stays, so a dropped connection loses nothing, and the Back button can't bring up the list.
 * @param {HTMLFormElement} form
 * @param {string} how
 */
async function read(form, how) {
  const body = new FormData(form);
  body.set("read", how);
  const list = byId("word-list");
  freeze(list, true);
  const page = await fetch(form.action, { method: "POST", headers: IN_THIS_LOCALE, body, signal: deadline(READING_MS) }).then((reply) => reply.text()).catch(() => "");
  freeze(list, false);
  const drawn = new DOMParser().parseFromString(page, "text/html").getElementById("word-list");
  if (!drawn) throw new Refusal("offline", _("The words couldn't be read just now. Nothing is lost: check your connection and try again."));
  // A new language redraws only the table, so that a paste or a file which is waiting under it stays.
  if (how === "language") list.querySelector("section")?.replaceWith(...all("section", drawn));
  else list.replaceWith(document.importNode(drawn, true));
  form.dispatchEvent(new Event("change"));
  if (how === "language") return fields("language")[0].focus();
  const next = all("#word-list .field [aria-invalid]")[0] ?? byId("table-title");
  next.focus({ preventScroll: true });
  next.scrollIntoView({ block: next.id === "table-title" ? "start" : "center" });
}

/** @param {() => boolean} [inUse] Whether the form's words are to come from the table. */
export function runWordTable(inUse = () => true) {
  const form = /** @type {HTMLFormElement} */ (byId("word-list").closest("form"));
  const [button] = all("[data-label]", form);

  function draw() {
    setText(button, inUse() && hasUnreadWords() ? _("Check the words") : (button.dataset.label ?? ""));
    form.toggleAttribute("data-table", inUse() && rows().length > 0);
    if (rows().length) setText(byId("ticked"), ngettext("{count} word", "{count} words", countWords()));
  }

  form.addEventListener("input", ({ target }) => {
    noteEdit(/** @type {HTMLInputElement} */ (target));
    draw();
  });
  form.addEventListener("change", ({ target }) => {
    const [[file], [language]] = [fields("file"), fields("language")];
    if (target === language && rows().length) whileBusy(language, () => read(form, "language"));
    const most = Number(file.dataset.mostBytes);
    if ((file.files?.[0]?.size ?? 0) > most) {
      file.value = "";
      toast(_("That file is too large: the limit is {size} KB.", { size: most / 1024 }));
    }
    if (!(/** @type {Element} */ (target).closest(".word-table"))) fit(fields("clue"));
    draw();
  });
  form.addEventListener("click", (event) => {
    const pressed = /** @type {Element} */ (event.target).closest("button");
    if (pressed?.id === "add-row") addRow();
    // Before the browser checks the other fields, which can be filled in later.
    const how = pressed?.dataset.read ?? (pressed?.type === "submit" && inUse() && hasUnreadWords() && "add");
    if (!pressed || !how) return;
    event.preventDefault();
    whileBusy(pressed, () => read(form, how));
  });
  // Signing up or in, in another tab, changes the token.
  form.addEventListener("formdata", ({ formData }) => formData.set("csrfmiddlewaretoken", csrfToken()));
  form.addEventListener("submit", (event) => {
    // The browser's own error page would take the table's place.
    if (navigator.onLine) return;
    event.preventDefault();
    toast(_("You are offline. Nothing is lost: try again when you are connected."));
  });
  form.addEventListener("keydown", (event) => {
    const row = /** @type {Element} */ (event.target).closest("tbody");
    if (event.key !== "Enter" || event.isComposing || !row) return;
    event.preventDefault();
    const { name } = /** @type {HTMLInputElement} */ (event.target);
    if (row.nextElementSibling) fields(name, row.nextElementSibling)[0].focus();
    else addRow();
  });
  addEventListener("resize", () => fit(fields("clue")));
  fit(fields("clue"));
  draw();
}
