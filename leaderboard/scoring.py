"""What a result is worth on each board, and how worths add up."""

from collections.abc import Iterable, Iterator
from datetime import date, datetime, timedelta
from typing import NamedTuple

from django.db.models import QuerySet

from game.models import Result
from leaderboard.models import Board
from leaderboard.periods import Period, day_of

# Whose results are shown. Guests' are kept until they sign up.
LISTED = {"player__is_guest": False, "player__off_boards": False, "player__is_active": True}

_ROW_BOARDS = {1: Board.ROW1, 2: Board.ROW2, 3: Board.ROW3}


class Slot(NamedTuple):
    player_id: int
    period: str
    start: date
    length: int
    board: str


class Score(NamedTuple):
    merit: int
    reached_at: datetime


Scores = dict[Slot, Score]


def counted_results() -> QuerySet[Result]:
    return Result.objects.filter(ranked=True, struck=False, outcome=Result.Outcome.WON)


def daily_scores(results: QuerySet[Result]) -> Scores:
    return _combined(_scores_of(results))


def with_weeks_and_months(days: Scores) -> Scores:
    return days | _combined(
        (slot._replace(period=period, start=period.around(slot.start).first), score)
        for slot, score in days.items()
        for period in (Period.WEEK, Period.MONTH)
    )


def shown_value(board: Board, merit: int) -> float:
    return -merit / 1000 if board == Board.QUICKEST else merit


def _scores_of(results: QuerySet[Result]) -> Iterator[tuple[Slot, Score]]:
    columns = ("length", "row", "place", "seconds", "row_points", "place_points", "place_ranked")
    for result in results.values_list("player_id", "finished_at", *columns, named=True):
        merits = {Board.POINTS: result.row_points + (result.place_points if result.place_ranked else 0)}
        if result.row in _ROW_BOARDS:
            merits[_ROW_BOARDS[result.row]] = 1
        if result.place == 1 and result.place_ranked:
            merits[Board.FIRST] = 1
        if result.row != 1 and result.seconds is not None:
            merits[Board.QUICKEST] = -round(result.seconds * 1000)
        # A round's results are all stored at its end. Among them, the earlier solver got there first.
        reached_at = result.finished_at + timedelta(microseconds=result.place or 0)
        day = day_of(result.finished_at)
        for board, merit in merits.items():
            yield Slot(result.player_id, Period.DAY, day, result.length, board), Score(merit, reached_at)


def _combined(parts: Iterable[tuple[Slot, Score]]) -> Scores:
    scores: Scores = {}
    for slot, score in parts:
        if not (held := scores.get(slot)):
            scores[slot] = score
        elif slot.board == Board.QUICKEST:
            scores[slot] = min(held, score, key=lambda each: (-each.merit, each.reached_at))
        else:
            scores[slot] = Score(held.merit + score.merit, max(held.reached_at, score.reached_at))
    return scores
