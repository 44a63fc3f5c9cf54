"""Fields that several forms share."""

from typing import Any

from django import forms

from core.forms import refusals_as_errors
from game.languages import Language
from game.words.offered import find_language


class LanguageChoiceField(forms.Field):
    """Reads what `{% language_choice %}` sends."""

    # A language that is in use, and so may stay although the site has dropped it.
    kept: Language | None = None

    def __init__(self) -> None:
        super().__init__(required=False)

    def to_python(self, value: Any) -> Language:
        if self.kept and value == self.kept.code:
            return self.kept
        with refusals_as_errors():
            return find_language(value or None)
