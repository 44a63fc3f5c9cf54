"""How long background jobs hold up a guess on SQLite, and what a download costs."""

import json
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import psutil

from benchmarks.footprint import write_dictionary
from benchmarks.leaderboard.wins import INSERT_WINS
from tests.support.site import Site, Visitor
from tests.support.words import MISSES

_PLAYERS = 100
_COUNT = "WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {})"
_WINS = """
    SELECT lower(hex(randomblob(16))) AS id, id AS player, 4 + n % 3 AS length, 2 + n % 5 AS solved_on,
        10 + n % 200 AS seconds, datetime('now', -(n % 365) || ' days', -n || ' seconds') AS at
    FROM accounts_player, numbers WHERE {}
"""
_EXPIRED_SESSIONS = """
    INSERT INTO django_session
    SELECT lower(hex(randomblob(16))), hex(randomblob(100)), '2020-01-01' FROM numbers
"""
_CLEAN_UP = "from accounts.tasks import clean_up; clean_up()"


def guess_times(player: Visitor) -> Iterator[float]:
    """Starting a game writes too, so it is timed as a guess is."""
    while True:
        began = time.perf_counter()
        game = player.post("/api/games", length=6, difficulty="normal").raise_for_status().json()["id"]
        yield time.perf_counter() - began
        for row, word in enumerate(MISSES[6], 1):
            time.sleep(0.05)
            began = time.perf_counter()
            player.post(f"/api/games/{game}/guesses", row=row, word=word).raise_for_status()
            yield time.perf_counter() - began


def longest_guess(site: Site, command: Sequence[str]) -> dict[str, float]:
    """During the command and just after, when the site loads any new words."""
    times, seconds = guess_times(site.guest()), []
    next(times)
    began = time.perf_counter()
    arguments = [*site.command, "manage", *command]
    with subprocess.Popen(arguments, env=site.env, cwd=site.cwd, stdout=subprocess.DEVNULL) as job:
        while job.poll() is None:
            seconds.append(next(times))
    assert job.returncode == 0
    took = time.perf_counter() - began
    seconds += [next(times) for _ in range(50)]
    return {"longest_guess_s": round(max(seconds), 2), "job_s": round(took, 1)}


def download(site: Site) -> dict[str, float]:
    player = site.guest()
    site.sql(_COUNT.format(50_000) + INSERT_WINS.format(_WINS.format(f"id = {player.id}")))
    assert site.process
    process = psutil.Process(site.process.pid)
    player.get("/profile/")
    before = process.memory_info().rss
    assert len(player.get("/profile/data/").json()["results"]) == 50_000
    status = Path(f"/proc/{process.pid}/status").read_text()
    peak = int(status.partition("VmHWM:")[2].split()[0]) * 1024
    return {"peak_mb": round(peak / 1e6), "before_mb": round(before / 1e6)}


def measure(site: Site) -> dict[str, object]:
    report: dict[str, object] = {"download of 50,000 results": download(site)}
    for _ in range(_PLAYERS):
        site.guest()
    site.sql("DELETE FROM game_result")
    site.sql("UPDATE accounts_player SET is_guest = false")
    site.sql(_COUNT.format(365 * 4) + INSERT_WINS.format(_WINS.format("true")))
    site.sql(_COUNT.format(200_000) + _EXPIRED_SESSIONS)
    words = str(write_dictionary(site.data_dir))
    for name, command in {
        "no job": ["check"],
        "rebuild": ["rebuild_leaderboards"],
        "clean-up": ["shell", "-c", _CLEAN_UP],
        "import": ["import_words", words, "--list", "guess", "--replace"],
    }.items():
        report[name] = longest_guess(site, command)
        print(name, report[name], flush=True)
    return report


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder)) as site:
        print(json.dumps(measure(site)))


if __name__ == "__main__":
    main()
