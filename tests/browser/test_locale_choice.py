"""Choosing the language of the pages."""

from playwright.sync_api import expect


def test_one_tap_changes_the_pages_and_an_english_page_fetches_no_more_letters(new_page):
    page = new_page()
    page.set_viewport_size({"width": 320, "height": 568})
    page.goto("/settings/")
    page.evaluate("document.fonts.ready")
    states = page.evaluate("[...document.fonts].filter((f) => f.family == 'Letters').map((f) => f.status)")
    assert set(states) == {"unloaded"}
    page.locator("footer").get_by_role("button", name="Русский").click()
    expect(page.locator("html")).to_have_attribute("lang", "ru")
    assert page.url.endswith("/settings/")
    page.locator("main").get_by_role("button", name="Deutsch").click()
    expect(page.locator("main [lang=de][aria-current]")).to_be_visible()
