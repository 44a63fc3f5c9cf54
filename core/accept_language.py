from collections.abc import Container

from django.utils.translation.trans_real import parse_accept_lang_header


def first_accepted(header: str, codes: Container[str]) -> str | None:
    """The one that an Accept-Language header likes best, in any region."""
    asked = (tag.partition("-")[0] for tag, weight in parse_accept_lang_header(header) if weight)
    return next((code for code in asked if code in codes), None)
