"""Tidies what callers pass in, or says what is wrong with it."""

import re
from collections.abc import Iterable
from typing import Any

from core.sentences import Sentence
from game.languages import ENGLISH
from game.rules.board import LENGTHS
from game.rules.marks import Row

_LETTERS = re.compile("[a-z]+")
_MARKS = re.compile("[012]+")


def checked_word(word: str, length: int | None = None) -> str:
    """The word in lower case. Without `length`, any length that a board may have will do."""
    if not isinstance(word, str) or not _LETTERS.fullmatch(tidied := ENGLISH.fold(word)):
        raise _bad("{word!r} is not a word: use only the letters A to Z.", word=word)
    if length is None and len(tidied) not in LENGTHS:
        raise _bad(
            "{word!r} has {count} letters, but words need {fewest} to {most}.",
            word=tidied,
            count=len(tidied),
            fewest=LENGTHS[0],
            most=LENGTHS[-1],
        )
    if length is not None and len(tidied) != length:
        raise _bad(
            "{word!r} has {count} letters, but these words have {length}.",
            word=tidied,
            count=len(tidied),
            length=length,
        )
    return tidied


def checked_row(word: str, marks: str, length: int) -> Row:
    word = checked_word(word, length)
    if not isinstance(marks, str) or not _MARKS.fullmatch(tidied := marks.strip()):
        raise _bad(
            "{marks!r} are not marks: use only 0 (absent), 1 (elsewhere) and 2 (right place).", marks=marks
        )
    if len(tidied) != length:
        raise _bad("{word!r} needs {length} marks, not {count}.", word=word, length=length, count=len(tidied))
    return Row(word, tidied)


def _bad(text: str, /, **values: Any) -> ValueError:
    return ValueError(Sentence(text, **values))


def checked_rows(rows: Iterable[tuple[str, str]], length: int) -> tuple[Row, ...]:
    return tuple(checked_row(word, marks, length) for word, marks in rows)
