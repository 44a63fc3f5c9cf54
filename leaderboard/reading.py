"""The six boards as one viewer sees them, in a fixed number of queries."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from django.db.models import Q, QuerySet, Sum
from pydantic import BaseModel, field_validator

from accounts.friends.friendships import friend_ids
from accounts.models import Player
from core.refusals import Code, Refusal
from game.fields import QueryLength
from leaderboard.models import Board, Standing, Tally
from leaderboard.periods import Period, Span, today
from leaderboard.scoring import LISTED, counted_results, daily_scores, shown_value

PLACES = dict.fromkeys(Board, 5) | {Board.POINTS: 20, Board.QUICKEST: 20}

_EARLIEST = datetime.date(2000, 1, 1)


class Choice(BaseModel):
    """Which boards to show. `date` is any day of the period."""

    period: Period = Period.WEEK
    length: QueryLength = 5
    date: datetime.date | None = None
    friends: bool = False

    @field_validator("date")
    @classmethod
    def _has_begun(cls, date: datetime.date | None) -> datetime.date | None:
        if date and not _EARLIEST <= date <= today():
            raise ValueError(f"Choose a date from {_EARLIEST} to {today()}")
        return date

    @property
    def span(self) -> Span:
        return self.period.around(self.date or today())


@dataclass(frozen=True)
class Entry:
    rank: int
    player_id: int
    nickname: str
    value: float


@dataclass(frozen=True)
class Boards:
    span: Span
    tops: dict[Board, list[Entry]]
    own: Entry | None  # The viewer's place on the Points board,
    players: int  # out of this many.


def read_boards(choice: Choice, viewer: Player | None) -> Boards:
    span = choice.span
    where = {"period": span.period, "start": span.first, "length": choice.length}
    if not choice.friends:
        return _among_everyone(span, where, viewer)
    if not viewer:
        raise Refusal(Code.SIGNED_OUT, "Sign in to compare yourself with your friends.")
    if viewer.is_guest:
        raise Refusal(Code.NOT_ALLOWED, "Sign up to compare yourself with your friends.")
    return _among_friends(span, where, viewer)


def has_earlier_boards(span: Span, length: int) -> bool:
    earlier = Tally.objects.filter(period=span.period, start__lt=span.first, length=length)
    return earlier.order_by("-start").values_list("start").first() is not None


def points_waiting(guest: Player, span: Span, length: int) -> int:
    """What a guest would have on the Points board by signing up."""
    results = counted_results().filter(
        player=guest, length=length, finished_at__gte=span.begins_at, finished_at__lt=span.ends_at
    )
    return sum(score.merit for slot, score in daily_scores(results).items() if slot.board == Board.POINTS)


def _among_everyone(span: Span, where: dict[str, Any], viewer: Player | None) -> Boards:
    standings = Standing.objects.filter(**where)
    tops = {
        board: _entries(board, _in_order(standings.filter(board=board))[: PLACES[board]]) for board in Board
    }
    points = standings.filter(board=Board.POINTS)
    mine = points.filter(player=viewer, **LISTED).first() if viewer else None
    counts = Tally.objects.filter(**where).aggregate(
        everyone=Sum("players", default=0),
        ahead=Sum("players", filter=Q(points__gt=mine.merit if mine else 0), default=0),
    )
    own = None
    if viewer and mine:
        level = points.filter(merit=mine.merit, reached_at__lte=mine.reached_at)
        sooner = level.exclude(reached_at=mine.reached_at, player__gte=viewer.pk).count()
        # The list drops a struck player at once, and the tallies only at the next roll-up.
        own = _find(viewer, tops[Board.POINTS]) or Entry(
            counts["ahead"] + sooner + 1, viewer.pk, viewer.nickname, mine.merit
        )
    return Boards(span, tops, own, counts["everyone"])


def _among_friends(span: Span, where: dict[str, Any], viewer: Player) -> Boards:
    circle = [viewer.pk, *friend_ids(viewer)]
    rows = list(_in_order(Standing.objects.filter(player__in=circle, **where)))
    whole = {board: _entries(board, [row for row in rows if row.board == board]) for board in Board}
    tops = {board: entries[: PLACES[board]] for board, entries in whole.items()}
    return Boards(span, tops, _find(viewer, whole[Board.POINTS]), len(whole[Board.POINTS]))


def _in_order(standings: QuerySet[Standing]) -> QuerySet[Standing, Any]:
    # Names and flags are read from the player, so a rename or a strike needs no roll-up to show.
    ordered = standings.filter(**LISTED).order_by("-merit", "reached_at", "player_id")
    return ordered.values_list("board", "merit", "player_id", "player__username", named=True)


def _entries(board: Board, rows: Iterable[Any]) -> list[Entry]:
    return [
        Entry(rank, row.player_id, row.player__username, shown_value(board, row.merit))
        for rank, row in enumerate(rows, 1)
    ]


def _find(viewer: Player, entries: list[Entry]) -> Entry | None:
    return next((entry for entry in entries if entry.player_id == viewer.pk), None)
