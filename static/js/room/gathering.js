// Finding rivals: a custom room's link, or the other VS queues.
import { byId, setText } from "../dom.js";
import { describeOptions, drawQueues, watchQueues } from "../queues.js";
import { copy, share } from "../share.js";

/** @param {Room} room */
export function helpGather({ kind, code, options }) {
  if (kind === "custom") {
    const link = byId("invite-link").textContent ?? "";
    byId("share-link").onclick = () => share(`Race me to the hidden word! Room ${code}: ${link}`);
    byId("copy-link").onclick = () => copy(link);
    return;
  }
  const draw = (/** @type {Queue[]} */ queues) => {
    const others = queues.filter((queue) => describeOptions(queue) !== describeOptions(options));
    setText(byId("elsewhere-note"), others.length ? "Tap one to switch to its options." : "Nobody is waiting with other options right now.");
    drawQueues(byId("queues"), others);
  };
  draw([]);
  watchQueues(draw, () => !byId("lounge").hidden);
}
