"""Pages hold still while they arrive over a poor connection."""

from urllib.parse import urlsplit

import pytest

from tests.browser.driving import LAPTOP, NOTE_SHIFTS, PHONE, TWO_FRAMES, solo_game
from tests.support.friends import befriend
from tests.support.slow_link import slow_link
from tests.support.words import MISSES

pytestmark = pytest.mark.drill


@pytest.fixture(params=[PHONE, LAPTOP], ids=["phone", "laptop"])
def holds_still(request, new_page, site):
    """`holds_still(visitor, *paths)`: none of these pages shifts, or asks another host for anything."""

    def check(visitor, *paths):
        page = new_page(visitor, viewport=request.param, service_worker=True)
        page.add_init_script(NOTE_SHIFTS)
        hosts, shifted = set(), []
        page.on("request", lambda sent: hosts.add(urlsplit(sent.url).netloc))
        for path in paths:
            # The first time its scripts come last. The second time they are cached, and its HTML does.
            for _ in range(2):
                page.goto(url + path, wait_until="networkidle")
                page.evaluate(TWO_FRAMES)
                shifts = page.evaluate("shifts")
                if sum(shift["value"] for shift in shifts) >= 0.001:
                    shifted.append((path, shifts))
        assert not shifted, "\n".join(map(str, shifted))
        assert hosts == {urlsplit(url).netloc}

    with slow_link(site) as url:
        yield check


def win_the_daily(visitor):
    today = visitor.get("/api/daily").json()["date"]
    game = visitor.post("/api/daily", length=5, date=today).raise_for_status().json()
    answer = visitor.site.game_answer(game["id"])
    visitor.post(f"/api/games/{game['id']}/guesses", row=1, word=answer).raise_for_status()
    return f"/games/{game['id']}/"


def test_the_main_pages_of_a_regular_player(holds_still, site):
    player, friend, asker = site.account(), site.account(), site.account()
    befriend(player, friend)
    asker.post(f"/api/friends/{player.id}/request").raise_for_status()
    site.guest().post("/api/match", length=6, difficulty="advanced", minutes=30).raise_for_status()
    win_the_daily(player)
    holds_still(player, "/", "/friends/", "/stats/", "/leaderboard/", "/daily/", "/helper/")
    holds_still(player, f"/players/{friend.id}/", "/leaderboard/ratings/")


def test_boards_open_and_finished(holds_still, site):
    player, friend = site.account(), site.account()
    befriend(player, friend)
    win_the_daily(friend)
    holds_still(player, win_the_daily(player), solo_game(player)[0])


def test_a_lobby_a_race_and_a_scorecard(holds_still, site):
    host, rival = site.account(), site.account()
    befriend(host, rival)
    befriend(host, site.account())
    code = host.host(relaxed=True)
    rival.join(code)
    hosts, rivals = host.room_socket(code), rival.room_socket(code)
    holds_still(host, f"/r/{code}/")
    hosts.send("start")
    hosts.until(phase="starter")
    hosts.send("guess", row=1, word=MISSES[5][0])
    rivals.until(phase="playing")
    holds_still(host, f"/r/{code}/")
    for socket in (hosts, rivals):
        socket.send("guess", row=2, word=site.room_answer(code))
    hosts.until(phase="scorecard")
    holds_still(host, f"/r/{code}/")
