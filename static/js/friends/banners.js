// The banners of invitations and notices.
import { goTo, post, whileBusy } from "../api.js";
import { all, byId, el, icon } from "../dom.js";
import { flagButton } from "../flags/control.js";
import { _ } from "../i18n.js";
import { agreesToLeave, currentSeat } from "./seat.js";

const OVER_A_GAME_MS = 6000;
const MOST_NOTICES = 2;
// Beside its buttons, a longer text would be a narrow column on a phone.
const [LONGEST_BESIDE_BUTTONS, LONGEST_BESIDE_A_FLAG] = [55, 40];
// On a narrower screen, not even a nickname fits beside three buttons.
const NARROWEST_WITH_A_FLAG = 360;

/** @type {Map<string, {banner: HTMLElement, since: number}>} */
const shown = new Map();
const tray = el("div", { class: "toasts", role: "status" });

/** @param {Invitation} invitation */
function invitationBanner({ code, nickname, sender, text = _("{name} invites you to a race.", { name: nickname }) }) {
  const join = el("button", { class: "button small gold" }, _("Join"));
  const dismiss = el("button", { class: "icon-button", "aria-label": _("Decline {name}'s invitation", { name: nickname }) }, icon("close"));
  const decline = () => post(`/api/rooms/${code}/decline`);
  join.onclick = () =>
    whileBusy(join, async () => {
      const seat = await currentSeat();
      if (seat && seat.code !== code && !(await agreesToLeave(seat, "join", nickname))) return;
      await post(`/api/rooms/${code}/join`).catch(async (refusal) => {
        if (refusal.code === "not_found") await decline();
        throw refusal;
      });
      await goTo(`/r/${code}/`);
    });
  dismiss.onclick = () => whileBusy(dismiss, decline);
  return el("div", { class: innerWidth < NARROWEST_WITH_A_FLAG ? "toast long" : "toast", "data-invitation": code }, el("span", {}, text), join, flagButton(sender, nickname), dismiss);
}

/** @param {Notice} notice */
const dismissNotice = ({ id }) => post(`/api/notices/${id}/dismiss`);

/** @param {Notice} notice */
function noticeBanner(notice) {
  const open = el("button", { class: "button small gold" }, notice.label);
  const dismiss = el("button", { class: "icon-button", "aria-label": _("Dismiss: {notice}", { notice: notice.text }) }, icon("close"));
  open.onclick = () => whileBusy(open, () => dismissNotice(notice).then(() => goTo(notice.path)));
  dismiss.onclick = () => whileBusy(dismiss, () => dismissNotice(notice));
  const long = notice.sender ? notice.text.length > LONGEST_BESIDE_A_FLAG || innerWidth < NARROWEST_WITH_A_FLAG : notice.text.length > LONGEST_BESIDE_BUTTONS;
  return el("div", { class: long ? "toast long" : "toast", "data-notice": true }, el("span", {}, notice.text), open, notice.sender && flagButton(notice.sender.id, notice.sender.nickname), dismiss);
}

/** A banner never takes the focus. Over a board in play an invitation soon steps aside, and a notice isn't shown. */
function makeWay() {
  const guessing = all("#board .row.current").some((row) => row.offsetParent);
  const inGame = all("#keyboard").some((keyboard) => keyboard.offsetParent);
  // Everything outside an open dialog is dimmed and can't be tapped.
  // The one for reports is left clear, or whoever is being reported could cover it.
  const dialog = all("dialog[open]:not(#flag)").pop();
  if (shown.size && dialog && tray.parentElement !== dialog) dialog.append(tray);
  const place = dialog ? tray : byId("toasts");
  for (const { banner, since } of shown.values()) {
    if (banner.parentElement !== place) place.append(banner);
    const overstays = guessing && performance.now() - since > OVER_A_GAME_MS && !banner.matches(":focus-within");
    banner.hidden = banner.hasAttribute("data-notice") ? inGame : overstays;
  }
}

/**
 * @param {Notices} notices
 * @param {boolean} waited Whether these were there before the page was opened.
 */
export function drawBanners({ invitations, news = [] }, waited) {
  // Opening the page that a notice leads to is as good as reading it.
  // So is looking at a page that has nothing else to say.
  const seen = waited || (!document.hidden && document.querySelector("[data-tells-news]"));
  const read = seen ? news.filter(({ path }) => path === location.pathname) : [];
  for (const notice of read) dismissNotice(notice).catch(() => {});
  const unread = news.filter((notice) => !read.includes(notice)).slice(0, MOST_NOTICES);
  // Keyed by all that a banner says, so that a sender's new nickname makes a new one.
  const wanted = new Map([...invitations, ...unread].map((each) => [JSON.stringify(each), each]));
  for (const [key, { banner }] of shown) {
    if (wanted.has(key)) continue;
    banner.remove();
    shown.delete(key);
  }
  for (const [key, each] of wanted) {
    if (!shown.has(key)) shown.set(key, { banner: "code" in each ? invitationBanner(each) : noticeBanner(each), since: performance.now() });
  }
  makeWay();
}

setInterval(makeWay, 500);
