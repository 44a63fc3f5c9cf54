from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.driving import LAPTOP, button, enter, guess, solo_game
from tests.support.services import wait_for


def test_from_the_front_page_to_a_move_made_from_the_figures(new_page, site):
    site.sql("DELETE FROM game_answerfigures WHERE word = 'dearth'")
    site.sql(
        'INSERT INTO game_answerfigures (language, word, games, solved, "rows") '
        "VALUES ('en', 'dearth', 80, 78, 250)"
    )
    page = new_page(site.superuser(), "/admin/", viewport=LAPTOP)
    audit(page)
    page.get_by_role("link", name="1 easy for Advanced").click()
    expect(page.get_by_role("row", name="dearth")).to_contain_text("97 %")
    audit(page)
    button(page, "To Normal: dearth").click()
    expect(page.locator(".messagelist")).to_contain_text("dearth moved from Advanced to Normal")
    expect(page.get_by_role("row", name="dearth")).to_have_count(0)

    page.goto("/admin/game/edit/?q=dearth")
    page.locator("#action-toggle").check()
    page.locator("select[name=action]").select_option("undo")
    page.locator("button[name=index]").click()
    expect(page.locator(".messagelist")).to_contain_text("Put back 1 word")


def test_the_calendar_is_filled_reviewed_and_saved(new_page, site):
    page = new_page(site.superuser(), "/admin/", viewport=LAPTOP)
    page.get_by_role("link", name="Open the calendar").click()
    page.get_by_role("link", name="Later").click()
    cell = page.get_by_label("5 letters").first
    cell.fill("abjure")
    button(page, "Fill the gaps with draws").click()
    expect(page.locator(".messagelist")).to_contain_text("Drew 41 words")
    button(page, "Save").click()
    expect(cell).to_have_accessible_description("This needs a word of 5 letters.")
    audit(page)
    cell.fill("")
    button(page, "Save").click()
    expect(page.locator(".messagelist")).to_contain_text("Saved 41 changes")
    word = page.get_by_label("6 letters").last.input_value()
    assert len(site.sql("SELECT date FROM game_dailyword WHERE word = %s", word)) == 1
    site.sql("DELETE FROM game_dailyword WHERE NOT published")


def test_a_refused_guess_and_a_reason_reach_the_curator(new_page, site):
    player = site.guest()
    path, answer = solo_game(player)
    board = new_page(player, path)
    enter(board, "qzqzq")
    expect(board.locator("#toasts")).to_contain_text("isn't in the dictionary")
    for _ in range(5):
        board.keyboard.press("Backspace")
    guess(board, answer)
    button(board, "Report word").click()
    expect(board.get_by_role("dialog", name=f"Report {answer}")).to_be_visible()
    audit(board)
    button(board, "It's too hard").click()
    expect(board.get_by_text("A curator will look at")).to_be_visible()

    page = new_page(site.superuser(), f"/admin/game/reportedword/?word={answer}")
    expect(page.get_by_label(f"List for {answer}")).to_have_value("advanced")
    audit(page)
    wait_for(lambda: site.sql("SELECT 1 FROM game_refusedguess WHERE word = 'qzqzq'"), "the timer")
    page.goto("/admin/game/refusedguess/?q=qzqzq")
    audit(page)
    button(page, "Accept: qzqzq").click()
    expect(page.locator(".messagelist")).to_contain_text("qzqzq added to Guess")
