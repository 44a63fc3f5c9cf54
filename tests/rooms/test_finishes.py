"""How a board ended: as the rules decide it, as records read it, and as older results are given it."""

from importlib import import_module
from types import SimpleNamespace
from uuid import uuid4

import pytest
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from game.models import Result
from tests.support.rooms import StoredRoom
from tests.support.words import MISSES

pytestmark = pytest.mark.usefixtures("words")


def record(viewer, rival):
    return viewer.get(f"/api/players/{rival.player.pk}").json()["head_to_head"]


def miss(room, client, through_row):
    for row in range(2, through_row + 1):
        room.send(client, "guess", row=row, word=MISSES[5][row - 1])


def test_a_solver_whom_the_host_removes_keeps_the_win_in_the_record(merlin, morgana, guest):
    room = StoredRoom.hosted(merlin, morgana, guest)
    answer = room.begin(merlin)
    room.send(morgana, "guess", row=2, word=answer)
    room.send(merlin, "kick", player=morgana.player.pk)
    room.send(merlin, "guess", row=2, word=answer)
    assert record(merlin, morgana) == {"won": 0, "lost": 1, "drawn": 0}


@pytest.mark.parametrize(
    ("rows", "leaves", "finish", "verdict"),
    [
        (6, True, "missed", "drawn"),
        (2, False, "missed", "drawn"),
        (5, True, "left", "lost"),
        (1, False, "idle", "lost"),
    ],
)
def test_how_an_unsolved_board_stands_against_a_miss(merlin, morgana, clock, rows, leaves, finish, verdict):
    room = StoredRoom.hosted(merlin, morgana)
    room.begin(merlin)
    miss(room, morgana, rows)
    if leaves:
        room.send(morgana, "leave")
    miss(room, merlin, 2)
    clock.shift(300)
    assert room.room.entry(morgana.player.pk).finish == finish
    assert morgana.player.results.get().finish == finish
    assert record(morgana, merlin) == {"won": 0, "lost": 0, "drawn": 0, verdict: 1}


def test_older_results_get_the_finish_that_the_rules_would_give():
    miss, answer = ["bikes", 1], ["crane", 2]
    cases = [
        # mode, outcome, left, guesses: finish, removed
        ("solo", "won", False, [answer], "solved", False),
        ("solo", "lost", False, [miss] * 6, "missed", False),
        ("solo", "lost", True, [miss], "left", False),
        ("vs", "lost", False, [miss], "idle", False),
        ("vs", "lost", False, [miss] * 2, "missed", False),
        ("vs", "lost", True, [], "left", False),
        ("vs", "lost", True, [miss] * 6, "missed", False),
        ("vs", "lost", True, [miss, answer], "left", False),
        ("vs", "lost", True, [miss] * 5 + [answer], "left", False),
        ("vs", "void", False, [miss], "void", False),
        ("custom", "won", True, [miss, answer], "solved", True),
        ("custom", "void", True, [miss], "void", True),
        ("party", "won", True, [answer], "solved", False),
        ("party", "lost", False, [miss], "missed", False),
        ("party", "lost", True, [miss], "left", False),
        ("party", "lost", True, [], "idle", False),
    ]
    shared = {"length": 5, "answer": "crane", "ranked": False, "finished_at": timezone.now()}
    with connection.cursor() as cursor:
        cursor.execute("ALTER TABLE game_result ADD COLUMN outcome varchar(4)")
        cursor.execute('ALTER TABLE game_result ADD COLUMN "left" boolean')
    apps = MigrationLoader(None).project_state(("game", "0011_finish")).apps
    for mode, outcome, left, guesses, *_ in cases:
        result = Result.objects.create(game_id=uuid4(), mode=mode, guesses=guesses, **shared)
        apps.get_model("game", "Result").objects.filter(pk=result.pk).update(outcome=outcome, left=left)
    import_module("game.migrations.0012_decide_finishes").decide(apps, SimpleNamespace(connection=connection))
    assert list(Result.objects.order_by("pk").values_list("finish", "removed")) == [
        case[4:] for case in cases
    ]
