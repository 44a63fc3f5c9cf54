// The socket that brings notices and news of friends. It reconnects by itself.
import { backOff, socketAddress } from "../api.js";

const PING_MS = 20000;
const SIGNED_OUT = 4401;
const TOO_MANY = 4429;
const SECOND_TRY_MS = 2000;

/** @type {Record<string, (message: any) => void>} */
const listeners = {};
/** @type {WebSocket | undefined} */
let socket;
let watching = false;
let failures = 0;
let heard = true;
let refused = false;
let suspended = false;
let hasNotices = false;

/** @param {Shapes["FriendsCommand"]["type"]} type */
const send = (type) => socket?.readyState === WebSocket.OPEN && socket.send(JSON.stringify({ type }));

/** What no page in view has shown is pushed to the player's devices. */
const sayIfSeen = () => hasNotices && !document.hidden && send("seen");

function connect() {
  heard = true;
  socket = new WebSocket(socketAddress("friends"));
  socket.onopen = () => watching && send("watch");
  socket.onmessage = ({ data }) => {
    /** @type {Shapes["FriendsMessage"]} */
    const message = JSON.parse(data);
    heard = true;
    failures = 0;
    suspended = message.type === "suspended";
    refused &&= suspended;
    listeners[message.type]?.(message);
    if (message.type !== "notices") return;
    hasNotices = Boolean(message.news || message.invitations.length);
    sayIfSeen();
  };
  socket.onclose = ({ code }) => {
    if (code === SIGNED_OUT && !refused && !suspended) {
      // Changing the password ends the session too, but leaves this browser a new one.
      refused = true;
      setTimeout(connect, SECOND_TRY_MS);
    } else if (code === SIGNED_OUT || code === TOO_MANY) {
      clearInterval(pings);
      if (code === SIGNED_OUT) listeners.signedOut?.(suspended);
    } else {
      // Slower than a room's socket, which should get back in first.
      setTimeout(connect, 2 * backOff(++failures));
    }
  };
}

const pings = setInterval(() => {
  if (!socket || socket.readyState > WebSocket.OPEN) return;
  if (heard) {
    heard = false;
    send("ping");
    return;
  }
  // A link that has gone silent takes minutes to close by itself.
  socket.onclose = socket.onmessage = null;
  socket.close();
  connect();
}, PING_MS);
document.addEventListener("visibilitychange", sayIfSeen);
// A browser opens a host's sockets one after another, so a room's must ask first.
setTimeout(connect);

/** @param {(notices: Notices) => void} listener */
export function onNotices(listener) {
  listeners.notices = listener;
}

/** @param {(suspended: boolean) => void} listener */
export function onSignedOut(listener) {
  listeners.signedOut = listener;
}

/**
 * Asks for the lists, with who is online, until this is called with null.
 * @param {((lists: FriendLists) => void) | null} listener
 */
export function watchFriends(listener) {
  if (listener) listeners.friends = listener;
  if (watching !== Boolean(listener)) send(listener ? "watch" : "unwatch");
  watching = Boolean(listener);
}
