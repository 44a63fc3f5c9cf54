"""The daily streak: consecutive dates on which a player won that date's daily, at any length."""

from collections import Counter
from datetime import date
from typing import NamedTuple

from accounts.models import Player
from game.daily.dates import DAY
from game.daily.services import has_ended
from game.play.models import Result
from game.rules.board import LENGTHS
from game.rules.finishes import Finish


class DailyStreak(NamedTuple):
    current: int
    longest: int


def daily_streak(player: Player, today: date) -> DailyStreak:
    played = player.results.filter(mode=Result.Mode.DAILY, from_archive=False)
    runs: dict[date, int] = {}
    losses: Counter[date] = Counter()
    for day, finish in played.order_by("daily_date").values_list("daily_date", "finish"):
        assert day
        if finish == Finish.SOLVED:
            runs[day] = runs.get(day - DAY, 0) + 1
        else:
            losses[day] += 1
    last_win = max(runs, default=date.min)
    # Yesterday's run lives on while today can be won. After flying west, the last win may be tomorrow's.
    alive = last_win >= today or (
        last_win == today - DAY and losses[today] < len(LENGTHS) and not has_ended(today, player)
    )
    return DailyStreak(runs[last_win] if alive else 0, max(runs.values(), default=0))
