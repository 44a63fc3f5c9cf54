"""Cuts lines of text into cells, by whichever separator the text turns out to use."""

import csv
import re
from collections import deque
from collections.abc import Callable, Iterator
from itertools import chain, islice

from game.words.files.entries import Line, WordFileError, bare, spelling

TextLine = tuple[int, str]

SAMPLE = 2000
MAX_LINES = 4_200_000
MAX_CELLS = 1_000_000
_MAX_LINES_IN_A_CELL = 20
_SEPARATORS = "\t;,|"

_LINE = re.compile("([^\r\n\v\f\x85\u2028\u2029]*)(?:\r\r\n|\r\n|.|\\Z)", re.DOTALL)
_DECLARATION = re.compile(r'"?sep=(.)"?[\t;,]*', re.IGNORECASE)
_LABEL = re.compile(r"^[^\t;,|:]{1,60}:\s")
_COMMENT = ("# ", "//")
_SMALL_WORDS = frozenset(
    {"a", "an", "and", "as", "by", "for", "in", "is", "of", "on", "or", "that", "the", "to", "with"}
)
_HEADWORD = re.compile(r"\s*(?:\d+[.)]?\s+|[-*•]\s+)?(\S+?)(?:[:=]?\s+(.*))?")
_GLOSS_SIGNS = re.compile(r"[\[(<{=:]|^[-–—]\s|^(?:n|v|adj|adv)\.")


class ProseError(WordFileError):
    def __init__(self) -> None:
        super().__init__("This reads like sentences, not a list of words. Put one word on each line.")


def text_lines(text: str) -> Iterator[TextLine]:
    if max(text.count("\n"), text.count("\r")) > MAX_LINES:
        raise WordFileError(f"The file is too large: it has more than {MAX_LINES:,} lines.")
    return ((number, found[1]) for number, found in enumerate(_LINE.finditer(text), start=1))


def split_lines(lines: Iterator[TextLine]) -> Iterator[Line]:
    lines = (line for line in lines if line[1].strip())
    sample = list(islice(lines, SAMPLE))
    if sample and (declared := _DECLARATION.fullmatch(sample[0][1].strip(" "))):
        return _split_at(declared[1], chain(sample[1:], lines))
    if _is_quoted_twice(sample):
        sample = list(map(_unquoted, sample))
        lines = (_unquoted(line) for line in lines)
    texts = [text for _, text in sample if not text.startswith(_COMMENT)]
    everything = chain(sample, lines)
    if _is_one_line_list(texts):
        return _split_each(_split_list, everything, titles=texts[:-1])
    shares = {separator: _share(texts, _cut_by(separator)) for separator in _SEPARATORS}
    separator = max(shares, key=shares.__getitem__)
    if shares[separator] < 1 / 2 and _share(texts, _is_spaced) > 1 / 2:
        split = _split_headword if _share(texts, _is_glossed) >= 1 / 3 else _split_spaces
        _refuse_prose([split(text)[0] for text in texts])
        return _split_each(split, everything, titles=_spaced_titles(texts, split))
    return _split_at(separator if shares[separator] else ",", everything)


def _is_quoted_twice(sample: list[TextLine]) -> bool:
    """A spreadsheet that opens a CSV file as one column saves each whole line as a quoted cell."""
    cells = (_quoted_cells([text], ",") if text.startswith('"') else None for _, text in sample)
    return all(cell is not None and len(cell) == 1 and re.search(r"[\t;,]", cell[0]) for cell in cells)


def _unquoted(line: TextLine) -> TextLine:
    number, text = line
    cells = _quoted_cells([text], ",")
    return number, cells[0] if cells and len(cells) == 1 else text


def _share(texts: list[str], test: Callable[[str], bool]) -> float:
    return sum(map(test, texts)) / len(texts) if texts else 0


def _cut_by(separator: str) -> Callable[[str], bool]:
    def cuts(text: str) -> bool:
        cells = _quoted_cells([text], separator) or text.split(separator, MAX_CELLS)
        if len(cells) < 2:
            return False
        # In "CRANE a bird, tall" the comma belongs to the sentence.
        in_sentence = separator in ",;" and " " in bare(cells[0]) and f"{cells[0]}{separator} " in text
        return not in_sentence and any(map(spelling, cells[:100]))

    return cuts


def _is_spaced(text: str) -> bool:
    return len(bare(text).split(maxsplit=1)) > 1


def _is_glossed(text: str) -> bool:
    """Whether the line reads as a word and then its definition, as in a Scrabble list."""
    word, gloss = _split_headword(text)
    return bool(gloss) and (
        not _SMALL_WORDS.isdisjoint(gloss[:200].lower().split())
        or _GLOSS_SIGNS.search(gloss) is not None
        or (word.isupper() and gloss.islower())
        or f"{word}: " in text
    )


def _is_one_line_list(texts: list[str]) -> bool:
    """Whether all the words share the last line, with at most a title or two above it."""
    if not 1 <= len(texts) <= 3:
        return False
    *titles, last = texts
    if any(re.search(r"[\t;,|]\s*[^\s;,|]", title) for title in titles):
        return False
    if not titles:
        return True
    cells = _split_list(last)
    return len(cells) > max(2, *(len(title.split()) for title in titles)) and not _is_glossed(last)


def _spaced_titles(texts: list[str], split: Callable[[str], list[str]]) -> list[str]:
    """The lines at the top that are shaped like none below: their spaces separate nothing."""
    shapes = [(len(cells), cells[0].istitle()) for cells in map(split, texts)]
    for count in range(min(3, len(texts) - 2), 0, -1):
        below = set(shapes[count:])
        if len(below) == 1 and below.isdisjoint(shapes[:count]):
            return texts[:count]
    return []


def _refuse_prose(words: list[str]) -> None:
    if len(words) > 3 and _share(words, lambda word: word.lower() in _SMALL_WORDS) > 1 / 5:
        raise ProseError


def _split_list(text: str) -> list[str]:
    text = _LABEL.sub("", bare(text), count=1).strip(" \t;,|")
    if re.search(r"[\t;,|]", text):
        return _within_limit(re.split(r"[\t;,|]", text, maxsplit=MAX_CELLS))
    cells = _split_spaces(text)
    _refuse_prose(cells[:SAMPLE])
    return cells


def _split_spaces(text: str) -> list[str]:
    return _within_limit(text.split(maxsplit=MAX_CELLS))


def _split_headword(text: str) -> list[str]:
    found = _HEADWORD.fullmatch(text[:1000].rstrip())
    return [found[1], found[2] or ""] if found else [text, ""]


def _within_limit(cells: list[str]) -> list[str]:
    if len(cells) > MAX_CELLS:
        raise WordFileError(f"The file is too large: one line holds more than {MAX_CELLS:,} entries.")
    return cells


def _split_each(
    split: Callable[[str], list[str]], lines: Iterator[TextLine], titles: list[str]
) -> Iterator[Line]:
    for number, text in lines:
        whole = text.startswith(_COMMENT) or text in titles
        yield Line(number, [text.strip("\t;,|")] if whole else split(text))


def _split_at(separator: str, lines: Iterator[TextLine]) -> Iterator[Line]:
    ahead: deque[TextLine] = deque()
    while line := ahead.popleft() if ahead else next(lines, None):
        number, text = line
        cells = None
        if text.startswith(_COMMENT):
            cells = [text]
        elif '"' in text:
            texts = [text]
            if text.count('"') % 2:
                ahead.extend(islice(lines, _MAX_LINES_IN_A_CELL - len(ahead)))
                texts += _rest_of_cell(ahead)
            # A quotation mark that is never properly closed is just a character, and swallows no lines.
            if cells := _quoted_cells(texts, separator):
                for _ in texts[1:]:
                    ahead.popleft()
        yield Line(number, _within_limit(cells or text.split(separator, MAX_CELLS)))


def _rest_of_cell(ahead: deque[TextLine]) -> list[str]:
    texts = []
    for _, text in ahead:
        texts.append(text)
        if text.count('"') % 2:
            return texts
    return []


def _quoted_cells(texts: list[str], separator: str) -> list[str] | None:
    record = "\n".join(texts).rstrip(" ")
    if len(record) > csv.field_size_limit():
        return None
    try:
        return next(csv.reader([record], delimiter=separator, skipinitialspace=True, strict=True))
    except (csv.Error, ValueError):
        return None
