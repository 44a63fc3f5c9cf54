"""Each size has a process of its own, since Django's settings can name only one default database."""

import os
from importlib import import_module
from typing import Any

import django


def set_up(database_url: str) -> None:
    os.environ.update(
        DJANGO_SETTINGS_MODULE="config.settings", DATABASE_URL=database_url, LOG_LEVEL="warning"
    )
    django.setup()


def call(probe: str, argument: object) -> Any:
    return getattr(import_module("benchmarks.leaderboard.probes"), probe)(argument)
