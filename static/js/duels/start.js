import { goTo, post, repeatKey } from "../api.js";

/**
 * Goes to a new duel, or to the one in play.
 * @param {{length: number, language: string}} options
 */
export async function startDuel({ length, language }) {
  const game = await post("/api/duels", { length, language, key: repeatKey() });
  await goTo(`/games/${game.id}/`);
}
