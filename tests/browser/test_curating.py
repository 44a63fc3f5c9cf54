import io

import openpyxl
import pytest
from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.driving import LAPTOP, SMALL_PHONE, button, enter, guess, solo_game


def workbook(*rows):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(file)
    return {"name": "words.xlsx", "mimeType": "application/octet-stream", "buffer": file.getvalue()}


@pytest.mark.drill
def test_upload_preview_and_confirm(new_page, site):
    page = new_page(site.superuser(), "/admin/", viewport=LAPTOP)
    page.get_by_role("link", name="Words", exact=True).click()
    page.get_by_role("link", name="Add or import").click()
    page.get_by_label("File").set_input_files(
        {"name": "big", "mimeType": "text/plain", "buffer": bytes(21 * 2**20)}
    )
    assert "20 MB" in page.get_by_label("File").evaluate("(input) => input.validationMessage")
    page.get_by_label("File").set_input_files(
        workbook(["My list"], [], ["No.", "Word"], [1, "Qxqxq"], [2, "ox"])
    )
    button(page, "Preview").click()
    expect(page.get_by_role("heading", name="1 word added to Guess")).to_be_visible()
    expect(page.get_by_role("row", name="5 ox fewer than 4 letters")).to_be_visible()
    assert site.sql("SELECT text FROM game_word WHERE text = 'qxqxq'") == []
    button(page, "Confirm").click()
    expect(page.locator(".messagelist")).to_contain_text("qxqxq added to Guess")
    player = site.guest()
    guess(new_page(player, solo_game(player)[0]), "qxqxq")


def test_a_player_reports_with_one_tap_and_a_curator_accepts_with_one(new_page, site):
    player = site.guest()
    board = new_page(player, solo_game(player)[0])
    enter(board, "qjqjq")
    button(board, "Report").click()
    expect(board.locator("#toasts")).to_contain_text("Thank you")
    queue = new_page(site.superuser(), "/admin/game/reportedword/", viewport=LAPTOP)
    button(queue, "Accept: qjqjq").click()
    expect(queue.locator(".messagelist")).to_contain_text("1 report accepted")
    board.keyboard.press("Enter")
    expect(
        board.locator("#board .row").first.locator("[data-mark='0'], [data-mark='1'], [data-mark='2']")
    ).to_have_count(5)


def test_a_curator_switches_language_while_another_tab_stays_in_english(new_page, site):
    owner = site.superuser()
    english = new_page(owner, "/admin/game/word/add/")
    page = new_page(owner, "/admin/", viewport=SMALL_PHONE)
    page.get_by_role("link", name="French", exact=True).click()
    page.get_by_role("link", name="Words", exact=True).click()
    page.get_by_role("link", name="Add or import").click()
    for tab, language in ((page, "French"), (english, "English")):
        expect(tab.get_by_role("heading", level=1)).to_contain_text(language)
        tab.get_by_label("Or type words").fill("QWÉQW" if tab is page else "qwaqw")
        tab.get_by_label("Put them on").select_option("Advanced" if tab is page else "Guess")
        button(tab, "Preview").click()
        button(tab, "Confirm").click()
        expect(tab.get_by_role("heading", level=1)).to_have_text(f"Words · {language}")
    stored = site.sql(
        "SELECT language, text, curated_spelling FROM game_word WHERE text IN ('qwaqw', 'qweqw')"
    )
    assert sorted(stored) == [("en", "qwaqw", ""), ("fr", "qweqw", "qwéqw")]


def test_the_admins_pages(new_page, site):
    owner = site.superuser()
    page = new_page(owner)
    for path in (
        *("", "game/word/?q=crane", "game/word/crane/change/", "game/word/add/", "game/edit/"),
        *("game/reportedword/", "game/dailyword/add/", "leaderboard/rankedwin/", "accounts/player/"),
        f"accounts/player/{owner.id}/change/",
    ):
        page.goto(f"/admin/{path}")
        audit(page)


def test_saving_a_page_that_was_left_open_undoes_nobodys_edit(new_page, site):
    owner, player = site.superuser(), site.account()
    word = new_page(owner, "/admin/game/word/cozen/change/")
    account = new_page(owner, f"/admin/accounts/player/{player.id}/change/")
    site.sql("UPDATE game_word SET curated_list = 'banned' WHERE language = 'en' AND text = 'cozen'")
    site.sql("UPDATE accounts_player SET is_active = false WHERE id = %s", player.id)

    word.get_by_label("Own definition").fill("to trick")
    account.get_by_label("Nickname").fill(f"Stale{player.id}")
    for page in (word, account):
        page.get_by_role("button", name="Save", exact=True).click()
        expect(page.get_by_text("changed successfully")).to_be_visible()
    assert site.sql(
        "SELECT on_list, curated_definition FROM game_word WHERE language = 'en' AND text = 'cozen'"
    ) == [("banned", "to trick")]
    assert site.sql("SELECT username, is_active FROM accounts_player WHERE id = %s", player.id) == [
        (f"Stale{player.id}", False)
    ]
