"""Tells a title or a header row from the first words of the list."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from game.words.files.entries import Line, bare, is_usable, spelling

_SEARCHED = 12

_WORD_LABEL = re.compile(
    r"(?!(?:an?|the) )(?:\w+ ){0,3}(?:words?|terms?)(?: list| text)?|headwords?|wordlist|lemma"
)
# These may head the word column too, but are as likely to be words on the list.
_LOOSE_LABEL = re.compile(
    r"answers?|guess(?:es)?|solutions?|entry|entries|vocab(?:ulary)?|name|text|item|value|list"
    r"|wort|worter|mots?|palabras?|parola|woord"
)
_OTHER_LABEL = re.compile(
    r"definitions?|meanings?|hints?|clues?|notes?|comments?|lists?|level|difficulty|category|type|source"
    r"|part of speech|pos|id|no|number|rank|count|freq(?:uency)?|length|letters|score|points"
    r"|date|added|status"
)
_NAME = re.compile(r"[^\W\d][^\d/]*")
_NO_NUMBER = re.compile(r"nan?|null|none|unknown|inf(?:inity)?", re.IGNORECASE)
_NUMBER = re.compile(r"[-+$€£(]?\d[\d\s.,:/%eTZ+-]*\)?")


def _label(cell: str) -> str:
    """`Word_List (5 letters):` is `word list`."""
    text = re.sub(r"\(.*?\)", " ", bare(cell)[:80])
    return spelling(text) or " ".join(re.findall(r"[^\W_]+", text.lower()))


def names_words(cell: str) -> bool:
    return _WORD_LABEL.fullmatch(_label(cell)) is not None


def names_only_words(cell: str) -> bool:
    """True of `Word`, but not of `Related word`."""
    return names_words(cell) and " " not in _label(cell)


def may_name_words(cell: str) -> bool:
    return names_words(cell) or _LOOSE_LABEL.fullmatch(_label(cell)) is not None


def names_other_things(cell: str) -> bool:
    return _OTHER_LABEL.fullmatch(_label(cell)) is not None


def filled(line: Line) -> list[str]:
    return [cell for cell in line.cells if bare(cell)]


def column(lines: Sequence[Line], index: int) -> list[str]:
    """The cells of one column that aren't empty."""
    return [text for line in lines if index < len(line.cells) and (text := bare(line.cells[index]))]


def usual_width(lines: Sequence[Line]) -> int:
    """How many filled cells at least half of the lines have."""
    return sorted(len(filled(line)) for line in lines)[len(lines) // 2] if lines else 0


def find_header(lines: Sequence[Line]) -> int | None:
    """The index of the line that names the columns. Whatever is above it is a title."""
    for index, line in enumerate(lines[:_SEARCHED]):
        body = lines[index + 1 : index + 200]
        if _is_header(line, body) and _are_titles(lines[:index], line, body):
            # A title such as "Animal words" can pass for a header, so one right below it wins.
            below = (
                find_header(body[:50]) if len(filled(line)) == 1 and not is_usable(filled(line)[0]) else None
            )
            return index if below is None else index + 1 + below
    return None


def count_titles(lines: Sequence[Line]) -> int:
    """How many lines at the top of a file with no header stand apart from the list."""
    for count in range(min(3, len(lines) - 2), 0, -1):
        titles, body = lines[:count], lines[count : count + 200]
        if any(len(filled(title)) > 1 for title in titles):
            continue
        cells = [filled(title)[0] for title in titles]
        set_apart = _gap(titles[-1], body[0]) and not _gap(body[0], body[1])
        if (set_apart or usual_width(body) > 1) and all(
            _stands_out(cell, body) or (set_apart and not spelling(cell)) for cell in cells
        ):
            return count
    return 0


def doubtful_first_word(body: Sequence[Line]) -> str | None:
    """The list's first word, if someone might have meant it as a heading."""
    first = filled(body[0])[0] if body else ""
    return first if is_usable(first) and (may_name_words(first) or _stands_out(first, body[1:])) else None


def is_total(line: Line, body: Sequence[Line]) -> bool:
    """Whether a table's last line is the sum that a spreadsheet puts under it."""
    first, *rest = filled(line)
    if _label(first) != "total" or not rest or not all(_NUMBER.fullmatch(bare(cell)) for cell in rest):
        return False
    return _stands_out(first, body) or _gap(body[-1], line)


def _gap(above: Line, below: Line) -> bool:
    return below.number > above.number + 1


def _case(word: str) -> str:
    return "lower" if word.islower() else "upper" if word.isupper() else "mixed"


def _first_words(lines: Sequence[Line]) -> list[str]:
    found = (next(filter(spelling, line.cells), None) for line in lines)
    return [bare(word) for word in found if word]


def _stands_out(cell: str, body: Sequence[Line]) -> bool:
    """Whether a word has capitals of a kind that no word of the list has."""
    cases = set(map(_case, _first_words(body)))
    return bool(spelling(cell)) and len(cases) == 1 and _case(cell) not in cases | {"lower"}


def _are_titles(above: Sequence[Line], header: Line, body: Sequence[Line]) -> bool:
    width = len(filled(header))
    if width > 1 and above and _gap(above[-1], header) and any(map(names_other_things, header.cells)):
        return True
    return all(
        len(filled(line)) < width
        or not any(map(is_usable, line.cells))
        or _stands_out(filled(line)[0], [*above[index + 1 :], *body])
        for index, line in enumerate(above)
    ) and (width > 1 or sum(bool(spelling(filled(line)[0])) for line in above) <= 1)


def _is_header(line: Line, body: Sequence[Line]) -> bool:
    if len(filled(line)) == 1:
        return _is_lone_heading(filled(line)[0], body)
    body = [below for below in body if below.cells != line.cells]
    signs = Counter(_sign(bare(cell), column(body, index)) for index, cell in enumerate(line.cells[:100]))
    if signs["label"] or signs["data"]:
        return signs["label"] > signs["data"]
    return any(
        may_name_words(cell) and (spelling(cell) or any(map(spelling, column(body, index))))
        for index, cell in enumerate(line.cells[:100])
    )


def _sign(cell: str, below: list[str]) -> str | None:
    """What one cell suggests its row is, going by the cells under it."""
    if not cell or (may_name_words(cell) and not names_other_things(cell)):
        return None
    if _NUMBER.fullmatch(cell) or cell in below:
        return "data"
    if below and all(map(_NUMBER.fullmatch, below)):
        return "label" if _NAME.fullmatch(cell) and not _NO_NUMBER.fullmatch(cell) else None
    if names_other_things(cell):
        return "label"
    return "data" if len(cell.split()) > 3 else None


def _is_lone_heading(cell: str, body: Sequence[Line]) -> bool:
    if not may_name_words(cell):
        return False
    word = spelling(cell)
    following = [spelling(entry) for entry in _first_words(body)]
    if not is_usable(cell) or word in following or _stands_out(cell, body):
        return True
    in_order = len(following) >= 2 and all(a <= b for a, b in pairwise(following))
    if names_words(cell):
        return not (in_order and word < following[0])
    return in_order and len(following) >= 5 and word > following[0]
