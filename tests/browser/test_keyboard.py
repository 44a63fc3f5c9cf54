import pytest
from playwright.sync_api import expect

from tests.browser.driving import button, key_down, marked_rows, row, solo_game


@pytest.fixture
def page(new_page, site):
    visitor = site.guest()
    return new_page(visitor, solo_game(visitor)[0], has_touch=True)


def test_shortcuts_type_nothing_and_stay_the_browsers(page):
    for modifier in ("ctrlKey", "metaKey", "altKey"):
        for key in ("r", "Backspace", "Enter"):
            assert key_down(page, key=key, **{modifier: True})
    assert not key_down(page, key="a")
    expect(row(page, 1)).to_have_text("A")


def test_capitals_are_letters_and_named_keys_and_composition_are_not(page):
    key_down(page, key="CapsLock")
    key_down(page, key="B", modifierCapsLock=True)
    page.keyboard.press("Shift+I")
    for key in ("Dead", "1", "F5", "Process"):
        assert key_down(page, key=key)
    assert key_down(page, key="k", isComposing=True)
    assert key_down(page, key="Backspace", keyCode=229)
    expect(row(page, 1)).to_have_text("BI")


def test_letters_follow_the_layout_and_not_the_position(page):
    key_down(page, key="a", code="KeyQ")
    key_down(page, key="m", code="Semicolon")
    expect(row(page, 1)).to_have_text("AM")


def test_a_layout_with_another_alphabet_types_by_position(page):
    for key, code in [("ы", "KeyS"), (";", "KeyQ"), ("Θ", "KeyU"), ("ש", "KeyA"), ("ж", "Semicolon")]:
        key_down(page, key=key, code=code)
    expect(page.locator("#toasts")).to_have_text("The Cyrillic “Ж” isn't a letter in English.")
    assert key_down(page, key=",", code="KeyM")
    key_down(page, key="é", code="Digit2")
    expect(row(page, 1)).to_have_text("SQUAE")


def test_overlapping_sliding_and_stray_thumbs_each_type_one_letter(page):
    devtools = page.context.new_cdp_session(page)

    def touch(kind, *fingers):
        devtools.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": list(fingers)})

    def finger(key, number=0, right=0, down=0):
        box = page.locator(f"[data-key={key}]").bounding_box()
        x, y = box["x"] + box["width"] / 2 + right, box["y"] + box["height"] / 2 + down
        return {"x": x, "y": y, "id": number}

    touch("Start", finger("s"))
    touch("Start", finger("s"), finger("p", 1))
    touch("End", finger("s"))
    touch("End")
    for key, right, down in [("i", 18, 0), ("n", 0, -30)]:
        touch("Start", finger(key))
        touch("Move", finger(key, right=right, down=down))
        touch("End")
    touch("Start", finger("a", right=-28))
    touch("End")
    expect(row(page, 1)).to_have_text("SPINA")
    assert page.evaluate("visualViewport.scale") == 1

    # A screen reader clicks with no pointer.
    button(page, "Backspace").dispatch_event("click")
    button(page, "E").dispatch_event("click")
    button(page, "Enter").tap()
    expect(marked_rows(page)).to_have_text(["SPINE"])


def test_blanks_hold_a_place_and_any_tile_of_the_row_can_be_edited(page):
    tiles = row(page, 1).locator(".tile")
    page.keyboard.type("b k_s\n")
    expect(page.locator("#toasts")).to_have_text("Fill the blanks first.")
    expect(row(page, 1)).to_have_accessible_name("Row 1: B blank K blank S")
    page.keyboard.type("ae")
    expect(row(page, 1)).to_have_text("BAKES")
    tiles.nth(1).tap()
    page.reload()
    button(page, "I").tap()
    expect(row(page, 1)).to_have_text("BIKES")
    for key in ("ArrowRight", "Backspace"):
        page.keyboard.press(key)
    expect(row(page, 1)).to_have_text("BIK_S")
    page.keyboard.type("e\n")
    expect(marked_rows(page)).to_have_text(["BIKES"])
    tiles.nth(0).tap()
    row(page, 2).locator(".tile").nth(4).tap()
    page.keyboard.type("stale\n")
    expect(marked_rows(page)).to_have_text(["BIKES", "TALES"])


@pytest.mark.parametrize("press", ["click", "tap"])
def test_enter_after_an_on_screen_key_submits_once_and_types_nothing(page, press):
    sent = []
    page.on("request", lambda request: request.url.endswith("/guesses") and sent.append(request))
    for letter in "BIKES":
        getattr(button(page, letter), press)()
    page.keyboard.press("Enter")
    expect(marked_rows(page)).to_have_text(["BIKES"])
    expect(row(page, 2)).to_have_text("")
    assert len(sent) == 1


def test_dialogs_keep_their_keys_and_give_enter_back_afterwards(page):
    button(page, "How to play").click()
    page.keyboard.type("xyz")
    page.keyboard.press("Escape")
    page.keyboard.type("bikes\n")
    expect(marked_rows(page)).to_have_text(["BIKES"])
    expect(page.locator("#how-to-play")).to_be_hidden()


def test_on_screen_keys_work_from_the_keyboard(page):
    page.locator("#board").focus()
    for key in ("Tab", "Enter", "Tab", "Space"):
        page.keyboard.press(key)
    expect(row(page, 1)).to_have_text("QW")


def test_each_layout_has_the_alphabet_in_its_order_and_is_remembered(page):
    keys = page.locator(".key:not(.wide)")
    button(page, "Settings").click()
    for label, start in {"AZERTY": "azerty", "QWERTZ": "qwertz", "QWERTY": "qwerty", "A–Z": "abcdef"}.items():
        page.get_by_label(label).check()
        letters = "".join(keys.all_text_contents()).lower()
        assert letters.startswith(start)
        assert "".join(sorted(letters)) == "abcdefghijklmnopqrstuvwxyz"
        expect(page.locator("#settings-state")).to_have_text("Saved.")
    page.reload()
    expect(keys.nth(1)).to_have_text("B")
