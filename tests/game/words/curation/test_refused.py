from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from game.languages import ENGLISH
from game.models import Edit, RefusedGuess
from game.tasks import forget_refused_guesses
from game.words.curation import refused
from tests.support.boards import daily, solo
from tests.support.tables import Table
from tests.support.words import lists_of

PAGE = "/admin/game/refusedguess/"


@pytest.fixture(autouse=True)
def _nothing_noted():
    refused.take_noted()


def tried(word, *player_ids):
    for player_id in player_ids:
        refused.note(player_id, word, ENGLISH)
    refused.store(ENGLISH, refused.take_noted()[ENGLISH])


def stored():
    return dict(RefusedGuess.objects.values_list("word", "players"))


def test_solo_and_daily_guesses_are_noted_without_a_write(merlin):
    alone, todays = solo(merlin), daily(merlin, timezone.localdate())
    with CaptureQueriesContext(connection) as queries:
        for word in (" Florb", "florb", "xxxxx", "ab1de", "toolong", "bikes"):
            merlin.call(f"/api/games/{alone['id']}/guesses", row=1, word=word)
        merlin.call(f"/api/games/{todays['id']}/guesses", row=1, word="snarf")
    assert not [query for query in queries if "refusedguess" in query["sql"]]
    tried("")
    assert stored() == {"florb": 1, "snarf": 1}


def test_a_guess_in_a_room_is_noted(local_site):
    table = Table(local_site, 2)
    table.begin()
    table.sockets[1].send("guess", row=2, word="florb")
    assert table.sockets[1].receive("error")["code"] == "not_a_word"
    assert list(refused.take_noted()[ENGLISH]) == ["florb"]


def test_players_count_once_across_flushes(settings):
    settings.SECRET_KEY = "fixed, so that the estimate is"
    tried("florb", 1, 2, 2)
    tried("florb", 2, 3)
    tried("snarf", *range(1000))
    assert stored() == {"florb": 3, "snarf": pytest.approx(1000, rel=0.15)}


def test_memory_and_the_table_are_bounded(monkeypatch):
    monkeypatch.setattr(refused, "MOST_IN_MEMORY", 2)
    monkeypatch.setattr(refused, "MOST_STORED", 2)
    for word in ("aaaa", "bbbb", "cccc"):
        refused.note(1, word, ENGLISH)
    assert list(refused.take_noted()[ENGLISH]) == ["aaaa", "bbbb"]
    tried("aaaa", *range(20))
    tried("bbbb", 1)
    tried("cccc", *range(20))
    assert set(stored()) == {"aaaa", "cccc"}
    RefusedGuess.objects.filter(word="aaaa").update(last_tried=timezone.localdate() - timedelta(days=91))
    forget_refused_guesses()
    assert set(stored()) == {"cccc"}


def test_accepting_dismissing_and_undoing(curator, import_words):
    def offered(**query):
        return [line.word for line in curator.get(PAGE, query).context["cl"].result_list]

    for word, players in (("florb", 2), ("yeet", 30), ("asdf", 1), ("slurx", 9)):
        tried(word, *range(players))
    import_words("slurx", "banned")
    assert offered() == ["yeet", "florb", "asdf"]
    for action, word in (("move_to_guess", "slurx"), ("dismiss", "asdf"), ("move_to_guess", "yeet")):
        curator.post(PAGE, {"row": f"{action}:{RefusedGuess.objects.get(word=word).pk}"})
    assert lists_of("slurx asdf yeet") == ["banned", None, "guess"]
    assert (offered(), offered(status="dismissed")) == (["florb"], ["asdf"])
    curator.post("/admin/game/edit/", {"action": "undo", "_selected_action": Edit.objects.latest("pk").pk})
    assert offered() == ["yeet", "florb"]
