from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest
from django.templatetags.static import static


def absolute_url(request: HttpRequest, path: str) -> str:
    """An address to send to someone else."""
    return settings.SITE_URL + path if settings.SITE_URL else request.build_absolute_uri(path)


def is_local_only(address: str) -> bool:
    """Whether it works on this computer alone."""
    return urlsplit(address).hostname in ("localhost", "127.0.0.1", "::1")


def link_preview(request: HttpRequest, path: str) -> dict[str, str]:
    """For the card that a chat app draws under a link."""
    return {"link": absolute_url(request, path), "picture": absolute_url(request, static("img/app-512.png"))}
