// The socket that brings news of friends. It reconnects by itself.
import { backOff } from "../api.js";

const PING_MS = 20000;
const FINAL_CLOSES = [4401, 4429];

/** @type {Record<string, (message: any) => void>} */
const listeners = {};
/** @type {WebSocket} */
let socket;
let watching = false;
let failures = 0;
let heard = true;

/** @param {string} type */
const send = (type) => socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify({ type }));

function connect() {
  heard = true;
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws/friends/`);
  socket.onopen = () => watching && send("watch");
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    heard = true;
    failures = 0;
    listeners[message.type]?.(message);
  };
  socket.onclose = ({ code }) => {
    if (FINAL_CLOSES.includes(code)) clearInterval(pings);
    // Slower than a room's socket, which should get back in first.
    else setTimeout(connect, 2 * backOff(++failures));
  };
}

const pings = setInterval(() => {
  if (socket.readyState > WebSocket.OPEN) return;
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
connect();

/** @param {(notices: Notices) => void} listener */
export function onNotices(listener) {
  listeners.notices = listener;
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
