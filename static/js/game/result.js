// VICTORY or DEFEAT, at the end of a solo, daily or pack game.
import { get, goTo, whileBusy } from "../api.js";
import { offerChallenge } from "../challenges/offer.js";
import { all, byId, el, pageData, setText } from "../dom.js";
import { _ } from "../i18n.js";
import { startPackWord, startRetry, startSolo } from "../new-game.js";
import { clockText } from "../time.js";
import { drawEnding } from "./ending.js";
import { LANGUAGE, ROWS } from "./grid.js";

const TITLES = { playing: "", won: _("VICTORY"), lost: _("DEFEAT"), void: _("No game") };
// Translators: The first of six cheers, for a win on rows 1 to 6. The game has a wizard's theme.
const PRAISE = [_("Pure sorcery!"), _("Spellbinding!"), _("Masterful!"), _("Well conjured!"), _("Nicely done!"), _("By a whisker!")];

/** @param {Game} game */
async function drawFriends(game) {
  // A board that was already finished brings them along, so that its dialog opens at its full size.
  /** @type {Finish[]} */
  const friends = pageData("friends") ?? await get(`/api/games/${game.id}/friends`).catch(() => []);
  const lines = friends.map(({ nickname, row, seconds, by_token }) =>
    el(
      "li",
      {},
      el("strong", { class: "grow", translate: "no" }, nickname),
      by_token && el("small", { class: "muted" }, _("with a token")),
      !by_token && seconds !== null && el("span", { class: "muted" }, clockText(seconds)),
      el("span", { class: row ? "badge accent" : "badge" }, `${row ?? "X"}/${ROWS}`),
    ),
  );
  byId("daily-friends-list").replaceChildren(...lines);
  byId("daily-friends").hidden = !lines.length;
}

/** @param {Game} game */
async function drawStanding(game) {
  // The page of a board that was already finished has it.
  if (pageData("game").status !== "playing") return;
  const { everyone } = await get(`/api/games/${game.id}/everyone`).catch(() => ({ everyone: null }));
  setText(byId("standing-note"), everyone?.note ?? "");
  byId("standing").hidden = !everyone;
}

/** @param {Game} game */
export function drawResult(game) {
  const { status, rows } = game;
  const remarks = { playing: "", won: PRAISE[rows.length - 1], lost: _("The Wizordle got away."), void: _("It was left before the first guess, so it doesn't count.") };
  byId("result").dataset.outcome = status;
  setText(byId("result-title"), status === "won" && game.challenge?.beaten ? _("SOLVED") : TITLES[status]);
  setText(byId("result-remark"), game.challenge?.verdict ?? remarks[status]);
  if (game.mode === "solo") offerChallenge(status !== "void" && game.id);
  byId("figures").hidden = status !== "won";
  if (status === "won") {
    setText(byId("result-row"), `${rows.length}/${ROWS}`);
    setText(byId("result-time"), clockText(game.seconds ?? 0));
    setText(byId("result-points"), String(game.points));
  }
  drawEnding(game, LANGUAGE);
  if (game.mode === "daily") drawFriends(game);
  if (game.mode === "daily") drawStanding(game);
  if (document.getElementById("daily-clubs")) import("../clubs/result.js").then((clubs) => clubs.drawClubs());
  for (const button of all("[data-play-again]")) {
    button.onclick = () =>
      whileBusy(button, async () => {
        if (game.pack) return startPackWord(game.pack);
        if (game.retry_of) return startRetry(game.retry_of, game.given_rows + 1);
        const atStake = await startSolo(game);
        if (atStake) await goTo(atStake);
      });
  }
}
