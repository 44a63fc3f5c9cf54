// The room's socket: it reconnects by itself, and notices a link that has gone silent.
import { backOff, socketAddress } from "../api.js";
import { onReturn, showOffline } from "../game/connection.js";
import { _ } from "../i18n.js";
import { toast } from "../toast.js";

const PING_MS = 3000;
const SILENCE_MS = 4000;
// A reconnection quicker than this isn't worth alarming the player for.
const GRACE_MS = 800;
const FINAL_CLOSES = [4401, 4403, 4404, 4429];

/**
 * @typedef {object} Listener
 * @property {(room: Room, reconnected: boolean) => void} onRoom
 * @property {(reactions: Reaction[]) => void} onReactions
 * @property {(refusal: SocketRefusal) => void} onRefusal
 * @property {(code: number, lastWord?: LastWord) => void} onEnd The server has closed the socket for good.
 */

export class RoomSocket {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {LastWord | undefined} */
  #lastWord;
  #url;
  #listener;
  #version = -1;
  #failures = 0;
  #synced = false;
  #ended = false;
  /** @type {Map<string, Command>} What was tapped before the first snapshot came. */
  #early = new Map();
  #timers = { ping: 0, silence: 0, retry: 0, offline: 0 };

  /**
   * @param {string} path A room's code, with /screen after it for the big screen.
   * @param {Listener} listener
   */
  constructor(path, listener) {
    this.#url = socketAddress(`rooms/${path}`);
    this.#listener = listener;
    onReturn(() => this.send({ type: "sync" }) || this.#connect());
    addEventListener("offline", () => this.send({ type: "ping" }));
    this.#connect();
  }

  /**
   * @param {Command} command
   * @returns {boolean} Whether there was a link to send it on.
   */
  send(command) {
    if (!this.#synced || this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(command));
    this.#expectAnswer(SILENCE_MS);
    return true;
  }

  /**
   * For a command that the player gave. The page is drawn before its link is up, so an early one waits a little.
   * @param {Command} command
   */
  sendOrSayWhyNot(command) {
    if (this.send(command)) return;
    const sayWhyNot = () => toast(_("You're not connected. Try again in a moment."));
    if (this.#version >= 0) return sayWhyNot();
    const key = JSON.stringify(command);
    this.#early.set(key, command);
    setTimeout(() => this.#early.delete(key) && sayWhyNot(), SILENCE_MS);
  }

  close() {
    this.#early.clear();
    this.#ended = true;
    this.#hangUp();
    clearTimeout(this.#timers.offline);
    showOffline(false);
  }

  #connect() {
    if (this.#ended) return;
    this.#hangUp();
    this.#lastWord = undefined;
    this.#socket = new WebSocket(this.#url);
    this.#socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    this.#socket.onclose = ({ code }) => {
      if (!FINAL_CLOSES.includes(code)) return this.#retry();
      this.close();
      this.#listener.onEnd(code, this.#lastWord);
    };
    // Every other attempt is patient, so that a very slow link gets through too.
    this.#expectAnswer(SILENCE_MS * (this.#failures % 2 ? 1.5 : 1));
  }

  /** @param {number} withinMs */
  #expectAnswer(withinMs) {
    this.#timers.silence ||= setTimeout(() => this.#retry(), withinMs);
  }

  #hangUp() {
    const { ping, silence, retry } = this.#timers;
    [ping, silence, retry].forEach(clearTimeout);
    this.#timers.silence = 0;
    this.#synced = false;
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
  }

  #retry() {
    this.#hangUp();
    this.#timers.offline ||= setTimeout(showOffline, GRACE_MS, true);
    this.#timers.retry = setTimeout(() => this.#connect(), backOff(this.#failures++));
  }

  /** @param {Shapes["RoomMessage"]} message */
  #receive(message) {
    if (message.type === "unseated" || message.type === "suspended") {
      this.#lastWord = message;
      return;
    }
    if (message.type === "reactions") return this.#listener.onReactions(message.reactions);
    const timers = this.#timers;
    const reconnected = !this.#synced;
    if (reconnected && message.type !== "room") return;
    [timers.ping, timers.silence, timers.offline].forEach(clearTimeout);
    timers.silence = timers.offline = this.#failures = 0;
    timers.ping = setTimeout(() => this.send({ type: "ping" }), PING_MS);
    this.#synced = true;
    showOffline(false);
    if (message.type === "error") this.#listener.onRefusal(message);
    else if (message.type === "pong") {
      if (message.version > this.#version) this.send({ type: "sync" });
    } else if (reconnected || message.version >= this.#version) {
      this.#version = message.version;
      this.#listener.onRoom(message, reconnected);
      for (const command of this.#early.values()) this.send(command);
      this.#early.clear();
    }
  }
}
