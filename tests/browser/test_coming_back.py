"""The daily, the archive, stats and the leaderboard."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.driving import button, guess, solo_game
from tests.support.friends import befriend


def solve(page, site):
    page.wait_for_url("**/games/*/")
    guess(page, site.game_answer(page.url.split("/")[-2]))


@pytest.mark.drill
def test_the_daily_shows_friends_afterwards_and_is_finished_on_a_second_device(new_page, site):
    player, friend = site.account(), site.account()
    befriend(player, friend)
    for visitor in (friend, player):
        page = new_page(visitor, "/", timezone_id="Pacific/Auckland")
        page.locator("[data-daily='4']").click()
        solve(page, site)
    expect(page.locator("#daily-friends")).to_contain_text(f"{friend.me['nickname']}")
    other = new_page(player, "/", timezone_id="Pacific/Auckland")
    expect(other.locator("#daily-streak")).to_have_text("1-day streak")
    other.goto("/stats/")
    expect(other.locator("#daily-streak")).to_have_text("1")
    other.goto("/daily/?length=4")
    audit(other)
    other.locator("[aria-current=date][data-status=won]").click()
    expect(other.get_by_role("heading", name="VICTORY")).to_be_visible()


def test_an_archive_game_leaves_the_streak_alone(new_page, site):
    day = (datetime.now(UTC) - timedelta(days=40)).date()
    site.sql("UPDATE game_dailycalendar SET first_day = %s", day.isoformat())
    visitor = site.guest()
    page = new_page(visitor, "/daily/?month=2000-01")
    page.get_by_label("Hard mode").check()
    page.locator("button.day:enabled").first.click()
    solve(page, site)
    expect(page.get_by_role("heading", level=1)).to_contain_text(f"{day.day} {day:%B %Y} · Hard mode")
    assert visitor.get("/api/daily").json()["streak"] == 0


def test_a_first_page_is_dated_in_the_devices_zone(new_page, site):
    visitor = site.guest()
    path, answer = solo_game(visitor)
    visitor.post(f"/api{path}guesses", row=1, word=answer)
    site.sql("UPDATE game_result SET finished_at = '2026-03-02 03:00:00' WHERE player_id = %s", visitor.id)
    page = new_page(visitor, "/stats/history/", timezone_id="America/Los_Angeles")
    expect(page.locator(".games")).to_contain_text("Solo · 1 Mar 2026")


def test_a_daily_in_a_nameless_zone_is_shared_by_a_link_that_opens_it(new_page, site):
    page = new_page(site.guest(), timezone_id="Pacific/Kiritimati")
    page.add_init_script("""
        Intl.DateTimeFormat.prototype.resolvedOptions = () => ({ timeZone: "Etc/Unknown" });
        navigator.share = async ({ text }) => { window.shared = text };
    """)
    page.goto("/")
    page.locator("[data-daily='6']").click()
    solve(page, site)
    expect(page.locator("#counted")).to_contain_text("Counts for your daily streak")
    page.locator("#result .button").first.click()
    link = page.evaluate("shared").split()[-1]

    friend = new_page(None, link, timezone_id="Pacific/Kiritimati")
    expect(button(friend, "Play")).to_be_visible()
    audit(friend)
    button(friend, "Play").click()
    friend.wait_for_url("**/games/*/")
    assert site.game_answer(friend.url.split("/")[-2]) == site.game_answer(page.url.split("/")[-2])


def test_a_dashboard_left_open_past_midnight_moves_on(new_page, site):
    page = new_page(site.guest())
    page.clock.install()
    page.goto("/")
    expect(page.locator("#daily-next")).to_contain_text("New words in")
    with page.expect_request("**/api/daily?*") as asked:
        page.clock.fast_forward(25 * 3600 * 1000)
    assert asked.value.response().ok


@pytest.mark.drill
def test_a_win_reaches_stats_history_and_the_leaderboard(new_page, site):
    visitors = [site.account() for _ in range(4)]
    for visitor in visitors:
        path, answer = solo_game(visitor, 6)
        visitor.post(f"/api{path}guesses", row=1, word="planes")
        visitor.post(f"/api{path}guesses", row=2, word=answer)
    # With Redis the roll-up is a worker's job, and this site has none.
    site.manage("rebuild_leaderboards")
    page = new_page(visitor)
    page.add_init_script("delete AbortSignal.timeout")  # As in Safari 15.
    page.clock.install()
    page.goto("/leaderboard/?period=month&length=6")
    with page.expect_request(lambda sent: sent.resource_type == "fetch" and "/leaderboard/" in sent.url):
        page.clock.fast_forward(7000)
    assert page.locator("#boards .card:not(:has(li, tr))").count() == 0
    expect(page.locator("#own-rank")).to_contain_text("5 points")
    steps = [step.bounding_box() for step in page.locator(".podium li").all()]
    assert steps[1]["x"] < steps[0]["x"] < steps[2]["x"]
    audit(page)
    page.goto("/stats/")
    expect(page.locator(".figures dd")).to_have_text(["1", "100", "1", "1"])
    audit(page)
    page.goto("/stats/history/")
    audit(page)
    page.locator(".games").get_by_role("link", name=answer).click()
    expect(page.get_by_role("heading", name="VICTORY")).to_be_visible()
