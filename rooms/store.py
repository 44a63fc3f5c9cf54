"""Rooms in the database."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import partial

from django.db import connection, transaction
from django.utils import timezone
from pydantic import TypeAdapter

from core import bus
from core.refusals import Code, Refusal
from rooms import results
from rooms.invitations import records as invitations
from rooms.models import RoomRow, SeatRow
from rooms.rules.clock import next_deadline
from rooms.rules.state import Kind, Options, Room

# Raise this when a stored room can no longer be read as it is, and convert the old ones in a migration.
FORMAT = 1

# In SQL because every guess runs it, and the ORM takes longer to build it than PostgreSQL to run it.
_WRITE = f"""
    UPDATE {RoomRow._meta.db_table}
    SET state = %s, version = version + 1, deadline = %s, queue = %s, ready = %s
    WHERE code = %s AND version = %s
"""


@dataclass(frozen=True, slots=True)
class Stored:
    room: Room
    version: int
    deadline: float | None
    format: int = FORMAT


_JSON = TypeAdapter(Stored)


def encode(stored: Stored) -> str:
    return _JSON.dump_json(stored).decode()


def decode(state: str) -> Stored:
    return _JSON.validate_json(state)


def topic(code: str) -> str:
    """Where each new state of the room is published, as its version, a space and its JSON."""
    return f"room.{code}"


def queue_name(options: Options) -> str:
    return f"{options.length}-{options.difficulty}-{options.minutes}"


def no_such_room() -> Refusal:
    return Refusal(Code.NOT_FOUND, "No room has that code. It may have closed.")


def create(room: Room) -> Stored:
    """Raises IntegrityError if the code is in use."""
    stored = Stored(room, 0, None)
    with transaction.atomic():
        RoomRow.objects.create(code=room.code, state=encode(stored))
    return stored


def read(code: str) -> Stored | None:
    state = RoomRow.objects.filter(code=code).values_list("state", flat=True).first()
    return decode(state) if state else None


def lock(*codes: str) -> dict[str, Stored]:
    """Read rooms and hold them to the end of the transaction. Always in code order, against deadlock."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SET LOCAL lock_timeout = '2s'")
    rows = RoomRow.objects.select_for_update(no_key=True).filter(code__in=codes).order_by("code")
    return {code: decode(state) for code, state in rows.values_list("code", "state")}


def versions(codes: Collection[str]) -> dict[str, int]:
    return dict(RoomRow.objects.filter(code__in=codes).values_list("code", "version"))


def room_code_of(player_id: int) -> str | None:
    return SeatRow.objects.filter(player=player_id).values_list("room", flat=True).first()


def room_of(player_id: int) -> Room | None:
    state = SeatRow.objects.filter(player=player_id).values_list("room__state", flat=True).first()
    return decode(state).room if state else None


def save(before: Stored, room: Room) -> Stored | None:
    """Store `room` with all that follows from it, and announce it. None if another write got in first."""
    if room == before.room:
        return before
    if not room.settlements and _seated(room) == _seated(before.room):
        return _write(before, room)
    with transaction.atomic():
        after = _write(before, replace(room, settlements=()))
        if after:
            _write_seats(before.room, room)
            for settlement in room.settlements:
                results.record(room, settlement)
        return after


def _seated(room: Room) -> set[int]:
    return {seat.who.id for seat in room.people}


def _write(before: Stored, room: Room) -> Stored | None:
    after = Stored(room, before.version + 1, next_deadline(room))
    state = encode(after)
    open_to_seekers = room.kind is Kind.VS and not room.running and 0 < len(room.people) < room.options.seats
    queue = queue_name(room.options) if open_to_seekers else ""
    ready = sum(seat.ready for seat in room.people) if queue else 0
    with connection.cursor() as cursor:
        cursor.execute(_WRITE, [state, after.deadline, queue, ready, room.code, before.version])
        if cursor.rowcount == 0:
            return None
    transaction.on_commit(partial(bus.publish, topic(room.code), f"{after.version} {state}"))
    return after


def _write_seats(before: Room, after: Room) -> None:
    if gone := _seated(before) - _seated(after):
        SeatRow.objects.filter(player__in=gone, room=after.code).delete()
    if arrived := _seated(after) - _seated(before):
        SeatRow.objects.bulk_create(SeatRow(player_id=player_id, room_id=after.code) for player_id in arrived)
        invitations.end(after.code, arrived)
    if not after.seats:
        invitations.end(after.code)
        RoomRow.objects.filter(code=after.code).update(closed_at=timezone.now())
