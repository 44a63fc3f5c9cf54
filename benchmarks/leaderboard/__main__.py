"""Rebuilds, roll-ups and pages on PostgreSQL, at a tenth of the results and at all of them.

Each player has 100 results, all in the current month. A rebuild is run once, and other times are medians.
"""

import argparse
import json
import os
import tempfile
from collections.abc import Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import ExitStack
from datetime import UTC, datetime
from multiprocessing import get_context

from benchmarks.leaderboard.process import call, compare, set_up
from tests.support.services import Postgres

PAGES = {
    "leaderboard": "/leaderboard/?period=month&length=5",
    "leaderboard, friends": "/leaderboard/?period=month&length=5&friends=true",
    "stats": "/stats/",
    "history": "/stats/history/",
}


def measure(sites: Sequence[Executor], size: int) -> dict[str, object]:
    report: dict[str, object] = {}

    def note(name: str, figures: object) -> None:
        report[name] = figures
        print(name, figures, flush=True)

    now, sizes = datetime.now(UTC), (size // 10, size)
    for seeding in [site.submit(call, "counting.seed", n, now) for site, n in zip(sites, sizes, strict=True)]:
        seeding.result()
    for title in ("rebuild", "rebuild over stored boards"):
        runs = [site.submit(call, "counting.rebuild").result() for site in sites]
        for name, (small, large) in zip(("s", "cpu_s"), zip(*runs, strict=True), strict=True):
            note(f"{title}_{name}", [round(small, 1), round(large, 1)])
    for count in (0, 100, 1000):
        note(f"roll-up of {count:,} new results", compare(sites, 5, "counting.roll_up", count, now))
    for name, path in PAGES.items():
        note(name, compare(sites, 41, "pages.get", path))
    return report


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--results", type=int, default=1_000_000, help="the size of the large site")
    size = parser.parse_args().results
    with ExitStack() as stack:
        postgres = stack.enter_context(Postgres())
        os.environ.pop("REDIS_URL", None)
        os.environ["WIZORDLE_DATA_DIR"] = stack.enter_context(tempfile.TemporaryDirectory())
        sites = [
            stack.enter_context(
                ProcessPoolExecutor(1, get_context("spawn"), set_up, (postgres.new_database(),))
            )
            for _ in range(2)
        ]
        print(json.dumps(measure(sites, size)))


if __name__ == "__main__":
    main()
