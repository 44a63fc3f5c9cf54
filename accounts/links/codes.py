"""A personal link's code: how it is made, shown, and read back from what a child has typed."""

import re
import secrets
import unicodedata
from urllib.parse import unquote

# No vowels, so that it spells nothing, and one at most of each set of look-alikes.
ALPHABET = "23456789CDFHJKMNPQRTVWX"
LENGTH = 12

_GROUP = 4
# What a symbol may be mistaken for, in Latin and on a Cyrillic keyboard.
_MISREADINGS = str.maketrans("ZSGBUЗЧБВСНКМРТХ", "2568V3468CHKMPTX")
_IN_A_LINK = re.compile(r"/me/([\w-]+)", re.IGNORECASE)


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def in_groups(code: str) -> str:
    return "-".join(code[start : start + _GROUP] for start in range(0, len(code), _GROUP))


def looks_personal(typed: str) -> bool:
    """For a field that takes rooms' codes too. Those are shorter than two groups."""
    symbols = symbols_in(typed)
    nearly = 2 * _GROUP <= len(symbols) <= LENGTH + _GROUP and set(symbols) <= set(ALPHABET)
    return bool(_IN_A_LINK.search(unquote(typed))) or (
        "/" not in typed and (nearly or len(symbols) == LENGTH)
    )


def symbols_in(typed: str) -> str:
    """The code as it is stored, from a link anywhere in the text or else from the text itself."""
    link = _IN_A_LINK.search(unquote(typed))
    text = unicodedata.normalize("NFKC", link[1] if link else typed)
    return "".join(filter(str.isalnum, text)).upper().translate(_MISREADINGS)
