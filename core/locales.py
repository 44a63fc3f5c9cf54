"""The locale is the reader's: the words on their pages. A language is a board's."""

from string import Formatter
from typing import Any

from django.utils import formats, translation

from core.sentences import Wording, listed, ordinal

__all__ = ["IN_THE_READERS_LOCALE", "listed", "ordinal"]


class _LocalNumbers(Formatter):
    """`{count:,}` and `{seconds:.1f}` take the locale's own signs."""

    def format_field(self, value: Any, format_spec: str) -> str:
        text: str = super().format_field(value, format_spec)
        if not format_spec or not isinstance(value, int | float):
            return text
        signs = {",": formats.get_format("THOUSAND_SEPARATOR"), ".": formats.get_format("DECIMAL_SEPARATOR")}
        return text.translate(str.maketrans(signs))


IN_THE_READERS_LOCALE = Wording(translation.gettext, translation.ngettext, _LocalNumbers())
