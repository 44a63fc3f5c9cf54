"""Counts players' standings afresh, and stores what differs. The caller holds the ledger's lock."""

from collections import Counter
from collections.abc import Collection
from datetime import date

from django.db.models import Q, QuerySet

from leaderboard import tallies
from leaderboard.models import Board, Standing
from leaderboard.periods import Period
from leaderboard.scoring import (
    LISTED,
    Score,
    Scores,
    Slot,
    counted_results,
    daily_scores,
    with_weeks_and_months,
)

_ROWS_A_QUERY = 500


def count_every_day(player_ids: Collection[int]) -> None:
    days = daily_scores(counted_results().filter(player__in=player_ids, **LISTED))
    _replace(Standing.objects.filter(player__in=player_ids), with_weeks_and_months(days))


def count_day(player_ids: Collection[int], day: date) -> None:
    """The day comes from its results; its week and month from that and their other days' standings."""
    spans = the_day, week, month = [period.around(day) for period in Period]
    theirs = Standing.objects.filter(player__in=player_ids)
    other_days = theirs.filter(
        period=Period.DAY, start__range=(min(week.first, month.first), max(week.last, month.last))
    ).exclude(start=day)
    results = counted_results().filter(
        player__in=player_ids, finished_at__gte=the_day.begins_at, finished_at__lt=the_day.ends_at, **LISTED
    )
    scores = with_weeks_and_months(_read(other_days)[0] | daily_scores(results))
    touched = [(span.period, span.first) for span in spans]
    _replace(
        theirs.filter(Q(*(Q(period=period, start=start) for period, start in touched), _connector=Q.OR)),
        {slot: score for slot, score in scores.items() if (slot.period, slot.start) in touched},
    )


def _read(standings: QuerySet[Standing]) -> tuple[Scores, dict[Slot, int]]:
    """The scores, and the id of each one's row."""
    scores, ids = {}, {}
    for pk, merit, reached_at, *where in standings.values_list("pk", *Score._fields, *Slot._fields):
        slot = Slot(*where)
        scores[slot], ids[slot] = Score(merit, reached_at), pk
    return scores, ids


def _replace(standings: QuerySet[Standing], new: Scores) -> None:
    old, ids = _read(standings)
    stale = {slot: score for slot, score in old.items() if new.get(slot) != score}
    fresh = {slot: score for slot, score in new.items() if old.get(slot) != score}
    stale_ids = [ids[slot] for slot in stale]
    for at in range(0, len(stale_ids), _ROWS_A_QUERY):
        Standing.objects.filter(pk__in=stale_ids[at : at + _ROWS_A_QUERY]).delete()
    Standing.objects.bulk_create(
        (Standing(**slot._asdict(), **score._asdict()) for slot, score in fresh.items()), _ROWS_A_QUERY
    )
    changes = _totals(fresh)
    changes.subtract(_totals(stale))
    tallies.adjust(changes)


def _totals(scores: Scores) -> Counter[tallies.Total]:
    return Counter(
        tallies.Total(slot.period, slot.start, slot.length, score.merit)
        for slot, score in scores.items()
        if slot.board == Board.POINTS
    )
