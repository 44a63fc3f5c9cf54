"""What is timed. Each player has 100 results, on four days of this month; the viewer has 20 friends."""

import time
import uuid
from collections.abc import Callable
from functools import cache
from random import Random

from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.friends import friendships
from accounts.models import Player
from config.prepare import prepare_database, prepare_static_files
from game import results
from game.models import Result
from leaderboard import rollup

_GAMES_EACH = 100
_CHANCE = Random(0)
_SEED = """
    INSERT INTO game_result (
        game_id, player_id, bot_name, mode, length, difficulty, hard, relaxed, from_archive, room_code,
        round_size, chose_starter, answer, guesses, outcome, "left", "row", seconds, row_points, place_points,
        ranked, place_ranked, struck, finished_at
    )
    SELECT gen_random_uuid(), player, '', 'solo', 4 + game %% 3, 'normal', false, false, false, '',
        1, false, 'crane', '[]', 'won', false, solved_on, 10 + random() * 200, 7 - solved_on, 0,
        true, false, false, at
    FROM (
        SELECT id AS player, game, 2 + floor(random() * 5)::int AS solved_on,
            least(now(), date_trunc('month', now())
                + ((id + game %% 4 * 7) %% %s + random()) * interval '1 day') AS at
        FROM accounts_player, generate_series(1, %s) AS game
        ORDER BY at
    ) AS games
"""


def seed(size: int) -> float:
    """Returns the seconds that counting it all from scratch took."""
    prepare_database()
    prepare_static_files()
    viewer, *others = Player.objects.bulk_create(
        Player(username=f"Player{n}") for n in range(size // _GAMES_EACH)
    )
    for friend in others[:20]:
        friendships.request(viewer, friend.pk, invited=True)
    with connection.cursor() as cursor:
        cursor.execute(_SEED, [timezone.localdate().day, _GAMES_EACH])
        cursor.execute("VACUUM ANALYZE")
        began = time.perf_counter()
        rollup.rebuild()
        seconds = time.perf_counter() - began
        cursor.execute("VACUUM ANALYZE")
    return seconds


def page(path: str) -> tuple[float, int]:
    def get() -> None:
        assert _viewer().get(path).status_code == 200

    return _timed(get)


def roll_up(count: int) -> tuple[float, int]:
    player_ids = list(Player.objects.values_list("pk", flat=True))
    with transaction.atomic():
        for player_id in _CHANCE.sample(player_ids, count):
            won = {"outcome": "won", "row": 3, "row_points": 4, "seconds": 60, "ranked": True, "guesses": []}
            result = Result(
                game_id=uuid.uuid4(), player_id=player_id, length=5, finished_at=timezone.now(), **won
            )
            results.record([result])
    return _timed(rollup.roll_up)


@cache
def _viewer() -> Client:
    client = Client(SERVER_NAME="127.0.0.1")
    client.force_login(Player.objects.earliest("pk"))
    return client


def _timed(work: Callable[[], None]) -> tuple[float, int]:
    with CaptureQueriesContext(connection) as queries:
        began = time.perf_counter()
        work()
        return time.perf_counter() - began, len(queries)
