"""Finding a room's link in whatever was pasted."""

import ipaddress
import re
import unicodedata
from typing import NamedTuple
from urllib.parse import unquote

import httpx

from core.text import one_line

_EXAMPLE = "https://example.org/r/K7MQ4/"
_HOST = r"(?:\[[\da-f:.]+\]|[^\W_][\w.-]*)(?::\d+)?"
# A host begins a word. After a slash it is part of a path, and after an @ the link hides where it leads.
_SITE = rf"(?:(https?)://|(?<![\w./:@%-]))({_HOST})"
# The room's own pages, the box for a code, or a sign-in page on the way to the room.
_PATH = r"(?:/accounts/[\w/]*\?next=)?/+r/(?:\?code=)?((?a:[^\W_])+)"
_ROOM = re.compile(_SITE + _PATH, re.IGNORECASE)
# Mail and chat apps wrap a link in one of their own, and sometimes twice.
_MOST_WRAPPINGS = 3


class Link(NamedTuple):
    # Such as https://example.org, in ASCII.
    site: str
    code: str

    def __str__(self) -> str:
        return f"{self.site}/r/{self.code}/"


def link_in(pasted: str) -> Link:
    """Raises ValueError, with a sentence for the player, if there is none."""
    text = unicodedata.normalize("NFKC", one_line(pasted))
    for _ in range(_MOST_WRAPPINGS):
        text = unquote(text)
    # A shell puts a backslash before some signs of a pasted link.
    if found := _ROOM.search(text.replace("\\", "")):
        return Link(_site(found[1], found[2]), found[3])
    if "/" in text or "." in text.strip("."):
        raise ValueError(
            f"That isn't the link of a room or a party, which looks like {_EXAMPLE}."
            " The site's other links open in a browser."
        )
    raise ValueError(
        f"Give the room's whole link, such as {_EXAMPLE}. A code doesn't say which site it is on."
    )


def _site(scheme: str | None, address: str) -> str:
    try:
        host = httpx.URL(f"//{address}").host
        url = httpx.URL(f"{(scheme or ('http' if is_nearby(host) else 'https')).lower()}://{address}")
        # This is what a look-up would do, and it refuses an empty or overlong part.
        url.raw_host.decode().encode("idna")
    except (httpx.InvalidURL, UnicodeError):
        raise ValueError(f"{address} isn't a site's address.") from None
    if url.port is not None and not 0 < url.port < 2**16:
        raise ValueError(f"{address} isn't a site's address: there is no such port.")
    return f"{url.scheme}://{url.netloc.decode()}"


def is_nearby(host: str) -> bool:
    """On this machine or its own network, where `wizordle serve` speaks plain HTTP."""
    try:
        return not ipaddress.ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith((".local", ".localhost", ".lan", ".home.arpa"))
