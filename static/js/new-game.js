import { Refusal, get, goTo, post, postOrBecomeGuest, repeatKey } from "./api.js";

/**
 * Starts a solo game and goes to it. If that would lose an open game, and the player hasn't agreed
 * to that, it starts nothing and returns the open game's path.
 * @param {{length: number, difficulty: string, hard: boolean, language: string}} options
 * @param {boolean} [lossAgreed]
 */
export async function startSolo({ length, difficulty, hard, language }, lossAgreed = false) {
  try {
    const game = await postOrBecomeGuest("/api/games", { length, difficulty, hard, language, key: repeatKey(), unless_loss: !lossAgreed });
    await goTo(`/games/${game.id}/`);
    return null;
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "stale")) throw error;
    return `/games/${(await get("/api/games/current")).id}/`;
  }
}

/**
 * Goes to the player's next word in a pack, or to the one that they have open.
 * @param {string} pack
 */
export async function startPackWord(pack) {
  const game = await post(`/api/packs/${pack}/play`, { key: repeatKey() });
  await goTo(`/games/${game.id}/`);
}

/**
 * Goes to a practice board with the same rows as a finished one, up to `row`, and another word.
 * @param {string} finished The id of a game or a round.
 * @param {number} row
 */
export async function startRetry(finished, row) {
  const game = await post(`/api/games/${finished}/retry`, { row, key: repeatKey() });
  await goTo(`/games/${game.id}/`);
}
