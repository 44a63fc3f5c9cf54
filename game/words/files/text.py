"""Cuts lines of text into cells, by whichever separator the text turns out to use."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice, tee

from core.sentences import Plural, Sentence
from game.words.files.cells import bare, is_phrase, word_in
from game.words.files.cues import SMALL_WORD
from game.words.files.entries import MAX_CELLS, SAMPLE, Line, WordFileError

MAX_LINES = 4_200_000

_LINE = re.compile("([^\r\n\v\f\x85\u2028\u2029]*)(?:\r\r\n|\r\n|.|\\Z)", re.DOTALL)
_COMMENT = ("# ", "//")
_HEADWORD = re.compile(r"\s*(?:\d+[.)]?\s+|[-*•]\s+)?(\S+?)(?:[:=]?\s+(.*))?")
_GLOSS_SIGNS = re.compile(r"[\[(<{=:]|^[-–—]\s|^(?:n|v|adj|adv)\.")
# A hunspell dictionary begins with a count, and gives words their flags after a slash.
_HUNSPELL = re.compile(r"\s*\d+[ \t]*(?=[\r\n](?:[^/]{0,9999}[\r\n])?[^\s/,;]+/\w)")


class ProseError(WordFileError):
    pass


def split_text(text: str, *, phrases: bool = False) -> Iterator[Line]:
    if max(text.count("\n"), text.count("\r")) > MAX_LINES:
        raise WordFileError(
            Plural(
                "That is too large: it has more than {count:,} line.",
                "That is too large: it has more than {count:,} lines.",
                count=MAX_LINES,
            )
        )
    if count := _HUNSPELL.match(text):
        text = re.sub(r"(?:[/\t]| \w\w:)[^\r\n]*", "", text[count.end() :])
    lines = ((number, found[1]) for number, found in enumerate(_LINE.finditer(text), start=1))
    return split_lines(lines, phrases=phrases)


def split_lines(lines: Iterator[tuple[int, str]], *, phrases: bool = False) -> Iterator[Line]:
    lines, ahead = tee(line for line in lines if line[1].strip())
    texts = [text for _, text in islice(ahead, SAMPLE)]
    if texts and (declared := re.fullmatch(r' *"?sep=(.)"?[\t;,]* *', texts[0], re.IGNORECASE)):
        return _split_at(declared[1], islice(lines, 1, None))
    # A spreadsheet that opens a CSV file as one column saves each whole line as a quoted cell.
    if all(_unquoted(text) != text and re.search(r"[\t;,]", text) for text in texts):
        texts, lines = list(map(_unquoted, texts)), ((number, _unquoted(text)) for number, text in lines)
    texts = [text for text in texts if not text.startswith(_COMMENT)]
    cuts = {separator: sum(_cuts(separator, text, phrases) for text in texts) for separator in ",\t;|"}
    separator = max("\t;,|", key=cuts.__getitem__) if any(cuts.values()) else ","
    split: Callable[[str], list[str]]
    if _is_one_line_list(texts):
        split, titles = _split_list, texts[:-1]
    elif cuts[separator] < len(texts) / 2 < sum(len(bare(text).split(None, 1)) > 1 for text in texts):
        split = _split_headword if sum(map(is_glossed, texts)) >= len(texts) / 3 else _split_spaces
        _refuse_prose([split(text)[0] for text in texts])
        # Lines at the top that are shaped like none below are titles: their spaces separate nothing.
        shapes = [(len(cells), cells[0].istitle()) for cells in map(split, texts)]
        count = shapes.index(shapes[-1])
        titles = texts[:count] if count <= min(3, len(texts) - 2) and len(set(shapes[count:])) == 1 else []
    else:
        return _split_at(separator, lines)
    return (
        Line(n, [t.strip("\t;,|")] if t.startswith(_COMMENT) or t in titles else split(t)) for n, t in lines
    )


def _unquoted(text: str) -> str:
    cells = _csv_record([text], ",")[0] if text.startswith('"') else []
    return cells[0] if len(cells) == 1 else text


def _cuts(separator: str, text: str, phrases: bool) -> bool:
    cells = _csv_record([text], separator)[0] or text.split(separator, 100)
    if phrases and len(cells) > 1 and is_phrase(cells[0]) and not bare(cells[0]).split()[0].isupper():
        return True
    # In "CRANE a bird, tall" the comma belongs to the sentence.
    in_sentence = separator in ",;" and " " in bare(cells[0]) and f"{cells[0]}{separator} " in text
    in_sentence &= not cells[0].endswith("?")
    return len(cells) > 1 and not in_sentence and any(map(word_in, cells[:100]))


def is_glossed(text: str) -> bool:
    """Whether the line reads as a word and then its definition, as in a Scrabble list."""
    word, gloss = _split_headword(text)
    signs = SMALL_WORD.search(gloss[:200]) or _GLOSS_SIGNS.search(gloss)
    return bool(gloss and (signs or (word.isupper() and gloss.islower()) or f"{word}: " in text))


def _is_one_line_list(texts: list[str]) -> bool:
    """Whether all the words share the last line, with at most a title or two above it."""
    if not 1 < len(texts) <= 3 or any(re.search(r"[\t;,|]\s*[^\s;,|]", title) for title in texts[:-1]):
        return len(texts) == 1
    longest_title = max(len(title.split()) for title in texts[:-1])
    return len(_split_list(texts[-1])) > max(2, longest_title) and not is_glossed(texts[-1])


def _refuse_prose(words: list[str]) -> list[str]:
    if len(words) > 3 and len(SMALL_WORD.findall(" ".join(words[:SAMPLE]))) > len(words[:SAMPLE]) / 5:
        raise ProseError(
            Sentence("This reads like sentences, not a list of words. Put one word on each line.")
        )
    return words


def _split_list(text: str) -> list[str]:
    text = re.sub(r"^[^\t;,|:]{1,60}:\s", "", bare(text)).strip(" \t;,|[]")
    cells = _within_limit(re.split(r"[\t;,|]", text, maxsplit=MAX_CELLS))
    return cells if len(cells) > 1 else _refuse_prose(_split_spaces(text))


def _split_spaces(text: str) -> list[str]:
    return _within_limit(text.split(maxsplit=MAX_CELLS))


def _split_headword(text: str) -> list[str]:
    found = _HEADWORD.fullmatch(text[:1000].rstrip())
    return [found[1], found[2] or ""] if found else [text, ""]


def _within_limit(cells: list[str]) -> list[str]:
    if len(cells) > MAX_CELLS:
        raise WordFileError(
            Plural(
                "That is too large: one line holds more than {count:,} entry.",
                "That is too large: one line holds more than {count:,} entries.",
                count=MAX_CELLS,
            )
        )
    return cells


def _split_at(separator: str, lines: Iterator[tuple[int, str]]) -> Iterator[Line]:
    while line := next(lines, None):
        number, text = line
        cells = [text] if text.startswith(_COMMENT) else []
        if not cells and '"' in text:
            lines, ahead = tee(lines)
            cells, used = _csv_record(chain([text], (more for _, more in islice(ahead, 20))), separator)
            list(islice(lines, used - 1))
            del ahead  # Or it would keep every later line in memory.
        yield Line(number, _within_limit(cells or text.split(separator, MAX_CELLS)))


def _csv_record(texts: Iterable[str], separator: str) -> tuple[list[str], int]:
    """The first record's cells, and how many lines it takes. An unclosed quotation mark gives no cells."""
    try:
        ended = (text.rstrip(" ") + "\n" for text in texts)
        reader = csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True)
        return next(reader), reader.line_num
    except (csv.Error, ValueError):
        return [], 1
