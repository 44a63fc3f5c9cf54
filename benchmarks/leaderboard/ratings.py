"""Ratings on PostgreSQL, at a tenth of the results and at all of them: the upgrade, the job and the pages."""

import argparse
import json
import os
import tempfile
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from multiprocessing import get_context

from benchmarks.leaderboard.process import call, compare, set_up
from tests.support.services import Postgres

# The viewer is player 1. Players 40 and 41 have each played 10,000 rounds.
PAGES = {
    "a profile": "/players/30/",
    "a profile of 10,000 rounds": "/players/40/",
    "rating board": "/leaderboard/ratings/",
    "rating board, friends": "/leaderboard/ratings/?friends=true",
    "stats": "/stats/",
    "history": "/stats/history/",
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--results", type=int, default=1_000_000, help="the size of the large site")
    size = parser.parse_args().results
    report: dict[str, object] = {}

    def note(name: str, figures: object) -> None:
        report[name] = figures
        print(name, figures, flush=True)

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
        for site, results in zip(sites, (size // 10, size), strict=True):
            site.submit(call, "races.seed", results).result()
        for name in ("upgrade", "rebuild"):
            runs = [site.submit(call, f"races.{name}").result() for site in sites]
            note(name, {"s": [round(s) for s, _ in runs], "cpu_s": [round(cpu) for _, cpu in runs]})
        for rounds in (0, 10):
            note(f"the job, with {rounds} new rounds", compare(sites, 9, "races.rate_new", rounds))
        note("a record over 10,000 rounds", compare(sites, 9, "races.longest_record"))
        for name, path in PAGES.items():
            note(name, compare(sites, 21, "pages.get", path))
    print(json.dumps(report))


if __name__ == "__main__":
    main()
