// Keeps a page that the server drew true to its subject, by asking for it again. `{% follow %}` loads this.
// Only what the server now draws differently is touched, so focus, typed text and scripts' own changes stay.
import { deadline } from "./api.js";
import { all, byId } from "./dom.js";

const PATIENCE_MS = 15000;
// Someone who comes straight from a win is still waiting for the roll-up.
const FIRST_LOOK_MS = 6000;

const everyMs = 1000 * Number(byId("follow").getAttribute("content"));
const posted = byId("follow").hasAttribute("data-posted");
const files = filesOf(document);
/** @type {WeakMap<Node, ChildNode>} From a node as the server drew it to its twin on the screen. */
const twins = new WeakMap();
let drawn = /** @type {Element} */ (document.body.cloneNode(true));
let timer = 0;
let title = document.title;
let looksBegun = 0;
let lookShown = 0;

/** @param {Document} page The site's own files, since a browser's extensions add others. */
function filesOf(page) {
  const lasting = all("script[src^='/'], link[rel=stylesheet][href^='/']", page).filter((file) => !file.closest("[data-once]"));
  return lasting.map((file) => [file.getAttribute("src") ?? file.getAttribute("href"), file.dataset.module]).join();
}

const hasTyped = () => /** @type {HTMLInputElement[]} */ (all(":read-write")).some((field) => field.value !== field.defaultValue);

/**
 * @param {Node} node
 * @param {ChildNode} shown A copy of it.
 */
function pair(node, shown) {
  twins.set(node, shown);
  node.childNodes.forEach((child, index) => pair(child, shown.childNodes[index]));
}

/** @param {Node} node */
const kindOf = (node) => (node instanceof Element ? [node.tagName, node.id, node.getAttribute("class")].join() : node.nodeName);

/**
 * @param {Element} before
 * @param {Element} after
 * @param {Element} shown
 */
function patchAttributes(before, after, shown) {
  for (const name of new Set([...before.getAttributeNames(), ...after.getAttributeNames()])) {
    const value = after.getAttribute(name);
    // A form's key must last, for a second try to count as the same. What came back in a posted form was typed.
    const kept = name === "value" && (shown.matches("[name=key]") || (posted && shown.matches(":read-write")));
    if (kept || value === before.getAttribute(name)) continue;
    if (value === null) shown.removeAttribute(name);
    else shown.setAttribute(name, value);
  }
}

/**
 * @param {Node} before
 * @param {Node} after
 */
function patch(before, after) {
  const shown = /** @type {Element} */ (twins.get(before));
  twins.set(after, shown);
  if (after.nodeValue !== before.nodeValue) shown.nodeValue = after.nodeValue;
  if (!(before instanceof Element && after instanceof Element)) return;
  patchAttributes(before, after, shown);
  const unmatched = [...before.childNodes];
  /** @type {ChildNode | undefined} */
  let previous;
  for (const child of after.childNodes) {
    // An element is sought further on. Text isn't, since all text is of one kind.
    const candidates = child instanceof Element ? unmatched : unmatched.slice(0, 1);
    const index = candidates.findIndex((each) => kindOf(each) === kindOf(child));
    if (index < 0) {
      const added = /** @type {ChildNode} */ (document.importNode(child, true));
      pair(child, added);
      if (previous) previous.after(added);
      else shown.prepend(added);
    } else {
      for (const gone of unmatched.splice(0, index)) twins.get(gone)?.remove();
      patch(/** @type {Node} */ (unmatched.shift()), child);
    }
    if (twins.get(child)?.parentNode === shown) previous = twins.get(child);
  }
  for (const gone of unmatched) twins.get(gone)?.remove();
}

async function catchUp() {
  const thisLook = ++looksBegun;
  const response = await fetch(location.href, { headers: { "X-Following": "yes" }, signal: deadline(PATIENCE_MS) });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  // A button that is busy is about to open another page. A report or block is finished first.
  if (thisLook < lookShown || response.status >= 429 || document.querySelector("[aria-busy], #flag[open]")) return;
  lookShown = thisLook;
  const sameFiles = filesOf(page) === files;
  // Another page has taken this one's place, and says why.
  if (response.redirected || !(response.ok || sameFiles)) return location.replace(response.url);
  // Its new markup needs other scripts or styles, which aren't worth what the reader has typed.
  if (!sameFiles) return hasTyped() || location.replace(response.url);
  if (page.title !== title) document.title = title = page.title;
  const before = drawn;
  drawn = page.body;
  patch(before, drawn);
  // A form's token is masked afresh each time, which is no news.
  for (const body of [before, drawn]) for (const token of all("[name=csrfmiddlewaretoken]", body)) token.removeAttribute("value");
  if (!before.isEqualNode(drawn)) document.dispatchEvent(new Event("wizordle:followed"));
}

function look() {
  clearTimeout(timer);
  timer = setTimeout(look, everyMs);
  // Without a connection, the page stays as it is until the next look.
  if (!document.hidden && navigator.onLine) catchUp().catch(() => {});
}

pair(drawn, document.body);
// The server says these only once, so it must not seem to have taken them back.
for (const said of all("[data-once]", drawn)) said.remove();
timer = setTimeout(look, Math.min(FIRST_LOOK_MS, everyMs));
addEventListener("online", look);
for (const event of ["visibilitychange", "wizordle:stale"]) document.addEventListener(event, look);
