"""What one cell spells: a word in any alphabet, and its tiles in a language."""

import re
import unicodedata

from game.languages import Language
from game.languages.writing import (
    JOINERS,
    fits_a_tile,
    is_cased,
    runs_right_to_left,
    script_of,
    without_joiners,
)
from game.rules.board import LONGEST_SPELLING, LONGEST_WORD
from game.words.files.reasons import Reason

_MAX_SHOWN = 60

# For a pattern's brackets, since `re` knows no letter's case. They reach from Latin to Armenian.
SMALL = "".join(filter(str.islower, map(chr, range(0x590))))
CAPITAL = "".join(filter(str.isupper, map(chr, range(0x590))))
# With the accents that stand apart from their letter, such as a stress mark.
LETTER = r"(?:[^\W\d]|[\u0300-\u036f])"
INVISIBLE = re.compile(
    "[\x00\x1a\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
    # A joiner stays inside an emoji or another script's word, which a clue may hold.
    "|(?<![\u0600-\u1fff\u2300-\U0010ffff])[\u200c\u200d]"
)
_BULLET = re.compile(r"(?:\d+[.)]\s*|[-*•–—·]\s+)(?=[^\W\d])")
_QUOTED = re.compile(r"""=?["'“‘„«»]\s*([^"'“”‘’]*?)\s*["'”’“»«]""")
# As in "ice cream", "'s ochtends" and "rock 'n' roll".
_PHRASE = re.compile(r"['’ʻ]?[^{0}]++(?:[{0}]{{1,2}}[^{0}]++)*+['’]?".format(re.escape(JOINERS)))
_ODD_CAPITAL = f"(?![\x00-\x7f])[{CAPITAL}]"
# What another encoding's letters and apostrophes look like: "donÕt", "cafŽ", "CRÃŠPE" and "êíèãà".
_GARBLED = re.compile(
    f"(?!ß)[{SMALL}]{_ODD_CAPITAL}|[{CAPITAL}]{_ODD_CAPITAL}(?!ß)[{SMALL}]|Ã[^\x00-\x7f]|^[À-ÿ]{{3,}}$"
)
# A Mac's é, as Windows reads it.
_GARBLED_UNLESS_A_TILE = "Ž"


def bare(cell: str) -> str:
    """A cell without the spaces, invisible characters, bullet and quotation marks around its text."""
    text = cell.strip()
    if text.isalnum() or len(text) > _MAX_SHOWN or (text[:1].isalpha() and text.isprintable()):
        return text
    text = INVISIBLE.sub("", text).strip()
    if bullet := _BULLET.match(text):
        text = text[bullet.end() :]
    return quoted[1] if (quoted := _QUOTED.fullmatch(text)) else text


def spelling(cell: str) -> str:
    """The cell's text, with each letter in its ordinary form: composed, and no ligature or wide letter."""
    text = " ".join(bare(cell)[: 2 * _MAX_SHOWN].split())
    if unicodedata.is_normalized("NFKC", text):
        return text
    # Only cased letters: ™ and ª would turn into letters that nobody wrote.
    plain = (unicodedata.normalize("NFKC", c) if is_cased(c) else c for c in text)
    return unicodedata.normalize("NFC", "".join(plain))


def word_in(cell: str) -> str:
    """The cell's one word in lower case, of any length and alphabet; empty if it holds anything else."""
    text = bare(cell)
    if text.isalpha() and text.encode().isalpha():
        return text.lower()
    return spelling(text).lower() if _is_alphabetic(text[:_MAX_SHOWN]) else ""


def is_phrase(cell: str) -> bool:
    """Whether it is words that spaces, hyphens or apostrophes join, and short enough for a board."""
    text = bare(cell)
    if len(text) > LONGEST_SPELLING or not _PHRASE.fullmatch(text) or word_in(text):
        return False
    return 0 < len(word_in(without_joiners(text))) <= LONGEST_WORD


def is_lettered(text: str) -> bool:
    """In any script, with its marks. To Unicode, the ª of 1ª is a letter too."""
    return text[0].isalpha() and all(unicodedata.category(c)[0] in "LM" and c not in "ªº" for c in text)


def tiles_of(written: str, language: Language, *, phrases: bool = False) -> str | Reason:
    """What is played for a `spelling`, or why nothing can be. Its length is left to the caller."""
    letters = without_joiners(written) if phrases and _PHRASE.fullmatch(written) else written
    if not letters.strip(language.alphabet):
        return letters or Reason.NO_WORD
    if not is_lettered(letters):
        first, _, rest = written.partition(" ")
        return Reason.SEVERAL_WORDS if rest and first.isalpha() and not phrases else Reason.NOT_LETTERS
    if _GARBLED.search(written) or (
        written[0] == _GARBLED_UNLESS_A_TILE and not language.spells(language.lower(written[0]))
    ):
        return Reason.GARBLED
    # Lowered while its spaces are there, since a Σ that ends a word is ς.
    tiles = language.fold(letters if letters == written else without_joiners(language.lower(written)))
    if not language.alphabet:
        return _why_not_as_written(tiles) or tiles
    return tiles if language.spells(tiles) else Reason.FOREIGN_LETTER


def shown(entry: str) -> str:
    """An entry made fit for a message: short, on one line, and unable to steer a terminal."""
    text = "".join(c if c.isprintable() else "\ufffd" for c in " ".join(entry[: 4 * _MAX_SHOWN].split()))
    return text if len(text) <= _MAX_SHOWN else text[: _MAX_SHOWN - 1] + "…"


def _why_not_as_written(tiles: str) -> Reason | None:
    if any(map(runs_right_to_left, tiles)):
        return Reason.RIGHT_TO_LEFT
    if not all(map(fits_a_tile, filter(str.isalpha, tiles))):
        return Reason.NO_ALPHABET
    if not tiles.isalpha():
        return Reason.LOOSE_ACCENT
    # A look-alike from another alphabet would be a key that nobody could find.
    return Reason.TWO_ALPHABETS if len(set(map(script_of, tiles))) > 1 else None


def _is_alphabetic(text: str) -> bool:
    return bool(text) and is_cased(text[0]) and {*map(unicodedata.category, text)} <= {"Lu", "Ll", "Lt", "Mn"}
