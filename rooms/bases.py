"""A large room is stored in two parts, so that a guess writes and announces little.

Its base is the whole room as it once was. Its own row has the room as it is now, but with only those seats,
boards and scores that differ from the base's. A base never changes, so a process decodes it once.
"""

import threading
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import compress
from math import isqrt
from operator import is_not
from typing import TypeVar

from rooms.rules.roster import Held, as_roster
from rooms.rules.state import Entry, Room, Score, Seat

MOST_PLAYERS_STORED_WHOLE = 50
_MOST_KEPT = 50

T = TypeVar("T", bound=Held)


@dataclass(frozen=True, slots=True)
class Base:
    id: str
    room: Room


_kept: dict[str, Base] = {}
_keeping = threading.Lock()


def is_large(room: Room) -> bool:
    return _players_in(room) > MOST_PLAYERS_STORED_WHOLE


def keep(base: Base) -> Base:
    """One for each room."""
    with _keeping:
        _kept.pop(base.room.code, None)
        _kept[base.room.code] = base
        if len(_kept) > _MOST_KEPT:
            del _kept[next(iter(_kept))]
    return base


def kept(code: str, base_id: str | None) -> Base | None:
    base = _kept.get(code)
    return base if base and base.id == base_id else None


def changes(room: Room, base: Room) -> Room | None:
    """The room without what its base has. None if it needs a new base."""
    seats, entries = _changed(room.seats, base.seats), _changed(_entries(room), _entries(base))
    scores = _changed_scores(room.scores, base.scores)
    if seats is None or entries is None or scores is None or _forgot_removed(room, base):
        return None
    # Each write carries all the changes, and a new base costs the whole room. This balances the two.
    if len(seats) + len(entries) + len(scores) > 4 * isqrt(_players_in(room)):
        return None
    return _with(room, seats, entries, scores)


def no_changes(room: Room) -> Room:
    """For a room that is its own base."""
    return _with(room, (), (), {})


def joined(changed: Room, base: Room) -> Room:
    """What `changes` was given."""
    seats = as_roster(base.seats).with_items(changed.seats)
    entries = as_roster(_entries(base)).with_items(_entries(changed))
    return _with(changed, seats, entries, base.scores | changed.scores if changed.scores else base.scores)


def _changed(items: Sequence[T], earlier: Sequence[T]) -> tuple[T, ...] | None:
    """None if a player has gone or changed, so that a base holds no name that its room has forgotten."""
    if items is earlier:
        return ()
    if len(items) < len(earlier):
        return None
    # The rules keep the very objects that they don't change.
    positions = list(compress(range(len(earlier)), map(is_not, items, earlier)))
    if any(items[at].who is not earlier[at].who and items[at].who != earlier[at].who for at in positions):
        return None
    return (*(items[at] for at in positions), *items[len(earlier) :])


def _changed_scores(scores: dict[int, Score], earlier: dict[int, Score]) -> dict[int, Score] | None:
    if scores is earlier:
        return {}
    if list(scores)[: len(earlier)] != list(earlier):
        return None
    return {who: score for who, score in scores.items() if score is not earlier.get(who)}


def _forgot_removed(room: Room, base: Room) -> bool:
    """The name of a removed player who has since been deleted must go from the base too."""
    now, earlier = (one.party.removed if one.party else {} for one in (room, base))
    return now is not earlier and not earlier.keys() <= now.keys()


def _players_in(room: Room) -> int:
    """Boards and scores outlast seats, and a crowd whose party has just ended all read its room."""
    return max(len(room.seats), len(_entries(room)), len(room.scores))


def _entries(room: Room) -> tuple[Entry, ...]:
    return room.round.entries if room.round else ()


def _with(room: Room, seats: tuple[Seat, ...], entries: tuple[Entry, ...], scores: dict[int, Score]) -> Room:
    return replace(
        room,
        seats=seats,
        round=room.round and replace(room.round, entries=entries),
        party=room.party and replace(room.party, scores=scores),
    )
