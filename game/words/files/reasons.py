"""Why an entry gives no word."""

from collections.abc import Collection
from enum import StrEnum

from core.sentences import Sentence
from game.languages import Language
from game.rules.board import LENGTHS


class Reason(StrEnum):
    DUPLICATE = "already in the file"
    TOO_SHORT = f"fewer than {min(LENGTHS)} letters"
    TOO_LONG = f"more than {max(LENGTHS)} letters"
    NOT_LETTERS = "not only letters"
    GARBLED = "garbled, as if by a wrong encoding"
    FOREIGN_LETTER = "a letter that the language lacks"
    SEVERAL_WORDS = "more than one word"
    NO_WORD = "nothing in the word column"
    OTHER_COLUMN = "outside the word column"
    # These are for Other, which has no alphabet to go by.
    RIGHT_TO_LEFT = "written from right to left, and a board runs from left to right"
    NO_ALPHABET = "not in an alphabet whose letters can stand one to a tile"
    LOOSE_ACCENT = "an accent that can't share a tile with its letter"
    TWO_ALPHABETS = "letters of two alphabets"


def explain(reason: Reason, lengths: Collection[int] = LENGTHS, language: Language | None = None) -> str:
    """A reason's own text names the default lengths, and no language. This names the caller's."""
    exact = {
        Reason.TOO_SHORT: Sentence("fewer than {count} letters", count=min(lengths)),
        Reason.TOO_LONG: Sentence("more than {count} letters", count=max(lengths)),
    }
    if language:
        exact[Reason.FOREIGN_LETTER] = Sentence(
            "a letter that {language} lacks", language=language.english_name
        )
    return str(exact.get(reason, reason))
