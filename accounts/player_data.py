"""What is a player's? Each feature answers for its own rows, in its `players.py`.

The setting PLAYER_DATA lists the features in the order in which they are asked.
"""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from enum import IntEnum, auto
from functools import cache
from typing import Any, NamedTuple

from django.conf import settings
from django.utils.module_loading import import_string

from accounts.models import Player
from core.sentences import Sentence


@dataclass(frozen=True)
class Unplayed:
    """Something that waits for a player. Their daily reminder tells of the weightiest."""

    class Weight(IntEnum):
        DAILY = auto()
        CLUB_DAILY = auto()
        HOMEWORK = auto()
        LAST_IN_CLUB = auto()
        HOMEWORK_DUE = auto()

    player_id: int
    weight: Weight
    # It may be read on a locked screen, so it holds no word, clue or pack's title.
    sentence: Sentence
    path: str


class OwnClub(NamedTuple):
    name: str
    owned: bool


class PlayerData:
    """The methods that change rows are called inside the transaction that changes the player."""

    # The fields that point at a player, as "app.Model.field". A test fails for one that no feature lists.
    relations: tuple[str, ...] = ()
    # Those whose rows keep a guest from being cleaned up: for good, or for a year from the date field named.
    keeps_guest: Mapping[str, str | None] = {}

    def lock(self, player: Player) -> None:
        """Their nickname is about to be written. Take now the locks that `changed` will need."""

    def changed(self, player: Player) -> None:
        """They have a new nickname, have stopped being a guest, or have become a bot."""

    def depart(self, player: Player, account: Player | None) -> None:
        """They are about to be suspended, deleted, or merged into `account`."""

    def merge(self, guest: Player, account: Player) -> Iterable[Sentence] | None:
        """Give the guest's rows to the account. Returns what the player should be told."""
        return None

    def forget(self, player: Player) -> None:
        """They are being deleted. Do what the relations' `on_delete` doesn't."""

    def warnings(self, player: Player) -> Iterable[Sentence]:
        """What deleting them would do to others, for whoever is about to."""
        return ()

    def export(self, player: Player) -> dict[str, Any]:
        """This feature's part of the player's download."""
        return {}

    def playing(self, player_ids: Collection[int]) -> Iterable[int]:
        """Those of the players who are in a game now."""
        return ()

    def unplayed(self, player_ids: Collection[int], today: date) -> Iterable[Unplayed]:
        """What still waits for these players, for whom it is `today`. In a few queries for all of them."""
        return ()

    def has_ranked_board(self, player: Player) -> bool:
        """Whether they are still guessing on a board that counts for the leaderboards."""
        return False

    def why_not_a_bot(self, player: Player) -> Sentence | None:
        """What keeps their account from becoming one: anything that is ranked or rated, or is about to be."""
        return None

    def count_boards(self, player: Player) -> int:
        """Finished or open. A seat in a room counts as one."""
        return 0

    def holds_more_than_boards(self, player: Player) -> bool:
        """Such as a place in a club. A guest who does is offered a link, and never merges into a pupil."""
        return False

    def known_as(self, guest: Player) -> str | None:
        """The name on a pupil's card, or the name that a guest with a numbered nickname goes by."""
        return None

    def shared_with_others(self, guest: Player) -> Iterable[Sentence]:
        """Where another player counts as them, which signing out their own browsers doesn't end."""
        return ()

    def landing(self, guest: Player) -> str | None:
        """The path where a guest who has come by their link begins. The first feature to give one decides.

        It is asked in a POST, outside any transaction, so it may begin a board.
        """
        return None

    def clubs_of(self, player: Player) -> Mapping[str, OwnClub]:
        """Those that they are in, by id, for what a lower app keeps on a club's behalf."""
        return {}

    def may_reach(self, sender: Player, pupil: Player) -> bool:
        """Whether the sender is in the pupil's club."""
        return False


@cache
def features() -> list[PlayerData]:
    return [import_string(path)() for path in settings.PLAYER_DATA]
