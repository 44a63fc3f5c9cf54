"""Members' dailies of one date. Nothing else in this app reads a board."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date

from django.db.models import Count, F, QuerySet

from accounts.models import Player
from clubs.models import Club, Member
from game.daily.dates import first_began
from game.models import Result


@dataclass(frozen=True)
class ClubDay:
    """`boards` is best first, and None for a viewer who hasn't finished that puzzle."""

    played: list[Member]
    to_play: list[Member]
    boards: list[tuple[Member, Result]] | None


@dataclass(frozen=True)
class ClubGlance:
    club: Club
    members: int
    played: int
    party_open: bool


def day_in(viewer: Member, members: Collection[Member], day: date) -> ClubDay:
    by_player = {member.player_id: member for member in members}
    finished = _finished(day).filter(player__in=list(by_player), **viewer.club.puzzle)
    best_first = finished.order_by("from_archive", F("row").asc(nulls_last=True), "finished_at")
    results = {result.player_id: result for result in best_first}
    boards = [(by_player[player_id], result) for player_id, result in results.items() if player_id]
    # By name, since the order of the results would tell how each did.
    by_name = sorted(members, key=lambda member: member.name_key)
    return ClubDay(
        played=[member for member in by_name if member.player_id in results],
        to_play=[member for member in by_name if member.player_id not in results],
        boards=boards if viewer.player_id in results else None,
    )


def glances(player: Player, day: date) -> list[ClubGlance]:
    """The player's clubs, with how many in each have played that date."""
    own = Club.objects.filter(pk__in=player.memberships.values("club"))
    clubs = list(own.annotate(size=Count("members")).order_by("name"))
    if not clubs:
        return []
    finished = _finished(day).filter(
        player__memberships__club__in=clubs,
        language=F("player__memberships__club__language"),
        length=F("player__memberships__club__length"),
    )
    played = dict(finished.values_list("player__memberships__club").annotate(Count("pk")))
    partying = set(Member.objects.in_party().filter(club__in=clubs).values_list("club", flat=True))
    return [ClubGlance(club, club.size, played.get(club.pk, 0), club.pk in partying) for club in clubs]


def _finished(day: date) -> QuerySet[Result]:
    # The time lets the index skip each member's earlier games.
    return Result.objects.filter(mode=Result.Mode.DAILY, daily_date=day, finished_at__gte=first_began(day))
