"""A room's seats, or a round's boards. A guess among a thousand must not walk through them all."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from typing import Any, Protocol, TypeVar


class _Someone(Protocol):
    @property
    def id(self) -> int: ...


class Held(Protocol):
    @property
    def who(self) -> _Someone: ...


T = TypeVar("T", bound=Held)


class Roster(tuple[T, ...]):
    """A tuple that finds an item by its player's id."""

    @cached_property
    def _positions(self) -> dict[int, int]:
        return {item.who.id: position for position, item in enumerate(self)}

    def find(self, player_id: int) -> T | None:
        position = self._positions.get(player_id)
        return None if position is None else self[position]

    def with_changes(self, player_id: int, changes: dict[str, Any]) -> "Roster[T]":
        item: Any = self.find(player_id)
        if item is None:
            return self
        changed: T = replace(item, **changes)
        if changed.who.id != player_id:
            return Roster(changed if one is item else one for one in self)
        return self.with_items([changed])

    def with_items(self, newer: Iterable[T]) -> "Roster[T]":
        """Each takes the place of its player's item, or else goes last."""
        items = list(self)
        for item in newer:
            if (position := self._positions.get(item.who.id)) is None:
                items.append(item)
            else:
                items[position] = item
        roster = Roster(items)
        if len(roster) == len(self):
            roster._positions = self._positions
        return roster


def as_roster(items: tuple[T, ...]) -> Roster[T]:
    return items if isinstance(items, Roster) else Roster(items)
