"""Finds each word's clue: in a column of a table, or after a colon or a dash."""

import re
from collections.abc import Iterable

from game.words.files.entries import Findings, Line, Wanted, spelling
from game.words.files.headings import is_plainly_a_header

_HEADINGS = (r"\b(?:clue|hint)s?\b", r"\b(?:definition|meaning|description)s?\b")
_WORD_AND_CLUE = re.compile(r"((?:\d+[.)] ?|[-*•] )?[^\s,;|:=]{1,60})(?: ?[:=]| [-–—] | ?[–—])(.*)")
_TITLED_LIST = re.compile(r"[^:]+:(?: ?\w+ ?[,;]){2,} ?\w+")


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


def read_glossary(lines: Iterable[tuple[int, str]], wanted: Wanted) -> Findings | None:
    """Lines such as "otter: swims on its back", among words that have no clue. None for any other layout."""
    texts = {number: text for number, line in lines if (text := " ".join(line.split()))}
    pairs = {number: pair for number, text in texts.items() if (pair := _WORD_AND_CLUE.fullmatch(text))}
    clued = sum(bool(spelling(pair[1]) and pair[2]) for pair in pairs.values())
    fitting = clued + sum(bool(spelling(text)) for text in texts.values())
    if (
        not clued
        or fitting < len(texts) / 2
        or any(text.lower().startswith("sep=") for text in texts.values())
    ):
        return None
    if len(texts) == 1 and _TITLED_LIST.fullmatch(texts[min(texts)]):
        return None
    found = Findings(wanted)
    for number, text in texts.items():
        entry, clue = (pair[1], pair[2].strip()) if (pair := pairs.get(number)) else (text, "")
        if pair and not found.words and (not clue or is_plainly_a_header([entry, clue])):
            found.note_headings([Line(number, [text])])
        else:
            found.take(number, entry, clue)
    return found
