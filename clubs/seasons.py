"""A season's two tables, which are counted from results whenever they are read, and when it closes."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from math import inf
from typing import Any

from django.db.models import Case, F, OuterRef, Q, Subquery, When
from django.db.models.functions import Coalesce
from django.utils import timezone

from clubs.models import Club, Member, PartyRound, Table
from game.daily.dates import DAY, first_began
from game.models import Result
from game.rules.board import ROWS
from leaderboard.periods import Period, Span

BEST_DATES = {Period.WEEK: 5, Period.MONTH: 20}

# From a date's start in UTC: the day itself, twelve hours until Baker Island leaves it, and one of grace.
_UNTIL_CLOSED = timedelta(days=1, hours=13)


@dataclass
class TableLine:
    member: Member
    points: int
    by_date: Mapping[date, int]
    counted: Collection[date]
    place: int = 0


def closes_at(day: date) -> datetime:
    """After this, nobody on Earth can score for that date. A season is settled when its last date closes."""
    return datetime.combine(day, time.min, UTC) + _UNTIL_CLOSED


def latest_closed_date() -> date:
    return (timezone.now() - _UNTIL_CLOSED).date()


def table_for(club: Club, members: Collection[Member], table: Table, season: Span) -> list[TableLine]:
    """Every member, best first. `members` come from `Club.places`."""
    holders = {holder.player_id: holder for member in members for holder in member.holders.all()}
    by_date = defaultdict[int, dict[date, int]](dict)
    played = set()
    for player_id, puzzle, finished_at, day, points in _boards(club, holders, table, season):
        holder = holders[player_id]
        counts = day >= holder.counts_from or finished_at >= holder.since
        # A place has one go at a puzzle, however many players hold it.
        if counts and (holder.member_id, puzzle) not in played:
            played.add((holder.member_id, puzzle))
            if points is not None:
                own = by_date[holder.member_id]
                own[day] = own.get(day, 0) + points
    most_dates = BEST_DATES[season.period] if table is Table.DAILY else None
    lines = [_line(member, by_date[member.pk], most_dates) for member in members]
    lines.sort(key=lambda line: (-line.points, line.member.name_key))
    places: dict[int, int] = {}
    for at, line in enumerate(lines, start=1):
        line.place = places.setdefault(line.points, at)
    return lines


def _line(member: Member, by_date: Mapping[date, int], most_dates: int | None) -> TableLine:
    # Of two dates with equal points, the later is dropped.
    counted = sorted(by_date, key=lambda day: (-by_date[day], day))[:most_dates]
    return TableLine(member, sum(by_date[day] for day in counted), by_date, counted)


def _boards(club: Club, player_ids: Collection[int], table: Table, season: Span) -> Iterable[Any]:
    """Each board's player, puzzle, time, date and points, which an archive game lacks. Earliest first.

    A token's daily lacks them too, yet is its place's one go, since it shows the answer.
    """
    dates = season.first, season.last
    # The times let the index skip each player's other games.
    times = first_began(season.first), closes_at(season.last) + DAY
    results = Result.objects.filter(player__in=list(player_ids), finished_at__range=times)
    if table is Table.DAILY:
        dailies = results.filter(**club.puzzle, mode=Result.Mode.DAILY, daily_date__range=dates)
        points = Case(
            When(Q(from_archive=True) | Result.WITH_A_PROGRAM, then=None),
            default=Coalesce(ROWS + 1 - F("row"), 0),
        )
        rows = dailies.order_by("finished_at", "pk").values_list(
            "player", "finished_at", "daily_date", points
        )
        return ((who, day, at, day, points) for who, at, day, points in rows)
    rounds = PartyRound.objects.filter(club=club, date__range=dates)
    day = Subquery(rounds.filter(pk=OuterRef("game_id")).values("date"))
    columns = "game_id", "finished_at", day, F("row_points") + F("place_points"), "place", "pk"
    counted = Q(game_id__in=rounds.values("pk"), removed=False) & ~Result.WITH_A_PROGRAM
    own = results.filter(counted, for_pupil=None).values_list("player", *columns)
    for_pupils = Result.objects.filter(counted, for_pupil__holder__player__in=list(player_ids))
    boards = [*own, *for_pupils.values_list("for_pupil__holder__player", *columns)]
    first_to_solve = sorted(boards, key=lambda board: (board[-2] or inf, board[-1]))
    return (board[:-2] for board in first_to_solve)
