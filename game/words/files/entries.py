"""What is wanted from a file, and the record of what was taken and skipped."""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from core.refusals import Code, Refusal
from core.sentences import Plural, Sentence, together
from game.languages import Language
from game.languages.writing import without_joiners
from game.rules.board import LENGTHS, LONGEST_SPELLING
from game.words.files.cells import SMALL, is_phrase, shown, spelling, tiles_of
from game.words.files.reasons import Reason, in_words

SAMPLE = 2000
MAX_WORDS = 1_000_000
MAX_CELLS = 1_000_000
MAX_LISTED = 10_000
_MOST_WAYS = 10

# As in "color/colour", but not "n/a".
_ALTERNATIVES = re.compile(r"[^\W\d]{3,30}(?: ?/ ?[^\W\d]{3,30}){1,5}")
# As in "actual(ly)", "favo(u)rite" and "equip (-ped, -ment)".
_OPTIONAL = re.compile(rf"([^\W\d]{{0,30}})(?:\(| \((?=[-–]))([-–, {SMALL}]{{1,30}})\)([^\W\d]{{0,30}})")


class WordFileError(Refusal):
    """The file gave no words. The message names the cause and, where there is one, the way out."""

    def __init__(self, sentence: Sentence) -> None:
        super().__init__(Code.INVALID, sentence)
        self.args = (self.sentence,)  # For pickle, which brings it back from a workbook's process.


def wrong_format(cause: Sentence) -> WordFileError:
    return WordFileError(together(cause, Sentence("Save the words as plain text, CSV or xlsx.")))


class Limits(NamedTuple):
    """What reading one file may take. Sizes are in bytes."""

    file: int = 20 * 2**20
    unpacked: int = 200 * 2**20
    memory: int = 2**30
    seconds: float = 60


class Line(NamedTuple):
    """A line of text or a row of a sheet that isn't blank. Empty cells keep their place."""

    number: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def __str__(self) -> str:
        return shown(", ".join(self.filled[:100]))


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
    `spellings` has the spelling of each word that isn't written as its tiles. One all in capitals is lowered.
    `unaccented` has the file's spelling of each word whose letters a fold changed.
    `merged` has the spellings of each word that the file spells in several ways, of which the first is kept.
    `clues` has the clue of each word that has one, if clues were asked for.
    """

    language: Language
    words: tuple[str, ...]
    skipped: tuple[Skipped, ...]
    skip_counts: Counter[Reason]
    notes: tuple[str, ...]
    spellings: dict[str, str]
    unaccented: dict[str, str]
    merged: dict[str, tuple[str, ...]]
    clues: dict[str, str]

    @property
    def unusable(self) -> tuple[Skipped, ...]:
        return tuple(skip for skip in self.skipped if skip.reason is not Reason.DUPLICATE)


class Wanted(NamedTuple):
    """What the caller wants from a file."""

    language: Language
    lengths: range = range(min(LENGTHS), max(LENGTHS) + 1)
    clues: bool = False
    # Whether spaces, hyphens and apostrophes may stand inside an entry.
    phrases: bool = False
    limits: Limits = Limits()

    def tiles(self, written: str) -> str | Reason:
        """What is played for a `spelling`, or why nothing is."""
        tiles = tiles_of(written, self.language, phrases=self.phrases)
        if isinstance(tiles, Reason):
            return tiles
        if len(tiles) < self.lengths.start:
            return Reason.TOO_SHORT
        return tiles if len(tiles) in self.lengths and len(written) <= LONGEST_SPELLING else Reason.TOO_LONG

    def is_usable(self, cell: str) -> bool:
        """Whether it is one word that would be taken. Not a phrase, since a title is one too."""
        return not (isinstance(self.tiles(spelling(cell)), Reason) or self.takes_phrase(cell))

    def takes_phrase(self, cell: str) -> bool:
        return self.phrases and is_phrase(cell)

    def explain(self, reason: Reason) -> Sentence:
        return in_words(reason, self.lengths, self.language)


def is_changed(written: str, tiles: str, language: Language) -> bool:
    """Whether a fold changed any of its letters."""
    return without_joiners(language.lower(written)) != tiles


@dataclass(slots=True)
class Findings:
    wanted: Wanted
    # Each with its spelling.
    words: dict[str, str] = field(default_factory=dict)
    skipped: list[Skipped] = field(default_factory=list)
    skip_counts: Counter[Reason] = field(default_factory=Counter)
    notes: list[Sentence] = field(default_factory=list)
    merged: dict[str, tuple[str, ...]] = field(default_factory=dict)
    clues: dict[str, str] = field(default_factory=dict)
    # With clues, what a pack's maker may want back: each entry in full, its clue, and None for a heading.
    left_out: list[tuple[str, str, Reason | None]] = field(default_factory=list)

    def take(self, line: int, entry: str, clue: str = "") -> None:
        word = self.wanted.tiles(written := spelling(entry))
        if not isinstance(word, Reason):
            if word in self.words:
                self._note_merging(word, written)
                self.skip(line, entry, Reason.DUPLICATE, clue)
                return
            self.words[word] = word if written == word else written
            if clue:
                self.clues[word] = clue
            if len(self.words) > MAX_WORDS:
                raise WordFileError(
                    Plural(
                        "That is too large: it holds more than {count:,} word.",
                        "That is too large: it holds more than {count:,} words.",
                        count=MAX_WORDS,
                    )
                )
        elif self.wanted.clues and (optional := _OPTIONAL.fullmatch(written)):
            for part in ("", *re.findall(r"\w+", optional[2])):
                self.take(line, optional[1] + part + optional[3], clue)
        elif _ALTERNATIVES.fullmatch(written) and len({part.isupper() for part in written.split("/")}) == 1:
            for part in written.split("/"):
                self.take(line, part, clue)
        elif written:
            self.skip(line, entry, word, clue)

    def _note_merging(self, word: str, written: str) -> None:
        ways, lower = self.merged.get(word, (self.words[word],)), self.wanted.language.lower
        if len(ways) < _MOST_WAYS and lower(written) not in map(lower, ways):
            self.merged[word] = (*ways, written)

    def skip(self, line: int, entry: str, reason: Reason, clue: str = "") -> None:
        self.skip_counts[reason] += 1
        if self.skip_counts[reason] <= MAX_LISTED:
            self.skipped.append(Skipped(line, shown(entry), reason))
            if self.wanted.clues:
                self.left_out.append((entry, clue, reason))

    def note_headings(self, lines: list[Line]) -> None:
        for line in lines[: max(100 - len(self.notes), 0)]:
            self.notes.append(
                Sentence("Line {line} was read as a heading: “{text}”.", line=line.number, text=str(line))
            )
            if self.wanted.clues and len(line.filled) == 1:
                self.left_out.append((line.filled[0], "", None))

    def result(self) -> WordFile:
        language = self.wanted.language
        unlike = {word: written for word, written in self.words.items() if written != word}
        spelled = ((word, language.lower(one) if one.isupper() else one) for word, one in unlike.items())
        return WordFile(
            language,
            tuple(self.words),
            tuple(self.skipped),
            self.skip_counts,
            tuple(map(str, self.notes)),
            spellings={word: written for word, written in spelled if written != word},
            unaccented={word: one for word, one in unlike.items() if is_changed(one, word, language)},
            merged=self.merged,
            clues=self.clues,
        )
