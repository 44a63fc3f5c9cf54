"""Keeps long jobs from holding up play on SQLite, where one writer at a time has the whole database."""

import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from math import inf
from typing import Any, TypeVar

from django.conf import settings
from django.db import connection
from django.db.models import QuerySet
from filelock import FileLock, Timeout

T = TypeVar("T")

_WORK_SECONDS = 0.15
# SQLite keeps no queue. A writer that waits tries again every 0.1 s, so the pause must be longer than that.
_PAUSE_SECONDS = 0.12
_ROWS_A_DELETE = 500


def paced(steps: Iterable[T], seconds: float = inf) -> Iterator[T]:
    """Loop over this with one short transaction for each step. It pauses between them for other writers.

    It ends early after the step during which `seconds` ran out.
    """
    stop_at = time.monotonic() + seconds
    for step in _with_pauses(steps):
        yield step
        if time.monotonic() > stop_at:
            return


def _with_pauses(steps: Iterable[T]) -> Iterator[T]:
    if connection.vendor != "sqlite" or connection.in_atomic_block:
        yield from steps
        return
    # A job holds this while it pauses, so that other jobs don't fill the gap that it leaves.
    pause = FileLock(settings.DATA_DIR / "jobs.lock", timeout=2)
    began = time.monotonic()
    for step in steps:
        yield step
        with suppress(Timeout), pause:
            if time.monotonic() - began > _WORK_SECONDS:
                time.sleep(_PAUSE_SECONDS)
                began = time.monotonic()


def delete_gradually(rows: QuerySet[Any]) -> None:
    for ids in paced(iter(lambda: list(rows.values_list("pk", flat=True)[:_ROWS_A_DELETE]), [])):
        rows.filter(pk__in=ids).delete()
