"""Writes a room's next version with all that follows from it, and announces it."""

import uuid
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from django.db import connection, transaction
from django.db.models import Q
from django.utils import timezone

from accounts.notices import services as notices
from core.realtime.broadcast import broadcast
from core.refusals import Refusal
from rooms import bases, results, telling
from rooms.bases import Base
from rooms.events import records as event_records
from rooms.models import BaseRow, RoomRow, SeatRow
from rooms.rules.clock import next_deadline
from rooms.rules.party.claims import absent_host
from rooms.rules.policy import count_waiting, takes_seekers
from rooms.rules.seating import check_vacancy
from rooms.rules.state import Room
from rooms.store import Stored, encode, group_name, queue_name

# A write to a locked room misses at once, and the caller then waits for the lock with a deadline.
_SKIP_LOCKED = "FOR NO KEY UPDATE SKIP LOCKED" if connection.vendor == "postgresql" else ""
# In SQL because every guess runs it, and the ORM takes longer to build it than PostgreSQL to run it.
_WRITE = f"""
    WITH written (room, was, state, deadline, queue, ready) AS (VALUES {{rows}})
    UPDATE {RoomRow._meta.db_table}
    SET state = written.state, version = was + 1, deadline = CAST(written.deadline AS double precision),
        queue = written.queue, ready = written.ready
    FROM written
    WHERE code = room AND version = was AND code IN (
        SELECT code FROM {RoomRow._meta.db_table} WHERE code IN (SELECT room FROM written) {_SKIP_LOCKED}
    )
    RETURNING code
"""


@dataclass(frozen=True, slots=True)
class Write:
    """A room's next version, ready for its row."""

    before: Stored
    # As the rules left it, with its settlements.
    room: Room
    after: Stored
    state: str
    new_base: Base | None = None

    @property
    def is_plain(self) -> bool:
        """Whether nothing follows from the change, so that writing the room's row is all there is to do."""
        room, was = self.room, self.before.room
        return (
            not room.settlements
            and self.after.base == self.before.base
            and room.party is was.party
            and absent_host(room) == absent_host(was)
            and (room.seats is was.seats or _seated(room) == _seated(was))
        )


def save(before: Stored, room: Room) -> Stored | None:
    """Store `room` with all that follows from it, and announce it. None if another write got in first."""
    if room == before.room:
        return before
    return save_all([prepare(before, room)]).get(room.code)


def prepare(before: Stored, room: Room) -> Write:
    kept = replace(room, settlements=()) if room.settlements else room
    after = Stored(kept, before.version + 1, next_deadline(kept))
    if not bases.is_large(kept):
        return Write(before, room, after, encode(after))
    base, new_base = bases.kept(room.code, before.base), None
    if not (base and (changed := bases.changes(kept, base.room))):
        base = new_base = Base(uuid.uuid4().hex, kept)
        changed = bases.no_changes(kept)
    after = replace(after, base=base.id)
    return Write(before, room, after, encode(replace(after, room=changed)), new_base)


def save_all(writes: Sequence[Write]) -> dict[str, Stored]:
    """As `save`, for different rooms at once. Returns those that were stored, by code."""
    eventful = [write for write in writes if not write.is_plain]
    if not eventful:
        return _write_rows(writes)
    with transaction.atomic():
        written = _write_rows(writes)
        if eventful := [write for write in eventful if write.room.code in written]:
            _write_what_follows(eventful)
        return written


def _write_what_follows(writes: Sequence[Write]) -> None:
    for write in writes:
        before, room = write.before.room, write.room
        _write_base(write)
        _write_seats(before, room)
        # Nobody could follow an invitation any more.
        if _has_vacancy(before) and not _has_vacancy(room):
            notices.withdraw(room_code=room.code)
        telling.of_claims(before, room)
        telling.of_lost_places(before, room)
    results.record([write.room for write in writes])
    for write in writes:
        results.record_standings(write.before.room, write.room)
        event_records.follow(write.before.room, write.room)


def _write_rows(writes: Sequence[Write]) -> dict[str, Stored]:
    values: list[Any] = []
    for write in writes:
        room, after = write.after.room, write.after
        queue = queue_name(room.options) if takes_seekers(room) else ""
        values += room.code, after.version - 1, write.state, after.deadline, queue, count_waiting(room)
    with connection.cursor() as cursor:
        cursor.execute(_WRITE.format(rows=", ".join(["(%s, %s, %s, %s, %s, %s)"] * len(writes))), values)
        codes = {code for (code,) in cursor.fetchall()}
    written = [write for write in writes if write.after.room.code in codes]
    transaction.on_commit(partial(_announce, written))
    return {write.after.room.code: write.after for write in written}


def _announce(writes: Iterable[Write]) -> None:
    for write in writes:
        if write.new_base:
            bases.keep(write.new_base)
        message = {"type": "room.changed", "version": write.after.version, "state": write.state}
        broadcast(group_name(write.after.room.code), message)


def raise_version(locked: Stored, least: int) -> Stored:
    """Call this just before saving a change to the room, which also writes the version into its state."""
    version = max(locked.version, least)
    RoomRow.objects.filter(code=locked.room.code).update(version=version)
    return replace(locked, version=version)


def _has_vacancy(room: Room) -> bool:
    try:
        check_vacancy(room, player_id=0)
    except Refusal:
        return False
    return True


def _seated(room: Room) -> set[int]:
    return {seat.who.id for seat in room.people}


def _write_base(write: Write) -> None:
    room = write.after.room
    if write.new_base:
        row = BaseRow(room_id=room.code, state=encode(write.after))
        BaseRow.objects.bulk_create(
            [row], update_conflicts=True, unique_fields=["room"], update_fields=["state"]
        )
    elif write.before.base and not write.after.base:
        BaseRow.objects.filter(room=room.code).delete()


def _write_seats(before: Room, after: Room) -> None:
    if after.seats is before.seats and not after.closed:
        return
    were, are = _seated(before), _seated(after)
    if gone := were - are:
        SeatRow.objects.filter(player__in=gone, room=after.code).delete()
        notices.withdraw(room_code=after.code, sender__in=gone)
    if arrived := are - were:
        SeatRow.objects.bulk_create(SeatRow(player_id=player_id, room_id=after.code) for player_id in arrived)
        notices.withdraw(Q(room_code=after.code) | Q(key=telling.DROPPED), player__in=arrived)
    if after.closed:
        RoomRow.objects.filter(code=after.code).update(closed_at=timezone.now())
        notices.withdraw(room_code=after.code)
