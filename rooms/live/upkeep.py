"""The heartbeat that makes up for lost broadcasts, failed writes and alarms that died with their process."""

import asyncio
import time
from functools import partial

from core import runtime
from core.database import in_database
from rooms import service, store
from rooms.live.feed import feeds
from rooms.models import RoomRow

HEARTBEAT_SECONDS = 2
_ROOMS_A_SWEEP = 200
_AT_ONCE = 2


def overdue_rooms() -> list[str]:
    overdue = RoomRow.objects.filter(deadline__lte=time.time()).order_by("deadline")
    return list(overdue.values_list("code", flat=True)[:_ROOMS_A_SWEEP])


async def heal_feeds() -> None:
    """One query for all the rooms that have a socket in this process."""
    watched = list(feeds.values())
    if not watched:
        return
    versions = await in_database(partial(store.versions, [feed.code for feed in watched]))
    for feed in watched:
        if feed.busy:
            continue
        if feed.code not in versions:
            feed.retire()
        elif feed.latest is None or feed.latest.version < versions[feed.code]:
            runtime.spawn(feed.refresh())
        elif feed.deserted or not feed.is_settled():
            runtime.spawn(feed.settle())


async def sweep_deadlines() -> None:
    codes = await in_database(overdue_rooms)

    async def work_through() -> None:
        while codes:
            code = codes.pop(0)
            feed = feeds.get(code)
            # One locked or broken room must not keep the rest from their deadlines.
            if feed is None:
                await runtime.logging_faults(in_database(partial(service.apply_deadlines, code)))
            elif not feed.busy:
                await runtime.logging_faults(feed.refresh())

    await asyncio.gather(*(work_through() for _ in range(_AT_ONCE)))


def register() -> None:
    runtime.every(HEARTBEAT_SECONDS, heal_feeds)
    runtime.every(HEARTBEAT_SECONDS, sweep_deadlines)
