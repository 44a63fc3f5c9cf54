"""What eight languages cost a site that plays in one, beside the release that had only English.

uv run python -m benchmarks.languages
"""

import compileall
import json
import re
import shutil
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from statistics import median

import psutil

from benchmarks.leaderboard.release import unpack_release
from game.languages import LANGUAGES
from tests.support.site import ROOT, Site, Visitor
from tests.support.words import MISSES

_STARTS, _TURNS, _BOARDS_A_TURN = 5, 60, 5
_GUESSES = MISSES[5]


def process_of(site: Site) -> psutil.Process:
    assert site.process
    return psutil.Process(site.process.pid)


def cpu_ms(site: Site) -> float:
    return 1000 * sum(process_of(site).cpu_times()[:2])


def megabytes(site: Site) -> float:
    return float(process_of(site).memory_info().rss / 1e6)


def new_game(player: Visitor, **options: str) -> str:
    return str(
        player.post("/api/games", length=5, difficulty="normal", **options).raise_for_status().json()["id"]
    )


def solo_board(player: Visitor) -> list[float]:
    """Plays one, and gives each guess's milliseconds."""
    game, waits = new_game(player), []
    for row, word in enumerate(_GUESSES, 1):
        began = time.perf_counter()
        player.post(f"/api/games/{game}/guesses", row=row, word=word).raise_for_status()
        waits.append(1000 * (time.perf_counter() - began))
    return waits


def first_start(code: Path, folder: Path) -> dict[str, float]:
    shutil.rmtree(folder, ignore_errors=True)
    began = time.perf_counter()
    with Site(folder, cwd=code) as site:
        seconds = time.perf_counter() - began
        solo_board(site.guest())
        first_mb = megabytes(site)
    with site:
        solo_board(site.guest())
        return {"first_start_seconds": seconds, "first_start_mb": first_mb, "later_start_mb": megabytes(site)}


def solo_player(site: Site) -> Callable[[], int]:
    """What it returns plays a board, and counts the guesses."""
    player = site.guest()
    return lambda: len(solo_board(player))


def racers(site: Site) -> Callable[[], int]:
    host, rival = site.guest(), site.guest()
    code = host.host(seats=2)
    rival.join(code)
    sockets = {player.id: player.room_socket(code) for player in (host, rival)}
    sockets[host.id].until(lambda room: all(one["connected"] for one in room["players"]), can_start=True)
    sockets[host.id].send("start")

    def play_round() -> int:
        sockets[sockets[host.id].until(phase="starter")["chooser"]].send("guess", row=1, word=_GUESSES[0])
        for socket in sockets.values():
            socket.until(phase="playing")
            for row, word in enumerate(_GUESSES[1:], 2):
                socket.send("guess", row=row, word=word)
                socket.until(lambda room, row=row: len(room["rows"]) == row)
        for socket in sockets.values():
            socket.until(phase="scorecard")
            socket.send("again")
        return 2 * len(_GUESSES) - 1

    return play_round


def cpu_a_guess(
    sites: dict[str, Site], seat: Callable[[Site], Callable[[], int]], turns: int = _TURNS
) -> dict[str, float]:
    """The sites take turns, so that whatever else the machine does falls on both alike."""
    boards = {name: seat(site) for name, site in sites.items()}
    before, guesses = {name: cpu_ms(site) for name, site in sites.items()}, dict.fromkeys(sites, 0)
    for _ in range(turns):
        for name in sites:
            guesses[name] += sum(boards[name]() for _ in range(_BOARDS_A_TURN))
    return {name: (cpu_ms(site) - before[name]) / guesses[name] for name, site in sites.items()}


def first_uses(site: Site) -> dict[str, float]:
    """An English player guesses without a pause, while another begins a game in each language."""
    player, traveller = site.guest(), site.guest()

    def travel() -> float:
        waits = []
        for code in LANGUAGES:
            began = time.perf_counter()
            new_game(traveller, language=code)
            waits.append(1000 * (time.perf_counter() - began))
        return max(waits)

    def guess_beside_travel() -> tuple[float, float]:
        with ThreadPoolExecutor() as pool:
            journey, waits = pool.submit(travel), solo_board(player)
            while not journey.done():
                waits += solo_board(player)
            return max(waits), journey.result()

    before = megabytes(site)
    (loading, first_game), (loaded, _) = guess_beside_travel(), guess_beside_travel()
    return {
        "slowest_guess_ms_while_they_load": loading,
        "slowest_guess_ms_once_loaded": loaded,
        "slowest_first_game_ms": first_game,
        "mb_for_all_other_languages": megabytes(site) - before,
    }


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary, ExitStack() as stack:
        folder = Path(temporary)
        codes = {"release": unpack_release(folder / "code", "ac9c80c"), "today": ROOT}
        for code in codes.values():
            compileall.compile_dir(code, rx=re.compile(r"/\.|node_modules"), quiet=1)
        starts = [
            {name: first_start(code, folder / name) for name, code in codes.items()} for _ in range(_STARTS)
        ]
        figures = {
            figure: {name: median(start[name][figure] for start in starts) for name in codes}
            for figure in starts[0]["today"]
        }
        sites = {name: stack.enter_context(Site(folder / name, cwd=code)) for name, code in codes.items()}
        figures["solo_cpu_ms_a_guess"] = cpu_a_guess(sites, solo_player)
        figures["room_cpu_ms_a_guess"] = cpu_a_guess(sites, racers)
        report = {name: pair | {"ratio": pair["today"] / pair["release"]} for name, pair in figures.items()}
        report["first_uses"] = first_uses(sites["today"])
    print(
        json.dumps({name: {k: round(v, 2) for k, v in row.items()} for name, row in report.items()}, indent=1)
    )


if __name__ == "__main__":
    main()
