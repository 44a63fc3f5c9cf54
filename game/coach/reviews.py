"""A finished game, looked back on: the player's guesses, and the race that they were part of."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from django.db.models import F
from django.utils.translation import gettext

from accounts.models import Player
from core.sentences import Sentence
from core.times import clock_text
from game.coach.clues import ignored_clues
from game.coach.judging import Verdict, given_rows, judge, skill_and_luck, viewpoint
from game.coach.remarks import STRONG, remark_on
from game.languages import Language
from game.play.models import Game, Result
from game.rules.board import Board
from game.words.dictionary import current_lexicon
from game.words.lists import Difficulty

if TYPE_CHECKING:
    from game.solver.review import Viewpoint


@dataclass(frozen=True)
class ReviewedRow(Verdict):
    remark: Sentence
    # A row that someone else, or the site, chose says nothing of this player.
    own: bool
    # The answers that fitted before it, as they are spelled.
    possible: list[str]
    # A word that people know, and that would have done clearly better.
    better: str | None = None
    better_spelled: str | None = None
    better_is_probe: bool = False


@dataclass(frozen=True)
class Timeline:
    """One board of a race. A moment is how far through the race a guess came: per cent, and seconds."""

    result: Result
    name: str
    moments: list[tuple[float, float]]

    @property
    def times(self) -> str:
        return ", ".join(clock_text(seconds) for _, seconds in self.moments)


def in_capitals(spelling: str, tiles: str, language: Language) -> str:
    """With its accents and spaces. A letter that has no capital, such as ß, is written as it is played."""
    capitals = language.upper(spelling)
    return language.upper(tiles) if any(map(str.islower, capitals)) else capitals


def guess_by_guess(result: Result, board: Board, game: Game | None) -> dict[str, Any]:
    """`unplayed` has the words that were possible when a board was left or cut off."""
    given = given_rows(result, game)
    language, lexicon = result.language, current_lexicon(result.language)
    everyday = frozenset(lexicon.answers(result.length, Difficulty.NORMAL))
    retry = result.mode == Result.Mode.RETRY
    on_given = (
        Sentence("From the game that you tried again.")
        if retry
        else Sentence("The starter word, the same on every board.")
    )

    def spelled(seen: "Viewpoint") -> list[str]:
        return [lexicon.spelling(word) for word in sorted(seen.possible, key=language.sort_key)]

    steps = []
    for row, verdict in enumerate(judge(result, board), 1):
        possible = spelled(verdict.before)
        if row <= given:
            steps.append(ReviewedRow(**vars(verdict), remark=on_given, own=False, possible=possible))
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
                possible=possible,
                better=better,
                better_spelled=better and in_capitals(lexicon.spelling(better), better, language),
                better_is_probe=bool(better and ignored_clues(board.rows[: row - 1], better, language)),
            )
        )
    return {
        "steps": steps,
        "figures": steps[given:] and skill_and_luck(steps[given:]),
        "unplayed": None if board.over or not steps else spelled(viewpoint(result, board, len(steps))),
    }


def timelines_of(own: Result, viewer: Player) -> list[Timeline]:
    """Winners first. Call this only once the round has ended."""
    results = Result.objects.filter(game_id__in=own.race_ids).select_related("player")
    ordered = list(results.order_by(F("place").asc(nulls_last=True), "pk"))
    longest = max((seconds for result in ordered for _, seconds in result.guesses), default=0) or 1
    return [
        Timeline(
            result,
            gettext("You") if result.player == viewer else result.name,
            [(round(100 * seconds / longest, 1), seconds) for _, seconds in result.guesses],
        )
        for result in ordered
    ]
