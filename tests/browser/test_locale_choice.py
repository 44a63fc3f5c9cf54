"""Choosing the language of the pages."""

from playwright.sync_api import expect

from tests.browser.driving import enter, race_a_rival, solo_game
from tests.support import parties


def test_one_tap_changes_the_pages_and_an_english_page_fetches_no_more_letters(new_page):
    page = new_page()
    page.set_viewport_size({"width": 320, "height": 568})
    page.goto("/help/")
    page.evaluate("document.fonts.ready")
    states = page.evaluate("[...document.fonts].filter((f) => f.family == 'Letters').map((f) => f.status)")
    assert set(states) == {"unloaded"}
    page.locator("footer").get_by_role("button", name="Русский").click()
    expect(page.locator("html")).to_have_attribute("lang", "ru")
    assert page.url.endswith("/help/")
    page.goto("/settings/")
    expect(page.locator(".locales")).to_have_count(1)
    page.locator("main").get_by_role("button", name="Deutsch").click()
    expect(page.locator("main [lang=de][aria-current]")).to_be_visible()


def test_an_open_game_stays_in_one_locale_when_another_is_chosen_elsewhere(new_page, site):
    player = site.guest()
    player.post("/api/settings", locale="pt")
    solo = new_page(player, solo_game(player)[0])
    player.post("/api/settings", locale="es")
    enter(solo, "qqqqq")
    expect(solo.locator("#toasts")).to_contain_text("dicionário")

    room, _, _ = race_a_rival(new_page, site)
    other_tab = room.context.new_page()
    other_tab.goto("/help/")
    other_tab.locator("footer").get_by_role("button", name="Español").click()
    expect(other_tab.locator("html")).to_have_attribute("lang", "es")
    enter(room, "qqqqq")
    expect(room.locator("#toasts")).to_contain_text("dictionary")


def test_a_presenting_hosts_big_screen_follows_its_browser(new_page, site):
    host = site.guest()
    host.post("/api/settings", locale="ru")
    del host.http.cookies["locale"]
    code = parties.open_party(host, presenting=True)
    wall = new_page(host, locale="de")
    with wall.expect_websocket() as opened:
        wall.goto(f"/r/{code}/")
    expect(wall.locator("html")).to_have_attribute("lang", "de")
    assert opened.value.url.endswith("?locale=de")
