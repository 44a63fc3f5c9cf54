"""Settling seasons, which stores their champions. Whoever changes a club's champions holds its lock."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from math import inf

from django.db import transaction
from django.db.models import Q, QuerySet

from clubs.models import Champion, Club, Holder, Member, Table
from clubs.seasons import latest_closed_date, table_for
from core.pacing import paced
from leaderboard.periods import Span


@dataclass(frozen=True)
class Honours:
    season: Span
    daily: list[Champion]
    party: list[Champion]


def clubs_due() -> QuerySet[Club]:
    return Club.objects.filter(next_to_settle__lte=latest_closed_date())


def settle_all(seconds: float = inf) -> None:
    """Safe to repeat, double or kill. With no season due, it writes nothing."""
    for club_id in paced(list(clubs_due().values_list("pk", flat=True)), seconds):
        with transaction.atomic():
            if club := Club.lock(club_id):
                settle(club)


def settle(club: Club) -> None:
    """Every season that is due. Call this before changing who is a member, or which results are theirs."""
    while club.next_to_settle <= latest_closed_date():
        season = club.season_of(club.next_to_settle)
        _crown(club, season)
        club.next_to_settle = season.next.last
        club.save(update_fields=["next_to_settle"])


def crown_if_late(player_ids: Collection[int | None], day: date) -> None:
    """Call this on storing results for that date: by the commit, their season may be settled without them."""

    def crown_again() -> None:
        if day > latest_closed_date():
            return
        for club_id in set(Holder.objects.filter(player__in=player_ids).values_list("club", flat=True)):
            with transaction.atomic():
                if (club := Club.lock(club_id)) and club.season_of(day).last < club.next_to_settle:
                    _crown(club, club.season_of(day))

    transaction.on_commit(crown_again, robust=True)


def _crown(club: Club, season: Span) -> None:
    """Safe to repeat: a champion gives way only to more points."""
    members = club.places()
    for table in Table:
        lines = table_for(club, members, table, season)
        champions = club.champions.filter(start=season.first, table=table)
        best = max([*champions.values_list("points", flat=True), *(line.points for line in lines)], default=0)
        champions.filter(points__lt=best).delete()
        crowned = set(champions.values_list("player", flat=True))
        Champion.objects.bulk_create(
            Champion(
                club=club,
                start=season.first,
                table=table,
                member=line.member,
                player_id=line.member.player_ids[0],
                name=line.member.name,
                points=best,
            )
            for line in lines
            if 0 < line.points == best and crowned.isdisjoint(line.member.player_ids)
        )


def give(title: Champion, member: Member | None) -> None:
    """Stores a title under its champion's present place, if any. One person shares no title with themself."""
    same_person = Q(player=title.player_id) | Q(member=member) if member else Q(player=title.player_id)
    same_title = title.club.champions.filter(start=title.start, table=title.table).exclude(pk=title.pk)
    if same_title.filter(same_person).exists():
        title.delete()
        return
    title.member, title.name = member, member.name if member else title.name
    title.save()


def honours(viewer: Holder, up_to: date, most_seasons: int) -> list[Honours]:
    """The latest seasons that had a champion and began by that date, newest first."""
    if not viewer.sees_tables:
        return []
    club = viewer.club
    starts = club.champions.filter(start__lte=up_to).order_by("-start").values("start").distinct()
    seasons: dict[date, Honours] = {}
    for champion in club.champions.filter(start__in=starts[:most_seasons]).order_by("-start", "name"):
        season = seasons.setdefault(champion.start, Honours(club.season_of(champion.start), [], []))
        (season.daily if champion.table == Table.DAILY else season.party).append(champion)
    return list(seasons.values())
