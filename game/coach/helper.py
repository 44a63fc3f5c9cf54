"""The web helper: the solver's advice, for those who have no ranked board open."""

from dataclasses import asdict
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, StrictBool, StrictStr

from accounts.models import Player
from accounts.player_data import features
from core.limits import Limit
from core.refusals import Code, Refusal
from game.fields import Length
from game.languages import ENGLISH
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
    length: Length
    rows: Annotated[list[MarkedRow], Field(max_length=MOST_ROWS)] = []
    difficulty: Difficulty = Difficulty.ADVANCED
    hard: StrictBool = False
    strategy: Literal["search", "coverage"] = "search"
    whole_lists: StrictBool = False


def check_open_to(player: Player | None) -> None:
    if player and any(feature.has_ranked_board(player) for feature in features()):
        raise Refusal(
            Code.NOT_ALLOWED,
            "The helper is closed while you have a ranked board open, to keep the leaderboards fair."
            " Finish that game, or give it up, first.",
        )


def advice_on(question: Question, player: Player | None, address: str) -> dict[str, Any]:
    # NumPy is imported only by a process that needs it.
    from game.solver.advice import advise

    check_open_to(player)
    SOLVER_CALLS.spend(address)
    lexicon, length = current_lexicon(ENGLISH), question.length
    try:
        advice = advise(
            lexicon.answers(length, question.difficulty),
            lexicon.suggestions(length),
            [(row.word, row.marks) for row in question.rows],
            hard=question.hard,
            strategy=question.strategy,
            everyday=lexicon.answers(length, Difficulty.NORMAL),
            sensitive=lexicon.select(length, GUESSABLE - SUGGESTIBLE),
        )
    except ValueError as fault:
        raise Refusal(Code.INVALID, fault.args[0]) from None
    return {
        "suggestions": [asdict(suggestion) for suggestion in advice.suggestions],
        "steps": [asdict(step) | {"eliminated": step.eliminated} for step in advice.steps],
        "count": len(advice.remaining),
        "remaining": advice.remaining if question.whole_lists else advice.remaining[:WORDS_LISTED],
        "others": advice.others if question.whole_lists else advice.others[:OTHERS_LISTED],
        "other_count": len(advice.others),
        "fallback": advice.fallback,
        "solved": advice.solved,
        "contradiction": advice.contradiction,
    }
