"""What can be reported. Each kind is one object, in its feature's `flags.py`, which FLAG_KINDS lists."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Generic, NamedTuple, TypeVar

from django.conf import settings
from django.db.models import Model
from django.utils.module_loading import import_string

from accounts import meetings
from accounts.meetings import Meeting
from accounts.models import Player
from core.features import Feature

Thing = TypeVar("Thing", bound=Model)
# A room's code or a club's id, by the field of its `Venue`.
Places = Mapping[str, str]


@dataclass(frozen=True)
class Found(Generic[Thing]):
    thing: Thing
    # What the viewer knows it by, which must tell them nothing new.
    name: str
    # With whoever is behind it, if the viewer is shown that and so may block them.
    meeting: Meeting | None = None
    places: Places = field(default_factory=dict)


class Action(NamedTuple):
    """One of the admin's actions on `target`. Without `name`, it is a link to that row's page there."""

    label: str
    target: Model
    name: str | None = None
    # If it settles the reports, what is recorded as their outcome.
    outcome: str = ""


class Kind(Generic[Thing]):
    name: str
    model: type[Thing]
    feature: Feature | None = None

    def find(self, viewer: Player, seen_id: str, places: Places) -> Found[Thing]:
        """By the id that the viewer is shown. It refuses what they can't see."""
        raise NotImplementedError

    def text(self, thing: Thing, places: Places) -> dict[str, str]:
        """What players wrote of it, as it is now, under labels for moderators. The first part names it."""
        raise NotImplementedError

    def owner(self, thing: Thing) -> Player | None:
        raise NotImplementedError

    def is_down(self, thing: Thing) -> bool:
        """Whether staff have taken it down, or suspended them."""
        raise NotImplementedError

    def actions(self, thing: Thing, places: Places) -> Iterator[Action]:
        """Those on the thing itself. The queue adds those on its owner."""
        raise NotImplementedError


class MadeKind(Kind[Thing]):
    """Something that a player made. Its model has `taken_down`, and its admin the action `take_down`."""

    # On the link to its page in the admin.
    edit_label: str

    def is_down(self, thing: Thing) -> bool:
        return bool(thing.taken_down)  # type: ignore[attr-defined]

    def actions(self, thing: Thing, places: Places) -> Iterator[Action]:
        yield Action(self.edit_label, thing)
        if not self.is_down(thing):
            yield Action("Take down", thing, "take_down", "taken down")


class PlayerKind(Kind[Player]):
    name = "player"
    model = Player

    def find(self, viewer: Player, seen_id: str, places: Places) -> Found[Player]:
        # No longer than a database's integer.
        if not re.fullmatch("[0-9]{1,18}", seen_id):
            raise meetings.no_such_player()
        met = meetings.find_player(viewer, int(seen_id), places)
        name = met.meeting.name if met.meeting.place else met.player.nickname
        return Found(met.player, name, met.meeting, met.places)

    def text(self, thing: Player, places: Places) -> dict[str, str]:
        names = {venue.label: venue.name_now(thing, place) for venue, place in _venues_in(places)}
        return {label: name for label, name in names.items() if name} | {"Nickname": thing.nickname}

    def owner(self, thing: Player) -> Player:
        return thing

    def is_down(self, thing: Player) -> bool:
        return not thing.is_active

    def actions(self, thing: Player, places: Places) -> Iterator[Action]:
        yield Action("Rename", thing)
        for venue, place in _venues_in(places):
            if holder := venue.holder_of_name(thing, place):
                yield Action(f"Rename in the {venue.field}", holder)
        if thing.is_active:
            yield Action("Suspend", thing, "suspend", "suspended")


def _venues_in(places: Places) -> list[tuple[meetings.Venue, str]]:
    return [(venue, places[venue.field]) for venue in meetings.venues() if venue.field in places]


@cache
def kinds() -> dict[str, Kind[Any]]:
    return {kind.name: kind for kind in (import_string(path)() for path in settings.FLAG_KINDS)}


def find(viewer: Player, kind_name: str, seen_id: str, places: Places) -> Found[Any]:
    kind = kinds()[kind_name]
    if kind.feature:
        kind.feature.check_is_on()
    return kind.find(viewer, seen_id, places)
