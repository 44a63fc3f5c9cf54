"""Which of PostgreSQL's errors count as an outage. Those are refused kindly, and the page tries again."""

import psycopg
import pytest
from django.db import connection

from core.database.postgresql.base import DeadlineConnection
from game.models import Game, Result
from game.play import results
from tests.support.services import wait_for


def stay_silent_until_hung_up_on(link, postgres):
    """As a process does that is stopped inside a transaction."""
    process = link.info.backend_pid
    link.execute("SET LOCAL idle_in_transaction_session_timeout = 200")
    with psycopg.connect(postgres.url(), autocommit=True) as watcher:
        wait_for(
            lambda: not watcher.execute("SELECT 1 FROM pg_stat_activity WHERE pid = %s", [process]).rowcount
        )


@pytest.fixture
def link(postgres):
    with DeadlineConnection.connect(postgres.url()) as link:
        yield link


@pytest.mark.parametrize(
    "go_on", [lambda link: link.execute("SELECT 1"), lambda link: link.commit()], ids=["query", "commit"]
)
def test_a_transaction_ended_for_its_silence_is_an_outage(link, postgres, go_on):
    stay_silent_until_hung_up_on(link, postgres)
    with pytest.raises(psycopg.OperationalError):
        go_on(link)


def test_a_mistake_in_a_query_is_no_outage(link):
    with pytest.raises(psycopg.DataError):
        link.execute("SELECT 1 / 0")
    with pytest.raises(psycopg.InternalError):
        link.execute("SELECT 1")
    link.rollback()
    assert link.execute("SELECT 1").fetchone() == (1,)


@pytest.mark.django_db(transaction=True)
@pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite never ends a transaction")
def test_a_guess_whose_transaction_was_ended_is_refused_and_can_be_sent_again(
    words, guest, postgres, monkeypatch
):
    game = Game.objects.get(pk=guest.call("/api/games", length=5, difficulty="normal").json()["id"])
    path, record = f"/api/games/{game.pk}/guesses", results.record

    def record_too_late(finished):
        stay_silent_until_hung_up_on(connection.connection, postgres)
        record(finished)

    with monkeypatch.context() as patch:
        patch.setattr(results, "record", record_too_late)
        refused = guest.call(path, row=1, word=game.answer)
    assert (refused.status_code, refused.json()["code"]) == (503, "unavailable")
    assert not Result.objects.exists()

    assert guest.call(path, row=1, word=game.answer).json()["status"] == "won"
    assert Result.objects.count() == 1
