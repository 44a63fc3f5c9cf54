"""A full club's pages on PostgreSQL: tables counted when read, beside a version that stored its scores."""

import os
import tempfile
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import mean
from typing import Any
from uuid import uuid4

from benchmarks.leaderboard.process import set_up
from benchmarks.leaderboard.release import unpack_release
from tests.support.services import Postgres
from tests.support.site import ROOT

STORED_SCORES = "ac9c80c"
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
    won = {"finish": "solved"} if hasattr(Result, "finish") else {"outcome": "won"}

    def result(player: Player, day: date, mode: str, **fields: Any) -> Result:
        row = chance.randint(2, 6)
        board = {"answer": "crane", "guesses": [["slate", 1]] * (row - 1) + [["crane", 9]], "row": row}
        played = {"game_id": uuid4(), "finished_at": datetime.combine(day, time(12), UTC), "ranked": False}
        return Result(player=player, mode=mode, length=5, row_points=7 - row, **board | played | won | fields)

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


def get(path: str, season: str) -> tuple[float, int, object]:
    """Its CPU seconds with the database's, its queries, and the tables if it is the API's reply."""
    from benchmarks.leaderboard.counting import cpu_seconds, timed
    from clubs.models import Club

    client, replies = _viewer(), []
    address = path.format(Club.objects.get(season=season).pk)
    before = cpu_seconds()
    _, queries = timed(lambda: replies.append(client.get(address)))
    seconds = cpu_seconds() - before
    assert replies[0].status_code == 200
    club = replies[0].json() if "api" in path else {}
    return seconds, queries, (club.get("table"), club.get("party_table"))


def main() -> None:
    with ExitStack() as stack:
        postgres = stack.enter_context(Postgres())
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        os.environ.pop("REDIS_URL", None)
        os.environ["WIZORDLE_DATA_DIR"] = str(folder)
        sites = [
            stack.enter_context(
                ProcessPoolExecutor(1, get_context("spawn"), set_up, (checkout, postgres.new_database()))
            )
            for checkout in (unpack_release(folder / "stored", STORED_SCORES), ROOT)
        ]
        for site in sites:
            site.submit(seed).result()
        print("season, path: CPU ms stored, counted, ratio; queries stored, counted")
        for season in ("week", "month"):
            for path in ("/clubs/{}/", "/api/clubs/{}"):
                # Interleaved, so that whatever else the machine does falls on both alike.
                runs = [[site.submit(get, path, season).result() for site in sites] for _ in range(RUNS)]
                stored, counted = (mean(run[0] for run in each) * 1000 for each in zip(*runs, strict=True))
                (_, before, theirs), (_, now, ours) = runs[-1]
                assert ours == theirs, "the tables differ"
                print(
                    f"{season}, {path}: {stored:.0f}, {counted:.0f}, {counted / stored:.2f}; {before}, {now}"
                )


if __name__ == "__main__":
    main()
