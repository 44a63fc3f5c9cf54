"""Tidies what callers pass in, or says what is wrong with it."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from unicodedata import is_normalized

from core.refusals import Code, Refusal
from core.sentences import Plural, Sentence
from game.languages import OTHER, Language
from game.rules.board import LENGTHS
from game.rules.marks import Row

_MARKS = re.compile("[012]+")


def checked_word(word: str, length: int | None = None, language: Language = OTHER) -> str:
    """The word as tiles. By default it may have any letters, and any length that a board may."""
    tidied = language.fold(word) if isinstance(word, str) else ""
    try:
        language.check_letters(tidied, Code.INVALID)
    except Refusal as refusal:
        raise ValueError(refusal.sentence) from None
    if not language.spells(tidied):
        raise ValueError(Sentence("{word!r} is not a word: use only letters.", word=word))
    if length is None and len(tidied) not in LENGTHS:
        raise ValueError(
            Plural(
                "{word!r} has {count} letter, but words need {fewest} to {most}.",
                "{word!r} has {count} letters, but words need {fewest} to {most}.",
                word=tidied,
                count=len(tidied),
                fewest=LENGTHS[0],
                most=LENGTHS[-1],
            )
        )
    if length is not None and len(tidied) != length:
        raise ValueError(
            Plural(
                "{word!r} has {count} letter, but these words have {length}.",
                "{word!r} has {count} letters, but these words have {length}.",
                word=tidied,
                count=len(tidied),
                length=length,
            )
        )
    return tidied


def checked_words(words: Sequence[str], length: int) -> Sequence[str]:
    """A dictionary that is tidy already is checked whole, which is far quicker, and is not copied."""
    with suppress(TypeError):
        text = "".join(words)
        tidy = text.isalpha() and text == text.lower() and is_normalized("NFC", text)
        if tidy and set(map(len, words)) == {length}:
            return words
    return [checked_word(word, length) for word in words]


def checked_row(word: str, marks: str, length: int, language: Language = OTHER) -> Row:
    word = checked_word(word, length, language)
    if not isinstance(marks, str) or not _MARKS.fullmatch(tidied := marks.strip()):
        raise ValueError(
            Sentence(
                "{marks!r} are not marks: use only 0 (absent), 1 (elsewhere) and 2 (right place).",
                marks=marks,
            )
        )
    if len(tidied) != length:
        raise ValueError(
            Plural(
                "{word!r} needs {count} mark, not {given}.",
                "{word!r} needs {count} marks, not {given}.",
                word=word,
                count=length,
                given=len(tidied),
            )
        )
    return Row(word, tidied)


def checked_rows(rows: Iterable[tuple[str, str]], length: int, language: Language = OTHER) -> tuple[Row, ...]:
    return tuple(checked_row(word, marks, length, language) for word, marks in rows)
