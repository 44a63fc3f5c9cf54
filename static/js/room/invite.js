import { byId } from "../dom.js";
import { copy, share } from "../share.js";

/** @param {(link: string) => string} invitation What is shared. */
export function offerLink(invitation) {
  const link = byId("invite-link").textContent ?? "";
  byId("share-link").onclick = () => share(invitation(link));
  byId("copy-link").onclick = () => copy(link);
}
