"""Keeps a clue from giving its word away. Clues are stored as written, and blanked when they are shown."""

import re
from functools import lru_cache

from game.words.files.cells import word_in as spelling

_BLANK = "___"
# Latin letters only, since Chinese puts no space around an English word.
_LETTERS = re.compile("[A-Za-zÀ-ÖØ-öø-ɏḀ-ỿＡ-Ｚａ-ｚ]+")
_PLURALS = {
    "$": "s",
    "(?<=[sxzho])$": "es",
    "z$": "zzes",
    "y$": "ies",
    "fe?$": "ves",
    "man$": "men",
    "(?<=[ml])ouse$": "ice",
    "oo(?=se$|th$|t$)": "ee",
    "child$": "children",
    "person$": "people",
    "(?<=...)us$": "i",
    "(?<=...)is$": "es",
}


# A party asks again for each snapshot of a round.
@lru_cache(maxsize=1000)
def blanked(clue: str, word: str) -> str:
    """The clue with a blank for the word: in any case, with an ending, or spaced out as in "o-t-t-e-r"."""
    pieces = list(_LETTERS.finditer(clue))
    letters, forms = [spelling(piece[0]) or "?" for piece in pieces], _forms(word)
    shown, done = "", 0
    for first, piece in enumerate(pieces):
        spelt = ""
        for last in range(first, min(first + len(word), len(pieces)) if piece.start() >= done else 0):
            spelt += letters[last]
            if spelt == word or (last == first and (spelt in forms or word in _forms(spelt))):
                ending = spelt[len(word) :] if spelt.startswith(word) else ""
                shown, done = shown + clue[done : piece.start()] + _BLANK + ending, pieces[last].end()
                break
    return shown + clue[done:]


def _forms(word: str) -> set[str]:
    """Short words take fewer endings, or "her" would blank "herring" and "its" would blank "it"."""
    plurals = {re.sub(end, plural, word) for end, plural in _PLURALS.items() if len(word) > 2}
    stems = (word, word.removesuffix("e"), word + word[-1], re.sub("y$", "i", word)) if len(word) > 3 else ()
    return plurals | {stem + ending for stem in stems for ending in ("ed", "ing")}
