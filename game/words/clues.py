"""Keeps a clue from giving its word away. Clues are stored as written, and blanked when they are shown."""

import re
import tomllib
import unicodedata
from functools import cache, lru_cache

from game.languages import DATA, LANGUAGES, OTHER, Language
from game.languages.writing import without_joiners

_BLANK = "___"
# Only the alphabets that a board can have, since Chinese puts no space around an English word.
_LETTERS = re.compile(r"(?:(?=[^\W\d_])[\x00-\u058f\u10a0-\u10ff\u1c90-\u1fffＡ-ｚﬀ-ﬆ]|[\u0300-\u036f])+")


# A party asks again for each snapshot of a round.
@lru_cache(maxsize=1000)
def blanked(clue: str, word: str, language: Language) -> str:
    """The clue with a blank for the word: in any case, with an ending, or in parts, as in "o-t-t-e-r"."""
    pieces = list(_LETTERS.finditer(clue))
    letters = [language.fold(without_joiners(piece[0])) or "?" for piece in pieces]
    forms, shown, done = _forms(word, language), "", 0
    word, plain = _plain(word, language), [_plain(tiles, language) for tiles in letters]
    for first, piece in enumerate(pieces):
        spelt = ""
        for last in range(first, min(first + len(word), len(pieces)) if piece.start() >= done else 0):
            spelt += plain[last]
            # In "ice creams" the ending is part of the last word. In "cat's" it would be the whole of it.
            inflected = spelt in forms and len(spelt) - len(plain[last]) < len(word) - 1
            if spelt == word or inflected or (last == first and word in _forms(letters[last], language)):
                extra = len(spelt) - len(word) if spelt.startswith(word) else 0
                ending = letters[last][-extra:] if extra else ""
                shown, done = shown + clue[done : piece.start()] + _BLANK + ending, pieces[last].end()
                break
    return shown + clue[done:]


def _plain(tiles: str, language: Language) -> str:
    """Other folds nothing, but "arbol" gives árbol away, and so does "STRASSE" Straße."""
    return "".join(map(_plain_letter, tiles)) if language is OTHER else tiles


@lru_cache(maxsize=1000)
def _plain_letter(letter: str) -> str:
    """The first fold that a language has for it, else the letter under its accents."""
    letter = letter.casefold()
    folded = (tiles for one in LANGUAGES.values() if one.spells(tiles := one.fold(letter)))
    return next(folded, None) or unicodedata.normalize("NFD", letter)[0]


def _forms(word: str, language: Language) -> set[str]:
    return {
        _plain(end.sub(ending, word, count=1), language)
        for fewest, end, endings in _endings(language)
        if len(word) >= fewest and end.search(word)
        for ending in endings
    }


@cache
def _endings(language: Language) -> list[tuple[int, re.Pattern[str], list[str]]]:
    """Words in Other may be of any language."""
    if language is OTHER:
        return [rule for one in LANGUAGES.values() for rule in _endings(one)]
    path = DATA / language.code / "endings.toml"
    tables = tomllib.loads(path.read_text("utf-8")) if path.exists() else {}
    return [
        (int(fewest), re.compile(end), endings.split())
        for fewest, rules in tables.items()
        for end, endings in rules.items()
    ]
