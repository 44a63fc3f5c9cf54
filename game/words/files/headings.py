"""Tells a title or a header row from the first words of the list."""

import re
from collections import Counter
from collections.abc import Sequence
from enum import IntEnum
from statistics import median_high

from game.words.files.cells import spelling, word_in
from game.words.files.cues import cue, says_word
from game.words.files.entries import Line, Wanted


class Label(IntEnum):
    """How surely a heading names the word column. `LOOSE` ones are as likely to be words on the list."""

    NONE, OTHER_THING, LOOSE, WORDS, ONLY_WORDS = range(5)


_LABELS = {
    Label.ONLY_WORDS: r"words?|terms?|headwords?|wordlist|lemma",
    Label.WORDS: r"(?!(?:an?|the) )(?:\w+ ){0,3}(?:words?|terms?)(?: list| text)?",
    Label.OTHER_THING: cue("clue_headings", "meaning_headings", "other_headings"),
    Label.LOOSE: cue("word", "word_headings"),
}
_NAME = re.compile(r"(?!(?:nan?|null|none|unknown|inf|infinity)$)[^\W\d][^\d/]*", re.IGNORECASE)
# Beside other headings, "слово" is one of them, whatever the language of the list.
_WORD = re.compile(cue("word"), re.IGNORECASE)
_TOTAL = re.compile(cue("totals"), re.IGNORECASE)
_NUMBER = re.compile(r"[-+$€£(]?\d[\d\s.,:/%eTZ+-]*\)?")


def column(lines: Sequence[Line], index: int) -> list[str]:
    return [line.cells[index] for line in lines if index < len(line.cells) and line.cells[index]]


def usual_width(lines: Sequence[Line]) -> int:
    return median_high([len(line.filled) for line in lines] or [0])


def label(cell: str) -> Label:
    text = re.sub(r"\(.*?\)", " ", spelling(cell[:80]))
    text = word_in(text) or " ".join(re.findall(r"[^\W_]+", text.lower()))
    return next((kind for kind, pattern in _LABELS.items() if re.fullmatch(pattern, text)), Label.NONE)


def may_head_a_list(cell: str) -> bool:
    return label(cell) >= Label.LOOSE or word_in(cell) == "list"


def is_plainly_a_header(cells: Sequence[str]) -> bool:
    """True of `word, count` and of `Date, Word, Player`, whatever is or isn't below them."""
    labels = [label(cell) for cell in cells[:13]]
    capitalised = {kind for kind, cell in zip(labels, cells, strict=False) if not cell.islower()}
    known = all(labels) and (max(labels) >= Label.WORDS or any(map(_WORD.fullmatch, cells[:13])))
    return len(cells) <= 12 and (known or {Label.ONLY_WORDS, Label.OTHER_THING} <= capitalised)


def names_a_cards_sides(cells: Sequence[str]) -> bool:
    """Either word alone is likelier to be on the list."""
    return [cell.lower() for cell in cells[:2]] == ["front", "back"]


def find_header(lines: Sequence[Line], wanted: Wanted) -> int | None:
    """The index of the line that names the columns. Whatever is above it is a title."""
    for index, line in enumerate(lines[:12]):
        body = lines[index + 1 : index + 200]
        if _is_header(line, body, wanted) and _are_titles(lines[:index], line, body, wanted):
            # A title such as "Animal words" can pass for a header, so one right below it wins.
            below = (
                None
                if len(line.filled) > 1 or wanted.is_usable(line.filled[0])
                else find_header(body[:50], wanted)
            )
            return index if below is None else index + 1 + below
    return None


def count_titles(lines: Sequence[Line]) -> int:
    """How many lines at the top of a file with no header stand apart from the list."""
    for count in range(min(3, len(lines) - 2), 0, -1):
        body = lines[count : count + 200]
        apart = _gap(lines[count - 1], body[0]) and not _gap(body[0], body[1])
        if (apart or usual_width(body) > 1) and all(
            not more and (stands_out(cell, body) or (apart and not word_in(cell)))
            for cell, *more in (title.filled for title in lines[:count])
        ):
            return count
    return 0


def is_total(line: Line, body: Sequence[Line]) -> bool:
    """Whether a table's last line is the sum that a spreadsheet puts under it."""
    first, *rest = line.filled
    sums = bool(_TOTAL.fullmatch(first.strip(" :")) and rest) and all(map(_NUMBER.fullmatch, rest))
    return sums and (stands_out(first, body) or _gap(body[-1], line))


def stands_out(cell: str, body: Sequence[Line]) -> bool:
    """Whether a word has capitals of a kind that no word of the list has."""
    cases = {(word.islower(), word.isupper()) for word in _first_words(body)}
    return (
        bool(word_in(cell)) and not cell.islower() and len(cases) == 1 and {(False, cell.isupper())} != cases
    )


def _gap(above: Line, below: Line) -> bool:
    return below.number > above.number + 1


def _first_words(lines: Sequence[Line]) -> list[str]:
    return [word for line in lines if (word := next(filter(word_in, line.cells), ""))]


def _are_titles(above: Sequence[Line], header: Line, body: Sequence[Line], wanted: Wanted) -> bool:
    width = len(header.filled)
    if width > 1 and above and _gap(above[-1], header) and Label.OTHER_THING in map(label, header.filled):
        return True
    return (width > 1 or sum(bool(word_in(line.filled[0])) for line in above) <= 1) and all(
        len(line.filled) < width
        or not any(map(wanted.is_usable, line.cells))
        or stands_out(line.filled[0], [*above[index + 1 :], *body])
        for index, line in enumerate(above)
    )


def _is_header(line: Line, body: Sequence[Line], wanted: Wanted) -> bool:
    if len(line.filled) == 1:
        return may_head_a_list(line.filled[0]) and _is_lone_heading(line.filled[0], body, wanted)
    if wanted.clues and names_a_cards_sides(line.filled):
        return True
    body = [below for below in body if below.cells != line.cells]
    columns = [(cell, column(body, index)) for index, cell in enumerate(line.cells[:100]) if cell]
    signs = Counter(_sign(cell, below) for cell, below in columns if label(cell) < Label.LOOSE)
    if signs["label"] or signs["data"]:
        return signs["label"] > (0 if is_plainly_a_header(line.filled) else signs["data"])
    return any(label(cell) >= Label.LOOSE and any(map(word_in, [cell, *below])) for cell, below in columns)


def _sign(cell: str, below: list[str]) -> str | None:
    """What one cell suggests its row is, going by the cells under it."""
    if _NUMBER.fullmatch(cell) or cell in below:
        return "data"
    if label(cell) or (below and all(map(_NUMBER.fullmatch, below)) and _NAME.fullmatch(cell)):
        return "label"
    return "data" if len(cell.split()) > 3 else None


def _is_lone_heading(cell: str, body: Sequence[Line], wanted: Wanted) -> bool:
    """Whether the first line of a single column is a heading, though it could be a word.

    "word" is a heading unless it takes its place in an alphabetical list. Any other word is one only if its
    capitals set it apart, it comes again below, or it is out of order above a sorted list.
    """
    language = wanted.language
    word, *following = (language.sort_key(language.fold(word_in(one))) for one in (cell, *_first_words(body)))
    if not wanted.is_usable(cell) or word in following or stands_out(cell, body):
        return True
    in_order = len(following) >= 2 and following == sorted(following)
    if label(cell) >= Label.WORDS or (following and says_word(word_in(cell), language)):
        return not (in_order and word < following[0])
    return in_order and len(following) >= 5 and word > following[0]
