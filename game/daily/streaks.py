"""The daily streak: consecutive dates on which a player won that date's daily, in any length or language."""

from collections import defaultdict
from datetime import date, datetime, tzinfo
from typing import NamedTuple

from django.utils import timezone

from accounts.models import Player
from game.daily import dates
from game.daily.dates import DAY
from game.daily.services import has_ended
from game.languages import Language
from game.play.models import Game, Result
from game.rules.board import LENGTHS
from game.rules.finishes import Finish
from game.words.offered import offered_languages


class DailyStreak(NamedTuple):
    current: int
    longest: int
    # The date that has to be won next, while the streak lives.
    next_day: date | None = None


def daily_streak(player: Player, zone: tzinfo) -> DailyStreak:
    """A run lives on while the date after it can be won, which for an hour after midnight is yesterday."""
    wins = player.results.filter(mode=Result.Mode.DAILY, from_archive=False, finish=Finish.SOLVED)
    runs: dict[date, int] = {}
    played = {player.language}
    for day, language in wins.order_by("daily_date").values_list("daily_date", "language"):
        assert day
        played.add(language.code)
        runs[day] = runs.get(day - DAY, 0) + 1
    if not runs:
        return DailyStreak(0, 0)
    last_win, longest = max(runs), max(runs.values())
    # After flying west, the last win may be tomorrow's.
    if last_win >= dates.today_in(zone) or _can_be_won(last_win + DAY, player, zone, played):
        return DailyStreak(runs[last_win], longest, last_win + DAY)
    return DailyStreak(0, longest)


def still_counting(
    day: date, player: Player | None, zone: tzinfo
) -> defaultdict[Language, dict[int, datetime]]:
    """By language, the lengths at which a win on that date would count for the streak, and until when."""
    deadlines = defaultdict[Language, dict[int, datetime]](dict)
    if not has_ended(day, player, zone):
        for language in offered_languages():
            deadlines[language] = dict.fromkeys(LENGTHS, dates.streak_deadline(day, zone))
    boards = player.games.filter(daily_date=day) if player else Game.objects.none()
    for game in boards:
        deadlines[game.language].pop(game.length, None)
        deadline = game.streak_deadline
        if game.playing and not game.from_archive and deadline and timezone.now() <= deadline:
            deadlines[game.language][game.length] = deadline
    return deadlines


def _can_be_won(day: date, player: Player, zone: tzinfo, played: set[str]) -> bool:
    """A language that they have never tried is no hope to hold out, though a win in it would mend the run."""
    open_in = {language.code for language, lengths in still_counting(day, player, zone).items() if lengths}
    return bool(open_in & played) or player.games.filter(daily_date=day, language__in=open_in).exists()
