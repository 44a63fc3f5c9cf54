"""What translation adds to a guess's CPU, beside a commit that has none.

uv run python -m benchmarks.locales COMMIT
"""

import json
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from benchmarks.languages import cpu_a_guess, racers, solo_player
from benchmarks.leaderboard.release import unpack_release
from tests.support.site import Site


def main(commit: str) -> None:
    with tempfile.TemporaryDirectory() as temporary, ExitStack() as stack:
        folder = Path(temporary)
        sites = {
            "before": Site(folder / "before", cwd=unpack_release(folder / "code", commit)),
            "english": Site(folder / "english"),
            # Its guests read Russian, and play English words.
            "russian": Site(folder / "russian", WIZORDLE_LANGUAGES="ru,en"),
        }
        for site in sites.values():
            stack.enter_context(site)
        costs = {"solo": cpu_a_guess(sites, solo_player), "room": cpu_a_guess(sites, racers)}
    ratios = {
        kind: {name: round(ms / row["before"], 3) for name, ms in row.items()} for kind, row in costs.items()
    }
    print(json.dumps(ratios))


if __name__ == "__main__":
    main(*sys.argv[1:])
