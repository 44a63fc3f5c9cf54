"""axe on every page and state. `new_page` also holds each of them to a clean console under the CSP."""

import re

import pytest
from playwright.sync_api import expect

from game.rules.marks import mark
from tests.browser.audit import audit
from tests.browser.driving import begin_round, button, fill, guess, race_a_rival, solo_game
from tests.support.words import MISSES

FOR_ANYONE = """
    / /help/ /privacy/ /terms/ /offline/ /settings/ /profile/ /nowhere/ /r/AAAAA/ /f/dead/ /friends/ /stats/
    /stats/history/ /leaderboard/ /leaderboard/?friends=true /daily/ /accounts/login/ /accounts/signup/
    /accounts/password/reset/ /accounts/password/reset/done/ /accounts/inactive/ /me/ /me/dead/
    /accounts/confirm-email/dead/ /accounts/password/reset/key/1-dead/
"""
FOR_ACCOUNTS = "/ /profile/ /profile/delete/ /accounts/email/ /accounts/password/change/ /accounts/logout/"


def audit_dialogs(page, *openers):
    for name in openers:
        button(page, name).click()
        audit(page)
        page.keyboard.press("Escape")


@pytest.mark.drill
def test_pages_for_anyone(new_page):
    page = new_page(tolerate="404 .*/(nowhere|r/AAAAA|f/dead|me/dead)/")
    for path in FOR_ANYONE.split():
        page.goto(path)
        audit(page)


def test_pages_for_accounts(new_page, site):
    visitor = site.account()
    path, answer = solo_game(visitor)
    visitor.post(f"/api{path}guesses", row=1, word=answer)
    solo_game(visitor)
    visitor.host()
    page = new_page(visitor)
    for path in FOR_ACCOUNTS.split():
        page.goto(path)
        audit(page)


def test_forms_with_errors(new_page):
    page = new_page(None, "/accounts/signup/")
    fill(page, username="not a name", password1="1", password2="2")
    button(page, "Sign up").click()
    expect(page.get_by_label("Nickname")).to_have_accessible_description(re.compile("5 to 12 characters"))
    audit(page)


def test_the_dashboards_dialogs(new_page, site):
    site.guest().post("/api/match", length=5, difficulty="advanced", minutes=30)
    page = new_page(site.guest(), "/")
    expect(page.locator("#vs-waiting")).to_be_visible()
    audit_dialogs(page, "Solo options: 5 letters", "VS Options", "Host a room")


@pytest.mark.parametrize("contrast", [False, True], ids=["usual", "high contrast"])
def test_a_solo_game(new_page, site, contrast):
    visitor = site.guest()
    visitor.post("/api/settings", contrast=contrast)
    path, answer = solo_game(visitor)
    page = new_page(visitor, path)
    for word in MISSES[5][:4]:
        guess(page, word)
    audit(page)
    audit_dialogs(page, "Settings", "How to play")
    guess(page, answer)
    expect(page.locator("#result")).to_be_visible()
    audit(page)
    page.keyboard.press("Escape")
    audit(page)


def test_a_room(new_page, site):
    host = site.guest()
    code = host.host(relaxed=True, minutes=15)
    audit(new_page(None, f"/r/{code}/"))
    rivals = [site.account(), site.guest(), site.guest()]
    for rival in rivals:
        rival.join(code)
    solver, loser, leaver = (rival.room_socket(code) for rival in rivals)
    page = new_page(host, f"/r/{code}/")
    expect(page.locator("#next-step")).to_have_text("4 players are ready.")
    audit(page)
    audit_dialogs(page, "QR code", "Leave")

    answer = begin_round(page, site, code)
    solver.send("guess", row=2, word=answer)
    for number, word in enumerate(MISSES[5][1:], start=2):
        loser.send("guess", row=number, word=word)
    leaver.send("leave")
    expect(page.locator(".rival")).to_contain_text(["Solved", "Out", "Left"])
    assert (
        len(set(page.locator(".rival use").evaluate_all("(icons) => icons.map((icon) => icon.href.baseVal)")))
        == 3
    )
    audit(page)
    guess(page, answer)
    page.get_by_text("Everyone's boards").click()
    audit(page)


def test_marks_differ_in_shape_on_tiles_and_keys(new_page, site):
    page = board_with_answer(new_page, site, "skill")
    guess(page, "slate")
    shapes = "(parts) => parts.map((part) => getComputedStyle(part, '::after').clipPath)"
    for part in (".tile", ".key"):
        assert (
            len(set(page.locator(f"{part}[data-mark]:not([data-mark=''])").evaluate_all(shapes)) - {"none"})
            == 3
        )


def test_a_screen_reader_hears_a_line_per_guess_and_per_finish_and_no_clock(new_page, site):
    page, rival, answer = race_a_rival(new_page, site)
    page.reload()
    page.evaluate("""() => {
        window.spoken = [];
        const note = ({ addedNodes }) => addedNodes.forEach((node) => spoken.push(node.textContent));
        const regions = document.querySelectorAll("[role=log], [role=status], [role=alert], [aria-live]");
        for (const region of regions) {
            new MutationObserver((changes) => region.checkVisibility() && changes.forEach(note))
                .observe(region, { childList: true, subtree: true });
        }
    }""")
    guess(page, "tales")
    rival.send("guess", row=2, word="lamps")
    rival.send("guess", row=3, word=answer)
    expect(page.locator(".rival")).to_contain_text("Solved")
    expect(page.locator("#time")).not_to_have_text(page.locator("#time").inner_text())
    names = {"2": "in place", "1": "elsewhere", "0": "absent"}
    letters = ", ".join(
        f"{letter} {names[given]}" for letter, given in zip("TALES", mark(answer, "tales"), strict=True)
    )
    nickname = page.locator(".rival-name").inner_text()
    assert page.evaluate("spoken") == [f"Row 2 of 6: tales, {letters}.", f"{nickname} solved it on row 3."]


def test_what_is_known_so_far_counts_repeated_letters(new_page, site):
    page = board_with_answer(new_page, site, "dread")
    guess(page, "added")
    page.keyboard.press("?")
    expect(page.locator("#toasts")).to_have_text(
        "So far: blank, blank, blank, blank, D. "
        "Elsewhere: A (not in place 1), D (not in place 2 or 3), E (not in place 4)."
    )
    guess(page, "dream")
    button(page, "What is known so far").click()
    expect(page.locator("#toasts")).to_have_text("So far: D, R, E, A, D. Absent: M.")


def board_with_answer(new_page, site, answer):
    visitor = site.guest()
    path, _ = solo_game(visitor)
    site.sql("UPDATE game_game SET answer = %s WHERE player_id = %s", answer, visitor.id)
    return new_page(visitor, path)
