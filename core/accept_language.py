from collections.abc import Container

from django.http import HttpRequest
from django.utils.translation.trans_real import parse_accept_lang_header


def first_accepted(request: HttpRequest, codes: Container[str]) -> str | None:
    """The one that the browser likes best, in any region. A reply that may be cached must vary by it."""
    tags = parse_accept_lang_header(request.headers.get("Accept-Language", ""))
    asked = (tag.partition("-")[0] for tag, weight in tags if weight)
    return next((code for code in asked if code in codes), None)
