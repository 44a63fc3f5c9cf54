"""A player's figures, worked out from their results alone."""

from collections import Counter
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import groupby

from django.db.models import QuerySet
from django.utils import timezone
from pydantic import BaseModel

from accounts.models import Player
from core.times import monday_of
from game.fields import NamedLanguage, QueryLength
from game.languages import Language
from game.play import modes
from game.play.models import Result
from game.rules.finishes import Finish
from game.rules.totals import Totals

TREND_WEEKS = 12


class Filters(BaseModel):
    """One that is left out lets everything through: with no language, all are counted together."""

    language: NamedLanguage | None = None
    length: QueryLength | None = None
    mode: Result.Mode | None = None


@dataclass(frozen=True)
class Stats:
    overall: Totals
    current_streak: int
    max_streak: int
    # By Monday, oldest first.
    weeks: dict[date, Totals]
    # How many games were played in each, the most first.
    languages: list[tuple[Language, int]]


def results_of(player: Player | None, filters: Filters) -> QuerySet[Result]:
    results = player.results.all() if player else Result.objects.none()
    return results.filter(**filters.model_dump(exclude_none=True))


def stats_of(player: Player | None, filters: Filters, *, public: bool = False) -> Stats:
    """`public` leaves out boards that wait for a rival, who could otherwise scout them."""
    counted = results_of(player, filters).exclude(finish=Finish.VOID).order_by("finished_at", "pk")
    if public:
        counted = counted.exclude(Result.AWAITS_RIVAL)
    if filters.mode is None:
        counted = counted.exclude(mode__in=modes.names(practice=True))
    boards = list(counted.values_list("row", "language"))
    rows, languages = [row for row, _ in boards], Counter(language for _, language in boards)
    overall = Totals()
    for row in rows:
        overall.add(row)
    streaks = [len(list(run)) * won for won, run in groupby(rows, bool)] or [0]

    this_week = monday_of(timezone.localdate())
    weeks = {this_week - timedelta(weeks=ago): Totals() for ago in reversed(range(TREND_WEEKS))}
    recent = counted.filter(finished_at__gte=timezone.now() - timedelta(weeks=TREND_WEEKS, days=1))
    zone = timezone.get_current_timezone()
    for finished_at, row in recent.values_list("finished_at", "row"):
        if week := weeks.get(monday_of(finished_at.astimezone(zone).date())):
            week.add(row)
    return Stats(overall, streaks[-1], max(streaks), weeks, languages.most_common())
