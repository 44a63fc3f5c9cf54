// The one dialog in which a player reports or blocks. `control.js` opens it.
import { Refusal, post, postOrBecomeGuest, repeatKey, whileBusy } from "../api.js";
import { el, icon, setText } from "../dom.js";
import { _, pgettext, withParts } from "../i18n.js";

// As LONGEST_REASON in accounts/flags/models.py.
const LONGEST_REASON = 2000;

/** @typedef {import("./control.js").Subject} Subject */

/** @param {Subject} subject Nobody can reach a visitor who is no player yet. */
const isBlockable = ({ kind }) => Boolean(document.body.dataset.player) && (kind === "player" || kind === "challenge");

/** @param {Subject} subject */
const titleOf = ({ kind, name }) => (kind === "challenge" ? withParts(_("Challenge from {name}"), { name: el("bdi", { translate: "no" }, name) }) : [el("bdi", { translate: "no" }, name)]);

/**
 * @param {Subject[]} subjects If there are several, the player chooses one.
 * @param {HTMLElement} [extra] Another button for the same subject.
 */
export function openFlagDialog(subjects, extra) {
  const several = subjects.length > 1;
  const options = subjects.map((subject, at) => el("option", { value: at, translate: "no" }, ...titleOf(subject).map((part) => (typeof part === "string" ? part : part.textContent))));
  const choice = el("select", { id: "flag-subject", required: true }, several && el("option", { value: "" }), ...options);
  const reason = el("textarea", { id: "flag-reason", rows: 3, maxlength: LONGEST_REASON, dir: "auto", "aria-describedby": "flag-hint" });
  // Translators: A button. To report is to complain to the moderators.
  const report = el("button", { class: "button primary" }, pgettext("to the moderators", "Report"));
  const hint = el("p", { class: "hint", id: "flag-hint" }, _("Moderators read this, but aren't shown who sent it."));
  const reporting = el("div", { class: "stack tight" }, el("div", { class: "field" }, el("label", { for: "flag-reason" }, _("What is wrong?")), reason, hint), report);
  const thanks = el("p", { class: "notice success", tabindex: -1 }, _("Thank you. A moderator will look at it."));
  const block = el("button", { class: "button danger", type: "button" });
  const effect = el("p", { class: "hint", role: "status" });
  const blocking = el("div", { class: "stack tight blocking" }, effect, el("div", { class: "pair" }, extra, block));
  const problem = el("p", { class: "notice error", role: "alert", hidden: true });
  const title = el("h2", { id: "flag-title", tabindex: -1, autofocus: true }, ...(several ? [_("Report or block")] : titleOf(subjects[0])));
  const choosing = el("div", { class: "field", hidden: !several }, el("label", { for: "flag-subject" }, _("Who or what?")), choice);
  const form = el("form", { class: "stack" }, title, choosing, reporting, thanks, problem, blocking);
  const close = el("button", { class: "icon-button close", type: "button", "data-closes": true, "aria-label": _("Close") }, icon("close"));
  const dialog = el("dialog", { id: "flag", "aria-labelledby": "flag-title" }, close, form);

  /** @type {Set<Subject>} */
  const reported = new Set();
  /** @type {Map<Subject, number>} The ids of the blocks made here. */
  const blocks = new Map();
  const key = repeatKey();
  const chosen = () => subjects[Number(choice.value || -1)];

  function draw() {
    const subject = chosen();
    reporting.hidden = reported.has(subject);
    thanks.hidden = !reporting.hidden;
    blocking.hidden = !(subject ? [subject] : subjects).some(isBlockable);
    // Translators: A verb: block a player.
    setText(block, blocks.has(subject) ? _("Unblock") : _("Block"));
    block.classList.toggle("danger", !blocks.has(subject));
    effect.className = blocks.has(subject) ? "notice success" : "hint";
    setText(effect, blocks.has(subject) ? _("Blocked. You can undo this on the Settings page.") : _("A player you block can't send you anything, join what you host, or be matched with you. They aren't told."));
  }

  /**
   * @param {HTMLElement} button
   * @param {(subject: Subject) => Promise<unknown>} work
   */
  const act = (button, work) =>
    whileBusy(button, async () => {
      if (!choice.reportValidity()) return;
      problem.hidden = true;
      try {
        await work(chosen());
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        setText(problem, error.message);
        problem.hidden = false;
      }
      draw();
    });

  form.onsubmit = async (event) => {
    event.preventDefault();
    await act(report, async (subject) => {
      const { kind, id, room, club } = subject;
      await postOrBecomeGuest("/api/flags", { kind, id, room, club, reason: reason.value, key: `${key}-${choice.value}` });
      reported.add(subject);
      reason.value = "";
    });
    thanks.focus();
  };
  block.onclick = ({ detail }) => {
    // A double press would undo a block, or land here when Report has made way for its thanks.
    if (detail > 1) return;
    act(block, async (subject) => {
      const { kind, id, room, club } = subject;
      const made = blocks.get(subject);
      if (made) await post(`/api/blocks/${made}/remove`).then(() => blocks.delete(subject));
      else blocks.set(subject, (await post("/api/blocks", { kind: kind === "challenge" ? kind : "player", id, room, club })).id);
    });
  };
  choice.onchange = draw;
  dialog.onclose = () => {
    dialog.remove();
    document.dispatchEvent(new Event("wizordle:stale"));
  };

  draw();
  document.getElementById("flag")?.remove();
  document.body.append(dialog);
  dialog.showModal();
}
