"""What the site costs to start, to load on a phone, and to import a dictionary into."""

import itertools
import json
import os
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median
from string import ascii_lowercase

import psutil

from tests.support.services import Postgres
from tests.support.site import Site
from tests.support.weight import game_page_weights

_IMPORTED_WORDS = 300_000


def start(site: Site) -> dict[str, float]:
    began = time.perf_counter()
    with site:
        seconds = time.perf_counter() - began
        assert site.process
        site.guest().post("/api/games", length=5, difficulty="normal").raise_for_status()
        return {
            "seconds": round(seconds, 1),
            "mb": round(psutil.Process(site.process.pid).memory_info().rss / 1e6),
        }


def page_weights(site: Site) -> dict[str, dict[str, dict[str, float]]]:
    with site:
        return {"guest": game_page_weights(site.guest()), "account": game_page_weights(site.account())}


def write_dictionary(folder: Path) -> Path:
    path = folder / "words.txt"
    words = itertools.islice(itertools.product(ascii_lowercase, repeat=5), 0, 37 * _IMPORTED_WORDS, 37)
    path.write_text("\n".join(map("".join, words)))
    return path


def import_dictionary(site: Site) -> dict[str, float]:
    site.manage("migrate")
    path = write_dictionary(site.data_dir)
    command = [*site.command, "manage", "import_words", str(path), "--list", "guess", "--replace"]
    began = time.perf_counter()
    process = subprocess.Popen(command, env=site.env, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return {"seconds": round(time.perf_counter() - began, 1), "mb": round(usage.ru_maxrss / 1000)}


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Postgres() as postgres:
        site = Site(Path(folder, "sqlite"))
        first, *later = (start(site) for _ in range(6))
        report = {
            "first_start": first,
            "later_start": {figure: median(run[figure] for run in later) for figure in first},
            "page_kb": page_weights(site),
            "import_sqlite": import_dictionary(site),
            "import_postgresql": import_dictionary(
                Site(Path(folder, "pg"), DATABASE_URL=postgres.new_database())
            ),
        }
    print(json.dumps(report))


if __name__ == "__main__":
    main()
