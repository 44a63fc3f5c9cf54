"""A finished game, looked back on: the player's guesses, and the race that they were part of."""

from dataclasses import dataclass
from typing import TYPE_CHECKING
from uuid import UUID

from django.db.models import F

from accounts.models import Player
from game.coach.remarks import remark_on
from game.models import Result
from game.rules.board import Board
from game.words.dictionary import current_lexicon
from game.words.lists import Difficulty

if TYPE_CHECKING:
    from game.solver.review import GuessReview


@dataclass(frozen=True)
class Step:
    guess: "GuessReview"
    remark: str
    # A starter word that someone else, or the site, chose says nothing of this player.
    own: bool


@dataclass(frozen=True)
class Lane:
    """One board of a race. A moment is how far through the race a guess came: per cent, and seconds."""

    result: Result
    name: str
    moments: list[tuple[float, float]]


def steps_of(result: Result, board: Board) -> list[Step]:
    # NumPy is imported only by a process that needs it.
    from game.solver.review import review

    lexicon = current_lexicon()
    answers = lexicon.answers(result.length, Difficulty(result.difficulty))
    guesses = review(
        answers, lexicon.suggestions(result.length), board.rows, hard=board.hard, answer=board.answer
    )
    given = result.round_number is not None and not result.chose_starter
    return [
        Step(guess, "The starter word, the same on every board.", own=False)
        if given and row == 1
        else Step(guess, remark_on(guess), own=True)
        for row, guess in enumerate(guesses, 1)
    ]


def lanes_of(round_id: UUID, viewer: Player) -> list[Lane]:
    """Winners first. Call this only once the round has ended."""
    results = Result.objects.filter(game_id=round_id).select_related("player")
    ordered = list(results.order_by(F("place").asc(nulls_last=True), "pk"))
    longest = max((seconds for result in ordered for _, seconds in result.guesses), default=0) or 1
    return [
        Lane(
            result,
            "You" if result.player == viewer else str(result.player or result.bot_name),
            [(round(100 * seconds / longest, 1), seconds) for _, seconds in result.guesses],
        )
        for result in ordered
    ]
