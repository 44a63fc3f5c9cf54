"""What one entry of a file spells, and the account kept of all of them."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from game.rules.board import LENGTHS

MAX_WORDS = 1_000_000
MAX_LISTED = 10_000
_MAX_SHOWN = 60

_INVISIBLE = re.compile("[\x00\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_BULLET = re.compile(r"(?:\d+[.)]\s*|[-*•–·]\s+)(?=[^\W\d])")
_QUOTED = re.compile(r"""=?["'“‘„«]\s*([^"'“”‘’]*?)\s*["'”’“»]""")
# Unicode gives these no decomposition, though English spells them with plain letters.
_PLAIN_LETTERS = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ı": "i"})


class WordFileError(Exception):
    """The file gave no words. The message names the cause and, where there is one, the way out."""


class Line(NamedTuple):
    """A line of text or a row of a sheet that isn't blank. Empty cells keep their place."""

    number: int
    cells: list[str]


class Reason(StrEnum):
    DUPLICATE = "already in the file"
    TOO_SHORT = f"fewer than {min(LENGTHS)} letters"
    TOO_LONG = f"more than {max(LENGTHS)} letters"
    NOT_LETTERS = "not only the letters A to Z"
    SEVERAL_WORDS = "more than one word"
    NO_WORD = "nothing in the word column"
    OTHER_COLUMN = "outside the word column"


class Skipped(NamedTuple):
    line: int
    entry: str
    reason: Reason

    def __str__(self) -> str:
        return f"line {self.line}: “{self.entry}” ({self.reason})"


@dataclass(frozen=True, slots=True)
class WordFile:
    """`skipped` lists the first `MAX_LISTED` entries of each reason, and `skip_counts` counts them all.

    `notes` are sentences about what was passed over on purpose, such as a heading or a sheet.
    """

    words: tuple[str, ...]
    skipped: tuple[Skipped, ...]
    skip_counts: Counter[Reason]
    notes: tuple[str, ...]

    @property
    def unusable(self) -> tuple[Skipped, ...]:
        return tuple(skip for skip in self.skipped if skip.reason is not Reason.DUPLICATE)


def bare(cell: str) -> str:
    """A cell without the spaces, invisible characters, bullet and quotation marks around its text."""
    text = cell.strip()
    if text.isalpha() or len(text) > _MAX_SHOWN:
        return text
    text = _INVISIBLE.sub("", text).strip()
    if bullet := _BULLET.match(text):
        text = text[bullet.end() :]
    return quoted[1] if (quoted := _QUOTED.fullmatch(text)) else text


def spelling(cell: str) -> str:
    """The cell's one word in a to z, of any length; empty if it holds anything else."""
    text = bare(cell)
    if not text.isascii():
        # Only cased letters fold: ™ and ª would otherwise turn into letters that nobody wrote.
        if len(text) > _MAX_SHOWN or not {unicodedata.category(c) for c in text} <= {"Lu", "Ll", "Mn"}:
            return ""
        parts = unicodedata.normalize("NFKD", text).casefold()
        text = "".join(c for c in parts if not unicodedata.combining(c)).translate(_PLAIN_LETTERS)
    return text.lower() if text.isascii() and text.isalpha() else ""


def is_usable(cell: str) -> bool:
    return len(spelling(cell)) in LENGTHS


def shown(entry: str) -> str:
    """An entry made fit for a message: short, on one line, and unable to steer a terminal."""
    text = " ".join(entry[: 4 * _MAX_SHOWN].split())
    if not text.isprintable():
        text = "".join(c if c.isprintable() else "\ufffd" for c in text)
    return text if len(text) <= _MAX_SHOWN else text[: _MAX_SHOWN - 1] + "…"


@dataclass(slots=True)
class Tally:
    words: dict[str, None] = field(default_factory=dict)
    skipped: list[Skipped] = field(default_factory=list)
    skip_counts: Counter[Reason] = field(default_factory=Counter)
    notes: list[str] = field(default_factory=list)

    def take(self, line: int, entry: str) -> None:
        word = spelling(entry)
        if word in self.words:
            self.skip(line, entry, Reason.DUPLICATE)
        elif len(word) in LENGTHS:
            self.words[word] = None
            if len(self.words) > MAX_WORDS:
                raise WordFileError(f"The file is too large: it holds more than {MAX_WORDS:,} words.")
        elif word:
            self.skip(line, entry, Reason.TOO_SHORT if len(word) < min(LENGTHS) else Reason.TOO_LONG)
        elif len(parts := entry.split(maxsplit=1)) > 1 and parts[0].isalpha():
            self.skip(line, entry, Reason.SEVERAL_WORDS)
        elif bare(entry):
            self.skip(line, entry, Reason.NOT_LETTERS)

    def skip(self, line: int, entry: str, reason: Reason) -> None:
        self.skip_counts[reason] += 1
        if self.skip_counts[reason] <= MAX_LISTED:
            self.skipped.append(Skipped(line, shown(entry), reason))

    def result(self) -> WordFile:
        return WordFile(tuple(self.words), tuple(self.skipped), self.skip_counts, tuple(self.notes))
