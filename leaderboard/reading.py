"""The six boards as one viewer sees them, in a fixed number of queries."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from django.db.models import Q, QuerySet, Sum
from pydantic import BaseModel, field_validator

from accounts.friends.services import friend_ids
from accounts.models import Player
from core.refusals import Code, Refusal
from core.sentences import Sentence
from game.fields import OfferedLanguage, QueryLength
from leaderboard.models import Category, Standing, Tally
from leaderboard.periods import Period, Span, today
from leaderboard.scoring import PLAYER_IS_LISTED, POINTS, counted_results, shown_value

PLACES = dict.fromkeys(Category, 5) | {Category.POINTS: 20, Category.QUICKEST: 20}

_EARLIEST = datetime.date(2000, 1, 1)


class BoardsQuery(BaseModel):
    """Which boards to show. `date` is any day of the period."""

    period: Period = Period.WEEK
    length: QueryLength = 5
    language: OfferedLanguage
    date: datetime.date | None = None
    friends: bool = False

    @field_validator("date")
    @classmethod
    def _has_begun(cls, date: datetime.date | None) -> datetime.date | None:
        if date and not _EARLIEST <= date <= today():
            raise ValueError(Sentence("Choose a date from {first} to {last}", first=_EARLIEST, last=today()))
        return date

    @property
    def span(self) -> Span:
        return self.period.around(self.date or today())

    @property
    def words(self) -> dict[str, Any]:
        """As a filter, which results, standings and tallies all take."""
        return {"length": self.length, "language": self.language}


@dataclass(frozen=True)
class Placing:
    rank: int
    player_id: int
    nickname: str
    value: float


@dataclass(frozen=True)
class Leaderboards:
    span: Span
    tops: dict[Category, list[Placing]]
    own: Placing | None  # The viewer's place on the Points board,
    players: int  # out of this many.


def read_boards(choice: BoardsQuery, viewer: Player | None) -> Leaderboards:
    span = choice.span
    where = {"period": span.period, "start": span.first, **choice.words}
    if not choice.friends:
        return _among_everyone(span, where, viewer)
    return _among_friends(span, where, viewer)


def circle_of(viewer: Player | None) -> list[int]:
    """Who is on the viewer's friends-only boards."""
    if not viewer:
        raise Refusal(Code.SIGNED_OUT, "Sign in to compare yourself with your friends.")
    if viewer.is_guest:
        raise Refusal(Code.NOT_ALLOWED, "Sign up to compare yourself with your friends.")
    return [viewer.pk, *friend_ids(viewer)]


def has_earlier_boards(choice: BoardsQuery) -> bool:
    earlier = Tally.objects.filter(period=choice.period, start__lt=choice.span.first, **choice.words)
    return earlier.order_by("-start").values_list("start").first() is not None


def points_waiting(guest: Player, choice: BoardsQuery) -> int:
    """What a guest would have on the Points board by signing up."""
    span = choice.span
    results = counted_results().filter(
        player=guest, finished_at__gte=span.begins_at, finished_at__lt=span.ends_at, **choice.words
    )
    return int(results.aggregate(points=Sum(POINTS, default=0))["points"])


def _among_everyone(span: Span, where: dict[str, Any], viewer: Player | None) -> Leaderboards:
    standings = Standing.objects.filter(**where)
    tops = {
        board: _entries(board, _in_order(standings.filter(board=board))[: PLACES[board]])
        for board in Category
    }
    points = standings.filter(board=Category.POINTS)
    mine = points.filter(player=viewer, **PLAYER_IS_LISTED).first() if viewer else None
    counts = Tally.objects.filter(**where).aggregate(
        everyone=Sum("players", default=0),
        ahead=Sum("players", filter=Q(points__gt=mine.merit if mine else 0), default=0),
    )
    own = None
    if viewer and mine:
        level = points.filter(merit=mine.merit, reached_at__lte=mine.reached_at)
        sooner = level.exclude(reached_at=mine.reached_at, player__gte=viewer.pk).count()
        # The list drops a struck player at once, and the tallies only at the next roll-up.
        own = _find(viewer, tops[Category.POINTS]) or Placing(
            counts["ahead"] + sooner + 1, viewer.pk, viewer.nickname, mine.merit
        )
    return Leaderboards(span, tops, own, counts["everyone"])


def _among_friends(span: Span, where: dict[str, Any], viewer: Player | None) -> Leaderboards:
    circle = circle_of(viewer)
    assert viewer
    rows = list(_in_order(Standing.objects.filter(player__in=circle, **where)))
    whole = {board: _entries(board, [row for row in rows if row.board == board]) for board in Category}
    tops = {board: entries[: PLACES[board]] for board, entries in whole.items()}
    return Leaderboards(span, tops, _find(viewer, whole[Category.POINTS]), len(whole[Category.POINTS]))


def _in_order(standings: QuerySet[Standing]) -> QuerySet[Standing, Any]:
    # Names and flags are read from the player, so a rename or a strike needs no roll-up to show.
    ordered = standings.filter(**PLAYER_IS_LISTED).order_by("-merit", "reached_at", "player_id")
    return ordered.values_list("board", "merit", "player_id", "player__username", named=True)


def _entries(board: Category, rows: Iterable[Any]) -> list[Placing]:
    return [
        Placing(rank, row.player_id, row.player__username, shown_value(board, row.merit))
        for rank, row in enumerate(rows, 1)
    ]


def _find(viewer: Player, entries: list[Placing]) -> Placing | None:
    return next((entry for entry in entries if entry.player_id == viewer.pk), None)
