"""A board's parts as the API gives them. They are apart so that the terminal game needn't import them."""

from collections.abc import Iterable
from typing import NotRequired

from typing_extensions import TypedDict

from game.rules.marks import Row


class ShareJson(TypedDict):
    grid: str
    words: str
    """The grid in plain words, for screen readers."""
    path: NotRequired[str]
    """It opens the same daily or challenge, or the dashboard in the board's language."""


class RowJson(TypedDict):
    word: str
    marks: str
    """A digit for each letter: 2 in place, 1 elsewhere, 0 absent."""


def serialize_rows(rows: Iterable[Row]) -> list[RowJson]:
    return [{"word": word, "marks": marks} for word, marks in rows]
