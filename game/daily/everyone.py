"""How everyone did on a daily. It gives counts only, none that could single a player out, and no programs."""

from datetime import date

from django.core.cache import cache
from django.db.models import Count
from django.db.models.fields.json import KT
from typing_extensions import TypedDict

from core.sentences import Plural, Sentence
from game.languages import Language
from game.play.models import Game, Result
from game.rules.board import ROWS
from game.rules.totals import Totals
from game.words.dictionary import current_lexicon
from game.words.lists import SUGGESTIBLE

FEWEST_PLAYERS = 10
FEWEST_FOR_AN_OPENER = 3
_OPENERS_SHOWN = 5
# A smaller crowd is counted afresh, so that it always includes the player who has just finished.
_CACHED_FROM_PLAYERS, _CACHED_SECONDS = 500, 60


class Opener(TypedDict):
    word: str
    players: int


class PlaceInCrowdJson(TypedDict):
    row: int | None
    ahead_of: int
    level_with: int


class CrowdJson(TypedDict):
    players: int
    win_percent: int
    mean_row: float | None
    distribution: list[int]
    """How many solved it on each row."""
    missed: int
    you: PlaceInCrowdJson
    openers: list[Opener]
    note: str


def how_everyone_did(game: Game) -> CrowdJson | None:
    """None unless this is a daily that the player has finished, and enough others have too."""
    if game.daily_date is None or game.playing:
        return None
    totals, openers = _count(game.daily_date, game.length, game.language)
    if totals.played < FEWEST_PLAYERS:
        return None
    missed = totals.played - totals.won
    row = len(game.guesses) if game.status == Game.Status.WON else None
    # A miss ranks as a seventh row.
    by_row, mine = [*totals.distribution, missed], (row or ROWS + 1) - 1
    among = not Result.objects.filter(Result.WITH_A_PROGRAM, game_id=game.pk).exists()
    beaten, level = sum(by_row[mine + 1 :]), max(by_row[mine] - among, 0)
    return {
        "players": totals.played,
        "win_percent": totals.win_percent,
        "mean_row": totals.mean_row,
        "distribution": totals.distribution,
        "missed": missed,
        "you": {"row": row, "ahead_of": beaten, "level_with": level},
        "openers": openers,
        "note": str(_standing(row, beaten, level, totals.played - among)),
    }


def _standing(row: int | None, beaten: int, level: int, others: int) -> Sentence:
    if row is None and level:
        return Plural(
            "It got away from {level:,} of the {count:,} other too.",
            "It got away from {level:,} of the {count:,} others too.",
            count=others,
            level=level,
        )
    if row is None:
        return Plural(
            "All of the {count:,} other found it.", "All of the {count:,} others found it.", count=others
        )
    if beaten and level:
        return Plural(
            "You did better than {beaten:,} of the {count:,} other, and as well as {level:,}.",
            "You did better than {beaten:,} of the {count:,} others, and as well as {level:,}.",
            count=others,
            beaten=beaten,
            level=level,
        )
    if beaten:
        return Plural(
            "You did better than {beaten:,} of the {count:,} other.",
            "You did better than {beaten:,} of the {count:,} others.",
            count=others,
            beaten=beaten,
        )
    if level:
        return Plural(
            "You did as well as {level:,} of the {count:,} other.",
            "You did as well as {level:,} of the {count:,} others.",
            count=others,
            level=level,
        )
    return Plural(
        "All of the {count:,} other found it sooner.",
        "All of the {count:,} others found it sooner.",
        count=others,
    )


def _count(day: date, length: int, language: Language) -> tuple[Totals, list[Opener]]:
    key = f"everyone:{day}:{length}:{language}"
    if cached := cache.get(key):
        played, distribution, openers = cached
        return Totals(played, distribution), openers
    results = Result.objects.filter(~Result.WITH_A_PROGRAM, daily_date=day, length=length, language=language)
    by_row = dict(results.values_list("row").annotate(players=Count("*")))
    totals = Totals(sum(by_row.values()), [by_row.get(row, 0) for row in range(1, ROWS + 1)])
    if totals.played < FEWEST_PLAYERS:
        return totals, []
    common = (
        results.annotate(word=KT("guesses__0__0"))
        .values("word")
        .annotate(players=Count("*"))
        .filter(players__gte=FEWEST_FOR_AN_OPENER)
        .order_by("-players", "word")
    )
    lexicon = current_lexicon(language)
    openers = [
        Opener(word=opener["word"], players=opener["players"])
        for opener in common
        if lexicon.list_of(opener["word"]) in SUGGESTIBLE
    ][:_OPENERS_SHOWN]
    if totals.played >= _CACHED_FROM_PLAYERS:
        cache.set(key, (totals.played, totals.distribution, openers), _CACHED_SECONDS)
    return totals, openers
