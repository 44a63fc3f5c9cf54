"""The items of a list that was written for people: each line's parts, and the lines that belong together."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from game.words.files.cells import INVISIBLE, LETTER, SMALL, bare, word_in
from game.words.files.cues import DAY, SMALL_WORD, cue
from game.words.files.text import is_glossed

GROUP = re.compile(rf"{DAY.pattern}|mon|tues?|wed|thu(?:rs?)?|fri|{cue('groups')} \w\w?", re.I)
_GROUPS_CELL = re.compile(rf"^({DAY.pattern}|{cue('groups')} \d+)  +", re.I)
# Word's own bullets are an "o", or in Unicode's private area.
_MARK = re.compile(
    rf"(?:\(?\d{{1,3}}(?:\.?[ºª°]|[.):]| ?[-–—] | )|\(?[{SMALL}][.)] |o {{2}}|[-*–—] |-(?=\w)"
    r"|[•·\u25a0-\u27bf\uf000-\uf0ff\U0001f300-\U0001faff]\ufe0f?) *"
)
_NEXT_NUMBER = re.compile(r"(?<=\w)[ ,;]+\d{1,3}[.)] *(?=[^\W\d])")
_BEFORE_A_LINE_TO_WRITE_ON = re.compile(r"^((?:[^\W_]| ){0,40}+:? *+)[_.…]{4}[_.… ]*+$")
_CLUTTER = re.compile(
    r"""^Page\ \d+(?:\ of\ \d+)?$
    | ^\#+\  | \*\*  # Markdown
    | (?<=\w)\*(?![\w*])  # the star on a harder word
    | \ ?\((?:n|v|vb|adj|adv|prep|noun|verb|adjective|adverb)\.?\)
    | \ /[^/ ]{1,30}/  # a pronunciation""",
    re.VERBOSE,
)
_PAIR = re.compile(r"([^:=,;|]{1,200}?)(?:[:=→]|(?<!\()[–—]| -+>? |- | -(?=\w)|(?<=\?) )(.*)")
_GAP_AND_ANSWER = re.compile(r"(?=.*__)(.+) \((\w+)\)")
# These separate a word from its clue only if the line can't be read in another way.
LOOSE_PAIR = re.compile(rf"({LETTER}{{2,30}})(?:, ?| {{2,}}| (?=\(\w)|-)(.+)")
_BETWEEN_WORDS = re.compile(rf"[,;|•](?![^()]{{0,30}}\))| {{2,}}| (?:{cue('and')}|&) (?=\w+$)")
_WORD = re.compile(rf"[^\W\d](?:{LETTER}|[-'’()]| ?/ ?| \([-–][^()]{{1,30}}\)){{0,40}}")
# A shorter line didn't reach the page's margin.
_WRAPS_FROM = 35


class Item(NamedTuple):
    """A line without its bullet or number. `head` and `rest` stand either side of a colon or a dash."""

    number: int
    marked: bool
    text: str
    head: str = ""
    rest: str = ""

    @property
    def is_phrase(self) -> bool:
        return " " in self.text and not self.head and not words_in(self.text)


def read_item(number: int, line: str) -> Item:
    text = unicodedata.normalize("NFC", INVISIBLE.sub("", line))
    text = re.sub(r"\s", " ", text.replace("\t", "  ")).strip()
    text = _GROUPS_CELL.sub(r"\1: ", re.sub(r'^"([^"]*)"$', r"\1", text))
    mark = _MARK.match(text)
    text = _CLUTTER.sub("", text[mark.end() :] if mark else text)
    text = _BEFORE_A_LINE_TO_WRITE_ON.sub(r"\1", text).strip()
    if mark and all(map(is_word, columns := _NEXT_NUMBER.split(text))):
        text = ", ".join(columns)
    pair = None if is_word(text) else _PAIR.fullmatch(text) or _GAP_AND_ANSWER.fullmatch(text)
    return Item(number, bool(mark), text, *map(str.strip, pair.groups() if pair else ()))


def is_word(text: str) -> bool:
    """Also "don't" and "actual(ly)": whether it can be played is decided later."""
    return bool(_WORD.fullmatch(text))


def words_in(text: str, *, fewest: int = 2, spaced_from: int | None = 3) -> list[str]:
    """The entries of a line such as "otter, heron", or none if it holds a clue.

    Spaces alone separate them if there are `spaced_from` or more, since "sea lion" is one entry.
    """
    parts = [part for part in map(bare, _BETWEEN_WORDS.split(text.strip("[]."))) if part]
    if len(parts) == 1 and spaced_from and " " in text and not (is_glossed(text) or SMALL_WORD.match(text)):
        parts = parts[0].split()
        return parts if len(parts) >= spaced_from and all(map(is_word, parts)) else []
    short = all(part.count(" ") < 2 or is_word(part) for part in parts)
    return parts if short and sum(map(is_word, parts)) >= max(fewest, len(parts) / 2) else []


def unwrapped(items: Sequence[Item]) -> list[Item]:
    """Joins a clue that runs over several lines, or that stands on the line below its word."""
    margin = _margin(items)
    below_words = sum(_is_bare(above) and item.is_phrase for above, item in pairwise(items))
    alternating = below_words > max(1, len(items) / 4)
    joined = list(items[:1])
    for above, item in pairwise(items):
        last = joined[-1]
        if item.head in ("A", "Answer") and last.text.endswith("?"):
            joined[-1] = last._replace(head=item.rest, rest=re.sub("^Q(?:uestion)?: *", "", last.text))
        elif last.rest and _runs_on(above, item, last.marked, margin):
            start = last.rest[:-1] if re.search(f"[{SMALL}]-$", above.text) else f"{last.rest} "
            joined[-1] = last._replace(rest=(start + item.text)[:2000])
        elif alternating and _is_bare(last) and not item.marked and " " in item.text and not item.head:
            joined[-1] = last._replace(head=last.head or last.text, rest=item.text)
        else:
            joined.append(item)
    return joined


def _is_bare(item: Item) -> bool:
    return bool(word_in(item.head or item.text)) and not item.rest


def _margin(items: Sequence[Item]) -> int | None:
    """How many characters fit on a line, if the list looks wrapped and has a clue for every word."""
    widest = max((len(item.text) for item in items), default=0)
    above_loose = [
        len(above.text) for above, item in pairwise(items) if item.text.islower() and not item.head
    ]
    wrapped = min(above_loose, default=0) >= _WRAPS_FROM and (len(above_loose) > 1 or 55 < widest < 120)
    # Letters differ in width.
    return widest * 9 // 10 if wrapped else None


def _runs_on(above: Item, item: Item, numbered: bool, margin: int | None) -> bool:
    if item.marked or item.number > above.number + 1 or 0 < len(item.head.split()) < 4:
        return False
    if word_in(above.rest) and word_in(item.rest):
        # Both give their clue first, as in "The red planet - Mars".
        return False
    if above.text[-1] in ",-" or SMALL_WORD.fullmatch(above.text.split()[-1]):
        return True
    unfinished = above.text[-1] not in ".!?)"
    if len(above.text) < _WRAPS_FROM:
        return unfinished and bool(SMALL_WORD.search(item.text)) and not LOOSE_PAIR.fullmatch(item.text)
    if " " in item.text or item.text[-1] in ".!?":
        return unfinished or item.text[-1] in ".!?"
    # One word alone may be the list's next. It ends the clue if it wouldn't have fitted on a page's line.
    no_room = margin is not None and len(f"{above.text} {item.text}") > margin
    return unfinished and item.text.islower() and (numbered or no_room)
