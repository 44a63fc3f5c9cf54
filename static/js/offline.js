// The offline page stands in for another page, and gives way to it when the site is back.
import { byId } from "./dom.js";

const RETRY_MS = 2500;

async function returnWhenUp() {
  const response = await fetch("/healthz", { cache: "no-store" }).catch(() => null);
  if (response?.ok) location.reload();
}

byId("retry").addEventListener("click", () => location.reload());
if (location.pathname !== "/offline/") setInterval(returnWhenUp, RETRY_MS);
