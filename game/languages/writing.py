"""What is true of written words in any language: their script, and the marks that take no tile."""

import re
import unicodedata

# Spaces, hyphens and apostrophes, and the dot of a Catalan l·l. They stay in a word's spelling.
JOINERS = " -‐‑'’‘`´ʼʻ·"
_JOINER = re.compile(rf"[\s{re.escape(JOINERS)}]")


def without_joiners(text: str) -> str:
    return _JOINER.sub("", text)


def script_of(letter: str) -> str:
    """The first word of its name in Unicode, such as LATIN or CYRILLIC."""
    return unicodedata.name(letter, "").partition(" ")[0]


def is_cased(character: str) -> bool:
    return unicodedata.category(character) in ("Lu", "Ll", "Lt")


def runs_right_to_left(letter: str) -> bool:
    return unicodedata.bidirectional(letter) in ("R", "AL")


def fits_a_tile(letter: str) -> bool:
    """The alphabets that run from left to right are the scripts that have small letters."""
    return unicodedata.category(letter) == "Ll" and not runs_right_to_left(letter)
