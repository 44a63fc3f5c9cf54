import { byId } from "../dom.js";

// The first look comes just after the next roll-up, for the player who has come straight from a win.
const FIRST_LOOK_MS = 6000;
const LATER_LOOKS_MS = 20000;

async function refresh() {
  const response = await fetch(location.href, { signal: AbortSignal.timeout(LATER_LOOKS_MS) });
  if (!response.ok) return;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  // The dates too, for a tab left open past midnight.
  for (const id of ["span", "boards"]) {
    const shown = byId(id);
    const latest = page.getElementById(id);
    if (latest && !latest.isEqualNode(shown) && !shown.querySelector(":focus-visible")) shown.replaceWith(latest);
  }
}

async function keepFresh() {
  // Without a connection, the boards stay as they are until the next look.
  if (!document.hidden && navigator.onLine) await refresh().catch(() => {});
  setTimeout(keepFresh, LATER_LOOKS_MS);
}

setTimeout(keepFresh, FIRST_LOOK_MS);
