"""Waiting for a VS rival from another game."""

from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.driving import SMALL_PHONE, button, guess, row
from tests.support.words import MISSES


def seek(visitor, minutes):
    return visitor.post("/api/match", length=5, difficulty="advanced", minutes=minutes).json()["code"]


def test_a_solo_player_keeps_their_place_and_is_asked_without_losing_the_keys(new_page, site):
    player, rival = site.account(), site.account()
    code = seek(player, 60)
    page = new_page(player, f"/r/{code}/", viewport=SMALL_PHONE)
    expect(button(page, "Solo")).to_be_visible()
    button(page, "Solo").click()
    page.wait_for_url("**/games/*/")
    expect(page.locator("#queue-strip")).to_contain_text("Still in the VS queue")

    assert seek(rival, 60) == code
    other = new_page(rival, f"/r/{code}/", viewport=SMALL_PHONE)
    expect(other.get_by_text("is being asked").first).to_be_visible()
    expect(other.locator("#start")).to_have_attribute("aria-disabled", "true")
    expect(page.locator("#queue-cost")).to_be_visible()
    page.keyboard.type("ab")
    expect(row(page, 1)).to_have_text("AB")
    strip, board = (page.locator(name).bounding_box() for name in ("#queue-strip", "#board"))
    assert strip["y"] + strip["height"] <= board["y"]
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    audit(page)

    button(page, "Not now").click()
    expect(page.locator("#queue-reason")).to_have_text("You have left the VS queue.")
    expect(other.get_by_text("That rival didn't come").first).to_be_visible()
    expect(page.locator("#first-game")).to_have_css("display", "none")
    again, close = (page.locator(name).bounding_box() for name in ("#queue-again", "#queue-close"))
    assert close["y"] < again["y"] + again["height"]
    button(page, "Rejoin").click()
    page.locator("#home").click()
    expect(page.locator("#leave #queue-come")).to_be_visible()
    page.get_by_role("link", name="Keep it for later").click()
    page.wait_for_url(f"{site.url}/")
    page.goto("/help/")
    page.locator("footer").scroll_into_view_if_needed()
    expect(button(page, "Race now")).to_be_in_viewport(ratio=1)
    button(page, "Race now").click()
    expect(page.locator("#next-step")).to_have_text("2 players are ready.")
    button(other, "Start").click()
    expect(page.locator("#race")).to_be_visible()
    guess(page, MISSES[5][0])
    guess(page, site.room_answer(code))
    expect(page.locator("[data-befriend] button")).to_be_visible()
    for one in (player, rival):
        one.post(f"/api/rooms/{code}/leave")


def test_one_who_races_a_bot_is_asked_and_yes_begins_the_real_race(new_page, site):
    player, rival = site.guest(), site.guest()
    code = seek(player, 15)
    page = new_page(player, f"/r/{code}/", viewport=SMALL_PHONE)
    button(page, "Easy").click()
    expect(page.locator("#players")).to_contain_text("Bot")
    button(page, "Start").click()
    guess(page, MISSES[5][0])
    other = new_page(rival, f"/r/{seek(rival, 15)}/", viewport=SMALL_PHONE)
    expect(page.locator("#queue-cost")).to_be_visible()
    for size in ({"width": 568, "height": 320}, SMALL_PHONE):
        page.set_viewport_size(size)
        expect(page.locator("#rivals")).to_be_in_viewport(ratio=1)
        assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    expect(other.get_by_text("is being asked").first).to_be_visible()
    button(page, "Race now").click()
    expect(other.locator("#status")).to_contain_text("first word")
    expect(page.locator("#rivals")).not_to_contain_text("Bot")
    for one in (player, rival):
        one.post(f"/api/rooms/{code}/leave")
