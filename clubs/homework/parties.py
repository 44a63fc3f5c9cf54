"""The results of a club's parties, which are listed with its homework."""

from uuid import UUID

from django.db.models import Count, QuerySet

from accounts.models import Player
from clubs.access import acting
from clubs.models import Club
from core.refusals import Code, Refusal
from game.models import Match
from rooms import store
from rooms.models import Placing
from rooms.parties import reports


def matches_of(club: Club) -> QuerySet[Match]:
    return Match.objects.filter(club_id=club.pk).order_by("-played_at")


def listed_matches(club: Club) -> QuerySet[Match]:
    return matches_of(club).annotate(players=Count("placings"))


def find_match(club: Club, match_id: UUID) -> Match:
    if match := matches_of(club).filter(pk=match_id).first():
        return match
    raise Refusal(Code.NOT_FOUND, "There are no such results. They may have been deleted.")


def check_over(match: Match) -> None:
    """A room writes its match's standings afresh whenever they change."""
    stored = store.read(match.room_code)
    if stored and stored.room.seats and stored.room.match_id == str(match.pk):
        raise Refusal(Code.NOT_ALLOWED, "That party is still open. Delete its results once it has ended.")


def delete_results(player: Player, club_id: str, match_id: UUID) -> None:
    """The points that the club's table took from it stay."""
    with acting(player, club_id, as_owner=True) as owner:
        match = find_match(owner.club, match_id)
        check_over(match)
        reports.delete_results(match)


def disown(club: Club) -> None:
    """The club is being deleted. Its parties' hosts keep their results, as for any other party."""
    Placing.objects.filter(match__in=matches_of(club).filter(hosts=None)).delete()
    matches_of(club).update(club_id="")
