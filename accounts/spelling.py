"""How a nickname is written, and which ways of writing it are one nickname."""

import re
import unicodedata

# Each player's key is stored, so a change to these tables needs a migration that makes the keys again.
_WITHOUT_STROKES = str.maketrans("łŁøØđĐı", "lLoOdDi") | str.maketrans(
    {"æ": "ae", "Æ": "AE", "œ": "oe", "Œ": "OE"}
)
_CYRILLIC_TWINS = str.maketrans("авекмнорстух", "abekmhopctyx")
_SHAPE = re.compile(r"[\w-]{5,12}")


def composed(typed: str) -> str:
    """Some keyboards send a letter and its accent apart."""
    return unicodedata.normalize("NFC", typed)


def unaccented(text: str) -> str:
    letters = (c for c in unicodedata.normalize("NFD", text) if unicodedata.category(c) != "Mn")
    return "".join(letters).translate(_WITHOUT_STROKES)


def nickname_key(text: str) -> str:
    """The same in any case, with or without accents, and for Марко as for Mapko.

    It is made here because SQLite knows the case only of A to Z, and PostgreSQL's depends on its collation.
    """
    return unaccented(text.casefold()).translate(_CYRILLIC_TWINS)


def is_well_formed(nickname: str) -> bool:
    """Styled letters such as ﬁ and Ａ are not letters of a language, nor is ² a digit."""
    return (
        _SHAPE.fullmatch(nickname) is not None
        and unicodedata.is_normalized("NFKC", nickname)
        and all(c.isalpha() or c.isascii() for c in nickname)
    )


def mixes_scripts(nickname: str) -> bool:
    return len({unicodedata.name(c, "").partition(" ")[0] for c in nickname if c.isalpha()}) > 1
