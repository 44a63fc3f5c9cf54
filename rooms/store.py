"""Rooms in the database: their format, and reading them. `rooms.saving` writes a change."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace

import orjson
from django.db import connection, transaction
from django.utils import timezone
from pydantic import ConfigDict, TypeAdapter, ValidationError, with_config

from accounts.notices import services as notices
from core.refusals import Code, Refusal
from core.sentences import Sentence
from game.languages import language_of
from game.words.lists import Difficulty
from rooms import bases
from rooms.bases import Base
from rooms.events import records as event_records
from rooms.models import RoomRow, SeatRow
from rooms.rules.policy import policy_of
from rooms.rules.state import EARLIEST_LANGUAGE, Options, Room

# Raise this whenever a stored room gains or changes a field. Give a new field a default, so that older
# rooms open as they are. Any other change needs a migration that rewrites them.
FORMAT = 7

# In SQL because a newcomer's way in runs these eight times, and the ORM is slow to build them.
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
