"""The leaderboard, the stats page and the roll-up on PostgreSQL, at 100,000 and at 1,000,000 results."""

import json
import os
import tempfile
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from multiprocessing import get_context
from statistics import median

from benchmarks.leaderboard.process import call, set_up
from tests.support.services import Postgres

SIZES = (100_000, 1_000_000)
PAGES = {
    "leaderboard": "/leaderboard/?period=month&length=5",
    "leaderboard, friends": "/leaderboard/?period=month&length=5&friends=true",
    "stats": "/stats/",
    "history": "/stats/history/",
}
# Each figure's name, the function in `probes` that takes it, its argument, and how many times.
FIGURES = [
    *((name, "page", path, 41) for name, path in PAGES.items()),
    *((f"roll-up of {count:,} new results", "roll_up", count, 5) for count in (0, 100, 1000)),
]


def main() -> None:
    with ExitStack() as stack:
        postgres = stack.enter_context(Postgres())
        os.environ.pop("REDIS_URL", None)
        os.environ["WIZORDLE_DATA_DIR"] = stack.enter_context(tempfile.TemporaryDirectory())
        sites = [
            stack.enter_context(
                ProcessPoolExecutor(1, get_context("spawn"), set_up, (postgres.new_database(),))
            )
            for _ in SIZES
        ]
        seeding = [site.submit(call, "seed", size) for site, size in zip(sites, SIZES, strict=True)]
        report: dict[str, object] = {"rebuild_s": [round(done.result()) for done in seeding]}
        for name, probe, argument, times in FIGURES:
            # Interleaved, so that whatever else the machine does falls on both alike.
            runs = [[site.submit(call, probe, argument).result() for site in sites] for _ in range(times)]
            small, large = (median(run[size][0] for run in runs) * 1000 for size in (0, 1))
            queries = [count for _, count in runs[-1]]
            report[name] = {
                "ms": [round(small, 1), round(large, 1)],
                "ratio": round(large / small, 2),
                "queries": queries,
            }
            print(name, report[name], flush=True)
    print(json.dumps(report))


if __name__ == "__main__":
    main()
