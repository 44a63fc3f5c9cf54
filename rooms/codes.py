"""Room codes, and the limit on guessing them."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from core.limits import Limit, client_address
from core.refusals import Code, Refusal

# No 0/O, 1/I/L, 2/Z, 5/S or 8/B to mix up, and too few vowels to spell a word.
ALPHABET = "34679CDFGHJKMNPQRTVWXY"
LENGTH = 5

WRONG_CODES = Limit("wrong room codes", 60, 600)


def code_from(seed: str) -> str:
    """Always the same for one seed, and not to be foreseen without the site's secret key."""
    number = int(salted_hmac("room code", seed, algorithm="sha256").hexdigest(), 16)
    return "".join(ALPHABET[number // len(ALPHABET) ** place % len(ALPHABET)] for place in range(LENGTH))


def tidy_code(typed: str) -> str:
    """A code as it is stored, or "" for text that can't be one."""
    code = "".join(typed.split()).upper()
    return code if len(code) == LENGTH and code.isascii() and code.isalnum() else ""


@contextmanager
def counting_wrong_codes(request: HttpRequest) -> Iterator[None]:
    """Wrap a look-up by code. Only misses count, but past the limit a hit is refused too."""
    address = client_address(request)
    WRONG_CODES.check(address)
    try:
        yield
    except Refusal as refusal:
        if refusal.code is Code.NOT_FOUND:
            WRONG_CODES.spend(address)
        raise
