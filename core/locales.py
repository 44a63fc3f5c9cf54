"""The locale is the reader's: the words on their pages. A language is a board's.

Here a locale goes by its language's code, such as `pt`. Only Django is given its tag, such as `pt-br`.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from datetime import date
from string import Formatter
from typing import Any

from django.conf import settings
from django.http import HttpRequest, parse_cookie
from django.utils import formats, translation

from core.accept_language import first_accepted
from core.sentences import Wording, ordinal

_HAS_FORMAT = re.compile(r"\{\w+:")


def written_date(day: date, pattern: str | None = None) -> str:
    """As Django's `date_format`, but `jS` is an ordinal only on the first: “1er mai”, “2 mai”."""
    if pattern and "jS" in pattern:
        first = "".join(f"\\{letter}" for letter in str(ordinal(1)))
        pattern = pattern.replace("jS", first if day.day == 1 else "j")
    return formats.date_format(day, pattern)


def first_weekday() -> int:
    """Where the reader's calendars begin, counted as `date.weekday` does. Django counts from Sunday."""
    return (int(formats.get_format("FIRST_DAY_OF_WEEK")) - 1) % 7


class _LocalValues(Formatter):
    """`{count:,}` and `{seconds:.1f}` take the locale's own signs, and a date is written out."""

    def vformat(self, text: str, args: Sequence[Any], values: Mapping[str, Any]) -> str:
        # Most sentences need nothing of ours, and Python's own is ten times as quick.
        if _HAS_FORMAT.search(text) or any(isinstance(value, date) for value in values.values()):
            return super().vformat(text, args, values)
        return text.format_map(values)

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, date) and not format_spec:
            return written_date(value, translation.gettext("j F Y"))
        text: str = super().format_field(value, format_spec)
        if not format_spec or not isinstance(value, int | float):
            return text
        signs = {",": formats.get_format("THOUSAND_SEPARATOR"), ".": formats.get_format("DECIMAL_SEPARATOR")}
        return text.translate(str.maketrans(signs))


IN_THE_READERS_LOCALE = Wording(translation.gettext, translation.ngettext, _LocalValues())


def offered_locales() -> dict[str, str]:
    """Each one's tag, by its code. The first is the site's default."""
    return {tag.partition("-")[0]: tag for tag, _ in settings.LANGUAGES}


def default_locale() -> str:
    return next(iter(offered_locales()))


def offered_or(code: str | None, otherwise: str) -> str:
    """For a choice that may be blank, or that the site may since have dropped."""
    return code if code and code in offered_locales() else otherwise


def current_locale() -> str:
    return (translation.get_language() or settings.LANGUAGE_CODE).partition("-")[0]


def in_locale(code: str) -> AbstractContextManager[None]:
    """For this thread or task only. A task that is spawned meanwhile inherits it."""
    # Every frame of every socket comes this way.
    return nullcontext() if code == current_locale() else starting_in(code)


def starting_in(code: str) -> AbstractContextManager[None]:
    """As `in_locale`, for work that may `switch_to` another."""
    return translation.override(_tag_of(code))


def switch_to(code: str) -> None:
    """Until the `starting_in` around it ends, as each request's does, or else for good."""
    translation.activate(_tag_of(code))


def pages_locale(tag: str) -> str:
    """An open page's scripts name its own, so that a choice made elsewhere doesn't leave it in two."""
    return offered_or(tag.partition("-")[0], "")


def callers_locale(request: HttpRequest) -> str:
    """That of the page whose script is calling, or blank."""
    return pages_locale(request.META.get("HTTP_X_LOCALE", ""))


def browsers_locale(request: HttpRequest) -> str:
    """The calling page's, else the one chosen in this browser, else its own, else the site's default."""
    chosen = callers_locale(request) or request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME)
    return _chosen_or_accepted(chosen, request.META.get("HTTP_ACCEPT_LANGUAGE", ""))


def locale_of_headers(headers: Iterable[tuple[bytes, bytes]]) -> str:
    """As `browsers_locale`, for a socket, or a request that Django hasn't seen."""
    named = {name.lower(): value.decode("latin-1") for name, value in headers}
    chosen = parse_cookie(named.get(b"cookie", "")).get(settings.LANGUAGE_COOKIE_NAME)
    return _chosen_or_accepted(chosen, named.get(b"accept-language", ""))


def _chosen_or_accepted(chosen: str | None, accept_language: str) -> str:
    return offered_or(chosen, first_accepted(accept_language, offered_locales()) or default_locale())


def _tag_of(code: str) -> str:
    # A site that doesn't offer English still has it for the admin.
    return offered_locales().get(code, code)
