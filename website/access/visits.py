"""The rules that `routes.py` hands out. Each says whether it lets in a visitor who has no account."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

from accounts.models import Player
from core.refusals import Code, Refusal
from game.play.models import Result
from rooms import seats, store
from rooms.codes import counting_wrong_codes, tidy_code
from rooms.events import records
from rooms.events import services as events
from rooms.events.models import Event
from rooms.rules.party.claims import made_by
from rooms.rules.state import Room


@dataclass(frozen=True)
class Visit:
    player: Player | None
    # The route's. A page that asks what it may offer has none, so no rule that needs one lets it in.
    arguments: Mapping[str, Any] = field(default_factory=dict)
    address: str = ""


Rule = Callable[[Visit], bool]


def anyone(visit: Visit) -> bool:
    return True


def any_player(visit: Visit) -> bool:
    """Also a guest from before the site was private."""
    return visit.player is not None


def pupil(visit: Visit) -> bool:
    return visit.player is not None and visit.player.is_pupil


def pupil_of_the_class(visit: Visit) -> bool:
    return visit.player is not None and visit.player.pupil_of == visit.arguments.get("club_id")


def at_a_party(visit: Visit) -> bool:
    """Whoever has its code. Any other room's code counts as a wrong one, so the limit tells nothing."""
    if "code" not in visit.arguments:
        return False
    stored = store.read(tidy_code(visit.arguments["code"]))
    if stored and _has_a_part_in(stored.room, visit.player):
        return True
    try:
        with counting_wrong_codes(visit.address, visit.arguments["code"]):
            if stored is None or not seats.is_open_to(stored.room, visit.player):
                raise store.no_such_room()
    except Refusal as refusal:
        if refusal.code is not Code.NOT_FOUND:
            raise
        return False
    return True


def seated_at_a_party(visit: Visit) -> bool:
    """A code alone lets nobody watch unseen."""
    room = store.room_of(visit.player.pk) if visit.player and "code" in visit.arguments else None
    return room is not None and room.code == tidy_code(visit.arguments["code"]) and seats.takes_guests(room)


def with_own_party_board(visit: Visit) -> bool:
    with suppress(KeyError, ValueError):
        board = {"game_id": UUID(str(visit.arguments["game_id"])), "mode": Result.Mode.PARTY}
        return visit.player is not None and visit.player.results.filter(**board).exists()
    return False


def with_an_events_link(visit: Visit) -> bool:
    return _event(visit) is not None


def who_played_the_event(visit: Visit) -> bool:
    event = _event(visit)
    return event is not None and records.was_played_by(event, visit.player)


def _event(visit: Visit) -> Event | None:
    try:
        event = events.find(visit.arguments.get("event_id", ""), visit.player)
    except Refusal as refusal:
        if refusal.code is not Code.NOT_FOUND:
            raise
        return None
    return None if event.listed else event


def _has_a_part_in(room: Room, player: Player | None) -> bool:
    """Once it has ended, they are still told so."""
    if player is None or not seats.takes_guests(room):
        return False
    if room.closed:
        return player.pk in room.departures or made_by(room, player.pk) is not None
    return room.seat(player.pk) is not None
