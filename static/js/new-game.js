import { Refusal, get, goTo, postAsPlayer, repeatKey } from "./api.js";

// The page says if a game was open when it loaded, but another tab or device may start one later.
let mayHaveOpenGame = document.querySelector("[data-open-game]") !== null;
addEventListener("blur", () => (mayHaveOpenGame = true));
document.addEventListener("visibilitychange", () => (mayHaveOpenGame = true));

/** The path of the open solo game, if starting another would make it a loss. */
export async function gameAtStake() {
  if (!mayHaveOpenGame) return null;
  try {
    /** @type {Game} */
    const game = await get("/api/games/current");
    return game.rows.length ? `/games/${game.id}/` : null;
  } catch (error) {
    if (error instanceof Refusal && ["not_found", "signed_out"].includes(error.code)) return null;
    throw error;
  }
}

/** @param {{length: number, difficulty: string, hard: boolean}} options */
export async function startSolo({ length, difficulty, hard }) {
  const game = await postAsPlayer("/api/games", { length, difficulty, hard, key: repeatKey() });
  await goTo(`/games/${game.id}/`);
}
