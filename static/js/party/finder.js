// Asks the site about a crowd's players, since a snapshot holds only a few of them.
import { Refusal, get } from "../api.js";

// A party changes twice a second, and each question makes the site read all of it.
const FRESH_MS = 2000;
const SETTLING_MS = 300;

/** One question, whose answer is kept up to date for as long as it is wanted. */
export class Finder {
  /** @type {Shapes["PartyPlayers"] | undefined} */
  answer;
  problem = "";
  query = "";
  #timer = 0;
  #stale = false;

  /**
   * @param {string} code
   * @param {() => void} onAnswer
   */
  constructor(code, onAnswer) {
    this.code = code;
    this.onAnswer = onAnswer;
  }

  /**
   * An answer that is on its way is dropped. The last one stands until the next comes.
   * @param {string} query
   */
  ask(query, afterMs = SETTLING_MS) {
    clearTimeout(this.#timer);
    this.query = query;
    const timer = (this.#timer = setTimeout(async () => {
      this.#stale = false;
      const reply = await get(`/api/rooms/${this.code}/players?${query}`).catch((/** @type {Refusal} */ refusal) => refusal);
      if (timer !== this.#timer) return;
      this.#timer = 0;
      if (reply instanceof Refusal) this.problem = reply.message;
      else [this.answer, this.problem] = [reply, ""];
      this.onAnswer();
      if (this.#stale) this.refresh();
    }, afterMs));
  }

  /** The party has changed. */
  refresh() {
    this.#stale = true;
    if (this.query && !this.#timer) this.ask(this.query, FRESH_MS);
  }

  stop() {
    clearTimeout(this.#timer);
    [this.#timer, this.query, this.answer, this.problem] = [0, "", undefined, ""];
  }
}
