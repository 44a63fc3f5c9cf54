"""Whom does a player mean by an id? It must be someone whom they can see, to be reported or blocked.

The setting VENUES lists where players meet. Each may know them by another name, and a party by another id.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache

from django.conf import settings
from django.db.models import Model
from django.utils.module_loading import import_string

from accounts.models import Notice, Player
from accounts.private import is_outsider
from core.refusals import Code, Refusal


@dataclass(frozen=True)
class Meeting:
    player_id: int
    # The room's code or the club's id, and their name there, if it has names of its own.
    place: str = ""
    name: str = ""
    # The viewer knows them by that name alone, and must not learn who they are.
    masked: bool = False
    # Other players who count as the same person there.
    also: tuple[int, ...] = ()


class Venue:
    # The field by which a call names one of its places.
    field = ""
    # For moderators, over a name that is used there.
    label = ""

    def meet(self, viewer: Player, seen_id: int, place: str) -> Meeting | None:
        """`seen_id` is the id that the viewer is shown. With no `place`, any of theirs will do."""
        raise NotImplementedError

    def masked_id(self, player_id: int, place: str) -> int | None:
        """The id that is shown for them there, where it isn't their own."""
        return None

    def name_now(self, player: Player, place: str) -> str | None:
        return None

    def holder_of_name(self, player: Player, place: str) -> Model | None:
        """The row on whose page in the admin that name is changed."""
        return None


class Notices(Venue):
    def meet(self, viewer: Player, seen_id: int, place: str) -> Meeting | None:
        return Meeting(seen_id) if Notice.objects.filter(player=viewer, sender=seen_id).exists() else None


class Blocked(Venue):
    """A block may end the meeting, and its reason can still be reported."""

    def meet(self, viewer: Player, seen_id: int, place: str) -> Meeting | None:
        return Meeting(seen_id) if viewer.blocks_made.named().filter(blocked=seen_id).exists() else None


@dataclass(frozen=True)
class Acquaintance:
    player: Player
    # How the viewer knows them.
    meeting: Meeting
    # By each venue's field, the places where they go by another name.
    places: Mapping[str, str]


@cache
def venues() -> list[Venue]:
    return [import_string(path)() for path in settings.VENUES]


def find_player(viewer: Player, seen_id: int, places: Mapping[str, str]) -> Acquaintance:
    """`places` is where the viewer says that they met, by each venue's field."""
    if seen_id == viewer.pk:
        raise Refusal(Code.NOT_ALLOWED, "That's you.")
    found = ((venue, venue.meet(viewer, seen_id, places.get(venue.field, ""))) for venue in venues())
    met = {venue: meeting for venue, meeting in found if meeting}
    # Anyone can come across an account, by a search or on a leaderboard.
    accounts = Player.objects.filter(pk=seen_id, is_guest=False)
    choices: Iterable[Meeting] = [
        *(meeting for venue, meeting in met.items() if places.get(venue.field)),
        *([Meeting(seen_id)] if not is_outsider(viewer) and accounts.exists() else []),
        *met.values(),
    ]
    for meeting in choices:
        if player := Player.objects.filter(pk=meeting.player_id, is_active=True).first():
            return Acquaintance(player, meeting, {one.field: met[one].place for one in met if met[one].place})
    raise no_such_player()


def no_such_player() -> Refusal:
    return Refusal(Code.NOT_FOUND, "That player isn't here, or has gone.")
