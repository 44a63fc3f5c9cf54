"""The solver's verdict on each guess of a finished board. The review and the periodic job share it."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import mean
from typing import TYPE_CHECKING

from core.sentences import Sentence
from game.coach.clues import Slip, ignored_clues
from game.play.models import Game, Result
from game.play.modes import mode_of
from game.rules.board import Board
from game.words.dictionary import current_lexicon
from game.words.lists import Difficulty

if TYPE_CHECKING:
    from game.solver.review import GuessReview, Viewpoint


@dataclass(frozen=True)
class Verdict:
    guess: "GuessReview"
    before: "Viewpoint"
    ignored: dict[Slip, Sentence]
    # It ignored a clue, but to good purpose.
    probe: bool

    @property
    def wasted(self) -> bool:
        return bool(self.ignored) and not self.probe


def given_rows(result: Result, game: Game | None) -> int:
    """How many rows the player didn't choose. These say nothing of their play."""
    if game:
        return game.given_rows
    return int(mode_of(result).race and not result.chose_starter)


def viewpoint(result: Result, board: Board, rows_played: int, guess: str | None = None) -> "Viewpoint":
    # NumPy is imported only by a process that needs it.
    from game.solver.review import Viewpoint

    answers = current_lexicon(result.language).answers(result.length, Difficulty(result.difficulty))
    # A curator may have moved the answer to another list since.
    if board.answer not in answers:
        answers = (*answers, board.answer)
    return Viewpoint(answers, board.rows[:rows_played], hard=board.hard, guess=guess)


def judge(result: Result, board: Board) -> list[Verdict]:
    from game.solver.review import review

    lexicon = current_lexicon(result.language)
    answers = lexicon.answers(result.length, Difficulty(result.difficulty))
    guesses = review(
        answers, lexicon.suggestions(result.length), board.rows, hard=board.hard, answer=board.answer
    )
    verdicts = []
    for played, guess in enumerate(guesses):
        before = viewpoint(result, board, played)
        ignored = ignored_clues(board.rows[:played], guess.word, result.language)
        probe = bool(ignored) and (guess.skill == 100 or before.is_good_probe(guess.word))
        verdicts.append(Verdict(guess, before, ignored, probe))
    return verdicts


def skill_and_luck(own: Sequence[Verdict]) -> dict[str, int]:
    """A game's figures, from at least one guess."""
    return {
        "skill": round(mean(verdict.guess.skill for verdict in own)),
        "luck": round(mean(verdict.guess.luck for verdict in own)),
    }
