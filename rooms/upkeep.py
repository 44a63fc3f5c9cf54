"""Timers that make up for lost broadcasts, failed writes and alarms that died with their process."""

import asyncio
import logging
import time
from collections.abc import Collection
from functools import partial
from typing import Any

from django.db import InterfaceError, OperationalError
from django.db.models import Q
from django.dispatch import receiver

from core.database.threads import in_database, is_lock_timeout
from core.realtime import runtime
from core.refusals import Refusal
from core.signals import processes_lost
from rooms import services, store
from rooms.live import live_rooms
from rooms.models import RoomRow
from rooms.rules import seating
from rooms.rules.state import Room, World

logger = logging.getLogger(__name__)

_ROOMS_A_SWEEP = 200
_AT_ONCE = 2
_SECONDS_AFTER_A_REFUSAL = 3
_SECONDS_AFTER_A_CRASH = 300

_put_off: dict[str, float] = {}


def overdue_rooms(put_off: Collection[str] = ()) -> list[str]:
    overdue = RoomRow.objects.filter(deadline__lte=time.time()).exclude(code__in=put_off).order_by("deadline")
    return list(overdue.values_list("code", flat=True)[:_ROOMS_A_SWEEP])


async def refresh_live_rooms() -> None:
    """One query for all the rooms that have a socket in this process."""
    watched = list(live_rooms.values())
    if not watched:
        return
    versions = await in_database(partial(store.versions, [live.code for live in watched]))
    for live in watched:
        if live.busy:
            continue
        if live.code not in versions:
            live.discard()
        elif live.latest is None or live.latest.version < versions[live.code]:
            runtime.spawn(live.refresh())
        elif live.unused or not live.attendance_is_stored():
            runtime.spawn(live.update_attendance())


async def apply_overdue_deadlines() -> None:
    for code in [code for code, until in _put_off.items() if until < time.monotonic()]:
        del _put_off[code]
    codes = await in_database(partial(overdue_rooms, list(_put_off)))

    async def work_through() -> None:
        while codes:
            await _apply_deadlines(codes.pop(0))

    await asyncio.gather(*(work_through() for _ in range(_AT_ONCE)))
    while store.damaged_codes:
        code = store.damaged_codes.pop()
        await in_database(partial(store.close_damaged, code))
        logger.warning("Room %s can't be read, and is closed", code)
        if live := live_rooms.get(code):
            live.discard()


async def _apply_deadlines(code: str) -> None:
    """A room that fails is put off, so that it can't keep the rest from their deadlines."""
    live = live_rooms.get(code)
    try:
        if live is None:
            await in_database(partial(services.apply_deadlines, code))
        elif not live.busy:
            await live.refresh()
    except Refusal:
        _put_off[code] = time.monotonic() + _SECONDS_AFTER_A_REFUSAL
    except Exception:
        logger.exception("The deadlines of room %s can't be applied", code)
        _put_off[code] = time.monotonic() + _SECONDS_AFTER_A_CRASH


@receiver(processes_lost)
def drop_lost_sockets(process_ids: Collection[str], **_: Any) -> None:
    """Does every room that it can. If one may work later it then raises, and so is called again."""
    passing_fault: Exception | None = None
    for process_id in process_ids:
        link = f'"{process_id}"'
        linked = RoomRow.objects.filter(
            Q(state__contains=link) | Q(base__state__contains=link), closed_at=None
        )
        for code in list(linked.values_list("code", flat=True)):
            try:
                services.change(code, partial(_disconnect, process_id))
            except (OperationalError, InterfaceError) as fault:
                if not is_lock_timeout(fault):
                    raise
                passing_fault = fault
            except store.NewerRoom as refusal:
                passing_fault = refusal
            except Refusal:
                continue
            except Exception:
                logger.exception("Room %s can't be told that a process has died", code)
    if passing_fault:
        raise passing_fault


def _disconnect(process_id: str, room: Room, world: World) -> Room:
    return seating.attend(room, process_id, (), world)
