import { get, goTo, postAsPlayer, whileBusy } from "./api.js";
import { all, el, icon } from "./dom.js";
import { agreesToLeave, currentSeat } from "./friends/seat.js";
import { _, ngettext } from "./i18n.js";
import { languageOf } from "./language.js";

const POLL_MS = 5000;

/** @param {MatchOptions} options */
export function describeOptions({ length, difficulty, minutes }) {
  const words = difficulty === "advanced" ? _("Advanced") : _("Normal");
  // Translators: “min” is short for minutes.
  const timer = _("{minutes} min", { minutes: Number(minutes) });
  return [ngettext("{count} letter", "{count} letters", length), words, timer].join(" · ");
}

/** @type {(one: MatchOptions, other: MatchOptions) => boolean} */
export const sameQueue = (one, other) => one.length === other.length && one.difficulty === other.difficulty && one.minutes === other.minutes;

/** @param {number} players */
export function waitingText(players) {
  // Translators: So many players are waiting for a match.
  return ngettext("{count} waiting", "{count} waiting", players);
}

/**
 * @param {string} description Of a room.
 * @param {{language: string}} options
 */
export function withLanguage(description, options) {
  const { name, needsNaming } = languageOf(options.language);
  return needsNaming ? `${name} · ${description}` : description;
}

/**
 * A presenter who takes another seat ends their party, so the dashboard asks them first.
 * @param {"host" | "match"} purpose
 */
export async function mayTakeASeat(purpose) {
  if (!all("#presenting").length) return true;
  const seat = await currentSeat();
  return !seat?.ends_party || agreesToLeave(seat, purpose);
}

/** @param {Partial<MatchOptions>} [options] With only a language, it is a quick match. */
export async function seekMatch({ language, length, difficulty, minutes } = {}) {
  if (!(await mayTakeASeat("match"))) return;
  const { code } = await postAsPlayer("/api/match", { language, length, difficulty, minutes });
  await goTo(`/r/${code}/`);
}

/**
 * Tells who waits in a language's VS queues, now and every few seconds while `wanted()` and in view.
 * Returns a function that asks at once.
 * @param {() => string} language
 * @param {(queues: Queue[]) => void} draw
 * @param {() => boolean} [wanted]
 */
export function watchQueues(language, draw, wanted = () => true) {
  const poll = () => {
    const asked = language();
    const show = (/** @type {Shapes["Queue"][]} */ queues) => asked === language() && draw(queues.map((queue) => ({ ...queue, language: asked })));
    // The counts are a hint, and the next poll makes up for one that fails.
    if (!document.hidden && wanted()) get(`/api/queues?language=${asked}`, { tries: 1 }).then(show, () => {});
  };
  setInterval(poll, POLL_MS);
  poll();
  return poll;
}

/**
 * Fills a list with a one-tap button for each queue, the fullest first.
 * @param {HTMLElement} list
 * @param {Queue[]} queues
 */
export function drawQueues(list, queues) {
  const drawn = JSON.stringify(queues);
  if (list.dataset.drawn === drawn) return;
  list.dataset.drawn = drawn;
  const buttons = [...queues]
    .sort((a, b) => b.waiting - a.waiting)
    .map((queue) => {
      const button = el(
        "button",
        { class: "button queue", type: "button" },
        el("span", { class: "grow" }, describeOptions(queue)),
        el("span", { class: "badge success" }, waitingText(queue.waiting)),
        icon("right"),
      );
      button.onclick = () => whileBusy(button, () => seekMatch(queue));
      return button;
    });
  list.replaceChildren(...buttons);
}
