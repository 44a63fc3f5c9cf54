"""Reads a list that was written for people, such as a worksheet or a glossary.

It guesses where a curator's import would refuse, since a pack's maker is shown what was read.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from core.sentences import Sentence
from game.words.files.cells import CAPITAL, SMALL, bare, is_lettered, word_in
from game.words.files.cues import DAY, SMALL_WORD, cue, says_word
from game.words.files.entries import Findings, Line, Wanted
from game.words.files.headings import Label, is_plainly_a_header, label, names_a_cards_sides
from game.words.files.items import LOOSE_PAIR, Item, is_word, read_item, unwrapped, words_in
from game.words.files.table import are_group_names, is_tag
from game.words.files.text import is_glossed

_MOST_LINES = 10_000
# Quizlet can put all its cards on one line.
_NEXT_CARD = re.compile(r"[;,] ?(?=[^\W\d]{2,30}(?:\t| ?[:=]| [-–—] ))|;(?=[^\W\d]{2,30},)")
_TITLE = re.compile(
    rf".*\b{cue('titles')}\b.*"
    r"|(?:[^\W\d]+ ){1,2}\d+\w?|(?:group|set|level) \w+|\w+ group|(?:words?\W+)?look\W+(?:say|cover).*",
    re.I,
)
_PLURAL = re.compile(f"[{CAPITAL}].*[^sui]s")
_TO_OR_ARTICLE = re.compile(r"^(?:to|an?|the) (?=\w+$)", re.I)
_FIELD = re.compile(rf"(?:{cue('fields')}\b[\W_\d]*+)+", re.I)


def read_typed(lines: Iterable[tuple[int, str]], wanted: Wanted) -> Findings | None:
    """None for a table, and for a list far too long to have been typed."""
    texts = [(number, text) for number, line in lines if (text := line.strip().rstrip(";"))]
    if len(texts) > _MOST_LINES:
        return None
    cards = _NEXT_CARD.split(texts[0][1]) if len(texts) == 1 else []
    if len(cards) > 1:
        texts = [(texts[0][0], card) for card in cards]
    items = [read_item(number, text) for number, text in texts]
    if len(cards) < 2 and _is_table([text for _, text in texts], items):
        return None
    items = unwrapped([item for item in items if item.text])
    headings, found = _headings(items, wanted), Findings(wanted)
    found.note_headings([Line(item.number, [item.text]) for item in headings])
    _take([item for item in items if item not in headings], found)
    return found


def _is_table(texts: Sequence[str], items: Sequence[Item]) -> bool:
    if (
        not texts
        or re.match(r'"?sep=|\d+$', texts[0], re.I)
        or are_group_names(texts[0].split("\t"))
        or any(map(_is_header, texts[:-1][:12] or texts))
    ):
        return True
    tabbed = sum(
        "\t" in text and "  " in (item.head or item.text) for text, item in zip(texts, items, strict=True)
    )
    plain = [item.text for item in items if not (item.head or item.marked)]
    tagged = sum(any(map(is_tag, words_in(text)[:3])) for text in plain)
    rows = sum(map(_is_row, plain))
    pairs = sum(bool(item.head) for item in items)
    return tabbed > len(items) / 3 or tagged > len(items) * 0.7 or 2 * rows >= max(len(items), 4 * pairs + 1)


def _is_header(text: str) -> bool:
    """True of "Question,Answer,Page", but not of "answer, appear, question"."""
    cells = [cell for cell in map(bare, re.split("[\t,;|]", text[:500])) if cell]
    if len(cells) == 2 and names_a_cards_sides(cells):
        return True
    known = [kind for kind in map(label, cells) if kind]
    likely = len(known) == len(cells) or not any(map(str.islower, cells))
    return len(known) > 1 and max(known) >= (Label.LOOSE if likely else Label.WORDS)


def _is_row(text: str) -> bool:
    """True of "otter,It swims" and "otter 12", but not of "otter, heron"."""
    cut = re.search("[,;|]", text) and not (is_word(text) or words_in(text))
    return bool(cut or re.match(rf"\w+ \d+$|[{SMALL}]+, [{CAPITAL}]", text))


def _take(items: Sequence[Item], found: Findings) -> None:
    """How a doubtful line is read depends on the others."""
    phrases = _phrases([item.text for item in items if not item.head], found)
    plain = [item.text for item in items if not item.head and item.text not in phrases]
    glossed = sum(map(is_glossed, plain)) > max(1, len(items) / 3)
    hyphened = any(re.match(r"\w+-\S+ ", text) for text in plain)
    in_two_columns = len(plain) > 3 and all(len(text.split()) == 2 for text in plain)
    spaced_from = None if glossed or len(plain) < len(items) / 2 else 2 if in_two_columns else 3
    pairs = [item for item in items if item.rest]
    grouped = _are_groups(pairs)
    words_first = any(pair.head.count(" ") < 2 for pair in pairs)
    for number, _, text, head, rest in items:
        if text in phrases:
            found.take(number, text)
        elif words := _group(head, rest, grouped) if head else words_in(text, spaced_from=spaced_from):
            for word in words:
                found.take(number, word)
        elif _gives_clue_first(head, rest, found.wanted, words_first=words_first):
            found.take(number, rest, head)
        elif head:
            found.take(number, _without_article(head, found), rest)
        elif (pair := LOOSE_PAIR.fullmatch(text.rstrip(","))) and (hyphened or not is_word(text)):
            found.take(number, pair[1], re.sub(r"^\((.*)\)$", r"\1", pair[2]))
        elif glossed and not is_word(text) and not SMALL_WORD.match(text):
            found.take(number, *text.split(" ", 1))
        else:
            found.take(number, text.rstrip(".,"))


def _phrases(plain: Sequence[str], found: Findings) -> set[str]:
    """The lines that are one phrase each. None are if the spaces of most lines separate words or clues."""
    spaced = [text for text in plain if " " in text and not re.search("[,;]|  ", text)]
    phrases = {text for text in spaced if found.wanted.takes_phrase(text)}
    rows = [text for text in spaced if text not in phrases or len(words_in(text)) > 2]
    if 2 * len(rows) > len(plain) or (2 * len(phrases) < len(spaced) and len(rows) > 1):
        return set()
    if len(phrases) == len(plain) > 3:
        found.notes.append(
            Sentence("Each line was read as one phrase. To make separate words, put commas between them.")
        )
    return phrases


def _gives_clue_first(head: str, rest: str, wanted: Wanted, *, words_first: bool) -> bool:
    """True of "The red planet - Mars", but not of "pomme de terre - potato" among words with their clues."""
    if head.endswith("?"):
        return bool(word_in(rest)) or wanted.takes_phrase(rest)
    return bool(word_in(rest)) and head.count(" ") > 1 and not (words_first and wanted.takes_phrase(head))


def _without_article(head: str, found: Findings) -> str:
    """A glossary's "to swim" is swim. Where it could be played whole, its maker is told."""
    word = _TO_OR_ARTICLE.sub("", head)
    if word != head and found.wanted.phrases:
        found.notes.append(Sentence("“{entry}” was read as “{word}”.", entry=head, word=word))
    return word


def _group(head: str, rest: str, grouped: bool) -> list[str]:
    """The words of "Week 1: otter, heron". In "big: large, huge" they are a clue."""
    if grouped or (" " in head and _TITLE.fullmatch(head)):
        return words_in(rest, fewest=1)
    return words_in(rest, spaced_from=None) if DAY.fullmatch(head) else []


def _are_groups(pairs: Sequence[Item]) -> bool:
    """Whether a day or a plural names each group of words, as in "Birds: robin, finch"."""
    return any(words_in(pair.rest, spaced_from=None) for pair in pairs) and all(
        (DAY.fullmatch(pair.head) or _TITLE.fullmatch(pair.head) or _PLURAL.fullmatch(pair.head))
        and words_in(pair.rest, fewest=1)
        for pair in pairs
    )


def _headings(items: Sequence[Item], wanted: Wanted) -> dict[Item, None]:
    """Titles, the names of sections, and fields to fill in."""
    headings: dict[Item, None] = {}
    days = [bool(DAY.fullmatch(item.text)) for item in items]
    by_day = sum(days) > 1 and not days[-1] and not any(map(all, pairwise(days)))
    clued = sum(bool(item.rest and not _FIELD.fullmatch(item.head)) for item in items) >= len(items) / 2
    phrases = sum(wanted.takes_phrase(item.head or item.text) for item in items)
    for index, item in enumerate(items):
        top, below = len(headings) == index, items[index + 1 : index + 6]
        if item.marked:
            continue
        if item.head:
            heading = _is_label(item, top=top and bool(below), clued=clued)
        elif not below or item.text.islower():
            named = item.text in ("word", "words", "spellings", "vocabulary")
            heading = top and bool(below) and (named or says_word(item.text, wanted.language))
        elif top:
            heading = _is_title(item, below, among_phrases=phrases > 1 and wanted.takes_phrase(item.text))
        else:
            after_gap = item.number > items[index - 1].number + 1 and below[0].number == item.number + 1
            heading = not words_in(item.text) and (below[0].marked or (after_gap and below[0].text.islower()))
        if heading or (by_day and days[index]):
            headings[item] = None
    return headings


def _is_label(item: Item, *, top: bool, clued: bool) -> bool:
    """True of "Name: ____" and "Week 3: rivers", but not of "Date: a sweet fruit" in a glossary."""
    if not item.rest:
        return not clued or bool(_FIELD.fullmatch(item.head)) or (top and not item.head.islower())
    if _FIELD.fullmatch(item.head) and (top or not item.head.islower()):
        return not clued or item.rest.istitle() or bool(re.search(r"__|^\d|\d$", item.rest))
    titled = " " in item.head and _TITLE.fullmatch(item.head) and not words_in(item.rest)
    return top and bool(titled or is_plainly_a_header([item.head, item.rest]))


def _is_title(item: Item, below: Sequence[Item], *, among_phrases: bool) -> bool:
    """A capital is not enough, since a phone gives one to the first line."""
    text, first = item.text, below[0]
    if _TITLE.fullmatch(text) or _FIELD.fullmatch(text) or label(text) >= Label.LOOSE or first.marked:
        return True
    if among_phrases and not any(one.rest for one in below):
        return first.number > item.number + 1 and below[-1].number == first.number + len(below) - 1
    if not (is_word(text) or is_lettered(text)):
        # "Otter swims in rivers" is an entry above lines like itself.
        unlike_the_rest = not all(" " in one.text and not one.head and "," not in one.text for one in below)
        return unlike_the_rest and not words_in(text, spaced_from=None) and not LOOSE_PAIR.fullmatch(text)
    return (
        (len(below) > 1 and first.number > item.number + 1 and below[1].number == first.number + 1)
        or (bool(_PLURAL.fullmatch(text)) and first.text.islower() and not first.text.endswith("s"))
        or (text.isupper() and not first.text.isupper())
        or all(one.rest or " " in one.text for one in below)
    )
