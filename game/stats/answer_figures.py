"""How each answer plays: a roll-up of the results, and the words that seem to be on the wrong list.

A result is added to the totals and marked as counted in one transaction. So the roll-up may be repeated,
doubled or killed, and it takes in any unmarked result, however old it is or however late it was committed.
"""

from collections import Counter, defaultdict
from datetime import timedelta
from functools import partial

from django.db import connection, transaction
from django.db.models import F, FloatField, Q, QuerySet
from django.db.models.functions import Cast, NullIf
from django.utils import timezone

from accounts.models import Player
from core.pacing import paced
from game.languages import Language
from game.play.models import Result
from game.play.modes import mode_of
from game.rules.board import ROWS
from game.rules.finishes import Finish
from game.stats.models import AnswerFigures
from game.words.dictionary import current_lexicon
from game.words.lists import WordList

ENOUGH_GAMES = 30
HARD_BELOW_PERCENT = 70
EASY_FROM_PERCENT = 90
EASY_UP_TO_ROW = 4

_ANSWER_LISTS = (WordList.NORMAL, WordList.ADVANCED)
_PLAYS_HARD = Q(games__gte=ENOUGH_GAMES, solve_rate__lt=HARD_BELOW_PERCENT)
_PLAYS_EASY = Q(games__gte=ENOUGH_GAMES, solve_rate__gte=EASY_FROM_PERCENT, mean_row__lte=EASY_UP_TO_ROW)
TOO_HARD = _PLAYS_HARD & Q(listed__on_list=WordList.NORMAL)
EASY = _PLAYS_EASY & Q(listed__on_list=WordList.ADVANCED)

BATCH = 900
# A backlog is spread over many runs, so that the other jobs get their turn.
_SECONDS_A_RUN = 3
_BEHIND_AFTER = timedelta(minutes=5)

_ADD = f"""
    INSERT INTO {AnswerFigures._meta.db_table} AS old (language, word, games, solved, "rows")
    VALUES (%s, %s, %s, %s, %s)
    ON CONFLICT (language, word) DO UPDATE SET
        games = old.games + excluded.games,
        solved = old.solved + excluded.solved,
        "rows" = old."rows" + excluded."rows"
"""


def of_answers() -> QuerySet[AnswerFigures]:
    """Today's answers that have been played, with `solve_rate` in per cent and `mean_row`."""
    return _with_rates().filter(listed__on_list__in=_ANSWER_LISTS)


def count_played(language: Language) -> int:
    by_list = _by_list(language, Q())
    return sum(by_list[on] for on in _ANSWER_LISTS)


def count_misplaced(language: Language) -> dict[str, int]:
    """How many are `TOO_HARD`, and how many `EASY`."""
    hard, easy = _by_list(language, _PLAYS_HARD), _by_list(language, _PLAYS_EASY)
    return {"hard": hard[WordList.NORMAL], "easy": easy[WordList.ADVANCED]}


def _by_list(language: Language, plays: Q) -> Counter[WordList | None]:
    """By the lexicon, since a language that no curator has opened has no rows to join."""
    words = _with_rates().filter(plays, language=language).values_list("word", flat=True)
    return Counter(map(current_lexicon(language).list_of, words) if words else ())


def _with_rates() -> QuerySet[AnswerFigures]:
    return AnswerFigures.objects.annotate(
        solve_rate=Cast("solved", FloatField()) * 100 / F("games"),
        mean_row=Cast("rows", FloatField()) / NullIf("solved", 0),
    )


def is_behind() -> bool:
    oldest = _uncounted().values_list("finished_at", flat=True).first()
    return oldest is not None and oldest < timezone.now() - _BEHIND_AFTER


def roll_up() -> None:
    """With nothing to count, it writes nothing."""
    for _ in paced(iter(_uncounted().exists, False), _SECONDS_A_RUN):
        if _count_batch() < BATCH:
            break


def _uncounted() -> QuerySet[Result]:
    """A duel's word is nobody else's to see, even a curator's, until the duel is decided."""
    return Result.objects.filter(counted=False).exclude(Result.AWAITS_RIVAL).order_by("pk")


@transaction.atomic
def _count_batch() -> int:
    unlocked = _uncounted().select_for_update(skip_locked=True)
    batch = list(
        unlocked.only(
            "player", "mode", "language", "answer", "finish", "row", "bot_name", "guesses", "unranked_because"
        )[:BATCH]
    )
    rows_by_answer: defaultdict[tuple[str, str], list[int]] = defaultdict(list)
    marked = {result.player_id for result in batch if result.unranked_because == Result.Unranked.BOT}
    bots = set(Player.objects.filter(pk__in=marked - {None}, is_bot=True).values_list("pk", flat=True))
    for result in filter(partial(_tests_its_word, bots), batch):
        rows_by_answer[result.language.code, result.answer].append(result.row or 0)
    # Sorted, so that two roll-ups at once lock the words in the same order.
    totals = [
        (*answer, len(rows), len(rows) - rows.count(0), sum(rows))
        for answer, rows in sorted(rows_by_answer.items())
    ]
    with connection.cursor() as cursor:
        cursor.executemany(_ADD, totals)
    return Result.objects.filter(pk__in=[result.pk for result in batch]).update(counted=True)


def _tests_its_word(bots: set[int], result: Result) -> bool:
    """A racer who left, or was cut off by a rival or the timer, shows nothing about the word."""
    # A round with a bot marks the people in it too, and their boards do test the word.
    by_bot = result.bot_name or (result.unranked_because == Result.Unranked.BOT and result.player_id in bots)
    if by_bot or result.by_token or result.finish == Finish.VOID:
        return False
    played_out = result.finish == Finish.SOLVED or len(result.guesses) == ROWS
    mode = mode_of(result)
    return not mode.practice and (not mode.race or (played_out and result.finish != Finish.LEFT))
