"""Members' dailies of one date. Nothing else in this app reads a board."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import date
from math import inf

from django.db.models import Count, F, QuerySet

from accounts.models import Player
from accounts.player_data import Unplayed
from clubs.claims import waiting
from clubs.homework.progress import Progress, Tally, tallies_at_hand, waiting_for
from clubs.models import Club, Holder, Member, by_player
from clubs.seasons import latest_closed_date
from core.sentences import Plural, Sentence
from game.daily.dates import first_began
from game.models import Result
from game.words.offered import offered_languages


@dataclass(frozen=True)
class ClubDay:
    """A member's board is the first that any of its holders finished.

    `boards` is best first, and None until the viewer has finished that puzzle. If another holder of their
    place did, it stays None while the answer could still earn them anything elsewhere. `own` is their place's
    board, whoever played it.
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
    # Whether the viewer's place can still play that date's word, and whether they have begun it.
    word_waits: bool
    begun: bool
    party_open: bool
    # Those that wait for the viewer, as its owner.
    claims: int
    # The most urgent that waits for the viewer.
    homework: Progress | None
    # How far the members are with theirs, for the owner.
    tally: Tally | None


def day_in(viewer: Holder, members: Collection[Member], day: date) -> ClubDay:
    """`members` come from `Club.places`."""
    if not viewer.sees_tables:
        members = [member for member in members if member == viewer.member]
    member_of = by_player(members)
    finished = _finished(day).filter(player__in=list(member_of), **viewer.club.puzzle)
    results = {result.player_id or 0: result for result in finished.order_by("finished_at", "pk")}
    firsts: dict[Member, Result] = {}
    for player_id, result in results.items():
        firsts.setdefault(member_of[player_id], result)
    boards = sorted(firsts.items(), key=lambda board: _rank(board[1]))
    may_see = viewer.player_id in results or (viewer.member in firsts and day <= latest_closed_date())
    # By name, since the order of the results would tell how each did.
    by_name = sorted(members, key=lambda member: member.name_key)
    return ClubDay(
        played=[member for member in by_name if member in firsts],
        to_play=[member for member in by_name if member not in firsts],
        boards=boards if may_see else None,
        own=firsts.get(viewer.member),
    )


def glances(player: Player, day: date) -> list[ClubGlance]:
    """The player's clubs, with how many in each have played that date."""
    own = list(player.holds.select_related("club", "member").order_by("club__name"))
    if not own:
        return []
    clubs = [viewer.club_id for viewer in own]
    sizes = dict(Member.objects.filter(club__in=clubs).values_list("club").annotate(Count("pk")))
    begun = set(player.games.filter(daily_date=day).values_list("language", "length"))
    finished = _finished(day).filter(
        player__holds__club__in=clubs,
        language=F("player__holds__club__language"),
        length=F("player__holds__club__length"),
    )
    done = set(finished.values_list("player__holds__club", "player__holds__member"))
    played = Counter(club_id for club_id, _ in done)
    partying = set(Holder.objects.in_party().filter(club__in=clubs).values_list("club", flat=True))
    owned = [viewer.club_id for viewer in own if viewer.member.is_owner]
    asking = Counter(waiting.claims().filter(club__in=owned).values_list("club", flat=True))
    homework = {one.homework.club_id: one for _, one in reversed(waiting_for([player.pk]))}
    tallies = tallies_at_hand(owned)
    return [
        ClubGlance(
            club=viewer.club,
            members=sizes.get(viewer.club_id, 0),
            played=played[viewer.club_id],
            word_waits=(viewer.club_id, viewer.member_id) not in done
            and viewer.club.language in offered_languages(),
            begun=(viewer.club.language, viewer.club.length) in begun,
            party_open=viewer.club_id in partying,
            claims=asking[viewer.club_id],
            homework=homework.get(viewer.club_id),
            tally=tallies.get(viewer.club_id),
        )
        for viewer in own
    ]


def unplayed(player_ids: Collection[int], day: date) -> Iterator[Unplayed]:
    """The clubs in which nobody who holds the player's place has finished that date's daily."""
    playable = {"club__taken_down": False, "club__language__in": offered_languages()}
    own = list(Holder.objects.filter(player__in=player_ids, **playable).select_related("club", "member"))
    clubs = {holder.club_id: holder.club for holder in own}
    holders = Holder.objects.filter(club__in=clubs)
    # Not by date, or the database might read everyone's dailies for each batch of players.
    recent = Result.objects.filter(
        player__in=holders.values("player"), mode=Result.Mode.DAILY, finished_at__gte=first_began(day)
    )
    finished = set(recent.values_list("player", "daily_date", "language", "length"))
    members, played = defaultdict[str, set[int]](set), defaultdict[str, set[int]](set)
    for club_id, member_id, player_id in holders.order_by().values_list("club", "member", "player"):
        members[club_id].add(member_id)
        if (player_id, day, clubs[club_id].language, clubs[club_id].length) in finished:
            played[club_id].add(member_id)
    paths = {club_id: club.get_absolute_url() for club_id, club in clubs.items()}
    # The busiest first, since it is the one that is told of.
    for holder in sorted(own, key=lambda holder: -len(played[holder.club_id])):
        club, count, weight = holder.club, len(played[holder.club_id]), Unplayed.Weight.CLUB_DAILY
        if holder.member_id in played[club.pk]:
            continue
        if not (count and holder.sees_tables):
            sentence = Sentence("Today's word is waiting for you in {club}.", club=club.name)
        elif count < len(members[club.pk]) - 1:
            sentence = Plural(
                "{count} member of {club} has played today's word. Your turn!",
                "{count} members of {club} have played today's word. Your turn!",
                count=count,
                club=club.name,
            )
        else:
            sentence = Sentence("Everyone in {club} has played but you.", club=club.name)
            weight = Unplayed.Weight.LAST_IN_CLUB
        yield Unplayed(holder.player_id, weight, sentence, paths[club.pk])


def _rank(result: Result) -> tuple[bool, float]:
    """Boards that score nothing come last."""
    return result.from_archive or result.by_token, result.row or inf


def _finished(day: date) -> QuerySet[Result]:
    # The time lets the index skip each member's earlier games.
    return Result.objects.filter(mode=Result.Mode.DAILY, daily_date=day, finished_at__gte=first_began(day))
