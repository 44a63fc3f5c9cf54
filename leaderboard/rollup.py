"""Brings the stored boards up to date with the results.

Counting reads results instead of adding to totals, in short transactions under one lock, and a recount is
deleted only once it is done. So a roll-up may be repeated, doubled or killed at any point.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import date
from itertools import chain, islice
from typing import NamedTuple

from django.conf import settings
from django.db import connection
from django.db.models import Count, Max, Min

from accounts.models import Player
from core.pacing import paced
from game.models import Result
from game.rules.finishes import Finish
from leaderboard import standings
from leaderboard.models import Category, JobLock, Recount, Standing
from leaderboard.periods import Period, Span, day_of
from leaderboard.standings import id_list

BATCH = 1000

# About how many rows one transaction may read. On SQLite every guess waits for it.
_ROWS_AT_ONCE = {"sqlite": 15_000, "postgresql": 800_000}
# How many players' whole histories are counted before new wins get another turn.
_HISTORIES_AT_ONCE = {"sqlite": 20, "postgresql": 1000}
# Those of one language, at every length. Hardly anyone earns more, in however many languages.
_STANDINGS_A_DAY = 3 * len(Category)


class Step(NamedTuple):
    """What one transaction counts."""

    player_ids: Collection[int]
    span: Span


def recount_results(results: Iterable[Result], **_: object) -> None:
    """Call this, and `recount_players`, in the transaction that makes the change."""
    Recount.objects.bulk_create(
        Recount(player_id=result.player_id, moment=result.finished_at)
        for result in results
        if result.player_id and result.ranked and result.finish == Finish.SOLVED
    )


def recount_players(player_ids: Iterable[int]) -> None:
    Recount.objects.bulk_create((Recount(player_id=each) for each in player_ids), batch_size=5000)


def roll_up() -> None:
    """Do all the recounts that are waiting. With none, it writes nothing."""
    if not JobLock.objects.filter(pk=JobLock.ROLL_UP, time_zone=settings.TIME_ZONE).exists():
        for player_ids in paced(_everyone(BATCH)):
            recount_players(player_ids)
        _note_time_zone()
    _count(_waiting_steps())


def rebuild() -> None:
    """Count everything from the results, trusting nothing stored. The boards stay up meanwhile."""
    steps = chain.from_iterable(map(_history_steps, _everyone(_HISTORIES_AT_ONCE[connection.vendor])))
    _count(islice(steps, 1))
    if connection.vendor == "postgresql":
        # While the planner believes the table empty, each step would read every earlier step's rows.
        with connection.cursor() as cursor:
            cursor.execute("ANALYZE (SKIP_LOCKED) leaderboard_standing")
    _count(steps)
    _note_time_zone()
    roll_up()
    for board in paced(standings.tallied_boards()):
        with JobLock.held(JobLock.ROLL_UP):
            standings.count_tallies(*board)


def _note_time_zone() -> None:
    with JobLock.held(JobLock.ROLL_UP) as lock:
        lock.time_zone = settings.TIME_ZONE
        lock.save()


def _count(steps: Iterator[Step]) -> None:
    for step in paced(steps):
        with JobLock.held(JobLock.ROLL_UP):
            standings.count_afresh(*step)


def _everyone(at_once: int) -> Iterator[Sequence[int]]:
    """Every account, and whoever else has standings. One who signs up later brings their own recount."""
    accounts = Player.objects.filter(is_guest=False).values_list("pk", flat=True)
    everyone = sorted({*accounts, *Standing.objects.values_list("player", flat=True).distinct()})
    return (everyone[at : at + at_once] for at in range(0, len(everyone), at_once))


def _waiting_steps() -> Iterator[Step]:
    """Deletes each batch of recounts once the caller has done its steps."""
    # Newest first, so that a game just won doesn't wait behind a backlog.
    waiting = Recount.objects.order_by("-pk").values_list("pk", "player_id", "moment")
    more = True
    while more:
        batch = list(waiting[:BATCH])
        done, histories = [], set[int]()
        players_by_day: defaultdict[date, set[int]] = defaultdict(set)
        for pk, player_id, moment in batch:
            if moment:
                players_by_day[day_of(moment)].add(player_id)
            elif len(histories) < _HISTORIES_AT_ONCE[connection.vendor]:
                histories.add(player_id)
            else:
                continue
            done.append(pk)
        for day, player_ids in players_by_day.items():
            yield from _steps(player_ids, Period.DAY.around(day))
        if histories:
            yield from _history_steps(histories)
        if done:
            # By id, not by range: a recount with a lower id may have been committed since the batch was read.
            Recount.objects.filter(pk__in=id_list(done)).delete()
        more = len(batch) == BATCH or len(done) < len(batch)


def _history_steps(player_ids: Collection[int]) -> Iterator[Step]:
    """Month by month, from each player's first result or standing to their last."""
    results = Result.objects.filter(player__in=id_list(player_ids)).values_list("player")
    stored = Standing.objects.filter(player__in=id_list(player_ids)).values_list("player")
    played = results.annotate(Min("finished_at"), Max("finished_at"))
    players_by_month: defaultdict[Span, set[int]] = defaultdict(set)
    for player_id, first, last in (
        *((player_id, day_of(first), day_of(last)) for player_id, first, last in played),
        *stored.annotate(Min("start"), Max("start")),
    ):
        month = Period.MONTH.around(first)
        while month.first <= last:
            players_by_month[month].add(player_id)
            month = month.next
    for month, active in players_by_month.items():
        yield from _steps(active, month)


def _steps(player_ids: Collection[int], span: Span) -> Iterator[Step]:
    """Splits the players so that no step is large, however much they played."""
    results = Result.objects.filter(
        player__in=id_list(player_ids), finished_at__gte=span.begins_at, finished_at__lt=span.ends_at
    )
    played = dict(results.values_list("player").annotate(count=Count("*")))
    group: list[int] = []
    rows = 0
    for player_id in sorted(player_ids):
        # Even one day's count reads the standings of its whole month.
        theirs = played.get(player_id, 0) + 31 * _STANDINGS_A_DAY
        if group and rows + theirs > _ROWS_AT_ONCE[connection.vendor]:
            yield Step(group, span)
            group, rows = [], 0
        group.append(player_id)
        rows += theirs
    yield Step(group, span)
