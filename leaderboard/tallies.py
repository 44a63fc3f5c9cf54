"""Keeps the number of players on each total of points. The caller holds the ledger's lock."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from django.db import connection
from django.db.models import Count

from leaderboard.models import Board, Standing, Tally

# The ORM's upsert can set a column, but not add to it.
_ADD = """
    INSERT INTO leaderboard_tally (period, start, length, points, players) VALUES (%s, %s, %s, %s, %s)
    ON CONFLICT (period, start, length, points)
    DO UPDATE SET players = leaderboard_tally.players + excluded.players
"""
_DROP_IF_EMPTY = """
    DELETE FROM leaderboard_tally
    WHERE period = %s AND start = %s AND length = %s AND points = %s AND players = 0
"""


class Total(NamedTuple):
    period: str
    start: date
    length: int
    points: int


def adjust(changes: Mapping[Total, int]) -> None:
    with connection.cursor() as cursor:
        cursor.executemany(_ADD, [(*total, change) for total, change in changes.items() if change])
        cursor.executemany(_DROP_IF_EMPTY, [total for total, change in changes.items() if change < 0])


def tallied_spans() -> set[tuple[str, date]]:
    """The period and first date of each span that has tallies, or should have."""
    sources = Tally.objects.all(), Standing.objects.filter(board=Board.POINTS)
    return {span for rows in sources for span in rows.values_list("period", "start").distinct()}


def count_afresh(period: str, start: date) -> None:
    Tally.objects.filter(period=period, start=start).delete()
    standings = Standing.objects.filter(period=period, start=start, board=Board.POINTS)
    Tally.objects.bulk_create(
        Tally(period=period, start=start, length=length, points=points, players=players)
        for length, points, players in standings.values_list("length", "merit").annotate(players=Count("*"))
    )
