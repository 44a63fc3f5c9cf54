import re
from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.presence import ProcessPresence
from core import liveness
from core.realtime.heartbeat import Pulse
from game.models import Result
from game.stats import answer_figures
from leaderboard.rollup import roll_up
from tests.support.boards import solo, win
from tests.support.rooms import StoredRoom
from tests.support.services import Redis
from tests.support.words import LEXICON
from website.admin.front_page import services

pytestmark = pytest.mark.usefixtures("words")


@pytest.fixture
def owner(new_account):
    return new_account("Keeper", is_staff=True, is_superuser=True)


def test_each_viewer_gets_their_own_panels_and_only_links_that_open(curator, moderator, owner):
    curating = {"reports", "refused", "answers", "dailies"}
    for client, panels in (
        (curator, curating),
        (moderator, {"flags", "now"}),
        (owner, {*curating, "flags", "now", "services"}),
    ):
        page = client.get("/admin/").text
        assert set(re.findall(r'id="(\w+)-title"', page)) == panels
        links = set(re.findall(r'href="(/admin/\w+/\w+/[^"]*)"', page))
        assert {client.get(link).status_code for link in links} == {200}
    assert "the web process runs their jobs itself" in page
    assert not [link for link in links if "emailaddress" in link or "group" in link]


def test_players_and_rooms_now(moderator, merlin, monkeypatch):
    monkeypatch.setattr(timezone, "now", lambda now=timezone.now(): now)  # noqa: B008
    room = StoredRoom.hosted(merlin)
    for process in ("one", "two"):
        Pulse(process).beat()
        ProcessPresence(process).write({merlin.player.pk: 1})
    assert moderator.get("/admin/").context["now"] == {"online": 1, "rooms": 1, "seated": 1}
    connected = moderator.get("/admin/accounts/player/", {"connected": "yes"}).context["cl"].result_list
    assert list(connected) == [merlin.player]
    assert re.search(f"{room.code}.*Merlin", moderator.get("/admin/rooms/roomrow/").text)


def test_services_follow_what_redis_holds(settings):
    def states():
        return [service.state for service in services()]

    with Redis() as redis:
        settings.REDIS_URL = redis.url()
        assert states() == ["good", "bad", "bad"]
        liveness.renew("beat")
        assert states() == ["good", "bad", "good"]
    assert states() == ["bad", "none", "none"]


def test_the_leaderboard_links_to_one_players_wins(moderator, merlin, new_account):
    for client in (merlin, new_account("Merlin2")):
        win(client, solo(client), row=2)
    roll_up()
    link = re.search(r'href="([^"]+)">Merlin</a>', moderator.get("/leaderboard/", {"length": 5}).text)[1]
    assert "Ranked wins of Merlin<" in moderator.get(link).text
    moderator.post(link, {"action": "strike", "select_across": 1, "index": 0, "_selected_action": 0})
    assert list(Result.objects.filter(struck=True).values_list("player", flat=True)) == [merlin.player.pk]


def test_more_results_cost_no_more_queries(owner):
    def queries_after(answers):
        fields = {"mode": "solo", "length": 5, "finish": "missed", "guesses": [], "ranked": False}
        Result.objects.bulk_create(
            Result(game_id=uuid4(), answer=answer, finished_at=timezone.now(), **fields)
            for answer in answers * answer_figures.ENOUGH_GAMES
        )
        answer_figures.roll_up()
        with CaptureQueriesContext(connection) as queries:
            for page in (
                "",
                "game/dailyword/calendar/",
                "game/answerfigures/",
                "game/answerfigures/?plays=hard",
            ):
                assert owner.get(f"/admin/{page}").status_code == 200
        # The words are checked for edits by the clock, not by the page.
        return sum("game_wordsversion" not in query["sql"] for query in queries)

    queries_after(())  # The first pages fill the process's caches.
    assert queries_after(("crane",)) == queries_after(LEXICON.answers(5, "advanced"))
