// The dashboard's daily card. It follows the player's own calendar, past midnight too.
import { get, whileBusy } from "../api.js";
import { openDaily } from "../daily.js";
import { all, byId, el, setText } from "../dom.js";
import { _, ngettext, pgettext } from "../i18n.js";
import { clockText, countdownTo, setServerTime } from "../time.js";
import { zone } from "../zone.js";
import { chosenLanguage, onLanguageChange } from "./language.js";

const LABELS = { playing: _("Continue"), won: pgettext("a daily", "Solved"), lost: pgettext("a daily", "Missed"), void: _("Play") };
const RETRY_MS = 5000;

const buttons = all("[data-daily]");
const lateButtons = all("[data-yesterday]");
/** @type {Daily | undefined} */
let daily;
let askedAt = -Infinity;

/**
 * @param {HTMLElement} button
 * @param {string | undefined} length
 * @param {Daily["games"]} games
 */
function drawButton(button, length, games) {
  const game = games.find((each) => each.length === Number(length));
  const status = game?.status ?? "void";
  button.hidden = !game;
  button.dataset.status = status;
  setText(all("small", button)[0], LABELS[status]);
}

/** @param {Daily} card */
function drawElsewhere({ date, elsewhere = [] }) {
  const links = elsewhere.map(({ id, date: begun, length, language_name: language }) => {
    const text =
      begun === date
        ? ngettext("Continue in {language}, {count} letter", "Continue in {language}, {count} letters", length, { language })
        : ngettext("Continue yesterday's in {language}, {count} letter", "Continue yesterday's in {language}, {count} letters", length, { language });
    return el("a", { class: "button gold small", href: `/games/${id}/` }, text);
  });
  byId("daily-elsewhere").hidden = !links.length;
  byId("daily-elsewhere").replaceChildren(...links);
}

async function load() {
  askedAt = performance.now();
  const { tz, utc_offset } = zone();
  const language = chosenLanguage();
  const today = await get(`/api/daily?${new URLSearchParams({ language, tz, utc_offset: String(utc_offset) })}`);
  if (language !== chosenLanguage()) return today;
  if (today.now) setServerTime(today.now);
  byId("daily-streak").hidden = !today.streak;
  setText(byId("streak-days"), ngettext("{count}-day streak", "{count}-day streak", today.streak));
  for (const button of buttons) drawButton(button, button.dataset.daily, today.games);
  for (const button of lateButtons) drawButton(button, button.dataset.yesterday, today.yesterday?.games ?? []);
  drawElsewhere(today);
  daily = today;
  tick();
  return today;
}

// A failed load is tried again by the next tick.
const reload = () => load().catch(() => {});

function tick() {
  const left = daily ? countdownTo(daily.next_at) : 0;
  if (daily) setText(byId("daily-next"), _("New words in {time}", { time: clockText(left) }));
  const grace = daily?.yesterday ? countdownTo(daily.yesterday.until) : 0;
  byId("yesterday").hidden = !grace;
  setText(byId("yesterday-left"), _("Yesterday's daily still counts for your streak: {time} left.", { time: clockText(grace) }));
  const stale = !left || (daily?.yesterday && !grace);
  if (stale && performance.now() - askedAt > RETRY_MS) reload();
}

for (const button of buttons) {
  button.onclick = () =>
    whileBusy(button, async () => {
      const { date } = daily && countdownTo(daily.next_at) ? daily : await load();
      await openDaily(date, Number(button.dataset.daily), chosenLanguage());
    });
}

for (const button of lateButtons) {
  button.onclick = () => whileBusy(button, async () => daily?.yesterday && openDaily(daily.yesterday.date, Number(button.dataset.yesterday), chosenLanguage()));
}

onLanguageChange(() => {
  daily = undefined;
  for (const button of buttons) drawButton(button, button.dataset.daily, [{ length: Number(button.dataset.daily), id: null, status: null }]);
  // The choice may not be saved by the time that this is followed.
  byId("archive").setAttribute("href", `/daily/?language=${chosenLanguage()}`);
  reload();
  tick();
});
document.addEventListener("visibilitychange", () => document.hidden || reload());
setInterval(tick, 1000);
tick();
