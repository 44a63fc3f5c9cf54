import re
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest
from django.templatetags.static import static
from django.urls import is_valid_path


def absolute_url(request: HttpRequest, path: str) -> str:
    """An address to send to someone else."""
    return settings.SITE_URL + path if settings.SITE_URL else request.build_absolute_uri(path)


def own_page_in(request: HttpRequest, pasted: str) -> str | None:
    """The path and query of a link to this site, anywhere in the text.

    An installed site has no address bar, so a link from a chat is pasted into a box for codes.
    """
    hosts = {request.get_host(), urlsplit(absolute_url(request, "/")).netloc}
    link = rf"(?<![\w.-])(?:{'|'.join(map(re.escape, hosts))})(/[\w/-]+)(\?[\w=&%-]+)?"
    for path, query in re.findall(link, pasted, re.ASCII | re.IGNORECASE):
        if is_valid_path(page := path.rstrip("/") + "/"):
            return f"{page}{query}"
    return None


def as_typed(address: str) -> str:
    """Without its scheme or last slash, for someone to copy from paper."""
    return address.partition("://")[2].rstrip("/")


def is_local_only(address: str) -> bool:
    """Whether it works on this computer alone."""
    return urlsplit(address).hostname in ("localhost", "127.0.0.1", "::1")


def link_preview(request: HttpRequest, path: str) -> dict[str, str]:
    """For the card that a chat app draws under a link."""
    return {"link": absolute_url(request, path), "picture": absolute_url(request, static("img/app-512.png"))}
