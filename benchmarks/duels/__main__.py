"""What duels do for the ratings of a site of 30 players, and whether their two roles are level.

uv run python -m benchmarks.duels
"""

import json
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random
from statistics import mean, median_high, stdev

from benchmarks.duels import roles, site

SEEDS = range(20)
DUELS_A_SEED = 10_000
HOURS = {"08:00 to 22:00": (8, 22), "19:00 to 21:00": (19, 21)}
WAYS: dict[str, Callable[[site.Crowd, Random], Iterator[site.Race]]] = {
    "VS, waiting 2 minutes": partial(site.live_rounds, patience=120),
    "VS, playing on in the queue": partial(site.live_rounds, patience=site.VISIT_SECONDS),
    "duels": site.duels,
}


def _range(values: Sequence[float]) -> str:
    return "{:g} ({:g} to {:g})".format(*(round(pick(values), 2) for pick in (median_high, min, max)))


def _lines() -> Iterator[tuple[str, dict[str, str]]]:
    for when, hours in HOURS.items():
        crowds = [site.gather(seed, hours) for seed in SEEDS]
        for way, races in WAYS.items():
            runs = [site.measure(crowd, races(crowd, Random(seed))) for seed, crowd in enumerate(crowds)]
            yield f"{when}, {way}", {name: _range([run[name] for run in runs]) for name in runs[0]}
    for name, styles in roles.STYLES.items():
        scores = [roles.chasers_score(seed, *styles, DUELS_A_SEED) for seed in SEEDS]
        yield f"a chaser who {name}", {"score": f"{mean(scores):.1f} ± {stdev(scores):.1f}"}


def main() -> None:
    report = {}
    for name, line in _lines():
        report[name] = line
        print(f"{name}:", line, flush=True)
    print(json.dumps(report))


if __name__ == "__main__":
    main()
