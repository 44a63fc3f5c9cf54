"""Finds where the words are among a file's cells, and takes them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, pairwise

from core.sentences import Sentence
from game.languages.writing import without_joiners
from game.words.files import entries, headings
from game.words.files.cells import bare, shown, word_in
from game.words.files.clues import clue_columns, without_markup
from game.words.files.cues import cue
from game.words.files.entries import SAMPLE, Findings, Line, Wanted
from game.words.files.headings import Label, column, label, usual_width
from game.words.files.items import GROUP, words_in
from game.words.files.reasons import Reason
from game.words.lists import WordList

_MAX_COLUMNS = 100
_TAG = re.compile("|".join((*WordList, cue("tags"))), re.IGNORECASE)


def is_tag(cell: str) -> bool:
    """Whether it says what kind of word stands beside it."""
    return bool(_TAG.fullmatch(cell))


def take_words(rows: Iterable[Line], wanted: Wanted) -> Findings:
    found = Findings(wanted)
    if wanted.clues:
        rows = (Line(number, without_markup(cells)) for number, cells in rows)
    lines: Iterator[Line] = (Line(n, tidy) for n, cells in rows if any(tidy := list(map(bare, cells))))
    sample: list[Line] = []
    size = 0
    # The layout is judged from the top of the file. Very wide lines make that sample shorter.
    while len(sample) < (SAMPLE if size < SAMPLE * _MAX_COLUMNS else 4) and (line := next(lines, None)):
        sample.append(line)
        size += len(line.cells)
    if _is_one_line_list(sample) and not (wanted.clues and _is_one_card(sample)):
        found.note_headings(sample[:-1])
        lines = (Line(number, [cell]) for number, cells in sample[-1:] for cell in cells if cell)
        sample = list(islice(lines, SAMPLE))

    at = headings.find_header(sample, wanted)
    header = Line(0, []) if at is None else sample[at]
    start = headings.count_titles(sample) if at is None else at + 1
    found.note_headings(sample[:start])
    body = sample[start:]
    lines = _without_total(chain(body, lines), body, found)
    if numbered := _partly_numbered(body):
        lines, body = _as_if_numbered(lines, numbered, found), numbered
    if len(header.filled) > 1 and "list" in map(word_in, header.cells):
        # Translators: “list” is that column's own heading, so it stays in English.
        found.notes.append(Sentence("The “list” column is ignored: all the words go to the same list."))

    names = _group_names(body) if wanted.clues else []
    if (named := _named_column(header, body, wanted)) is not None:
        _take_column(
            found, header, (line for line in lines if line.cells != header.cells), [named], alone=False
        )
    elif names:
        _take_groups(found, lines, names)
    elif _is_wrapped_list(body, 3 if wanted.clues else 6):
        for line in lines:
            for cell in line.filled:
                found.take(line.number, cell)
    else:
        _take_column(found, header, lines, _word_columns(header, body, wanted), alone=usual_width(body) < 2)
    first = body[0].filled[0] if body and at is None else ""
    taken = wanted.is_usable(first) and first not in names
    if taken and (headings.may_head_a_list(first) or headings.stands_out(first, body[1:])):
        found.notes.append(
            Sentence(
                "“{word}” on line {line} was read as a word, not a heading.",
                word=shown(first),
                line=body[0].number,
            ),
        )
    return found


def _is_one_line_list(sample: Sequence[Line]) -> bool:
    if not 1 <= len(sample) <= 3 or any(len(line.filled) > 1 for line in sample[:-1]):
        return False
    titles, cells = [line.filled[0] for line in sample[:-1]], sample[-1].filled
    if len(cells) <= (2 if titles else 1) or headings.is_plainly_a_header(cells):
        return False
    words = [title for title in titles if word_in(title) and not headings.may_head_a_list(title)]
    return all(word.istitle() and cells[0].islower() for word in words)


def _is_one_card(sample: Sequence[Line]) -> bool:
    return len(cells := sample[-1].filled) == 2 and " " in "".join(cells)


def are_group_names(cells: Sequence[str]) -> bool:
    return len(cells) > 1 and all(map(GROUP.fullmatch, cells))


def _group_names(body: Sequence[Line]) -> list[str]:
    """The days or weeks along the top or the side of a grid. Beside one word, a day may be the word."""
    if len(body) < 2 or any(map(GROUP.fullmatch, body[1].filled[1:])):
        return []
    if are_group_names(body[0].filled):
        return body[0].filled
    side = [line.filled[0] for line in body]
    beside = (words_in(", ".join(line.filled[1:]), spaced_from=None) for line in body)
    return side if are_group_names(side) and any(beside) else []


def _take_groups(found: Findings, lines: Iterable[Line], names: Sequence[str]) -> None:
    for line in lines:
        for cell in line.filled:
            if cell in names:
                found.note_headings([Line(line.number, [cell])])
                continue
            for entry in words_in(cell, spaced_from=None) or [cell]:
                found.take(line.number, entry)


def _is_wrapped_list(body: Sequence[Line], width: int) -> bool:
    """Whether this is one long list, broken into lines too wide to be a table of words."""
    words = [word_in(cell) for line in body[:50] for cell in line.filled]
    return usual_width(body) >= width and len(set(words) - {""}) >= 0.9 * len(words)


def _partly_numbered(body: Sequence[Line]) -> list[Line]:
    """The lines that hold a number and then a word, if all the others hold just one cell."""
    wide = [line for line in body if any(line.cells[1:])]
    numbered = len(wide) < len(body) and all(line.cells[0].strip(".)").isdigit() for line in wide)
    return wide if numbered and sum(bool(word_in(line.cells[1])) for line in wide) > len(wide) / 2 else []


def _as_if_numbered(lines: Iterable[Line], numbered: Sequence[Line], found: Findings) -> Iterator[Line]:
    for line in lines:
        if any(line.cells[1:]) or not word_in(line.cells[0]) or line.number < numbered[0].number:
            yield line
        elif not line.cells[0].islower() and headings.stands_out(line.cells[0], numbered[:5]):
            found.note_headings([line])
        else:
            yield Line(line.number, ["", line.cells[0]])


def _without_total(lines: Iterator[Line], body: Sequence[Line], found: Findings) -> Iterator[Line]:
    above = None
    for line, below in pairwise(chain(lines, [Line(0, [])])):
        if above and not below.cells and headings.is_total(line, [*body[:-1][:200], above]):
            found.notes.append(
                Sentence("Line {line} was read as a total: “{text}”.", line=line.number, text=str(line))
            )
        else:
            yield (above := line)


def _named_column(header: Line, body: Sequence[Line], wanted: Wanted) -> int | None:
    """The one column that the header calls words, if there is one."""
    for least in (Label.ONLY_WORDS, Label.WORDS, Label.LOOSE) if len(header.filled) > 1 else ():
        named = [index for index, cell in enumerate(header.cells[:_MAX_COLUMNS]) if label(cell) >= least]
        holding = [index for index in named if _words_of(column(body, index), wanted)]
        if holding or (named and least is Label.ONLY_WORDS):
            return _only(holding or named[:1], body)
    return None


def _words_of(cells: Sequence[str], wanted: Wanted) -> list[str]:
    """A column's words. A phrase counts as one, unless the column looks like short clues."""
    words = [word for word in map(word_in, cells) if word]
    phrases = list(filter(wanted.takes_phrase, cells))
    if not words and (len(phrases) < len(cells) or any(phrase.count(" ") > 1 for phrase in phrases)):
        return []
    return words + [word_in(without_joiners(phrase)) for phrase in phrases]


def _word_columns(header: Line, body: Sequence[Line], wanted: Wanted) -> list[int]:
    """The column of words, then any that hold too few words to rival it."""
    width = min(_MAX_COLUMNS, max((len(line.cells) for line in body), default=1))
    words = [_words_of(column(body, index), wanted) for index in range(width)]
    ranked = sorted(range(width), key=lambda index: -len(words[index]))
    able = [index for index in ranked if any(map(wanted.is_usable, words[index]))] or ranked[:1]
    for likelier in (
        lambda index: label("".join(header.cells[index : index + 1])) is not Label.OTHER_THING,
        lambda index: len(words[index]) > len(column(body, index)) / (4 if wanted.clues else 2),
        lambda index: not all(map(is_tag, words[index])),
        lambda index: len(words[index]) < 3 or len(set(words[index])) > len(words[index]) / 3,
    ):
        able = list(filter(likelier, able)) or able
    if wanted.clues:
        return sorted(able)
    return [_only([index for index in able if len(words[index]) >= len(words[able[0]]) / 2], body), *able[1:]]


def _only(indexes: Sequence[int], body: Sequence[Line]) -> int:
    if len(indexes) == 1:
        return indexes[0]
    first, second = sorted(indexes)[:2]
    # Translators: for the heading “word”, use your own language's word for it. The site knows each.
    ambiguous = Sentence(
        "The word column is ambiguous: it could be column {first} (“{in_first}”) or column {second} "
        "(“{in_second}”). Put the heading “word” above the right column and no other. If every entry is "
        "a word you want, put them one to a line.",
        first=first + 1,
        in_first=shown(", ".join(column(body, first)[:3])),
        second=second + 1,
        in_second=shown(", ".join(column(body, second)[:3])),
    )
    raise entries.WordFileError(ambiguous)


def _take_column(
    found: Findings, header: Line, lines: Iterable[Line], columns: Sequence[int], *, alone: bool
) -> None:
    """With `alone`, the file has one word a line, so a second word on a line makes that line doubtful."""
    index, *strays = columns
    wanted = found.wanted
    clue_at = clue_columns(header, index) if wanted.clues else slice(0)
    strays = [stray for stray in strays if stray not in range(_MAX_COLUMNS)[clue_at]]
    for line in lines:
        number, cells = line
        if index >= len(cells) or not cells[index]:
            found.skip(number, str(line), Reason.NO_WORD)
        elif alone and len(cells) > 1 and any(map(wanted.is_usable, cells[:index] + cells[index + 1 :])):
            found.skip(number, str(line), Reason.SEVERAL_WORDS)
        else:
            clue = _clue(cells[clue_at], named=bool(header.cells))
            if wanted.clues and not (clue or header.cells) and index and cells[index - 1].count(" ") > 1:
                clue = cells[index - 1]
            found.take(number, cells[index], clue)
            for stray in strays:
                if stray < len(cells) and wanted.is_usable(cells[stray]):
                    found.skip(number, cells[stray], Reason.OTHER_COLUMN)


def _clue(cells: Sequence[str], *, named: bool) -> str:
    """A clue that its own commas cut up is joined again. With no heading, a count or a tag is no clue."""
    if not cells or not (named or any(any(map(str.isalpha, c)) and not is_tag(c) for c in cells)):
        return ""
    return ", ".join(filter(None, cells))
