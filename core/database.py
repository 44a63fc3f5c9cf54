"""Database work from the event loop, on a few threads that each keep their connection."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from django.db import InterfaceError, OperationalError, connection

from core.faults import note_fault
from core.refusals import Code, Refusal

T = TypeVar("T")

# With one thread, a single locked room would stall all the others.
_THREADS = ThreadPoolExecutor(4, thread_name_prefix="database")


def unavailable(fault: Exception) -> Refusal:
    note_fault("database", fault)
    return Refusal(Code.UNAVAILABLE, "The site is busy for a moment. Nothing is lost: try again.")


async def in_database(job: Callable[[], T], threads: ThreadPoolExecutor = _THREADS) -> T:
    """Run `job`, which must be safe to run twice. A database fault becomes an `unavailable` refusal."""
    return await asyncio.get_running_loop().run_in_executor(threads, _run, job)


def _run(job: Callable[[], T], *, reconnect: bool = True) -> T:
    kept_connection = connection.connection is not None
    try:
        return job()
    except (OperationalError, InterfaceError) as fault:
        if kept_connection and (connection.connection is None or not connection.is_usable()):
            # It died while it lay idle, as after a restart of the database.
            connection.close()
            if reconnect:
                return _run(job, reconnect=False)
        raise unavailable(fault) from fault
