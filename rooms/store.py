"""Rooms in the database."""

import uuid
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import orjson
from django.db import connection, transaction
from django.db.models import Q
from django.utils import timezone
from pydantic import ConfigDict, TypeAdapter, ValidationError, with_config

from accounts.notices import services as notices
from core.realtime.broadcast import broadcast
from core.refusals import Code, Refusal
from core.sentences import Sentence
from game.languages import language_of
from game.words.lists import Difficulty
from rooms import bases, results, telling
from rooms.bases import Base
from rooms.events import records as event_records
from rooms.models import BaseRow, RoomRow, SeatRow
from rooms.rules.clock import next_deadline
from rooms.rules.party.claims import absent_host
from rooms.rules.policy import count_waiting, policy_of, takes_seekers
from rooms.rules.seating import check_vacancy
from rooms.rules.state import EARLIEST_LANGUAGE, Options, Room

# Raise this whenever a stored room gains or changes a field. Give a new field a default, so that older
# rooms open as they are. Any other change needs a migration that rewrites them.
FORMAT = 7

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
# Likewise, since a newcomer's way in runs these eight times.
_STATE_OF_ROOM = f"SELECT state FROM {RoomRow._meta.db_table} WHERE code = %s"
_ROOM_OF_PLAYER = f"SELECT room_id FROM {SeatRow._meta.db_table} WHERE player_id = %s"


@with_config(ConfigDict(extra="forbid"))
@dataclass(frozen=True, slots=True)
class Stored:
    room: Room
    version: int
    deadline: float | None
    format: int = FORMAT
    # The id of a large room's base.
    base: str | None = None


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


class NewerRoom(Refusal):
    """A later version of the site wrote it. Rewriting it here would drop its new fields."""

    def __init__(self) -> None:
        super().__init__(
            Code.UNAVAILABLE, Sentence("The site is being upgraded. Nothing is lost: try again.")
        )


class DamagedRoom(Refusal):
    def __init__(self) -> None:
        super().__init__(Code.NOT_FOUND, Sentence("This room is damaged, and can't be opened."))


_JSON = TypeAdapter(Stored)

# For `rooms.upkeep` to close. Whoever finds one is in a transaction that is about to be rolled back.
damaged_codes: set[str] = set()


def encode(stored: Stored) -> str:
    return _JSON.dump_json(stored).decode()


def decode(state: str) -> Stored:
    """If that needs a base which this process lacks, the room is read again, and may be newer by then."""
    stored = _parse(state)
    return _joined(stored) or _read_with_base(stored.room.code)


def decode_at_once(state: str) -> Stored | None:
    """None if it would take a query."""
    return _joined(_parse(state))


def _parse(state: str) -> Stored:
    try:
        stored = _JSON.validate_json(state)
    except ValidationError as fault:
        raise (NewerRoom if _is_newer(state, fault) else DamagedRoom) from fault
    if stored.format > FORMAT:
        raise NewerRoom
    return stored


def _joined(stored: Stored) -> Stored | None:
    if stored.base is None:
        return stored
    base = bases.kept(stored.room.code, stored.base)
    return replace(stored, room=bases.joined(stored.room, base.room)) if base else None


def _read_with_base(code: str) -> Stored:
    # One statement, so that the two belong together.
    row = RoomRow.objects.filter(code=code).values_list("state", "base__state").first()
    if row is None:
        raise no_such_room()
    stored = _parse(row[0])
    if stored.base is None:
        return stored
    base = bases.keep(Base(stored.base, _parse(row[1] or "").room))
    return replace(stored, room=bases.joined(stored.room, base.room))


def _is_newer(state: str, fault: ValidationError) -> bool:
    with suppress(orjson.JSONDecodeError, LookupError, TypeError):
        if orjson.loads(state)["format"] > FORMAT:
            return True
    return all(error["type"] == "unexpected_keyword_argument" for error in fault.errors())


def readable(states: Iterable[str]) -> list[Room]:
    """For a look at many rooms, which one that can't be read must not spoil."""
    rooms = []
    for state in states:
        with suppress(Refusal):
            rooms.append(decode(state).room)
    return rooms


def group_name(code: str) -> str:
    """The channel layer's group that gets each new state of the room."""
    return f"room.{code}"


def queue_name(options: Options) -> str:
    """Rooms that were stored without a language stay in their queues, so theirs goes unnamed."""
    name = f"{options.length}-{options.difficulty}-{options.minutes}"
    return name if options.language is EARLIEST_LANGUAGE else f"{name}-{options.language}"


def queue_options(name: str) -> Options:
    length, difficulty, minutes, *code = name.split("-", 3)
    language = language_of(*code) if code else EARLIEST_LANGUAGE
    return Options(int(length), Difficulty(difficulty), int(minutes), language=language)


def no_such_room() -> Refusal:
    return Refusal(Code.NOT_FOUND, "No room has that code. It may have closed.")


def create(room: Room) -> Stored:
    """Raises IntegrityError if the code is in use."""
    stored = Stored(room, 0, None)
    pool = queue_name(room.options) if policy_of(room).by_queue else ""
    with transaction.atomic():
        RoomRow.objects.create(code=room.code, state=encode(stored), pool=pool)
    return stored


def read(code: str) -> Stored | None:
    state = _look_up(_STATE_OF_ROOM, code)
    return _decode_row(code, state) if state else None


def _look_up(query: str, key: str | int) -> str | None:
    with connection.cursor() as cursor:
        cursor.execute(query, [key])
        return next((value for (value,) in cursor.fetchall()), None)


def lock(*codes: str) -> dict[str, Stored]:
    """Read rooms and hold them to the end of the transaction. Always in code order, against deadlock."""
    rows = RoomRow.objects.select_for_update(no_key=True).filter(code__in=codes).order_by("code")
    return {code: _decode_row(code, state) for code, state in rows.values_list("code", "state")}


def versions(codes: Collection[str]) -> dict[str, int]:
    return dict(RoomRow.objects.filter(code__in=codes).values_list("code", "version"))


def room_code_of(player_id: int) -> str | None:
    return _look_up(_ROOM_OF_PLAYER, player_id)


def room_of(player_id: int, *, by_queue: bool | None = None) -> Room | None:
    """With `by_queue`, a room of the other kind is passed over, and so isn't read."""
    seat = SeatRow.objects.filter(player=player_id)
    if by_queue is not None:
        seat = seat.filter(room__pool__gt="") if by_queue else seat.filter(room__pool="")
    row = seat.values_list("room", "room__state").first()
    return _decode_row(*row).room if row else None


@transaction.atomic
def close_damaged(code: str) -> None:
    """Free its players. The state stays for a day, as any closed room's does, to be looked at."""
    RoomRow.objects.filter(code=code, closed_at=None).update(closed_at=timezone.now())
    RoomRow.objects.filter(code=code).update(deadline=None, queue="", ready=0)
    SeatRow.objects.filter(room=code).delete()
    event_records.end_in(code)
    notices.withdraw(room_code=code)


def _decode_row(code: str, state: str) -> Stored:
    try:
        return decode(state)
    except DamagedRoom:
        damaged_codes.add(code)
        raise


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
