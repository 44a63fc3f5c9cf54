"""Why an entry gives no word."""

from collections.abc import Collection
from enum import StrEnum

from core.sentences import Plural, Sentence
from game.languages import Language
from game.rules.board import LENGTHS


class Reason(StrEnum):
    """Each value is its English text. Those that a player meets as they stand are made as sentences."""

    DUPLICATE = "already in the file"
    TOO_SHORT = f"fewer than {min(LENGTHS)} letters"
    TOO_LONG = f"more than {max(LENGTHS)} letters"
    # Translators: why a word is left out. It stands alone, after a colon or in brackets.
    NOT_LETTERS = Sentence("not only letters").text
    # Translators: why a word is left out. It stands alone, after a colon or in brackets.
    GARBLED = Sentence("garbled, as if by a wrong encoding").text
    FOREIGN_LETTER = "a letter that the language lacks"
    # Translators: why a word is left out. It stands alone, after a colon or in brackets.
    SEVERAL_WORDS = Sentence("more than one word").text
    # Translators: why a word is left out. It stands alone, after a colon or in brackets.
    NO_WORD = Sentence("nothing in the word column").text
    # Translators: why a word is left out. It stands alone, after a colon or in brackets.
    OTHER_COLUMN = Sentence("outside the word column").text

    # The rest are for Other, which has no alphabet to go by.

    # Translators: why a word is left out. It stands alone, after a colon or in brackets.
    RIGHT_TO_LEFT = Sentence("written from right to left, and a board runs from left to right").text
    # Translators: why a word is left out. It stands alone, after a colon or in brackets.
    NO_ALPHABET = Sentence("not in an alphabet whose letters can stand one to a tile").text
    # Translators: why a word is left out. It stands alone, after a colon or in brackets.
    LOOSE_ACCENT = Sentence("an accent that can't share a tile with its letter").text
    # Translators: why a word is left out. It stands alone, after a colon or in brackets.
    TWO_ALPHABETS = Sentence("letters of two alphabets").text


def in_words(reason: Reason, lengths: Collection[int], language: Language | None) -> Sentence:
    """A reason's own text names the default lengths, and no language. This names the caller's."""
    if reason is Reason.TOO_SHORT:
        # Translators: why a word is left out. It stands alone, after a colon or in brackets.
        return Plural("fewer than {count} letter", "fewer than {count} letters", count=min(lengths))
    if reason is Reason.TOO_LONG:
        # Translators: why a word is left out. It stands alone, after a colon or in brackets.
        return Plural("more than {count} letter", "more than {count} letters", count=max(lengths))
    if reason is Reason.FOREIGN_LETTER and language:
        # Translators: why a word is left out. It stands alone, after a colon or in brackets.
        return Sentence("a letter that {language} lacks", language=language.label)
    return Sentence(reason.value)


def explain(reason: Reason, lengths: Collection[int] = LENGTHS, language: Language | None = None) -> str:
    return str(in_words(reason, lengths, language))
