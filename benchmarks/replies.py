"""The CPU of a guess and of two large replies, as a multiple of an earlier commit's.

uv run python -m benchmarks.replies COMMIT
"""

import json
import sys
import tempfile
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

from benchmarks.languages import cpu_a_guess, racers, solo_player
from benchmarks.leaderboard.release import unpack_release
from tests.support.services import Redis
from tests.support.site import ROOT, Site

# Two processes of the same code differ by a few per cent, so each run starts its own.
_RUNS = 3


def _pack_reader(site: Site) -> Callable[[], int]:
    """Reads a pack of 500 words."""
    owner = site.guest()
    words = owner.post("/api/helper", length=5, difficulty="normal", whole_lists=True).json()["remaining"]
    entries = [{"word": word, "clue": "A short clue"} for word in words[:500]]
    pack = owner.post("/api/packs", name="Large", words=entries).raise_for_status().json()["id"]
    return lambda: len([owner.get(f"/api/packs/{pack}").raise_for_status() for _ in range(3)])


def _list_reader(site: Site) -> Callable[[], int]:
    """Reads every word of five letters from the helper."""
    asker = site.guest()
    asker.post("/api/helper", length=5)
    return lambda: len([asker.post("/api/helper", length=5, whole_lists=True).raise_for_status()])


def run(folder: Path, before: Path, after: Path = ROOT) -> dict[str, float]:
    with ExitStack() as stack:
        # With Redis and no worker, no periodic job falls into one site's count and not the other's.
        sites = {
            name: stack.enter_context(
                Site(folder / name, cwd=code, REDIS_URL=stack.enter_context(Redis()).url())
            )
            for name, code in {"before": before, "after": after}.items()
        }
        seats = {"solo": solo_player, "room": racers, "pack": _pack_reader, "helper": _list_reader}
        costs = {kind: cpu_a_guess(sites, seat, turns=12) for kind, seat in seats.items()}
    return {kind: cost["after"] / cost["before"] for kind, cost in costs.items()}


def main(commit: str) -> None:
    with tempfile.TemporaryDirectory() as temporary:
        before = unpack_release(Path(temporary, "code"), commit)
        runs = [run(Path(temporary, str(number)), before) for number in range(_RUNS)]
    print(json.dumps({name: sorted(round(one[name], 2) for one in runs) for name in runs[0]}))


if __name__ == "__main__":
    main(*sys.argv[1:])
