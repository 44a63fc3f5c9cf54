"""What translation adds to a guess's CPU, beside a commit that has none.

uv run python -m benchmarks.locales COMMIT
"""

import json
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from benchmarks.languages import cpu_a_guess, racers, solo_player
from benchmarks.leaderboard.release import unpack_release
from tests.support.services import Redis
from tests.support.site import Site, Visitor

# Two processes of the same code differ by a few per cent, so each run starts its own.
_RUNS = 5


class _ReadInRussian(Site):
    """Its guests read Russian, which is not the site's default, and play English words."""

    def guest(self) -> Visitor:
        guest: Visitor = super().guest()  # type: ignore[no-untyped-call]
        guest.post("/api/settings", locale="ru").raise_for_status()
        return guest


def _run(folder: Path, before: Path) -> dict[str, float]:
    with ExitStack() as stack:

        def start(kind: type[Site], name: str, **options: Any) -> Site:
            # With Redis and no worker, no periodic job falls into one site's count and not another's.
            redis = stack.enter_context(Redis())
            site: Site = stack.enter_context(kind(folder / name, REDIS_URL=redis.url(), **options))
            return site

        sites = {
            "before": start(Site, "before", cwd=before),
            "english": start(Site, "english"),
            "russian": start(_ReadInRussian, "russian"),
        }
        seats = {"solo": solo_player, "room": racers}
        costs = {kind: cpu_a_guess(sites, seat, turns=20) for kind, seat in seats.items()}
    return {
        f"{kind}, {name}": row[name] / row["before"]
        for kind, row in costs.items()
        for name in ("english", "russian")
    }


def main(commit: str) -> None:
    with tempfile.TemporaryDirectory() as temporary:
        before = unpack_release(Path(temporary, "code"), commit)
        runs = [_run(Path(temporary, str(number)), before) for number in range(_RUNS)]
    print(json.dumps({name: sorted(round(run[name], 3) for run in runs) for name in runs[0]}))


if __name__ == "__main__":
    main(*sys.argv[1:])
