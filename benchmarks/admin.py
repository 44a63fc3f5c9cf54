"""The admin's front page, calendar and figures, at a tenth of the results and at all of them, on SQLite."""

import argparse
import json
import os
import tempfile
import time
from pathlib import Path
from statistics import median

from benchmarks.leaderboard.process import set_up

PAGES = {
    "front page": "/admin/",
    "calendar": "/admin/game/dailyword/calendar/",
    "figures, by solve rate": "/admin/game/answerfigures/?o=4",
    "too hard for Normal": "/admin/game/answerfigures/?plays=hard",
}
# Spread evenly over the answers. One answer in 20 is solved half of the time, and the others always.
_FILL = """
    WITH RECURSIVE game(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM game WHERE n + 1 < %s),
    answer AS MATERIALIZED (
        SELECT text, length, row_number() OVER () - 1 AS number FROM game_word
        WHERE on_list IN ('normal', 'advanced') LIMIT 3000
    ),
    board AS (
        SELECT n, text, length, number %% 20 > 0 OR n / 3000 %% 2 AS won
        FROM game CROSS JOIN answer ON number = n %% 3000
    )
    INSERT INTO game_result (
        game_id, bot_name, mode, length, difficulty, hard, relaxed, from_archive, room_code, round_size,
        chose_starter, answer, guesses, finish, removed, helped, "row", row_points, place_points,
        ranked, place_ranked, struck, finished_at, time_ranked, unranked_because, counted,
        language, spelling
    )
    SELECT printf('%%032x', n), '', 'solo', length, 'advanced', 0, 0, 0, '', 1,
        0, text, '[]', iif(won, 'solved', 'missed'), 0, 0, iif(won, 2 + n %% 5, NULL), 0, 0, 0, 0, 0,
        datetime(), 1, '', 0, 'en', ''
    FROM board
"""


def measure(size: int) -> dict[str, object]:
    from django.db import connection
    from django.db.models import Sum
    from django.test import Client
    from django.test.utils import CaptureQueriesContext

    from accounts.models import Player
    from core.server import prepare
    from game.models import AnswerFigures, Result
    from game.stats import answer_figures

    prepare.prepare_database()
    prepare.prepare_static_files()
    client = Client(SERVER_NAME="127.0.0.1")
    client.force_login(Player.objects.create_user("Keeper", is_staff=True, is_superuser=True))

    def load(path: str) -> tuple[float, int]:
        began = time.process_time()
        with CaptureQueriesContext(connection) as queries:
            assert client.get(path).status_code == 200
        # The words are checked for edits by the clock, not by the page.
        return time.process_time() - began, sum("wordsversion" not in query["sql"] for query in queries)

    report: dict[str, object] = {}
    for results in (size // 10, size):
        added = results - Result.objects.count()
        connection.cursor().execute(_FILL, [added])
        began = time.process_time()
        while Result.objects.filter(counted=False).exists():
            answer_figures.roll_up()
        line: dict[str, object] = {
            "roll-up, results a CPU second": round(added / (time.process_time() - began))
        }
        assert AnswerFigures.objects.aggregate(all=Sum("games"))["all"] == results
        for name, path in PAGES.items():
            seconds, counts = zip(*(load(path) for _ in range(9)), strict=True)
            line[name] = {"queries": counts[-1], "cpu_ms": round(median(seconds) * 1000)}
        report[str(results)] = line
        print(f"{results:,} results", line, flush=True)
    return report


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--results", type=int, default=1_000_000)
    with tempfile.TemporaryDirectory() as folder:
        os.environ.pop("REDIS_URL", None)
        os.environ["WIZORDLE_DATA_DIR"] = folder
        set_up(f"sqlite:///{Path(folder) / 'site.sqlite3'}")
        print(json.dumps(measure(parser.parse_args().results)))


if __name__ == "__main__":
    main()
