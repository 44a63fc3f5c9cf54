"""Reads a list of names as a teacher pastes it. Where it has to guess, it says so."""

import csv
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from itertools import pairwise
from typing import NamedTuple

from core.refusals import Code, Refusal
from core.sentences import Sentence
from core.text import one_line
from game.words.files.cues import cue

# A register of 200, with a dozen columns beside the names.
MOST_CHARACTERS = 60_000

_MOST_TITLES = 6
_MOST_COLUMNS = 100
_ROWS_SAMPLED = 20
_ENOUGH_TO_COMPARE = 4
_MARKER = re.compile(
    r"(?:(?:[(#]?\d{1,3}(?:[.):]+| [-–—]|(?= ))|\w\)|\[[ x]?\]|[-–—*+>•◦▪■·●○‣☐✓✔\uf0a7\uf0b7]) ?)+"
)
_NEXT_NUMBER = re.compile(r",? (?=\d{1,3}[.)] )")
_QUOTED = re.compile("[\"“”„«»'‘’](.+)[\"“”«»'‘’]")
# A spreadsheet quotes a cell that has a line break in it.
_BROKEN_CELL = re.compile(r'(?<![^\n\t,;])("\w[^"\r\n\t]{0,60})\r?\n([^"\r\n\t]{1,60}")(?![^\r\n\t,;])')
_ADDRESS = re.compile(r" <[^<> ]+>$")
_AND = re.compile(f"(?:^| )(?:{cue('and')}|&) ")
_HEADINGS = cue("given_names", "family_names", "names", "pupils")
_HEADING = re.compile(f"{_HEADINGS}(?: (?:(?:{cue('and', 'small_words')}|s|d[eo]l?|de l) )?{_HEADINGS})*")
_TITLE = re.compile(f"(?:.* )?{cue('classes', 'groups', 'titles', 'totals')}(?: .*)?")
_NOT_IN_A_NAME = re.compile(r'[\d@:;,/\\|=<>"]')


class Layout(StrEnum):
    """What several cells on a line are, when no heading says."""

    JOINED = auto()
    SURNAME_FIRST = auto()
    FIRST_ONLY = auto()
    SEPARATE = auto()


class Column(Enum):
    GIVEN = re.compile(cue("given_names"))
    FAMILY = re.compile(rf"{cue('family_names')}(?: \d)?")
    NAME = _HEADING


class Entry(NamedTuple):
    line: int
    name: str


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))

    @property
    def entry(self) -> Entry:
        return Entry(self.line, ", ".join(self.filled))


@dataclass
class Reading:
    entries: list[Entry] = field(default_factory=list)
    left_out: list[Entry] = field(default_factory=list)
    # Entries that may be no name at all.
    odd: list[Entry] = field(default_factory=list)
    # If the layout was a guess: a line that shows why, the one taken, and what each makes of that line.
    unclear: Entry | None = None
    layout: Layout | None = None
    examples: dict[Layout, list[str]] = field(default_factory=dict)
    rearranged: bool = False

    @property
    def is_plain(self) -> bool:
        return not (self.left_out or self.odd or self.unclear or self.rearranged)


def read(text: str, layout: Layout | None = None) -> Reading:
    if len(text) > MOST_CHARACTERS:
        raise Refusal(Code.TOO_LARGE, "That is far longer than a class. Paste only the names.")
    reading, (rows, has_commas) = Reading(), _rows(text)
    # A teacher may well number her pupils, and name none.
    if not any(map(str.isalpha, text)):
        reading.entries = [Entry(row.line, cell) for row in rows for cell in row.filled]
        return reading
    titles, columns = _find_headings(rows)
    body = rows[titles:]
    reading.left_out = [row.entry for row in rows[:titles]]
    if len(body) > 1 and re.fullmatch(rf"{cue('totals')}(?: \d+)*", _words(body[-1].entry.name)):
        reading.left_out.append(body.pop().entry)
    # A register of several pages repeats its headings.
    body = [row for row in body if not (columns and row.cells == rows[titles - 1].cells)]
    if columns and len(rows[titles - 1].filled) > 1:
        names = [[" ".join(_picked(row, columns))] for row in body]
    else:
        names = _without_headings(body, reading, layout, has_commas)
    for row, found in zip(body, names, strict=True):
        if not any(found):
            reading.left_out.append(row.entry)
        reading.entries += [
            Entry(row.line, name) for each in found if each for name in _in_cell(each, reading)
        ]
    reading.odd = _odd(reading.entries)
    # A title that no cue gives away may still stand apart.
    if not titles and _stands_apart(body) and reading.entries and reading.entries[0] not in reading.odd:
        reading.odd.insert(0, reading.entries[0])
    return reading


def check_certain(reading: Reading) -> None:
    """For a caller who can't be shown a guess."""
    if reading.unclear:
        why = Sentence("This could be one name or several. Put one name on each line.")
        raise refusal_at(reading.unclear, why)
    if reading.odd:
        raise refusal_at(
            reading.odd[0], Sentence("This may not be a name. If it is, send the names as a list.")
        )


def refusal_at(entry: Entry, reason: Sentence) -> Refusal:
    # Translators: a line of a pasted list. {reason} is a whole sentence.
    sentence = Sentence(
        "Line {line}, “{name}”: {reason}", line=entry.line, name=one_line(entry.name[:60]), reason=reason
    )
    return Refusal(Code.INVALID, sentence)


def _rows(text: str) -> tuple[list[Row], bool]:
    """Those that hold anything, and whether they were cut at commas that someone typed."""
    text = _BROKEN_CELL.sub(r"\1 \2", re.sub(r"\*\*(\w[^*\n]{0,60})\*\*", r"\1", text))
    lines = ["\t".join(map(one_line, line.split("\t"))) for line in text.replace("\r\r\n", "\n").splitlines()]
    lines = ["" if re.match('"?sep=|```', line) else line for line in lines]
    numbered = [(number, line) for number, line in enumerate(lines, start=1) if line.strip()]
    if len(numbered) == 1 and (titled := re.fullmatch(r"([^,;\t:]+:) (.+)", numbered[0][1])):
        numbered = [(numbered[0][0], part) for part in titled.groups()]
    # A tab after a bullet, or a sign at the end of a line, separates nothing.
    bare = [_unmarked(line.replace("\t", " \t").strip()).strip("\t ;|") for _, line in numbered]
    separator = next((sign for sign in "\t;|" if any(sign in line for line in bare)), ",")
    rows = []
    for number, line in numbered:
        parts = _NEXT_NUMBER.split(line) if _MARKER.match(line) and separator == "," else [line]
        rows += [Row(number, [_tidy(cell) for cell in _cells(part, separator)]) for part in parts]
    return [row for row in rows if row.filled], separator == "," and any(", " in line for line in bare)


def _cells(line: str, separator: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return line.split(separator)


def _unmarked(text: str) -> str:
    marker = _MARKER.match(text)
    return text[marker.end() :] if marker else text


def _tidy(cell: str) -> str:
    text = _ADDRESS.sub("", one_line(cell)).strip(" ,;|")
    text = _unmarked(text) or text.strip(".):(#")
    if quoted := _QUOTED.fullmatch(text):
        text = quoted[1].strip()
    # A full stop ends a list, but belongs to an initial.
    text = re.sub(r"(?<=\w{4})\.$", "", text)
    return text if re.search(r"[^-–—_=*+•·◦▪■●○☐.\"\uf0a7\uf0b7 ]", text) else ""


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"\([^()]*\)", "", text[:80]).lower()))


def _find_headings(rows: Sequence[Row]) -> tuple[int, list[int]]:
    """How many rows stand above the names, and the columns that make up a name if a heading gives them."""
    for at, row in enumerate(rows[:_MOST_TITLES]):
        # "Child" is a surname too, so in the middle of a list one cell proves nothing.
        after_a_gap = 0 < at <= 2 and row.line > rows[at - 1].line + 1
        is_first = after_a_gap or all(_is_title(above, rows[at:]) for above in rows[:at])
        columns = _name_columns(row, rows[at + 1 :][:_ROWS_SAMPLED])
        if columns and (is_first or all(len(above.filled) < len(row.filled) for above in rows[:at])):
            return at + 1, columns
    count = 0
    while count < min(_MOST_TITLES, len(rows) - 1) and _is_title(rows[count], rows[count + 1 :]):
        count += 1
    return count, []


def _is_title(row: Row, below: Sequence[Row]) -> bool:
    """Not if the last line is like it, as in a list of "Group 1", "Group 2"."""
    text, last = row.entry.name, below[-1].entry.name
    if text.endswith(":") or text.startswith("# "):
        return not last.endswith(":")
    return bool(_TITLE.fullmatch(_words(text)) and not _TITLE.fullmatch(_words(last)))


def _name_columns(row: Row, below: Sequence[Row]) -> list[int]:
    found: dict[Column, list[int]] = {kind: [] for kind in Column}
    for index, cell in enumerate(row.cells[:_MOST_COLUMNS]):
        words = re.sub(f"^{cue('pupils')} (?:s )?", "", _words(cell))
        kind = next((kind for kind in Column if kind.value.fullmatch(words)), None)
        # "Student" may stand over their numbers.
        if kind and (
            len(row.filled) == 1 or not below or any(_has_letters(_picked(each, [index])) for each in below)
        ):
            found[kind].append(index)
    given, family, name = (found[kind] for kind in Column)
    if given:
        # Beside a given name, "Name" or "Nom" is the family's, unless it holds the given name too.
        if name and not family and all(_repeats(each, name[0], given[0]) for each in below[:3]):
            return name[:1]
        return given[:1] + (family or name[:1])
    # "Child, Julia" is a pupil.
    if len(name) == 1 < len(row.filled) and not family and _is_like(row, below):
        return [] if re.fullmatch(cue("pupils"), _words(row.cells[name[0]])) else name
    return name[:1] + family


def _is_like(row: Row, below: Sequence[Row]) -> bool:
    return all(len(row.filled) == len(_name_cells(each)) for each in below)


def _repeats(row: Row, whole: int, part: int) -> bool:
    return " ".join(_picked(row, [part])) in re.split("[ ,]+", " ".join(_picked(row, [whole])))


def _picked(row: Row, columns: Sequence[int]) -> list[str]:
    return [row.cells[index] for index in columns if index < len(row.cells) and row.cells[index]]


def _has_letters(cells: Sequence[str]) -> bool:
    return any(map(str.isalpha, "".join(cells)))


def _name_cells(row: Row) -> list[str]:
    """Without numbers, dates, mail addresses and classes such as 3B, unless the line has nothing else."""
    lettered = [cell for cell in row.filled if _has_letters(cell)]
    return [cell for cell in lettered if not re.search(r"^\S?\d|@", cell)] or lettered[:1]


def _without_headings(
    body: Sequence[Row], reading: Reading, chosen: Layout | None, has_commas: bool
) -> list[list[str]]:
    """The names on each row."""
    table = [_name_cells(row) for row in body]
    reading.rearranged = table != [row.filled for row in body]
    if len(table) == 1 and len(table[0]) == 1 and len(words := table[0][0].split()) > 3:
        table, has_commas = [words], True
    elif len(table) == 1 and len(table[0]) > 2:
        return [_separate(table[0])]
    widest = max(table, key=len, default=[])
    if len(widest) < 2:
        return table
    if has_commas and (len(widest) > 2 or _AND.search(widest[-1])):
        likely = Layout.SEPARATE
    else:
        likely = Layout.SURNAME_FIRST if has_commas else Layout.JOINED
    if len(table) == 1 and len(widest) == 2 and all(" " in cell for cell in widest):
        likely = Layout.SEPARATE
    reading.layout = chosen or likely
    reading.unclear = body[table.index(widest)].entry
    reading.examples = {layout: _laid_out(widest, layout) for layout in Layout}
    return [_laid_out(cells, reading.layout) for cells in table]


def _laid_out(cells: Sequence[str], layout: Layout) -> list[str]:
    match layout:
        case Layout.JOINED:
            return [" ".join(cells)]
        case Layout.SURNAME_FIRST:
            return [" ".join([*cells[1:2], *cells[:1]])]
        case Layout.FIRST_ONLY:
            return list(cells[:1])
    return _separate(cells)


def _separate(cells: Sequence[str]) -> list[str]:
    """As in "Amira, Ben and Cara"."""
    return [*cells[:-1], *filter(None, _AND.split(cells[-1], maxsplit=1))] if cells else []


def _in_cell(text: str, reading: Reading) -> list[str]:
    """A cell that has commas of its own is "Smith, John", or else a whole list."""
    if "," not in text:
        return [text]
    reading.rearranged = True
    parts = list(filter(None, map(_tidy, text.split(","))))
    return _laid_out(parts, Layout.SURNAME_FIRST if len(parts) == 2 else Layout.SEPARATE)


def _odd(entries: Sequence[Entry]) -> list[Entry]:
    """Those with signs that a name hasn't, unless it is a number that tells namesakes apart."""
    stems = [re.sub(r" ?\d+$", "", entry.name) for entry in entries]
    counts = Counter(stems)
    return [
        entry
        for entry, stem in zip(entries, stems, strict=True)
        if _NOT_IN_A_NAME.search(stem) or (stem != entry.name and counts[stem] == 1)
    ]


def _stands_apart(rows: Sequence[Row]) -> bool:
    """Whether an empty line follows the first, and none the next few."""
    steps = [below.line - above.line for above, below in pairwise(rows[:_ENOUGH_TO_COMPARE])]
    return len(rows) >= _ENOUGH_TO_COMPARE and steps[0] > max(1, *steps[1:])
