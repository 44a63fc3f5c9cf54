"""The background work of one web process, all on the server's event loop."""

import asyncio
import logging
import uuid
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from typing import Any

from core.refusals import Refusal

logger = logging.getLogger(__name__)

PROCESS_ID = uuid.uuid4().hex[:10]

Job = Callable[[], Awaitable[object]]
Timer = tuple[float, Job]

_tasks: set[asyncio.Task[Any]] = set()
_loop: asyncio.AbstractEventLoop | None = None


def start(timers: Iterable[Timer]) -> None:
    """Call this on the server's event loop."""
    global _loop
    _loop = asyncio.get_running_loop()
    for seconds, job in timers:
        spawn(_repeat(seconds, job))


async def stop() -> None:
    global _loop
    _loop = None
    for task in _tasks:
        task.cancel()
    await asyncio.gather(*_tasks, return_exceptions=True)


def server_loop() -> asyncio.AbstractEventLoop | None:
    """The event loop that holds this process's sockets. Workers and commands have none."""
    return _loop


def spawn(work: Coroutine[Any, Any, object]) -> asyncio.Task[None]:
    # The loop keeps only a weak reference to a task.
    task = asyncio.create_task(logging_faults(work))
    _tasks.add(task)
    task.add_done_callback(_tasks.discard)
    return task


async def _repeat(seconds: float, job: Job) -> None:
    while True:
        await logging_faults(job())
        await asyncio.sleep(seconds)


async def logging_faults(work: Awaitable[object]) -> None:
    try:
        await work
    except Refusal:
        # The database is away, which is logged where it is noticed. A timer makes up for this.
        pass
    except Exception:
        logger.exception("Background work failed")
