"""Counts standings and their tallies afresh, and stores what differs. The caller holds the roll-up's lock.

The database does all the counting: bringing the rows to Python costs several times as much. No query joins
two large tables, so stale statistics can't lead to a slow plan.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from datetime import date
from typing import Any, NamedTuple

from django.db import connection
from django.db.models import Case, Count, Q, QuerySet, Value, When
from django.db.models.expressions import RawSQL

from accounts.models import Player
from game.languages import Language
from leaderboard.models import Category, Standing, Tally
from leaderboard.periods import Period, Span
from leaderboard.scoring import LISTED, POINTS, TIME_COUNTS, TIME_MERIT, TOTALS, counted_results

_KEY = "player_id, period, start, length, language, board"
_WHICH = "start, length, language"
_COLUMNS = (*_KEY.split(", "), "merit", "reached_at")

# A total is reached with the last win that adds to it, and a best time with the first win that is as quick.
_BEST_TIMES = f"""
    SELECT player_id, period, {_WHICH}, '{Category.QUICKEST}', merit, reached_at FROM (
        SELECT *, row_number() OVER (
            PARTITION BY player_id, {_WHICH}, period ORDER BY merit DESC, reached_at
        ) AS position FROM times
    ) AS numbered WHERE position = 1
"""
# A row that is both stored and wanted comes twice, and drops out. The rest are to be deleted or inserted.
_CHANGES = f"""
    CREATE TEMPORARY TABLE changes AS
    WITH {{wanted}}
    SELECT {_KEY}, max(old_id) AS old_id, max(old_merit) AS old_merit,
        max(new_merit) AS new_merit, max(reached_at) AS reached_at
    FROM (
        SELECT {_KEY}, merit, reached_at, id AS old_id, merit AS old_merit, NULL AS new_merit
        FROM ({{stored}}) AS stored
        UNION ALL
        SELECT {_KEY}, merit, reached_at, NULL, NULL, merit FROM wanted
    ) AS both_sides
    GROUP BY {_KEY}, merit, reached_at HAVING count(*) = 1
"""
# A round's results are all stored at its end. A microsecond for each place puts the earlier solver first.
_REACHED_AT = {
    "sqlite": "iif(place IS NULL, finished_at, django_format_dtdelta('+', finished_at, place))",
    "postgresql": "finished_at + coalesce(place, 0) * interval '1 microsecond'",
}
# In the order of the larger index, which is then walked once instead of at random.
_INSERT = f"""
    INSERT INTO leaderboard_standing ({_KEY}, merit, reached_at)
    SELECT {_KEY}, new_merit, reached_at FROM changes WHERE old_id IS NULL
    ORDER BY {_WHICH}, board, period, new_merit DESC
"""
_DELETE = {
    "sqlite": "DELETE FROM leaderboard_standing WHERE id IN (SELECT old_id FROM changes)",
    "postgresql": """
        DELETE FROM leaderboard_standing
        WHERE id = ANY(ARRAY(SELECT old_id FROM changes WHERE old_id IS NOT NULL))
    """,
}
# The ORM's upsert can set a column, but not add to it.
_ADJUST_TALLIES = f"""
    WITH gains (period, {_WHICH}, points, players) AS (
        SELECT period, {_WHICH}, coalesce(new_merit, old_merit), count(new_merit) - count(old_merit)
        FROM changes WHERE board = '{Category.POINTS}' GROUP BY 1, 2, 3, 4, 5
    )
    INSERT INTO leaderboard_tally (period, {_WHICH}, points, players)
    SELECT * FROM gains WHERE players != 0
    ON CONFLICT (period, {_WHICH}, points)
    DO UPDATE SET players = leaderboard_tally.players + excluded.players
    RETURNING id, players
"""


class Sql(NamedTuple):
    text: str
    params: Sequence[Any]


def count_afresh(player_ids: Collection[int], span: Span) -> None:
    """The span's days come from results, and the weeks and month that they are in from days' standings."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            # Compiling these queries takes longer than running them, and they sort a few MB.
            cursor.execute("SET LOCAL jit = off; SET LOCAL work_mem = '32MB'")
    theirs = Standing.objects.filter(player__in=id_list(player_ids))
    days = theirs.filter(period=Period.DAY, start__range=(span.first, span.last))
    changed = _replace(days, _days_from_results(player_ids, span))
    if span.period == Period.DAY:
        # Most recounts are for one win, which leaves the other lengths as they were.
        if not changed:
            return
        by_length = (Q(length=length, player__in=id_list(ids)) for length, ids in changed.items())
        theirs = Standing.objects.filter(_any(by_length))

    longer = list({period.around(day): None for period in (Period.WEEK, Period.MONTH) for day in span.days})
    dates = min(each.first for each in longer), max(each.last for each in longer)
    stored = theirs.filter(period__in=(Period.WEEK, Period.MONTH), start__range=dates).filter(
        _any(Q(period=each.period, start__range=(each.first, each.last)) for each in longer)
    )
    _replace(stored, _spans_from_days(longer, theirs.filter(period=Period.DAY, start__range=dates)))


def _days_from_results(player_ids: Collection[int], span: Span) -> Sql:
    listed = list(Player.objects.filter(pk__in=id_list(player_ids), **LISTED).values_list("pk", flat=True))
    wins = _sql(
        counted_results()
        .filter(player__in=id_list(listed), finished_at__gte=span.begins_at, finished_at__lt=span.ends_at)
        .values(
            *("player_id", "length", "language", "row", "place", "place_ranked", "seconds", "time_ranked"),
            points=POINTS,
            start=Case(
                *(When(finished_at__lt=Period.DAY.around(day).ends_at, then=Value(day)) for day in span.days)
            ),
            reached_at=RawSQL(_REACHED_AT[connection.vendor], []),
        )
    )
    # One pass adds up every board, each in two columns of its own.
    sums = ", ".join(
        f"""sum({merit}) FILTER (WHERE {counts}) AS {board}_merit,
            max(reached_at) FILTER (WHERE {counts}) AS {board}_reached_at"""
        for board, (merit, counts) in TOTALS.items()
    )
    totals = " UNION ALL ".join(
        f"""SELECT player_id, '{Period.DAY}', {_WHICH}, '{board}', {board}_merit, {board}_reached_at
            FROM sums WHERE {board}_merit IS NOT NULL"""
        for board in TOTALS
    )
    text = f"""
        wins AS ({wins.text}),
        sums AS (SELECT player_id, {_WHICH}, {sums} FROM wins GROUP BY player_id, {_WHICH}),
        times AS (
            SELECT player_id, '{Period.DAY}' AS period, {_WHICH}, {TIME_MERIT} AS merit, reached_at
            FROM wins WHERE {TIME_COUNTS}
        ),
        wanted ({_KEY}, merit, reached_at) AS ({totals} UNION ALL {_BEST_TIMES})
    """
    return Sql(text, wins.params)


def _spans_from_days(spans: Sequence[Span], days: QuerySet[Standing]) -> Sql:
    rows = _sql(days.values(*_COLUMNS))
    parts = " UNION ALL ".join(
        f"""SELECT player_id, '{span.period}' AS period, %s AS start, length, language,
                board, merit, reached_at
            FROM days WHERE start BETWEEN %s AND %s"""
        for span in spans
    )
    text = f"""
        days AS ({rows.text}),
        parts AS ({parts}),
        times AS (SELECT * FROM parts WHERE board = '{Category.QUICKEST}'),
        wanted ({_KEY}, merit, reached_at) AS (
            SELECT {_KEY}, CAST(sum(merit) AS bigint), max(reached_at)
            FROM parts WHERE board != '{Category.QUICKEST}' GROUP BY {_KEY}
            UNION ALL {_BEST_TIMES}
        )
    """
    dates: list[date] = [day for span in spans for day in (span.first, span.first, span.last)]
    return Sql(text, [*rows.params, *map(connection.ops.adapt_datefield_value, dates)])


def _replace(standings: QuerySet[Standing], wanted: Sql) -> dict[int, list[int]]:
    """`wanted` is a WITH clause that defines a table of that name. Returns who changed, by length."""
    stored = _sql(standings.values("id", *_COLUMNS))
    changed = defaultdict(list)
    with connection.cursor() as cursor:
        query = _CHANGES.format(wanted=wanted.text, stored=stored.text)
        cursor.execute(query, [*wanted.params, *stored.params])
        cursor.execute(_DELETE[connection.vendor])
        cursor.execute(_INSERT)
        _adjust_tallies(cursor)
        cursor.execute("SELECT DISTINCT length, player_id FROM changes")
        for length, player_id in cursor.fetchall():
            changed[length].append(player_id)
        cursor.execute("DROP TABLE changes")
    return changed


def _adjust_tallies(cursor: Any) -> None:
    cursor.execute(_ADJUST_TALLIES)
    Tally.objects.filter(pk__in=[pk for pk, players in cursor.fetchall() if players == 0]).delete()


def tallied_boards() -> set[tuple[str, date, int, Language]]:
    """The period, first date, length and language of each Points board that has tallies, or should have."""
    sources = Tally.objects.all(), Standing.objects.filter(board=Category.POINTS)
    columns = "period", "start", "length", "language"
    return {board for rows in sources for board in rows.values_list(*columns).distinct()}


def count_tallies(period: str, start: date, length: int, language: Language) -> None:
    where = {"period": period, "start": start, "length": length, "language": language}
    stored = Tally.objects.filter(**where)
    standings = Standing.objects.filter(**where, board=Category.POINTS)
    totals = dict(standings.values_list("merit").annotate(players=Count("*")))
    if totals != dict(stored.values_list("points", "players")):
        stored.delete()
        Tally.objects.bulk_create(
            Tally(**where, points=points, players=players) for points, players in totals.items()
        )


def id_list(ids: Iterable[int]) -> RawSQL:
    """For `__in`. Django takes longer to prepare a thousand parameters than the database takes to answer."""
    return RawSQL(", ".join(f"{each:d}" for each in ids) or "NULL", [])


def _any(conditions: Iterable[Q]) -> Q:
    return Q(*conditions, _connector=Q.OR)


def _sql(rows: QuerySet[Any, Any]) -> Sql:
    return Sql(*rows.query.sql_with_params())
