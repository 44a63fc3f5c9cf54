"""The web helper: the solver's advice, for those who have no ranked board open."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, StrictBool, StrictStr
from typing_extensions import TypedDict

from accounts.models import Player
from accounts.player_data import features
from core.limits import Limit
from core.refusals import Code, Refusal
from game.fields import Length, OfferedLanguage
from game.words.dictionary import current_lexicon
from game.words.lists import GUESSABLE, SUGGESTIBLE, Difficulty

WORDS_LISTED = 200
OTHERS_LISTED = 500
SOLVER_CALLS = Limit("requests-for-advice", 20_000, 600, "Too many requests for advice.")
# Some games allow more than six.
MOST_ROWS = 12


class MarkedRow(BaseModel):
    word: Annotated[StrictStr, Field(max_length=20)]
    marks: Annotated[StrictStr, Field(max_length=20)]


class Question(BaseModel):
    language: OfferedLanguage
    length: Length
    rows: Annotated[list[MarkedRow], Field(max_length=MOST_ROWS)] = []
    difficulty: Difficulty = Difficulty.ADVANCED
    hard: StrictBool = False
    strategy: Literal["search", "coverage"] = "search"
    whole_lists: StrictBool = False


class SuggestionJson(TypedDict):
    word: str
    score: float
    """From 0 to 100. Higher is better."""
    expected_left: float
    possible: bool
    """Whether it may be the answer."""


class StepJson(TypedDict):
    """A row, with the number of words that were possible before and after it."""

    word: str
    marks: str
    before: int
    after: int
    eliminated: int


class AdviceJson(TypedDict):
    language: str
    suggestions: list[SuggestionJson]
    steps: list[StepJson]
    count: int
    """How many answers fit."""
    remaining: list[str]
    """Up to 200 of them, or all with `whole_lists`."""
    other_count: int
    """How many of the dictionary's other words fit."""
    others: list[str]
    """Up to 500 of them, or all with `whole_lists`."""
    spellings: dict[str, str]
    """For the words that are written otherwise than their tiles."""
    fallback: bool
    """No answer fits but other words do, so everything here counts the whole dictionary."""
    solved: bool
    contradiction: int | None
    """When nothing fits: the row to check first."""


def check_open_to(player: Player | None) -> None:
    if player and any(feature.has_ranked_board(player) for feature in features()):
        raise Refusal(
            Code.NOT_ALLOWED,
            "The helper is closed while you have a ranked board open, to keep the leaderboards fair."
            " Finish that game, or give it up, first.",
        )


def advice_on(question: Question, player: Player | None, address: str) -> AdviceJson:
    # NumPy is imported only by a process that needs it.
    from game.solver.advice import advise

    check_open_to(player)
    SOLVER_CALLS.spend(address)
    language, length = question.language, question.length
    lexicon = current_lexicon(language)
    try:
        advice = advise(
            lexicon.answers(length, question.difficulty),
            lexicon.suggestions(length),
            [(row.word, row.marks) for row in question.rows],
            hard=question.hard,
            strategy=question.strategy,
            everyday=lexicon.answers(length, Difficulty.NORMAL),
            sensitive=lexicon.select(length, GUESSABLE - SUGGESTIBLE),
            language=language,
        )
    except ValueError as fault:
        raise Refusal(Code.INVALID, fault.args[0]) from None
    remaining = sorted(advice.remaining, key=language.sort_key)
    others = advice.others
    if not question.whole_lists:
        remaining, others = remaining[:WORDS_LISTED], others[:OTHERS_LISTED]
    named = [*remaining, *others, *(suggestion.word for suggestion in advice.suggestions)]
    return {
        "language": language.code,
        "suggestions": [
            {
                "word": one.word,
                "score": one.score,
                "expected_left": one.expected_left,
                "possible": one.possible,
            }
            for one in advice.suggestions
        ],
        "steps": [
            {
                "word": step.word,
                "marks": step.marks,
                "before": step.before,
                "after": step.after,
                "eliminated": step.eliminated,
            }
            for step in advice.steps
        ],
        "count": len(advice.remaining),
        "remaining": remaining,
        "others": sorted(others, key=language.sort_key),
        "other_count": len(advice.others),
        "spellings": {word: spelling for word in named if (spelling := lexicon.spelling(word)) != word},
        "fallback": advice.fallback,
        "solved": advice.solved,
        "contradiction": advice.contradiction,
    }
