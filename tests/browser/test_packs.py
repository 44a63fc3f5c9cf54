import pytest
from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.driving import SMALL_PHONE, button, fill, guess

CLUE = ("<b>An ape</b> that fishes for termites with a stick, " * 3)[:140]


@pytest.mark.drill
def test_a_pack_from_pasting_to_the_next_word_on_a_small_phone(new_page):
    maker = new_page(None, "/", permissions=["clipboard-read", "clipboard-write"])
    maker.get_by_role("link", name="Word packs").click()
    expect(maker.get_by_role("link", name="Young readers")).to_be_visible()
    audit(maker)
    fill(maker, name="Apes", words=f"Chimpanzee: {CLUE}\nox")
    button(maker, "Make the pack").click()
    expect(maker.get_by_text("“ox” (fewer than 3 letters)")).to_be_visible()
    audit(maker)

    link = maker.locator("#link").input_value()
    button(maker, "Copy").click()
    expect(maker.get_by_text("Copied.")).to_be_visible()
    assert maker.evaluate("navigator.clipboard.readText()") == link

    page = new_page(None, link, viewport=SMALL_PHONE)
    button(page, "Play").click()
    expect(page.locator("#clue")).to_contain_text(CLUE)
    guess(page, "woodpecker")
    clue, first, last, keys = (
        page.locator(part).bounding_box()
        for part in ("#clue", "#board .tile >> nth=0", "#board .tile >> nth=59", "#keyboard")
    )
    assert first["x"] >= 0
    assert last["x"] + last["width"] <= SMALL_PHONE["width"]
    assert clue["y"] + clue["height"] <= first["y"] < last["y"] + last["height"] <= keys["y"]
    assert keys["y"] + keys["height"] <= SMALL_PHONE["height"]
    audit(page)
    guess(page, "chimpanzee")
    expect(page.locator("#counted")).to_contain_text("Practice")
    audit(page)
    finished = page.url
    button(page.locator("#result"), "Next word").click()
    page.wait_for_url(lambda url: url != finished)
    expect(page.locator("#board .row.current")).to_be_visible()
    page.goto("/stats/?mode=pack")
    audit(page)
