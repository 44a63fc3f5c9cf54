"""The words that come in the package: in each language's folder, one file a list and one word a line.

An answer is written as it is spelled, and any other word as its tiles.
"""

import hashlib
from functools import cache

from game.languages import DATA, Language
from game.words.lists import ANSWER_LISTS, Difficulty, Lexicon, WordList

DEFINITIONS = "definitions.tsv"
LIST_FILES: dict[WordList, str] = {on: f"{on}.txt" for on in WordList if on is not WordList.REMOVED}
_SPELLED = ANSWER_LISTS[Difficulty.ADVANCED]


def shipped_lists(language: Language) -> dict[str, WordList]:
    lists: dict[str, WordList] = {}
    for on, name in LIST_FILES.items():
        words = _read(language, name).split()
        lists |= dict.fromkeys(map(language.fold, words) if on in _SPELLED else words, on)
    return lists


def shipped_spellings(language: Language) -> dict[str, str]:
    """Of the answers that aren't spelled just as their tiles."""
    spellings = (word for on in _SPELLED for word in _read(language, LIST_FILES[on]).split())
    return {language.fold(spelling): spelling for spelling in spellings if not language.spells(spelling)}


def shipped_definitions(language: Language) -> dict[str, str]:
    lines = _read(language, DEFINITIONS).splitlines()
    return {word: definition for word, _, definition in (line.partition("\t") for line in lines)}


def shipped_lexicon(language: Language) -> Lexicon:
    return Lexicon(shipped_lists(language), language=language, spellings=shipped_spellings(language))


@cache
def shipped_digest(language: Language) -> str:
    """Changes whenever the shipped words do, so that a start can skip loading them again."""
    digest = hashlib.sha256()
    for name in (*LIST_FILES.values(), DEFINITIONS):
        digest.update(_read(language, name).encode() + b"\0")
    return digest.hexdigest()


def _read(language: Language, name: str) -> str:
    return (DATA / language.code / name).read_text("utf-8")
