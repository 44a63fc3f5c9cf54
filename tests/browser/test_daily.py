import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.driving import NETWORK_ERRORS, SMALL_PHONE, button


def half_past_midnight():
    """The offset in minutes at which it is 00:30 now, and yesterday's date there."""
    now = datetime.now(UTC)
    offset = 30 - (60 * now.hour + now.minute) + 24 * 60 * (now.hour >= 11)
    return offset, (now + timedelta(minutes=offset - 60)).date().isoformat()


def test_after_midnight_the_dashboard_offers_yesterdays_board_until_it_stops_counting(new_page, site):
    visitor = site.guest()
    offset, yesterday = half_past_midnight()
    game = visitor.post("/api/daily", length=5, date=yesterday, utc_offset=offset).raise_for_status().json()
    page = new_page(visitor, tolerate=NETWORK_ERRORS)
    page.route(
        "**/api/daily?*", lambda route: route.continue_(url=f"{site.url}/api/daily?utc_offset={offset}")
    )
    page.clock.install()
    page.goto("/")
    expect(page.locator("#yesterday")).to_contain_text("still counts for your streak")
    expect(page.locator("[data-yesterday] small")).to_have_text(["Play", "Continue", "Play"])
    audit(page)
    page.locator("[data-yesterday='5']").click()
    expect(page).to_have_url(f"/games/{game['id']}/")

    page.goto("/")
    expect(page.locator("#yesterday")).to_be_visible()
    page.route("**/api/daily?*", lambda route: route.abort())
    page.clock.fast_forward("31:00")
    expect(page.locator("#yesterday")).to_be_hidden()


def test_an_open_archive_follows_a_board_that_is_begun_elsewhere(new_page, site):
    visitor = site.guest()
    page = new_page(visitor, "/daily/", timezone_id="UTC")
    today = page.locator("[aria-current=date]")
    game = visitor.post("/api/daily", length=5, date=today.get_attribute("data-date")).json()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(today).to_have_attribute("data-status", "playing")
    today.click()
    expect(page).to_have_url(f"/games/{game['id']}/")


def test_a_newcomer_changes_language_and_everything_follows(new_page, site):
    page = new_page(None, "/help/", locale="es-MX", viewport=SMALL_PHONE)
    page.context.add_cookies([{"name": "locale", "value": "en", "url": site.url}])
    page.goto("/")
    choice = page.get_by_label("Language of the words")
    expect(choice).to_have_value("es")
    for name in ("Play solo", "Quick match", "Host a room"):
        expect(button(page, name)).to_be_in_viewport(ratio=1)

    def begins(click, path):
        with page.expect_request(f"**{path}") as call:
            click()
        page.wait_for_url(re.compile("/(games|r)/"))
        page.goto("/")
        return call.value.post_data_json["language"]

    with page.expect_response(lambda reply: reply.url.endswith("/api/settings") and reply.ok):
        choice.select_option("ru")
    assert begins(page.locator("[data-daily='5']").click, "/api/daily") == "ru"
    assert begins(button(page, "Play solo").click, "/api/games") == "ru"
    expect(page.locator("[data-daily] small")).to_have_text(["Play", "Continue", "Play"])

    choice.select_option("pl")
    expect(page.get_by_role("link", name="Continue in Russian, 5 letters")).to_be_visible()
    expect(page.locator("[data-daily] small")).to_have_text(["Play"] * 3)
    expect(page.locator(".mode").first).to_contain_text("Russian game on row")
    audit(page)
    assert begins(button(page, "Quick match").click, "/api/match") == "pl"

    page.goto("/?language=de")
    button(page, "Host a room").click()
    expect(page.locator("#host-dialog-title")).to_contain_text("Deutsch")
    assert begins(button(page, "Create the room").click, "/api/rooms") == "de"

    page.goto("/leaderboard/?period=day")
    expect(choice).to_have_value("pl")
    choice.select_option("fr")
    expect(page).to_have_url("/leaderboard/?period=day&language=fr")
    page.goto("/settings/")
    choice.select_option("ru")
    expect(page.locator("#settings-state")).to_have_text("Saved.")
    page.goto("/daily/")
    expect(page.locator("[aria-current=date]")).to_have_attribute("data-status", "playing")
