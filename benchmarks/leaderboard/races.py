"""A site whose every result is from a VS round of four accounts, not yet in the ratings' log."""

from importlib import import_module
from uuid import UUID

from django.apps import apps
from django.core.management import call_command
from django.db import connection, transaction

from accounts.models import Player
from benchmarks.leaderboard.counting import timed, timed_at_length
from game.models import Result
from leaderboard.ratings import log, replay
from leaderboard.ratings.models import LoggedBoard
from leaderboard.ratings.profiles import head_to_heads

_ROUNDS_EACH = 100
_KEEN_ROUNDS = 10_000
_KEEN_IDS = (40, 41)
# The keen players are in the first two seats of `keen` rounds, spread evenly, and in no other.
_INSERT = """
    WITH round AS MATERIALIZED (
        SELECT n, gen_random_uuid() AS id, floor(random() * %(players)s)::int AS first,
            1 + floor(random() * (%(players)s / 4))::int AS gap,
            now() - (%(rounds)s - n) * %(apart)s * interval '1 s' AS at
        FROM generate_series(1, %(rounds)s) AS n
    ), board AS (
        SELECT n, id, at, seat, 1 + (first + seat * gap) %% %(players)s AS anyone,
            row_number() OVER (PARTITION BY n ORDER BY random()) AS place
        FROM round, generate_series(0, 3) AS seat
    )
    INSERT INTO game_result (
        game_id, player_id, bot_name, mode, length, difficulty, hard, relaxed, from_archive, room_code,
        round_number, round_size, chose_starter, answer, guesses, finish, removed, helped, "row", place,
        seconds, row_points, place_points, ranked, place_ranked, struck, finished_at,
        time_ranked, unranked_because, counted, language, spelling
    )
    SELECT id,
        CASE WHEN n::bigint * %(keen)s %% %(rounds)s < %(keen)s AND seat < 2 THEN 40 + seat
            ELSE anyone + 2 * (anyone >= 40)::int END,
        '', 'vs', 5, 'normal', false, false, false, 'K7MQ4', 1, 4, false, 'crane', '[]', 'solved', false,
        false, 4, place, 30 * place, 3, 2, true, true, false, at, true, '', false, 'en', ''
    FROM board ORDER BY n RETURNING game_id
"""


def seed(results: int) -> None:
    call_command("migrate", verbosity=0)
    Player.objects.bulk_create(Player(username=f"Player{n}") for n in range(results // _ROUNDS_EACH + 2))
    rounds = results // 4
    with connection.cursor() as cursor:
        cursor.execute("SELECT setseed(0)")
        _insert(rounds, apart=200 * 86400 / rounds, keen=_KEEN_ROUNDS)
        cursor.execute("VACUUM ANALYZE")


def upgrade() -> tuple[float, float]:
    def log_and_rate() -> None:
        with transaction.atomic():
            import_module("leaderboard.migrations.0006_log_stored_rounds").log_other_rounds(apps, None)
        replay.catch_up()

    seconds = timed_at_length(log_and_rate)
    assert LoggedBoard.objects.filter(verdict=LoggedBoard.Verdict.RATED).count() == Result.objects.count()
    return seconds


def rebuild() -> tuple[float, float]:
    return timed_at_length(replay.rebuild)


def rate_new(rounds: int) -> tuple[float, int]:
    with transaction.atomic():
        for round_id in _insert(rounds, apart=0.001, keen=0):
            log.add_round(round_id, had_guest=False)
    return timed(replay.catch_up)


def longest_record() -> tuple[float, int]:
    player = Player.objects.get(pk=_KEEN_IDS[0])

    def count() -> None:
        assert head_to_heads(player, _KEEN_IDS[1:])[_KEEN_IDS[1]].rounds

    return timed(count)


def _insert(rounds: int, *, apart: float, keen: int) -> set[UUID]:
    players = Player.objects.count() - len(_KEEN_IDS)
    with connection.cursor() as cursor:
        cursor.execute(_INSERT, {"players": players, "rounds": rounds, "apart": apart, "keen": keen})
        return {round_id for (round_id,) in cursor.fetchall()}
