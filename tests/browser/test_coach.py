from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.driving import button, guess, race_a_rival, solo_game


def add_row(page, word, marks=""):
    page.get_by_label("Word", exact=True).fill(word)
    page.get_by_label("Marks").fill(marks)
    page.keyboard.press("Enter")


def test_the_helper_by_tapping_typing_and_undoing(new_page):
    page = new_page(None, "/helper/")
    expect(page.locator("#suggestions li")).to_have_count(5)
    add_row(page, "SEASE")
    for place in range(4):
        page.locator(f"#tile-0-{place}").click()
    expect(page.locator("#remaining")).to_contain_text("essay")
    expect(page.locator("#rows small")).to_contain_text("words out")
    audit(page)
    add_row(page, "eerie", "00000")
    expect(page.locator("#verdict")).to_contain_text("Row 2 contradicts")
    audit(page)
    button(page, "Undo").click()
    page.reload()
    button(page, "Play essay").click()
    for place in [*range(5)] * 2:
        page.locator(f"#tile-1-{place}").click()
    expect(page.locator("#verdict")).to_contain_text("Solved")


def test_the_helper_says_why_it_is_closed_and_a_solo_game_is_reviewed(new_page, site):
    visitor = site.guest()
    _, answer = solo_game(visitor)
    page = new_page(visitor, "/helper/")
    expect(page.get_by_role("main")).to_contain_text("ranked board")
    audit(page)
    page.get_by_role("link", name="Back to your game").click()
    for word in ("added", answer):
        guess(page, word)
    page.get_by_role("link", name="Review").click()
    expect(page.locator("#steps li")).to_contain_text(["The solver would have played", "Luck"])
    audit(page)


def test_a_rounds_review_shows_the_race(new_page, site):
    page, rival, answer = race_a_rival(new_page, site)
    rival.send("guess", row=2, word=answer)
    expect(page.locator(".rival")).to_contain_text("Solved")
    for word in ("tales", answer):
        guess(page, word)
    with page.expect_popup() as opened:
        page.get_by_role("link", name="Review").click()
    review = opened.value
    expect(review.locator("#timeline li")).to_contain_text(["1st", "2nd"])
    expect(review.locator("#boards .row")).to_have_count(5)
    audit(review)
