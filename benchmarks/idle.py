"""What an idle site asks of Redis and PostgreSQL, and how soon its jobs then follow a game.

The site is Heroku's recipe: one web process, the worker and beat. The servers' own counters are read five
minutes apart. Then the row that a win, or a rated round, leaves for its job is inserted at random moments,
and timed until the job has deleted it.
"""

import json
import random
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median
from typing import Any

import psycopg

from tests.support.heroku import cost_a_minute, heroku_app
from tests.support.services import Postgres, wait_for

_SETTLING_SECONDS, _IDLE_SECONDS, _SAMPLES = 30, 300, 20
# The rows that a win and a rated round leave for the jobs, which delete them when they are done.
_WORK = {
    "leaderboard_recount": "(player_id, moment) SELECT min(id), now() FROM accounts_player",
    "leaderboard_replay": "(since) VALUES (now())",
}


def seconds_until_done(app: Any, table: str) -> dict[str, float]:
    waits, chance = [], random.Random(1)
    with psycopg.connect(app.site.env["DATABASE_URL"], autocommit=True) as database:
        for _ in range(_SAMPLES):
            time.sleep(chance.uniform(0, 5))
            database.execute(f"INSERT INTO {table} {_WORK[table]}")
            began = time.perf_counter()
            wait_for(lambda: not database.execute(f"SELECT 1 FROM {table}").fetchone())
            waits.append(time.perf_counter() - began)
    return {"median": round(median(waits), 1), "worst": round(max(waits), 1)}


def measure(app: Any) -> dict[str, Any]:
    visitor = app.site.visitor()
    visitor.http.headers["Origin"] = app.site.url
    visitor.post("/api/guest").raise_for_status()
    time.sleep(_SETTLING_SECONDS)
    report: dict[str, Any] = cost_a_minute(app, _IDLE_SECONDS)
    report["redis_connections_held"] = len(app.redis.client_list()) - 1
    with ThreadPoolExecutor() as pool:
        waits = pool.map(lambda table: seconds_until_done(app, table), _WORK)
        return report | dict(zip(_WORK, waits, strict=True))


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Postgres() as postgres,
        heroku_app(Path(folder), postgres) as app,
    ):
        print(json.dumps(measure(app)))


if __name__ == "__main__":
    main()
