"""Tidies what callers pass in, or says what is wrong with it."""

import re
from collections.abc import Iterable

from game.rules.board import LENGTHS, tidy
from game.rules.marks import Row

_LETTERS = re.compile("[a-z]+")
_MARKS = re.compile("[012]+")


def checked_word(word: str, length: int | None = None) -> str:
    """The word in lower case. Without `length`, any length that a board may have will do."""
    if not isinstance(word, str) or not _LETTERS.fullmatch(tidied := tidy(word)):
        raise ValueError(f"{word!r} is not a word: use only the letters A to Z.")
    if length is None and len(tidied) not in LENGTHS:
        raise ValueError(
            f"{tidied!r} has {len(tidied)} letters, but words need {LENGTHS[0]} to {LENGTHS[-1]}."
        )
    if length is not None and len(tidied) != length:
        raise ValueError(f"{tidied!r} has {len(tidied)} letters, but these words have {length}.")
    return tidied


def checked_row(word: str, marks: str, length: int) -> Row:
    word = checked_word(word, length)
    if not isinstance(marks, str) or not _MARKS.fullmatch(tidied := marks.strip()):
        raise ValueError(f"{marks!r} are not marks: use only 0 (absent), 1 (elsewhere) and 2 (right place).")
    if len(tidied) != length:
        raise ValueError(f"{word!r} needs {length} marks, but {tidied!r} has {len(tidied)}.")
    return Row(word, tidied)


def checked_rows(rows: Iterable[tuple[str, str]], length: int) -> tuple[Row, ...]:
    return tuple(checked_row(word, marks, length) for word, marks in rows)
