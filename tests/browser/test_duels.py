"""Duels, on a site of their own: a waiting board goes to whoever comes next."""

from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.driving import SMALL_PHONE, button, guess, marked_rows
from tests.support.words import MISSES


@pytest.fixture
def own_site(new_site):
    # Without Redis the web process rates duels itself, and needs no worker.
    with new_site(REDIS_URL="") as site:
        yield site


def game_id(page):
    page.wait_for_url("**/games/*/")
    return page.url.split("/")[-2]


def begin(page):
    page.get_by_role("link", name="Duel", exact=True).click()
    button(page, "Duel").click()
    return game_id(page)


def begun_earlier(site, seconds):
    """Of the boards that are in play."""
    moment = timezone.now() - timedelta(seconds=seconds)
    site.sql("UPDATE game_game SET started_at = %s WHERE status = 'playing'", str(moment))


def miss(page, answer):
    played = marked_rows(page).all_text_contents()
    guess(page, next(word for word in MISSES[5] if word != answer and word.upper() not in played))


def test_two_people_duel_a_day_apart(new_page, own_site):
    site = own_site
    setter, chaser = site.account("Merlin"), site.account("Morgana")
    first = new_page(setter, "/", viewport=SMALL_PHONE)
    board = begin(first)
    answer = site.game_answer(board)
    expect(first.get_by_text("You set the pace")).to_be_visible()
    begun_earlier(site, 20)
    miss(first, answer)
    begun_earlier(site, 200)
    guess(first, answer)
    expect(first.locator("#result-title")).to_have_text("Pace set!")
    audit(first)
    first.get_by_role("link", name="Duels").click()
    expect(first.locator("#waiting")).to_contain_text("Solved: row 3, 3:2")
    first.goto("about:blank")

    yesterday = timezone.now() - timedelta(days=1)
    site.sql("UPDATE game_duel SET waiting_since = %s", str(yesterday))
    site.sql("UPDATE game_result SET finished_at = %s", str(yesterday))
    site.sql("UPDATE game_game SET started_at = %s", str(yesterday - timedelta(seconds=200)))

    second = new_page(chaser, "/", viewport=SMALL_PHONE)
    assert site.game_answer(begin(second)) == answer
    expect(second.locator("#recording-state")).to_have_text("On row 2")
    assert "Merlin" not in second.content()
    begun_earlier(site, 60)
    second.reload()
    expect(second.locator("#recording-state")).to_have_text("On row 3")
    expect(second.locator("#time")).to_contain_text("3:")
    audit(second)
    guess(second, answer)
    expect(second.locator("#result-title")).to_have_text("YOU WIN!!")
    expect(second.locator("#result-remark")).to_contain_text("seconds slower than you")
    expect(second.locator(".banner [data-sign='1']")).to_be_visible()
    expect(second.locator("#record")).to_have_text("You lead 1–0")
    expect(second.locator("#sides").get_by_role("link", name="Merlin")).to_be_visible()
    expect(second.locator("#result [data-play-again]")).to_be_in_viewport(ratio=1)
    audit(second)
    second.locator("#result [data-play-again]").click()
    expect(second.get_by_text("You set the pace")).to_be_visible()

    first.goto("/")
    expect(first.locator("[data-notice]")).to_contain_text("You lost your duel against Morgana.")
    button(first, "See").click()
    expect(first.locator("#result-title")).to_have_text("YOU LOST!!!")
    expect(first.locator(".banner [data-sign='-1']")).to_be_visible()
    first.locator("#review").click()
    expect(first.locator("#verdict")).to_contain_text("Morgana was")
    first.get_by_role("link", name="Play on").click()
    expect(first.locator("#latest .badge.error")).to_contain_text("−")
    audit(first)
    first.get_by_role("link", name="All your duels").click()
    expect(first.locator(".opponents")).to_contain_text("Morgana")


def test_time_runs_out_home_warns_and_an_open_page_hears_the_result(new_page, own_site):
    site = own_site
    guest = new_page(site.guest(), "/duels/", viewport=SMALL_PHONE)
    expect(guest.get_by_text("they need an account")).to_be_visible()

    setter, chaser = site.account(), site.account()
    code = setter.post("/api/match").json()["code"]
    first = new_page(setter, f"/r/{code}/", viewport=SMALL_PHONE)
    button(first, "Rated duel").click()
    miss(first, site.game_answer(game_id(first)))
    rival = chaser.room_socket(chaser.post("/api/match").json()["code"])
    expect(first.locator("#queue-cost")).to_be_visible()
    expect(first.locator("#queue-cost")).to_contain_text("your duel's clock runs on")
    expect(first.locator(".recording")).to_be_in_viewport(ratio=1)
    assert first.evaluate("document.documentElement.scrollHeight <= innerHeight")
    rival.send("leave")
    begun_earlier(site, 297)
    first.reload()
    expect(first.locator("#result-title")).to_have_text("Pace set!")
    expect(first.locator("#sides")).to_contain_text("Out of time")

    second = new_page(chaser, "/", viewport=SMALL_PHONE)
    begin(second)
    begun_earlier(site, 100)
    second.goto("/")
    second.get_by_role("link", name="Continue").click()
    # The rival has made their last guess, and was still thinking.
    expect(second.locator("#recording-state")).to_have_text("On row 3")
    expect(second.locator("#board .row.current")).to_be_visible()
    second.locator("#home").click()
    expect(second.locator("#leave-cost")).to_contain_text("can lower your rating")
    button(second, "Give up").click()
    expect(first.locator("#result-title")).to_have_text("YOU WIN!!")
    expect(first.locator("#sides")).to_contain_text("Left")


def test_news_of_an_earlier_duel_waits_until_this_ones_ending_is_closed(new_page, own_site):
    setter, chaser = own_site.account(), own_site.account()
    for visitor in (setter, chaser):
        game = visitor.post("/api/duels").json()
        visitor.post(f"/api/games/{game['id']}/leave")
    page = new_page(setter, f"/games/{setter.post('/api/duels').json()['id']}/")
    guess(page, own_site.game_answer(game_id(page)))
    expect(page.locator("#result [data-notice]:not([hidden])")).to_be_attached()
    expect(page.locator("[data-notice]")).to_be_hidden()
    page.keyboard.press("Escape")
    expect(page.get_by_text("A duel of yours is a draw.")).to_be_visible()
