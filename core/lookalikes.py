"""Which names could be taken for each other, by Unicode's table of confusable characters (UTS 39)."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

import disarm

from core.text import name_key

# Besides format characters: the rest of Unicode's default ignorables, and a second dot on an i or a j.
_UNSEEN = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u3164\ufe00-\ufe0f\uffa0\ufff0-\ufff8"
    "\U000e0000-\U000e0fff]|(?<=[ij])\u0307"
)
_SAME_STROKES = str.maketrans("I1|0", "lllo")


def visible(text: str) -> str:
    """Without the characters that draw nothing, and with one plain space between words."""
    return " ".join(_UNSEEN.sub("", "".join(c for c in text if unicodedata.category(c) != "Cf")).split())


def as_latin(text: str) -> str:
    """With Latin letters in place of those that pass for them. It is for comparing, never for showing."""
    # One by one, or a letter would be joined to its accent, and the table has few such letters.
    return "".join(map(disarm.normalize_confusables, unicodedata.normalize("NFKD", visible(text))))


class TakenNames:
    """`name in TakenNames(names)` if it is one of them in any letter case, or looks like one."""

    def __init__(self, names: Iterable[str]) -> None:
        self._keys = {key for name in names for key in _folded(name).keys}

    def add(self, name: str) -> None:
        self._keys |= _folded(name).keys

    def __contains__(self, name: str) -> bool:
        return not self._keys.isdisjoint(_keys(name))


def find_name(typed: str, names: Mapping[int, str]) -> int | None:
    """The id of the name that someone means, who may have forgotten its capitals, accents, spaces or stops.

    The closest reading wins. None if no name fits, or if two fit equally well.
    """
    wanted, held = _fold(typed), {who: _folded(name) for who, name in names.items()}
    found = (
        [who for who, name in held.items() if name.exact == wanted.exact]
        or [who for who, name in held.items() if name.keys & wanted.keys]
        or [who for who, name in held.items() if name.bare and name.bare == wanted.bare]
    )
    return found[0] if len(found) == 1 else None


def search_names(typed: str, names: Mapping[int, str]) -> list[int]:
    """The ids of the names that hold this text, read as loosely. Whole names come first, then beginnings."""
    wanted, found = _fold(typed), []
    for who, name in names.items():
        held = _folded(name)
        part, whole = (wanted.bare, held.bare) if wanted.bare else (wanted.exact, held.exact)
        if part in whole:
            # So that Pupil 9 comes before Pupil 10.
            order = re.sub(r"\d+", lambda number: number[0].zfill(20), whole)
            found.append((held.exact != wanted.exact, whole != part, not whole.startswith(part), order, who))
    return [who for *_, who in sorted(found)]


class _Folded(NamedTuple):
    exact: str
    keys: set[tuple[str, str]]
    bare: str


def _fold(name: str) -> _Folded:
    return _Folded(name_key(name), _keys(name), "".join(filter(str.isalnum, as_latin(name_key(name)))))


# Only for names that are held, which are short. Each newcomer's is compared with them all.
_folded = lru_cache(maxsize=8192)(_fold)


def _keys(name: str) -> set[tuple[str, str]]:
    """One key can't do: I is i in another case and looks like l, yet Leila and Lelia are two names."""
    latin = as_latin(name)
    strokes = "".join(c if c == "L" else c.lower() for c in latin.translate(_SAME_STROKES))
    return {
        ("letters", visible(name_key(name))),
        ("latin", name_key(latin)),
        ("strokes", strokes.replace("rn", "m")),
    }
