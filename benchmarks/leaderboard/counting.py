"""Rebuilds and roll-ups."""

import time
from collections.abc import Callable
from datetime import datetime
from itertools import cycle, islice
from random import Random

import psutil
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import Player
from benchmarks.leaderboard.wins import INSERT_WINS
from leaderboard import rollup
from leaderboard.models import Recount

_GAMES_EACH = 100
_CHANCE = Random(0)
# Each player's results fall on four days of this month.
_SEED = """
    SELECT gen_random_uuid() AS id, id AS player, 4 + game %% 3 AS length,
        2 + floor(random() * 5)::int AS solved_on, 10 + floor(random() * 200000) / 1000 AS seconds,
        least(%(now)s, date_trunc('month', %(now)s)
            + ((id + game %% 4 * 7) %% %(days)s + random()) * interval '1 day') AS at
    FROM accounts_player, generate_series(1, %(games)s) AS game ORDER BY at
"""
_NEW = """
    SELECT gen_random_uuid() AS id, player, 5 AS length, 3 AS solved_on, 60 AS seconds, %s AS at
    FROM unnest(%s) AS player
"""


def seed(size: int, now: datetime) -> None:
    call_command("migrate", verbosity=0)
    Player.objects.bulk_create(Player(username=f"Player{n}") for n in range(size // _GAMES_EACH))
    with connection.cursor() as cursor:
        cursor.execute("SELECT setseed(0)")
        days = timezone.localdate(now).day
        cursor.execute(INSERT_WINS.format(_SEED), {"now": now, "days": days, "games": _GAMES_EACH})
        cursor.execute("VACUUM ANALYZE")


def rebuild() -> tuple[float, float]:
    return timed_at_length(rollup.rebuild)


def timed_at_length(work: Callable[[], None]) -> tuple[float, float]:
    """Seconds on the clock, which a busy machine skews, and seconds of CPU, the database's included."""
    began, cpu_before = time.perf_counter(), cpu_seconds()
    work()
    seconds = time.perf_counter() - began, cpu_seconds() - cpu_before
    with connection.cursor() as cursor:
        cursor.execute("VACUUM ANALYZE")
    return seconds


def roll_up(count: int, now: datetime) -> tuple[float, int]:
    """Each win is by a different player, while there are enough."""
    players = sorted(Player.objects.values_list("pk", flat=True))
    winners = list(islice(cycle(_CHANCE.sample(players, len(players))), count))
    if winners:
        with connection.cursor() as cursor:
            cursor.execute(INSERT_WINS.format(_NEW), [now, winners])
        Recount.objects.bulk_create(Recount(player_id=winner, moment=now) for winner in winners)
    return timed(rollup.roll_up)


def timed(work: Callable[[], None]) -> tuple[float, int]:
    """Its seconds and its queries."""
    with CaptureQueriesContext(connection) as queries:
        began = time.perf_counter()
        work()
        return time.perf_counter() - began, len(queries)


def cpu_seconds() -> float:
    database = psutil.Process(connection.connection.info.backend_pid).cpu_times()
    return time.process_time() + database.user + database.system
