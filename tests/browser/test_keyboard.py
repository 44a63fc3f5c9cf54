import pytest
from playwright.sync_api import expect

from tests.browser.driving import button, marked_rows, row, solo_game


@pytest.fixture
def page(new_page, site):
    visitor = site.guest()
    return new_page(visitor, solo_game(visitor)[0], has_touch=True)


def key_down(page, **event):
    """Press a key that Playwright's US keyboard lacks. Returns whether the page left it to the browser."""
    press = "(event) => document.body.dispatchEvent(new KeyboardEvent('keydown', event))"
    return page.evaluate(press, {"bubbles": True, "cancelable": True} | event)


def test_shortcuts_type_nothing_and_stay_the_browsers(page):
    for modifier in ("ctrlKey", "metaKey", "altKey"):
        for key in ("r", "Backspace", "Enter"):
            assert key_down(page, key=key, **{modifier: True})
    assert not key_down(page, key="a")
    expect(row(page, 1)).to_have_text("a")


def test_capitals_are_letters_and_dead_keys_and_composition_are_not(page):
    key_down(page, key="CapsLock")
    key_down(page, key="B", modifierCapsLock=True)
    page.keyboard.press("Shift+I")
    for key in ("Dead", "é", "ж", "1", " ", "F5", "Process", "\u212a"):
        assert key_down(page, key=key)
    assert key_down(page, key="k", isComposing=True)
    assert key_down(page, key="Backspace", keyCode=229)
    expect(row(page, 1)).to_have_text("bi")


def test_letters_follow_the_layout_and_not_the_position(page):
    key_down(page, key="a", code="KeyQ")
    key_down(page, key="m", code="Semicolon")
    expect(row(page, 1)).to_have_text("am")


@pytest.mark.parametrize("press", ["click", "tap"])
def test_enter_after_an_on_screen_key_submits_once_and_types_nothing(page, press):
    sent = []
    page.on("request", lambda request: request.url.endswith("/guesses") and sent.append(request))
    for letter in "BIKES":
        getattr(button(page, letter), press)()
    page.keyboard.press("Enter")
    expect(marked_rows(page)).to_have_text(["bikes"])
    expect(row(page, 2)).to_have_text("")
    assert len(sent) == 1


def test_dialogs_keep_their_keys_and_give_enter_back_afterwards(page):
    button(page, "How to play").click()
    page.keyboard.type("xyz")
    page.keyboard.press("Escape")
    page.keyboard.type("bikes\n")
    expect(marked_rows(page)).to_have_text(["bikes"])
    expect(page.locator("#how-to-play")).to_be_hidden()


def test_on_screen_keys_work_from_the_keyboard(page):
    page.locator("#board").focus()
    for key in ("Tab", "Enter", "Tab", "Space"):
        page.keyboard.press(key)
    expect(row(page, 1)).to_have_text("qw")


def test_each_layout_has_the_alphabet_in_its_order_and_is_remembered(page):
    keys = page.locator(".key:not(.wide)")
    button(page, "Settings").click()
    for label, start in {"AZERTY": "azerty", "QWERTZ": "qwertz", "QWERTY": "qwerty", "A–Z": "abcdef"}.items():
        page.get_by_label(label).check()
        letters = "".join(keys.all_text_contents())
        assert letters.startswith(start)
        assert "".join(sorted(letters)) == "abcdefghijklmnopqrstuvwxyz"
        expect(page.locator("#settings-state")).to_have_text("Saved.")
    page.reload()
    expect(keys.nth(1)).to_have_text("b")
