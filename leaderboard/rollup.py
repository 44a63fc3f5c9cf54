"""Brings the stored boards up to date with the results.

A batch of recounts is done and struck off in one transaction, under one lock, and a recount reads
results instead of adding to totals. So a roll-up may be repeated, doubled or killed at any point.
"""

import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date

from django.conf import settings
from django.db import connection, transaction

from leaderboard import standings, tallies
from leaderboard.models import Ledger, Recount, Standing
from leaderboard.periods import day_of
from leaderboard.recounts import recount_players
from leaderboard.scoring import LISTED, counted_results

BATCH = 100

# SQLite has one writer and no queue: a waiting guess tries again at most this much later.
_SQLITE_RETRY_SECONDS = 0.1


def roll_up() -> None:
    """Do all the recounts that are waiting. With none, it writes nothing."""
    if not Ledger.objects.filter(time_zone=settings.TIME_ZONE).exists():
        _recount_everyone()
    while Recount.objects.exists():
        if _do_batch() < BATCH:
            break
        if connection.vendor == "sqlite":
            time.sleep(_SQLITE_RETRY_SECONDS)


def rebuild() -> None:
    """Count everything from the results, trusting nothing stored. The boards stay up meanwhile."""
    _recount_everyone()
    roll_up()
    for period, start in tallies.tallied_spans():
        with _locked_ledger():
            tallies.count_afresh(period, start)


@contextmanager
def _locked_ledger() -> Iterator[Ledger]:
    with transaction.atomic():
        yield Ledger.objects.select_for_update().get_or_create(pk=1)[0]


def _recount_everyone() -> None:
    # Whoever wins after these are read brings a recount of their own.
    sources = counted_results().filter(**LISTED), Standing.objects.all()
    everyone = {player for rows in sources for player in rows.values_list("player", flat=True).distinct()}
    with _locked_ledger() as ledger:
        recount_players(sorted(everyone))
        ledger.time_zone = settings.TIME_ZONE
        ledger.save()


def _do_batch() -> int:
    with _locked_ledger():
        # Newest first, so that a game just won doesn't wait behind a backlog.
        batch = list(Recount.objects.order_by("-pk")[:BATCH])
        players_by_day: defaultdict[date | None, set[int]] = defaultdict(set)
        for recount in batch:
            players_by_day[day_of(recount.moment) if recount.moment else None].add(recount.player_id)
        for day, player_ids in players_by_day.items():
            if day:
                standings.count_day(player_ids, day)
            else:
                standings.count_every_day(player_ids)
        # By id, not by range: a recount with a lower id may have been committed since the batch was read.
        Recount.objects.filter(pk__in=[recount.pk for recount in batch]).delete()
    return len(batch)
