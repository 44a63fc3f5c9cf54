"""Finds where the words are among a file's cells, and takes them."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from game.words.files import headings
from game.words.files.entries import Line, Reason, Tally, WordFileError, bare, is_usable, shown, spelling
from game.words.files.headings import column, filled, usual_width
from game.words.files.text import SAMPLE
from game.words.lists import WordList

_MAX_COLUMNS = 100
_WRAPPED_WIDTH = 6
_TAGS = frozenset(WordList) | {
    *("noun", "verb", "adjective", "adverb", "adj", "adv", "n", "v"),
    *("true", "false", "yes", "no", "easy", "medium", "hard", "common", "rare"),
}


def take_words(lines: Iterator[Line]) -> Tally:
    tally = Tally()
    lines = (line for line in lines if any(map(bare, line.cells)))
    sample = _sample(lines)
    if _is_one_line_list(sample):
        *titles, last = sample
        _note_headings(tally, titles)
        sample = [Line(last.number, [cell]) for cell in filled(last)[:SAMPLE]]
        lines = chain((Line(last.number, [cell]) for cell in filled(last)[SAMPLE:]), lines)

    found = headings.find_header(sample)
    header = None if found is None else sample[found]
    start = headings.count_titles(sample) if found is None else found + 1
    _note_headings(tally, sample[:start])
    body = sample[start:]
    rows = _without_total(chain(body, lines), body, tally)

    if header and (named := _named_column(header, body)) is not None:
        _take_column(tally, (row for row in rows if row.cells != header.cells), named, strays=[])
    elif _is_wrapped_list(body):
        for row in rows:
            for cell in row.cells:
                tally.take(row.number, cell)
    else:
        index, *strays = _word_columns(header, body)
        _take_column(tally, rows, index, strays, alone=usual_width(body) < 2)
    if found is None and (first := headings.doubtful_first_word(body)):
        tally.notes.append(f"“{shown(first)}” on line {body[0].number} was read as a word, not a heading.")
    return tally


def _sample(lines: Iterator[Line]) -> list[Line]:
    """The top of the file, from which its layout is judged. Very wide lines make it shorter."""
    sample, cells = [], 0
    for line in islice(lines, SAMPLE):
        sample.append(line)
        cells += len(line.cells)
        if cells > SAMPLE * _MAX_COLUMNS and len(sample) > 3:
            break
    return sample


def _note_headings(tally: Tally, lines: Sequence[Line]) -> None:
    for line in lines:
        tally.notes.append(f"Line {line.number} was read as a heading: “{_joined(line)}”.")


def _joined(line: Line) -> str:
    return shown(", ".join(filled(line)[:_MAX_COLUMNS]))


def _is_one_line_list(sample: Sequence[Line]) -> bool:
    if not 1 <= len(sample) <= 3 or any(len(filled(line)) > 1 for line in sample[:-1]):
        return False
    titles, cells = [filled(line)[0] for line in sample[:-1]], filled(sample[-1])
    if titles:
        return len(cells) > 2 and all(
            headings.may_name_words(title) or not spelling(title) or (title.istitle() and cells[0].islower())
            for title in titles
        )
    only_header = any(map(headings.names_words, cells[:10])) and all(
        headings.may_name_words(cell) or headings.names_other_things(cell) for cell in cells
    )
    return len(cells) > 1 and not only_header


def _is_wrapped_list(body: Sequence[Line]) -> bool:
    """Whether this is one long list, broken into lines too wide to be a table of words."""
    if usual_width(body) < _WRAPPED_WIDTH:
        return False
    words = [spelling(cell) for line in body[:50] for cell in filled(line)]
    return len(set(words) - {""}) >= 0.9 * len(words)


def _without_total(rows: Iterator[Line], body: Sequence[Line], tally: Tally) -> Iterator[Line]:
    if (last := next(rows, None)) is None:
        return
    above = last
    for row in rows:
        yield last
        above, last = last, row
    if above is not last and headings.is_total(last, [*body[:-1][:200], above]):
        tally.notes.append(f"Line {last.number} was read as a total: “{_joined(last)}”.")
    else:
        yield last


def _named_column(header: Line, body: Sequence[Line]) -> int | None:
    """The one column that the header calls words, if there is one."""
    if len(filled(header)) < 2:
        return None
    for names_it in (headings.names_only_words, headings.names_words, headings.may_name_words):
        named = [index for index, cell in enumerate(header.cells[:_MAX_COLUMNS]) if names_it(cell)]
        named = [index for index in named if not headings.names_other_things(header.cells[index])]
        holding = [index for index in named if any(map(spelling, column(body, index)))]
        if len(holding) > 1:
            raise _ambiguous(holding, body)
        if holding or (named and names_it is headings.names_only_words):
            return (holding or named)[0]
    return None


def _word_columns(header: Line | None, body: Sequence[Line]) -> list[int]:
    """The column of words, then any that hold too few words to rival it."""
    width = min(_MAX_COLUMNS, max((len(line.cells) for line in body), default=0))
    columns = {index: column(body, index) for index in range(width)}
    words = {index: [word for word in map(spelling, cells) if word] for index, cells in columns.items()}
    able = [index for index in columns if any(map(is_usable, words[index]))]
    if not able:
        return [max(words, key=lambda index: len(words[index]), default=0)]
    labels = dict(enumerate(header.cells)) if header else {}
    for likelier in (
        lambda index: not headings.names_other_things(labels.get(index, "")),
        lambda index: len(words[index]) > len(columns[index]) / 2,
        lambda index: not _TAGS.issuperset(words[index]),
        lambda index: len(words[index]) < 3 or len(set(words[index])) > len(words[index]) / 3,
    ):
        able = list(filter(likelier, able)) or able
    able.sort(key=lambda index: -len(words[index]))
    rivals = [index for index in able if len(words[index]) >= len(words[able[0]]) / 2]
    if len(rivals) > 1:
        raise _ambiguous(sorted(rivals), body)
    return able


def _ambiguous(indexes: Sequence[int], body: Sequence[Line]) -> WordFileError:
    samples = [f"column {index + 1} (“{shown(', '.join(column(body, index)[:3]))}”)" for index in indexes[:4]]
    return WordFileError(
        f"The word column is ambiguous: it could be {' or '.join(samples)}. "
        "Put the heading “word” above the right column and no other. "
        "If every entry is a word you want, put them one to a line."
    )


def _take_column(
    tally: Tally, rows: Iterable[Line], index: int, strays: Sequence[int], *, alone: bool = False
) -> None:
    """With `alone`, the file has one word a line, so a second word on a line makes that line doubtful."""
    for row in rows:
        number, cells = row
        if index >= len(cells) or not bare(cells[index]):
            tally.skip(number, _joined(row), Reason.NO_WORD)
        elif alone and len(cells) > 1 and any(map(is_usable, cells[:index] + cells[index + 1 :])):
            tally.skip(number, _joined(row), Reason.SEVERAL_WORDS)
        else:
            tally.take(number, cells[index])
            for stray in strays:
                if stray < len(cells) and is_usable(cells[stray]):
                    tally.skip(number, cells[stray], Reason.OTHER_COLUMN)
