"""Room codes, and the limit on guessing them."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import unquote

from django.utils.crypto import salted_hmac

from core.limits import Limit
from core.refusals import Code, Refusal

# No 0/O, 1/I/L, 2/Z, 5/S or 8/B to mix up, and too few vowels to spell a word.
ALPHABET = "34679CDFGHJKMNPQRTVWXY"
LENGTH = 5

_IN_A_LINK = re.compile(rf"/r/([a-z0-9]{{{LENGTH}}})(?![a-z0-9])", re.IGNORECASE)

# Different codes, so a dead link counts once however many pupils open it.
WRONG_CODES = Limit("wrong-room-codes", 300, 600, "Too many wrong room codes.")


def code_from(seed: str) -> str:
    """Always the same for one seed, and not to be foreseen without the site's secret key."""
    number = int(salted_hmac("room code", seed, algorithm="sha256").hexdigest(), 16)
    return "".join(ALPHABET[number // len(ALPHABET) ** place % len(ALPHABET)] for place in range(LENGTH))


def tidy_code(typed: str) -> str:
    """A code as it is stored, or "" for text that can't be one. Spaces and punctuation are dropped."""
    code = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper()
    return code if len(code) == LENGTH and code.isascii() else ""


def code_in(pasted: str) -> str:
    """The code of a room's link anywhere in the text, or else the text itself as a code."""
    link = _IN_A_LINK.search(unquote(pasted))
    return tidy_code(link[1] if link else pasted.strip().rstrip("/").rpartition("/")[2])


@contextmanager
def counting_wrong_codes(address: str, typed_code: str) -> Iterator[None]:
    """Wrap a look-up by code. Only misses count, but past the limit a hit is refused too."""
    WRONG_CODES.check(address)
    try:
        yield
    except Refusal as refusal:
        if refusal.code is Code.NOT_FOUND:
            WRONG_CODES.spend_once(address, tidy_code(typed_code))
        raise
