"""A finished game, looked back on: the player's guesses, and the race that they were part of."""

from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.db.models import F

from accounts.models import Player
from core.sentences import Sentence
from game.coach.clues import ignored_clues
from game.coach.judging import Verdict, given_rows, judge, skill_and_luck, viewpoint
from game.coach.remarks import STRONG, remark_on
from game.languages import ENGLISH
from game.play.models import Game, Result
from game.rules.board import Board
from game.words.dictionary import current_lexicon
from game.words.lists import Difficulty


@dataclass(frozen=True)
class ReviewedRow(Verdict):
    remark: Sentence
    # A row that someone else, or the site, chose says nothing of this player.
    own: bool
    # A word that people know, and that would have done clearly better.
    better: str | None = None
    better_is_probe: bool = False


@dataclass(frozen=True)
class Timeline:
    """One board of a race. A moment is how far through the race a guess came: per cent, and seconds."""

    result: Result
    name: str
    moments: list[tuple[float, float]]


def guess_by_guess(result: Result, board: Board, game: Game | None) -> dict[str, Any]:
    """`unplayed` is the position at which a board was left or cut off."""
    given = given_rows(result, game)
    everyday = frozenset(current_lexicon(ENGLISH).answers(result.length, Difficulty.NORMAL))
    retry = result.mode == Result.Mode.RETRY
    on_given = (
        "From the game that you tried again." if retry else "The starter word, the same on every board."
    )
    steps = []
    for row, verdict in enumerate(judge(result, board), 1):
        if row <= given:
            steps.append(ReviewedRow(**vars(verdict), remark=Sentence(on_given), own=False))
            continue
        guess, better = verdict.guess, None
        if guess.before > 1 and guess.skill < (STRONG if guess.word == board.answer else 100):
            seen = viewpoint(result, board, row - 1, guess.word)
            better = seen.better_than(guess.word, everyday, fitting=verdict.wasted)
        steps.append(
            ReviewedRow(
                **vars(verdict),
                remark=remark_on(verdict, row),
                own=True,
                better=better,
                better_is_probe=bool(better and ignored_clues(board.rows[: row - 1], better)),
            )
        )
    return {
        "steps": steps,
        "figures": steps[given:] and skill_and_luck(steps[given:]),
        "unplayed": None if board.over or not steps else viewpoint(result, board, len(steps)),
    }


def timelines_of(round_id: UUID, viewer: Player) -> list[Timeline]:
    """Winners first. Call this only once the round has ended."""
    results = Result.objects.filter(game_id=round_id).select_related("player")
    ordered = list(results.order_by(F("place").asc(nulls_last=True), "pk"))
    longest = max((seconds for result in ordered for _, seconds in result.guesses), default=0) or 1
    return [
        Timeline(
            result,
            "You" if result.player == viewer else result.name,
            [(round(100 * seconds / longest, 1), seconds) for _, seconds in result.guesses],
        )
        for result in ordered
    ]
