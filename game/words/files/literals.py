"""Reads a list that is written as JSON, or as a constant in JavaScript or Python."""

import ast
import json
import re
from itertools import chain

from core.sentences import Plural, Sentence
from game.words.files.cells import shown
from game.words.files.entries import MAX_CELLS, Findings, Line, Wanted, WordFileError, wrong_format
from game.words.files.table import take_words

# The most that Python's parser takes.
_BYTES_A_CHARACTER = 1000
_MAX_FIELDS = 30
_COMMENT = re.compile(r"(?<!\S)(?:```\w*|//.*|#(?!\w).*|/\*(?:[^*/]|\*(?!/)|/(?!\*))*+\*/)")
_OPENING = re.compile(
    r"(?:\A|^[\w .:,<>\[\]]{1,80}=|^export default)\s*(?:[\w .]{1,30}\(\s*)?"
    r"""(?P<bracket>[\[{(])[\s\[{]{0,99}(?:\w+: ?\[\s*)?["']"""
    # These have no value that can be read, and are refused: a string of words, or a list below other text.
    r"""|^(?:const|let|var) \w+ ?= ?["'`]|^\[\s*"\w+",""",
    re.MULTILINE,
)
_CLOSING = {"[": "]", "{": "}", "(": ")"}


def read_literal(text: str, wanted: Wanted) -> Findings | None:
    """None if the text is not code."""
    if not _OPENING.search(_COMMENT.sub("", text[:10_000]).lstrip()):
        return None
    if text.count(",") > MAX_CELLS:
        raise WordFileError(
            Plural(
                "That is too large: it holds more than {count:,} entry.",
                "That is too large: it holds more than {count:,} entries.",
                count=MAX_CELLS,
            )
        )
    value = _parse(text, wanted.limits.memory // _BYTES_A_CHARACTER)
    if isinstance(value, dict):
        lists = [key for key, item in value.items() if isinstance(item, list | dict)]
        if len(lists) > 1:
            names = shown(", ".join(map(str, lists)))
            raise WordFileError(
                Sentence("This holds several lists ({names}). Save the one you mean by itself.", names=names)
            )
        value = value[lists[0]] if lists else list(value.items())
    if not isinstance(value, list | tuple):
        raise wrong_format(Sentence("This holds no plain list of words."))
    if all(isinstance(item, dict) for item in value) and value:
        # The first word may be one that has no clue.
        heads = list({head: None for item in (value if wanted.clues else value[:1]) for head in item})
        heads = heads[:_MAX_FIELDS]
        rows = (Line(place, [_text(item.get(head)) for head in heads]) for place, item in enumerate(value, 2))
        return take_words(chain([Line(1, list(map(_text, heads)))], rows), wanted)
    if all(isinstance(item, list | tuple) for item in value):
        return take_words((Line(place, list(map(_text, row))) for place, row in enumerate(value, 1)), wanted)
    found = Findings(wanted)
    for place, item in enumerate(value, 1):
        if isinstance(item, list | tuple | dict):
            raise wrong_format(
                Sentence("Entry {place:,} of this list is itself a list, not a word.", place=place)
            )
        found.take(place, _text(item))
    return found


def _text(item: object) -> str:
    return "" if item is None else str(item)


def _parse(text: str, most_code: int) -> object:
    """The file's one value. Another before or after it would be words left unread, so that is refused."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        code = _COMMENT.sub("", text[:most_code]).lstrip()
    if len(text) <= most_code and (opening := _OPENING.search(code)) and opening["bracket"]:
        inside, _, after = code[opening.end("bracket") :].rpartition(_CLOSING[opening["bracket"]])
        # A set would lose the file's order, so it is read as a list.
        keyed = opening["bracket"] == "{" and re.match(r"""\s*["'][^"']*["']\s*:""", inside)
        try:
            if inside and not re.search("[\"'`]", after) and "=" not in code[: opening.start()]:
                return ast.literal_eval(f"{{{inside}}}" if keyed else f"[{inside}]")
        except (ValueError, TypeError, SyntaxError, RecursionError, MemoryError):
            pass
    raise wrong_format(
        Plural(
            "This looks like JSON or program code, but not like one whole list of quoted words: "
            "it may be cut short, hold several lists, or be code of over {count:,} character.",
            "This looks like JSON or program code, but not like one whole list of quoted words: "
            "it may be cut short, hold several lists, or be code of over {count:,} characters.",
            count=most_code,
        ),
    )
