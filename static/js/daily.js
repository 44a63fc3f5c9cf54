// Opening a daily, with the one hard-mode switch that the dashboard, the archive and shared links have.
import { goTo, postOrBecomeGuest } from "./api.js";
import { chosen, rememberChoices } from "./choices.js";
import { recall, remember } from "./memory.js";
import { zone } from "./zone.js";

// A browser from before the daily had its own switch used Solo's.
if (!recall("localStorage", "options:daily")) remember("localStorage", "options:daily", { hard: recall("localStorage", "options:solo")?.hard === true });
rememberChoices("daily-options", "daily");

/**
 * @param {string} date
 * @param {number} length
 * @param {string | undefined} language Its code.
 */
export async function openDaily(date, length, language) {
  const game = await postOrBecomeGuest("/api/daily", { language, length, date, ...zone(), ...chosen("daily-options") });
  await goTo(`/games/${game.id}/`);
}
