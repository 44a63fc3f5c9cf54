"""Members' dailies of one date. Nothing else in this app reads a board."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from math import inf

from django.db.models import Count, F, QuerySet

from accounts.models import Player
from clubs.models import Club, Holder, Member, by_player
from game.daily.dates import first_began
from game.models import Result


@dataclass(frozen=True)
class ClubDay:
    """A member's board is the first that any of its holders finished.

    `boards` is best first, and None until the viewer has finished that puzzle themself: another holder's
    board must not show them the answer. `own` is their place's board, whoever played it.
    """

    played: list[Member]
    to_play: list[Member]
    boards: list[tuple[Member, Result]] | None
    own: Result | None


@dataclass(frozen=True)
class ClubGlance:
    club: Club
    members: int
    played: int
    party_open: bool


def day_in(viewer: Holder, members: Collection[Member], day: date) -> ClubDay:
    """`members` come from `Club.places`."""
    member_of = by_player(members)
    finished = _finished(day).filter(player__in=list(member_of), **viewer.club.puzzle)
    results = {result.player_id or 0: result for result in finished.order_by("finished_at", "pk")}
    firsts: dict[Member, Result] = {}
    for player_id, result in results.items():
        firsts.setdefault(member_of[player_id], result)
    boards = sorted(firsts.items(), key=lambda board: (board[1].from_archive, board[1].row or inf))
    # By name, since the order of the results would tell how each did.
    by_name = sorted(members, key=lambda member: member.name_key)
    return ClubDay(
        played=[member for member in by_name if member in firsts],
        to_play=[member for member in by_name if member not in firsts],
        boards=boards if viewer.player_id in results else None,
        own=firsts.get(viewer.member),
    )


def glances(player: Player, day: date) -> list[ClubGlance]:
    """The player's clubs, with how many in each have played that date."""
    own = Club.objects.filter(pk__in=player.holds.values("club"))
    clubs = list(own.annotate(size=Count("members")).order_by("name"))
    if not clubs:
        return []
    finished = _finished(day).filter(
        player__holds__club__in=clubs,
        language=F("player__holds__club__language"),
        length=F("player__holds__club__length"),
    )
    places = Count("player__holds__member", distinct=True)
    played = dict(finished.values_list("player__holds__club").annotate(places))
    partying = set(Holder.objects.in_party().filter(club__in=clubs).values_list("club", flat=True))
    return [ClubGlance(club, club.size, played.get(club.pk, 0), club.pk in partying) for club in clubs]


def _finished(day: date) -> QuerySet[Result]:
    # The time lets the index skip each member's earlier games.
    return Result.objects.filter(mode=Result.Mode.DAILY, daily_date=day, finished_at__gte=first_began(day))
