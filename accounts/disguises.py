"""Reading a text as plain words, whatever was done to disguise them."""

import re
import unicodedata
from itertools import pairwise

from core.lookalikes import as_latin

# Any other digits may stand for letters. A second Ana may call herself Ana1.
_NUMBER = re.compile("[0-9]{3,}|[0-9]{2}$|(?<=[A-Za-z]{3})1$")
_FRAME = re.compile("^[xX]{2,}|[xX]{2,}$")
_SIGNS_AS_LETTERS = str.maketrans("@$+", "ast")
_MASK = re.compile(r"(?<=\w)[*#!](?=\w)")
_DIGITS_AS_LETTERS = [str.maketrans("01345789", f"o{one}eastbg") for one in "il"]
_CAPITAL_I_AS_L = re.compile("(?<=[a-z])I(?=[a-z])")
_DRAWN_OUT = re.compile(r"([A-Za-z])\1\1+")
_GAP_BETWEEN_LONE_LETTERS = re.compile(r"(?<=\b[A-Za-z])[ .*-]+(?=[A-Za-z]\b)")
_WORD = re.compile(r"[A-Z]+(?![^\W\d_A-Z])|[A-Z]?[^\W\d_A-Z]+")
_LETTERS = re.compile(r"[^\W\d_]+")
_WITH_AN_INITIAL = re.compile(r"[^\W\d_]{2,}[ _-][^\W_]\.?")

Readings = set[tuple[str, ...]]


def plain(text: str) -> str:
    """In Latin letters where it passes for them, without accents or numbers."""
    letters = "".join(c for c in as_latin(text) if unicodedata.category(c) != "Mn")
    return _NUMBER.sub(" ", letters).strip()


def readings(text: str) -> Readings:
    """The ways to read a text as plain words: `B1gBääädWolf99` gives big, bad, wolf, among others."""
    spellings = {plain(text)}
    spellings |= {_FRAME.sub("", each) for each in spellings}
    spellings |= {_CAPITAL_I_AS_L.sub("l", each.translate(_SIGNS_AS_LETTERS)) for each in spellings}
    unmasked = {_MASK.sub(vowel, each) for each in spellings for vowel in "aiou"}
    spellings |= {each.translate(table) for each in spellings for table in _DIGITS_AS_LETTERS}
    spellings |= {_GAP_BETWEEN_LONE_LETTERS.sub("", each.replace("_", " ")) for each in spellings}
    spellings |= {_DRAWN_OUT.sub(kept, each) for each in spellings for kept in (r"\1", r"\1\1")}
    # Only now, since each step multiplies the work of the next.
    spellings |= unmasked
    # A capital may begin a new word, as in `BigWolf`, or be a disguise, as in `wOlF`.
    spellings |= {each.lower() for each in spellings}
    return {tuple(word.lower() for word in _WORD.findall(each)) for each in spellings}


def written_words(text: str) -> set[str]:
    """In their own letters. Also the parts of `БольшойВолк`, and `в_о_л_к` run together."""
    words = _LETTERS.findall(text)
    parted = "".join(f" {c}" if before.islower() and c.isupper() else c for before, c in pairwise(f" {text}"))
    spelled_out = ["".join(words)] if words and all(len(word) == 1 for word in words) else []
    return {*words, *_LETTERS.findall(parted), *spelled_out}


def words_of(name: str, read: Readings) -> set[str]:
    """Each word, and all of them run together, except in a name with an initial, such as Ana L."""
    wholes = () if _WITH_AN_INITIAL.fullmatch(name) else map("".join, read)
    return set(wholes).union(*read)
