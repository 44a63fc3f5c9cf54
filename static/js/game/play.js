// A player's board: what they type, the guess on its way to the server, and the marks that come back.
import { byId } from "../dom.js";
import { _, ngettext, pgettext, withParts } from "../i18n.js";
import { languageOf } from "../language.js";
import { recall, remember } from "../memory.js";
import { playSound } from "../sound/effects.js";
import { describeRow, phrase } from "../tiles.js";
import { clearToast, toast } from "../toast.js";
import { edited, isWhole } from "./editing.js";
import { LANGUAGE, LENGTH, ROWS, drawGrid, listenForTiles, resizeGrid, revealRow, setGridLanguage, shakeRow } from "./grid.js";
import { layOut, listenForKeys, markKeys } from "./keyboard.js";
import { reportWord } from "./report.js";
import { announce, knownSoFar } from "./speech.js";

/**
 * Keys pressed while a guess is on its way wait in `ahead` and are pressed again once it is
 * answered, so that a slow link ends in the same board as a fast one.
 * @typedef {{row: number, word: string, cursor?: number, sent: boolean, ahead: string[]}} Draft
 */

/**
 * @param {number} row
 * @returns {Draft}
 */
const blankDraft = (row) => ({ row, word: "", sent: false, ahead: [] });

export class Play {
  /** @type {Row[]} */
  #rows = [];
  #draft = blankDraft(1);
  #board = "";
  #letters = "";
  #open = false;
  #submit;

  /** @param {(guess: {row: number, word: string}) => void} submit Sends a guess; doing so twice must be safe. */
  constructor(submit) {
    this.#submit = submit;
    byId("loading").remove();
    const tellKnown = () => toast(knownSoFar(this.#rows, LANGUAGE));
    byId("known").addEventListener("click", tellKnown);
    const onKey = (/** @type {string} */ key) => {
      if (key === "?") return tellKnown();
      if (!this.#open) return;
      if (/^\p{L}$/u.test(key) && !LANGUAGE.spells(key)) return this.#complain(LANGUAGE.lacks(key));
      if (key !== "Enter") playSound("key");
      this.#press(key);
      this.#draw();
    };
    listenForKeys(onKey);
    listenForTiles((place) => onKey(String(place)));
  }

  /**
   * Comes before `show`. In a room, any of these may change between rounds.
   * @param {BoardShape} shape
   */
  setUp({ length, language, keyboard }) {
    resizeGrid(length);
    const letters = [language, keyboard].join();
    if (letters === this.#letters) return;
    this.#letters = letters;
    setGridLanguage(languageOf(language, keyboard));
    layOut();
  }

  /**
   * Shows the server's state of a board.
   * @param {string} board Names the game or round, for finding its draft again after a reload.
   * @param {Row[]} rows
   * @param {boolean} open Whether the player may type.
   */
  show(board, rows, open) {
    const sameBoard = board === this.#board;
    const firstNew = sameBoard ? this.#rows.length : rows.length;
    if (!sameBoard) this.#draft = recall("sessionStorage", `draft:${board}`) ?? blankDraft(1);
    [this.#board, this.#rows, this.#open] = [board, rows, open];
    const { row, word, ahead } = this.#draft;
    if (!open || row !== rows.length + 1) {
      this.#draft = blankDraft(rows.length + 1);
      if (open && row === rows.length && rows.at(-1)?.word === word) ahead.forEach((key) => this.#press(key));
    }
    markKeys(rows);
    this.#draw();
    rows.slice(firstNew).forEach((marked, offset) => this.#reveal(marked, firstNew + offset));
  }

  /** Whether a guess is on its way, and so may already count. */
  get pending() {
    return this.#draft.sent;
  }

  /** Sends the unanswered guess, if there is one. */
  sendPending() {
    const { row, word, sent } = this.#draft;
    if (sent) this.#submit({ row, word });
  }

  /**
   * Hands a refused guess back for editing.
   * @param {string} word
   * @param {{code: string, message: string}} refusal
   */
  refuse(word, { code, message }) {
    const draft = this.#draft;
    if (!draft.sent || draft.word !== word) return;
    // The dictionary has no words of a pack's other lengths, so it can't be missing one.
    const reportable = code === "not_a_word" && LANGUAGE.offered && LENGTH >= 4 && LENGTH <= 6;
    this.#complain(message, reportable ? { label: pgettext("verb: tell the site that a word is missing", "Report"), run: () => reportWord(word, LANGUAGE, "missing") } : undefined);
    draft.sent = false;
    draft.ahead.splice(0).forEach((key) => this.#press(key));
    this.#draw();
  }

  /** @param {string} key */
  #press(key) {
    const draft = this.#draft;
    if (draft.sent) {
      draft.ahead.push(key);
    } else if (key !== "Enter") {
      Object.assign(draft, edited(draft, key, LENGTH, LANGUAGE));
    } else if (!isWhole(draft, LENGTH)) {
      this.#complain([...draft.word].length < LENGTH ? ngettext("A guess needs {count} letter.", "A guess needs {count} letters.", LENGTH) : _("Fill the blanks first."));
    } else {
      draft.sent = true;
      draft.cursor = undefined;
      this.sendPending();
    }
  }

  /** The rows that have no marks yet, as they will be if every guess is accepted. */
  #typed() {
    /** @type {import("./editing.js").Typing[]} */
    const typed = this.#draft.sent ? [this.#draft, { word: "" }] : [this.#draft];
    for (const key of this.#draft.ahead) {
      const last = typed.length - 1;
      if (key !== "Enter") typed[last] = edited(typed[last], key, LENGTH, LANGUAGE);
      else if (isWhole(typed[last], LENGTH)) typed.push({ word: "" });
    }
    return typed;
  }

  #draw() {
    drawGrid(this.#rows, this.#open ? this.#typed() : []);
    byId("keyboard").classList.toggle("resting", !this.#open);
    remember("sessionStorage", `draft:${this.#board}`, this.#draft);
  }

  /**
   * @param {Row} row
   * @param {number} index
   */
  #reveal(row, index) {
    clearToast();
    revealRow(index, !/[01]/.test(row.marks));
    playSound("reveal", row.marks);
    announce(phrase(...withParts(_("Row {row} of {rows}: {letters}.", { row: index + 1, rows: ROWS }), { letters: describeRow(row, LANGUAGE) })));
  }

  /**
   * @param {string} message
   * @param {{label: string, run: () => unknown}} [action]
   */
  #complain(message, action) {
    toast(message, action);
    shakeRow(this.#rows.length);
    playSound("refusal");
  }
}
