"""Each site has a process of its own, since Django's settings can name only one default database."""

import os
from collections.abc import Sequence
from concurrent.futures import Executor
from importlib import import_module
from statistics import median
from typing import Any

import django


def set_up(database_url: str) -> None:
    os.environ.update(
        DJANGO_SETTINGS_MODULE="config.settings", DATABASE_URL=database_url, LOG_LEVEL="warning"
    )
    django.setup()


def call(probe: str, *arguments: object) -> Any:
    module, name = probe.split(".")
    return getattr(import_module(f"benchmarks.leaderboard.{module}"), name)(*arguments)


def compare(sites: Sequence[Executor], times: int, probe: str, *arguments: object) -> dict[str, object]:
    """The sites are a small one and a large one."""
    # Interleaved, so that whatever else the machine does falls on both alike.
    runs = [[site.submit(call, probe, *arguments).result() for site in sites] for _ in range(times)]
    small, large = (median(seconds for seconds, _ in each) * 1000 for each in zip(*runs, strict=True))
    return {
        "ms": [round(small, 1), round(large, 1)],
        "ratio": round(large / small, 2),
        "queries": [count for _, count in runs[-1]],
    }
