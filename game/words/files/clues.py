"""Finds each word's clue in a table, and takes a flashcard's markup off its cells."""

import html
import re
from collections.abc import Iterator

from game.words.files.cues import cue
from game.words.files.entries import Line
from game.words.files.text import split_text

_HEADINGS = (
    rf"\b{cue('clue_headings')}\b",
    rf"\b(?:{cue('meaning_headings')}|backs?)\b",
    rf"\b{cue('example_headings')}\b",
)
_ANKI_SETTING = re.compile(
    r"^#(?:separator|html|tags|columns|deck|notetype|\w+ column):(\d*).*", re.MULTILINE
)
_TAG = re.compile(
    r"</?(?:[abiu]|em|strong|span|font|su[bp]|img|(br|div|p|[ou]l|li))\b[^<>]{0,500}>|\[sound:[^]]{0,200}]"
)
_CLOZE = re.compile(r"\{\{c\d+::([^:}]{1,60})[^}]{0,200}}}")


def clue_columns(header: Line, word_column: int) -> slice:
    """The column headed as clues. With no header, all that follows the word."""
    if len(header.filled) < 2:
        return slice(word_column + 1, None)
    for heading in _HEADINGS:
        for index, cell in enumerate(header.cells):
            if index != word_column and re.search(heading, cell, re.IGNORECASE):
                # The last column runs on, since an unquoted comma in a clue makes another cell.
                return slice(index, index + 1 if any(header.cells[index + 1 :]) else None)
    return slice(0)


def anki_cards(text: str) -> Iterator[Line] | None:
    """The rows of a file that Anki exported, without its columns of ids, decks and tags."""
    if not _ANKI_SETTING.match(text):
        return None
    own = {int(place) - 1 for place in _ANKI_SETTING.findall(text[:1000]) if place}
    rows = split_text(_ANKI_SETTING.sub("", _ANKI_SETTING.sub("sep=\t", text, count=1)))
    return (Line(n, [cell for index, cell in enumerate(cells) if index not in own]) for n, cells in rows)


def without_markup(cells: list[str]) -> list[str]:
    """A cloze, as in "An {{c1::otter}} swims", is a word and its clue."""
    if cells and (cloze := _CLOZE.search(cells[0])):
        cells = [cloze[1], _CLOZE.sub(r"\1", cells[0])]
    return [
        " ".join(html.unescape(_TAG.sub(lambda tag: " " if tag[1] else "", cell)).split())
        if re.search(r"[<\[]|&#?\w+;", cell)
        else cell
        for cell in cells
    ]
