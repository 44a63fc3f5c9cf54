"""Database work from the event loop, on a few threads that each keep their connection."""

import asyncio
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from django.conf import settings
from django.db import InterfaceError, OperationalError, connection

from core.database import deadlines
from core.database.deadlines import Deadlines
from core.faults import unavailable
from core.locales import current_locale, switch_to

T = TypeVar("T")

_thread = threading.local()

_LOCK_WAIT_SECONDS = 2
_LOCK_NOT_AVAILABLE = "55P03"


class DatabaseThreads(ThreadPoolExecutor):
    def __init__(self, count: int, name: str, limits: Deadlines) -> None:
        super().__init__(count, name)
        self.count, self._limits = count, limits
        self._failed_at = 0.0

    def run(self, job: Callable[[], T], queued_at: float, locale: str) -> T:
        # Otherwise a long queue would wait out the deadline once for each job in it.
        if queued_at < self._failed_at:
            raise OperationalError("an earlier query failed while this one waited")
        try:
            # A thread keeps its last job's locale, since most jobs want the same and switching is slow.
            if getattr(_thread, "locale", None) != locale:
                switch_to(locale)
                _thread.locale = locale
            with deadlines.using(self._limits):
                return _reconnecting(job)
        except (OperationalError, InterfaceError) as fault:
            if not is_lock_timeout(fault):
                self._failed_at = time.monotonic()
            raise


# Most of the pool is left for requests.
SOCKET_THREADS = DatabaseThreads(min(4, settings.DATABASE_POOL_SIZE // 3), "database", deadlines.SOCKET)


async def in_database(job: Callable[[], T], threads: DatabaseThreads = SOCKET_THREADS) -> T:
    """Run `job`, which must be safe to run twice, in the caller's locale.

    A database fault becomes an `unavailable` refusal.
    """
    began, pause = time.monotonic(), 0.02
    while True:
        try:
            return await asyncio.get_running_loop().run_in_executor(
                threads, threads.run, job, time.monotonic(), current_locale()
            )
        except (OperationalError, InterfaceError) as fault:
            if not is_lock_timeout(fault) or time.monotonic() - began > _LOCK_WAIT_SECONDS:
                raise unavailable(fault) from fault
        # Waiting here holds no thread, so locked rooms can't stall the others.
        await asyncio.sleep(pause)
        pause = min(2 * pause, 0.4)


def is_lock_timeout(fault: Exception) -> bool:
    return getattr(fault.__cause__, "sqlstate", None) == _LOCK_NOT_AVAILABLE


def _reconnecting(job: Callable[[], T], *, again: bool = True) -> T:
    kept_connection, began = connection.connection is not None, time.monotonic()
    try:
        return job()
    except (OperationalError, InterfaceError) as fault:
        if is_lock_timeout(fault) or (connection.connection is not None and connection.is_usable()):
            raise
        connection.close()
        # A kept connection that fails at once died while it lay idle, as in a restart of the database.
        if again and kept_connection and time.monotonic() - began < 1:
            return _reconnecting(job, again=False)
        raise
