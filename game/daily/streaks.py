"""The daily streak: consecutive dates on which a player won that date's daily, at any length."""

from collections import Counter
from datetime import date
from typing import NamedTuple

from accounts.models import Player
from game.daily.dates import DAY
from game.models import Result
from game.rules.board import LENGTHS


class DailyStreak(NamedTuple):
    current: int
    longest: int


def daily_streak(player: Player, today: date) -> DailyStreak:
    played = player.results.filter(mode=Result.Mode.DAILY, from_archive=False)
    runs: dict[date, int] = {}
    losses: Counter[date] = Counter()
    for day, outcome in played.order_by("daily_date").values_list("daily_date", "outcome"):
        assert day
        if outcome == Result.Outcome.WON:
            runs[day] = runs.get(day - DAY, 0) + 1
        else:
            losses[day] += 1
    # Yesterday's run lives on while today can be won. After flying west, the last win may be tomorrow's.
    alive_from = today if losses[today] == len(LENGTHS) else today - DAY
    last_win = max(runs, default=date.min)
    return DailyStreak(runs[last_win] if last_win >= alive_from else 0, max(runs.values(), default=0))
