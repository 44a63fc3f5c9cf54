import { byId } from "../dom.js";
import { copy, share } from "../share.js";

/** @param {() => string} greeting What is shared before the room's link. */
export function offerLink(greeting) {
  const link = byId("invite-link").textContent ?? "";
  byId("share-link").onclick = () => share(`${greeting()}: ${link}`);
  byId("copy-link").onclick = () => copy(link);
}
