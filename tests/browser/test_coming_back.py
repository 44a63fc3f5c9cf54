"""The daily, the archive, stats and the leaderboard."""

from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.driving import guess, solo_game
from tests.support.friends import befriend


def solve(page, site):
    page.wait_for_url("**/games/*/")
    guess(page, site.game_answer(page.url.split("/")[-2]))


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
    with other.expect_request("**/api/daily?tz=Pacific%2FAuckland"):
        other.goto("/stats/")
    expect(other.locator("#daily-streak")).to_have_text("1")
    other.goto("/daily/?length=4&month=9999-01")
    if not other.locator("[aria-current=date]").count():  # Tomorrow, elsewhere, is in another month.
        other.get_by_role("link", name="Previous month").click()
    audit(other)
    other.locator("[aria-current=date][data-status=won]").click()
    expect(other.get_by_role("heading", name="VICTORY")).to_be_visible()


def test_an_archive_game_leaves_the_streak_alone(new_page, site):
    day = (datetime.now(UTC) - timedelta(days=40)).date()
    site.sql("UPDATE game_dailycalendar SET first_day = %s", day.isoformat())
    visitor = site.guest()
    page = new_page(visitor, "/daily/?month=2000-01")
    page.locator("button.day:enabled").first.click()
    solve(page, site)
    expect(page.get_by_role("heading", level=1)).to_contain_text(f"{day.day} {day:%B}")
    assert visitor.get("/api/daily").json()["streak"] == 0


def test_a_dashboard_left_open_past_midnight_moves_on(new_page, site):
    page = new_page(site.guest())
    page.clock.install()
    page.goto("/")
    expect(page.locator("#daily-next")).to_contain_text("New words in")
    with page.expect_request("**/api/daily?*") as asked:
        page.clock.fast_forward(25 * 3600 * 1000)
    assert asked.value.response().ok


def test_a_win_reaches_stats_history_and_the_leaderboard(new_page, site):
    visitors = [site.account() for _ in range(4)]
    for visitor in visitors:
        path, answer = solo_game(visitor, 6)
        visitor.post(f"/api{path}guesses", row=1, word="planes")
        visitor.post(f"/api{path}guesses", row=2, word=answer)
    # With Redis the roll-up is a worker's job, and this site has none.
    site.manage("rebuild_leaderboards")
    page = new_page(visitor, "/leaderboard/?period=month&length=6")
    expect(page.locator("#own-rank")).to_contain_text("5 points")
    steps = [step.bounding_box() for step in page.locator(".podium li").all()]
    assert steps[1]["x"] < steps[0]["x"] < steps[2]["x"]
    audit(page)
    page.goto("/stats/")
    expect(page.locator(".figures dd")).to_have_text(["1", "100", "1", "1"])
    audit(page)
    page.get_by_role("link", name="All games").click()
    audit(page)
    page.locator(".games").get_by_role("link", name=answer).click()
    expect(page.get_by_role("heading", name="VICTORY")).to_be_visible()
