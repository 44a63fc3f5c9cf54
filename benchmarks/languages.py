"""What it costs a process on SQLite to read the other languages, which it does when each is first played."""

import json
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil

from game.languages import LANGUAGES
from tests.support.site import Site, Visitor
from tests.support.words import MISSES

_GUESSES = MISSES[5]


def megabytes(site: Site) -> float:
    assert site.process
    return float(psutil.Process(site.process.pid).memory_info().rss / 1e6)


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


def first_uses(site: Site) -> dict[str, float]:
    """An English player guesses without a pause, while another begins a game in each language."""
    player, traveller = site.guest(), site.guest()
    solo_board(player)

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
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder)) as site:
        print(json.dumps({name: round(figure) for name, figure in first_uses(site).items()}))


if __name__ == "__main__":
    main()
