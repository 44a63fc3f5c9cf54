"""Which names could be taken for each other, by Unicode's table of confusable characters (UTS 39)."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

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
        self._keys = {key for name in names for key in _keys(name)}

    def add(self, name: str) -> None:
        self._keys |= _keys(name)

    def __contains__(self, name: str) -> bool:
        return not self._keys.isdisjoint(_keys(name))


def find_name(typed: str, names: Mapping[int, str]) -> int | None:
    """The id of the name that someone means, who may have forgotten its capitals, accents, spaces or stops.

    The closest reading wins. None if no name fits, or if two fit equally well.
    """
    for keys in (_exact, _keys, _bare):
        wanted = keys(typed)
        if found := [who for who, name in names.items() if wanted & keys(name)]:
            return found[0] if len(found) == 1 else None
    return None


def _exact(name: str) -> set[tuple[str, str]]:
    return {("exact", name_key(name))}


def _bare(name: str) -> set[tuple[str, str]]:
    letters = "".join(filter(str.isalnum, as_latin(name_key(name))))
    return {("bare", letters)} if letters else set()


def _keys(name: str) -> set[tuple[str, str]]:
    """One key can't do: I is i in another case and looks like l, yet Leila and Lelia are two names."""
    latin = as_latin(name)
    strokes = "".join(c if c == "L" else c.lower() for c in latin.translate(_SAME_STROKES))
    return {
        ("letters", visible(name_key(name))),
        ("latin", name_key(latin)),
        ("strokes", strokes.replace("rn", "m")),
    }
