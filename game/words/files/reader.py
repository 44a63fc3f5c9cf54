"""From a file to its words."""

import re
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from typing import IO

from game.rules.board import LENGTHS
from game.words.files.entries import Line, Reason, Tally, WordFile, WordFileError, shown
from game.words.files.formats import decode, is_zip, load
from game.words.files.table import take_words
from game.words.files.text import ProseError, split_lines, text_lines
from game.words.files.workbook import Workbook

_SIDE_SHEET = re.compile(r"notes?|read ?me|info|about|cover|instructions|help|summary|legend", re.IGNORECASE)


def read_words(source: Path | IO[bytes]) -> WordFile:
    """The file's words of 4 to 6 letters: folded to a to z, once each, in the file's order."""
    content = load(source)
    if is_zip(content):
        tally = _read_workbook(Workbook(content))
    else:
        tally = take_words(split_lines(text_lines(decode(content))))
    if not tally.words:
        raise _no_words(tally)
    return tally.result()


def _no_words(tally: Tally) -> WordFileError:
    detail = " ".join(tally.notes[:3]) or "It is empty."
    if tally.skipped:
        detail = f"Skipped {'; '.join(map(str, tally.skipped[:3]))}."
    return WordFileError(f"The file has no usable word of {min(LENGTHS)} to {max(LENGTHS)} letters. {detail}")


def _read_workbook(book: Workbook) -> Tally:
    visible = [sheet for sheet in book.sheets if not sheet.hidden]
    likely = [sheet for sheet in visible if not _SIDE_SHEET.fullmatch(sheet.name.strip())]
    tallies: dict[str, Tally] = {}
    for sheets in (likely, [sheet for sheet in visible if sheet not in likely]):
        if not any(tally.words for tally in tallies.values()):
            tallies |= {sheet.name: _read_sheet(book.lines(sheet)) for sheet in sheets}
    with_words = [name for name, tally in tallies.items() if tally.words]
    lists = [name for name in with_words if _is_mostly_words(tallies[name])] or with_words
    if not lists:
        return next((tally for tally in tallies.values() if tally.skipped or tally.notes), Tally())
    if len(lists) > 1:
        names = ", ".join(f"“{shown(name)}”" for name in lists[:5])
        raise WordFileError(
            f"The word sheet is ambiguous: there are words on {names}. Save the one you mean as its own file."
        )
    tally = tallies[lists[0]]
    if len(book.sheets) > 1:
        tally.notes.insert(0, f"Of {len(book.sheets)} sheets, only “{shown(lists[0])}” was read.")
    return tally


def _read_sheet(lines: Iterator[Line]) -> Tally:
    try:
        return take_words(_unpacked(lines))
    except ProseError as error:
        return Tally(notes=[str(error)])


def _is_mostly_words(tally: Tally) -> bool:
    return len(tally.words) > tally.skip_counts[Reason.SEVERAL_WORDS] + tally.skip_counts[Reason.NOT_LETTERS]


def _unpacked(lines: Iterator[Line]) -> Iterator[Line]:
    """A sheet of one column may be a text file pasted in, with its separators still inside the cells."""
    top = list(islice(lines, 100))
    if any(len(line.cells) > 1 for line in top):
        return chain(top, lines)
    return split_lines((number, ",".join(cells).replace("\n", " ")) for number, cells in chain(top, lines))
