import pytest
from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.driving import NETWORK_ERRORS, SMALL_PHONE, button, fill, guess, room_code
from tests.support.site import PASSWORD

CLUE = ("<b>An ape</b> that fishes for termites with a stick, " * 3)[:140]


@pytest.mark.drill
def test_a_pack_from_pasting_to_its_end_on_a_small_phone(new_page):
    maker = new_page(None, "/", permissions=["clipboard-read", "clipboard-write"])
    maker.get_by_role("link", name="Word packs").click()
    expect(maker.get_by_role("link", name="Young readers")).to_be_visible()
    audit(maker)
    fill(maker, name="Apes", words=f"Chimpanzee: {CLUE}\no")
    button(maker, "Check the words").click()
    expect(maker.get_by_text("Left out: fewer than 2 letters.")).to_be_visible()
    audit(maker)
    button(maker, "Make the pack").click()
    expect(maker.get_by_text("Saved.")).to_be_visible()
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
    page.locator("#result").get_by_role("link", name="Finish the pack").click()
    expect(page.get_by_text("You solved every word!")).to_be_visible()
    audit(page)
    button(page, "Play it again").click()
    expect(page.locator("#board .row.current")).to_be_visible()
    page.goto("/stats/?mode=pack")
    audit(page)


def test_a_host_mends_a_pasted_list_on_a_poor_connection(new_page, site):
    page = new_page(None, "/parties/", tolerate=NETWORK_ERRORS)
    expect(page.get_by_label("Your words")).to_be_hidden()
    page.get_by_label("Paste yours").check()
    fill(page, words="se4 lion: it barks\notter: it swims\nheron: it wades")
    page.context.set_offline(True)
    button(page, "Check the words").click()
    expect(page.get_by_text("Nothing is lost")).to_be_visible()
    page.context.set_offline(False)
    button(page, "Check the words").click()
    words, rounds = page.get_by_label("Word", exact=True), page.get_by_label("Rounds")
    expect(rounds).to_have_value("2")
    words.first.fill("seal")
    page.get_by_label("Keep heron").uncheck()
    words.last.press("Enter")
    page.keyboard.type("stoat")
    expect(rounds).to_have_value("3")
    rounds.fill("2")
    expect(page.get_by_text("The match will have 2 of the 3 words.")).to_be_visible()
    button(page, "Open the party").click()
    room = site.room_state(room_code(page))
    assert room["party"]["options"]["rounds"] == 2
    saved = page.request.get(f"/api/packs/{room['options']['pack']['id']}").json()["words"]
    assert [(one["word"], one["clue"]) for one in saved] == [
        ("seal", "it barks"),
        ("otter", "it swims"),
        ("stoat", None),
    ]
    page.go_back()
    page.get_by_label("Paste yours").check()
    expect(page.get_by_label("Your words")).to_have_value("")
    expect(words).to_have_count(0)


def test_a_mended_table_outlasts_signing_up_in_another_tab_and_going_offline(new_page):
    page = new_page(None, "/parties/", tolerate=NETWORK_ERRORS)
    page.get_by_label("Paste yours").check()
    fill(page, words="otter\nthe great crested newt")
    button(page, "Check the words").click()
    expect(page.get_by_text("“the great crested newt” is left out: more than 14 letters.")).to_be_visible()
    page.get_by_label("Word", exact=True).first.fill("newt")
    tab = page.context.new_page()
    tab.goto("/accounts/signup/")
    fill(tab, username="MrsNewt", password1=PASSWORD, password2=PASSWORD)
    tab.keyboard.press("Enter")
    tab.wait_for_url(lambda url: "signup" not in url)
    page.context.set_offline(True)
    button(page, "Open the party").click()
    expect(page.get_by_text("You are offline.")).to_be_visible()
    page.context.set_offline(False)
    button(page, "Open the party").click()
    room_code(page)
    tab.goto("/packs/")
    expect(tab.get_by_role("link", name="Party words")).to_contain_text("2 words")


def test_a_list_keeps_its_letters_until_its_maker_chooses_otherwise(new_page):
    page = new_page(None, "/packs/", viewport=SMALL_PHONE)
    fill(page, name="Semana 3", words="el año pasado: El año pasado llovió")
    button(page, "Check the words").click()
    expect(page.get_by_text("Each letter is a tile")).to_be_visible()
    language = page.locator("#make").get_by_label("Language")
    language.select_option("en")
    expect(page.get_by_text("Played as ELANOPASADO.")).to_be_visible()
    audit(page)
    language.select_option("")
    expect(page.get_by_text("Each letter is a tile")).to_be_visible()
    button(page, "Make the pack").click()
    expect(page.get_by_text("Saved.")).to_be_visible()
    button(page, "Play").click()
    expect(page.locator("#clue")).to_contain_text("___ llovió")
    for letter in "ELAÑOPASADO":
        page.locator("#keyboard").get_by_text(letter, exact=True).click()
    page.keyboard.press("Enter")
    expect(page.locator("#result")).to_contain_text("el año pasado", ignore_case=True)
