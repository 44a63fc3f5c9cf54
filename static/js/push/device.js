// This browser's push subscription, and the site's record of it.
import { get, post } from "../api.js";
import { recall, remember } from "../memory.js";
import { zone } from "../zone.js";

const LAST_TOLD = "push:told";

const worker = () => navigator.serviceWorker.getRegistration();

export const heldSubscription = async () => (await (await worker())?.pushManager.getSubscription()) ?? null;

/**
 * The site is asked again when any of these changes.
 * @param {PushSubscription | null} held
 */
const facts = (held) => JSON.stringify([document.body.dataset.player, held?.endpoint, zone(), new Date().toDateString()]);

/**
 * @param {"subscribe" | "renew"} call
 * @param {PushState} state
 * @returns {Promise<PushState>}
 */
export async function register(call, { key, subscribed }) {
  const { pushManager } = await navigator.serviceWorker.ready;
  // One that the site doesn't hold is dead, or was the last person's.
  if (!subscribed) await (await pushManager.getSubscription())?.unsubscribe();
  const held = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  const address = /** @type {Shapes["PushAddress"]} */ (held.toJSON());
  const state = await post(`/api/push/${call}`, { ...address, ...zone() });
  remember("localStorage", LAST_TOLD, facts(held));
  return state;
}

/** Also stops what the push service still holds, and takes down what is on show. */
export async function forget() {
  await (await heldSubscription())?.unsubscribe();
  for (const shown of (await (await worker())?.getNotifications()) ?? []) shown.close();
  remember("localStorage", LAST_TOLD, null);
}

async function compare() {
  const held = await heldSubscription();
  const told = recall("localStorage", LAST_TOLD);
  if (told ? told === facts(held) : !held) return;
  /** @type {PushState} */
  const state = await get("/api/push");
  await (state.on ? register("renew", state) : forget());
}

/** @type {Promise<void> | undefined} */
let comparing;

/** Once for each page: follows a new zone or endpoint, and ends a subscription whose player has gone. */
export const keepTrue = () => (comparing ??= compare());
