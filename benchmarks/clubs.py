"""What a full club's page and its JSON cost on PostgreSQL, since its tables are counted when they are read.

400 players have 90 days of four games a day. 200 of them are in the club, and 50 play ten party rounds a
week. It is the season's last day, and every member has played every date. CPU time includes the database's.
"""

import os
import tempfile
from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from random import Random
from statistics import median
from typing import Any
from uuid import uuid4

from benchmarks.leaderboard.process import set_up
from tests.support.services import Postgres

MEMBERS, OTHER_PLAYERS, DAYS, SOLO_GAMES_A_DAY = 200, 200, 90, 3
PARTY_ROUNDS_A_WEEK, IN_A_PARTY = 10, 50
RUNS = 21
# The last day of a week and of a month, when both seasons are at their fullest.
NOW = datetime(2026, 5, 31, 20, tzinfo=UTC)


def seed() -> None:
    import time_machine
    from django.core.management import call_command
    from django.db import connection

    from accounts.models import Player
    from clubs import services
    from clubs.models import PartyRound
    from game.models import Result

    call_command("migrate", verbosity=0)
    players = Player.objects.bulk_create(
        Player(username=f"Player{n}") for n in range(MEMBERS + OTHER_PLAYERS)
    )
    with time_machine.travel(NOW - timedelta(days=DAYS)):
        clubs = [services.found(players[0], name=season, season=season) for season in ("week", "month")]
        for club in clubs:
            for player in players[:MEMBERS]:
                services.join(player, club.invite)
    chance = Random(0)

    def result(player: Player, day: date, mode: str, **fields: Any) -> Result:
        row = chance.randint(2, 6)
        board = {"answer": "crane", "guesses": [["slate", 1]] * (row - 1) + [["crane", 9]], "row": row}
        played = {"game_id": uuid4(), "finished_at": datetime.combine(day, time(12), UTC), "ranked": False}
        won = {"finish": "solved", "row_points": 7 - row}
        return Result(player=player, mode=mode, length=5, **board | played | won | fields)

    for day in (NOW.date() - timedelta(days=ago) for ago in reversed(range(DAYS))):
        results = [result(player, day, "daily", daily_date=day) for player in players]
        results += [result(player, day, "solo") for player in players * SOLO_GAMES_A_DAY]
        for club in clubs * PARTY_ROUNDS_A_WEEK * (day.weekday() == 4):
            played = PartyRound.objects.create(pk=uuid4(), club=club, date=day)
            results += [result(player, day, "party", game_id=played.pk) for player in players[:IN_A_PARTY]]
        Result.objects.bulk_create(results)
    time_machine.travel(NOW).start()
    call_command("rebuild_clubs")
    connection.cursor().execute("VACUUM ANALYZE")


@cache
def _viewer() -> Any:
    from django.test import Client

    from accounts.models import Player
    from core.server.prepare import prepare_static_files

    prepare_static_files()
    client = Client(SERVER_NAME="127.0.0.1")
    client.force_login(Player.objects.earliest("pk"))
    return client


def get(path: str, season: str) -> tuple[float, int]:
    """Its CPU seconds with the database's, and its queries."""
    from benchmarks.leaderboard.counting import cpu_seconds, timed
    from clubs.models import Club

    client, replies = _viewer(), []
    address = path.format(Club.objects.get(season=season).pk)
    before = cpu_seconds()
    _, queries = timed(lambda: replies.append(client.get(address)))
    seconds = cpu_seconds() - before
    assert replies[0].status_code == 200
    return seconds, queries


def main() -> None:
    with Postgres() as postgres, tempfile.TemporaryDirectory() as folder:
        os.environ.pop("REDIS_URL", None)
        os.environ["WIZORDLE_DATA_DIR"] = folder
        set_up(postgres.new_database())
        seed()
        for season in ("week", "month"):
            for path in ("/clubs/{}/", "/api/clubs/{}"):
                seconds, queries = zip(*(get(path, season) for _ in range(RUNS)), strict=True)
                print(f"{season}, {path}: {median(seconds) * 1000:.0f} ms of CPU, {queries[-1]} queries")


if __name__ == "__main__":
    main()
