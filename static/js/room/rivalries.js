// On a scorecard: the player's change in rating, and under each rival's name, theirs and the lifetime record.
import { get } from "../api.js";
import { all, el } from "../dom.js";
import { _, ngettext, pgettext } from "../i18n.js";

// The ratings' job runs every two seconds.
const PAUSES_MS = [700, 700, 700, 1000, 2000, 4000, 8000, 15000];

/** @typedef {{id: string, you?: number | null, rivals?: Rival[], ratings?: RatingChanges, late?: boolean}} Known */

/** @type {Known} */
let known = { id: "" };

/** @param {{won: number, lost: number}} rounds */
function describeScore(rounds) {
  // Translators: the rounds won and lost against one rival, when they are tied.
  if (rounds.won === rounds.lost) return _("Level {won}–{lost}", rounds);
  return rounds.won > rounds.lost ? _("You lead {won}–{lost}", rounds) : _("You trail {won}–{lost}", rounds);
}

/** @param {Rival["head_to_head"]} record */
function recordNode({ won, lost, drawn }) {
  // Translators: the rounds that were tied. It follows “You lead 3–1” and a comma.
  const draws = ngettext("{count} drawn", "{count} drawn", drawn);
  return won + lost + drawn > 0 && el("span", {}, describeScore({ won, lost }), drawn > 0 && el("span", { class: "drawn" }, `, ${draws}`));
}

/**
 * @param {RatingChanges["changes"][number]} rated
 * @param {boolean} own
 */
function changeNodes({ change, value, provisional }, own) {
  const sign = Math.sign(change);
  const label = el("span", { class: !own && value !== null && "sr-only" }, _("Rating"), " ");
  const now = value === null ? "" : `${value}${provisional ? "?" : ""} `;
  return [label, now, el("b", { "data-sign": sign }, "−±+"[sign + 1], Math.abs(change)), ...(own && provisional ? [" · ", pgettext("a rating", "provisional")] : [])];
}

function fill() {
  const { you, rivals, ratings, late } = known;
  for (const line of all(".rivalry")) {
    const id = Number(line.dataset.player);
    // A duel's record isn't under the rival's name, where their rating would be taken for the player's.
    const rated = line.id !== "record" && ratings?.changes.find((each) => each.id === id);
    const rival = rivals?.find((each) => each.id === id);
    const note = ratings?.waiting ? (late ? _("Your rating will follow later") : _("Working out your rating…")) : ratings?.note;
    const text = (id === you ? note : rival && recordNode(rival.head_to_head)) || "";
    // The record comes first, since it is known first.
    line.replaceChildren(text, rated && text ? " · " : "", ...(rated ? changeNodes(rated, id === you) : []));
    const [name] = all(`[data-racer="${id}"]`);
    // In another tab, so that the player keeps their seat.
    if (rival?.has_profile && !name.children.length) name.replaceChildren(el("a", { href: `/players/${id}/`, target: "_blank" }, name.textContent));
  }
}

/**
 * @param {Known} round
 * @param {"rivals" | "ratings"} part
 */
async function ask(round, part) {
  const told = await get(`/api/games/${round.id}/${part}`, { tries: 6 }).catch(() => {});
  if (told) Object.assign(round, { [part]: told });
  if (round === known) fill();
}

/** @param {Known} round */
async function awaitRatings(round) {
  for (const ms of PAUSES_MS) {
    await ask(round, "ratings");
    if (round.ratings?.waiting === false) return;
    await new Promise((resume) => setTimeout(resume, ms));
    if (round !== known) return;
  }
  round.late = true;
  await ask(round, "ratings");
}

/**
 * Fills the lines that a scorecard, or a duel's ending, has left for it.
 * @param {Pick<Room, "kind" | "you">} room
 * @param {{id: string}} scorecard
 */
export function drawRivalries({ kind, you }, { id }) {
  if (id === known.id) return fill();
  known = { id, you };
  if (all("#scores .rivalry").length) ask(known, "rivals");
  if (kind === "vs") awaitRatings(known);
}
