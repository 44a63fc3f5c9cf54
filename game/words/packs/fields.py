"""How a call or a form names the language of a player's own words. Either may leave it to the words."""

from typing import Annotated, Any

from django import forms
from django.utils.translation import gettext, pgettext
from pydantic import PlainSerializer, PlainValidator, WithJsonSchema

from core.forms import refusals_as_errors
from game.languages import OTHER, Language
from game.words.offered import find_language, offered_languages


def _find(code: object) -> Language | None:
    return None if code is None else OTHER if code == OTHER.code else find_language(code)


WordsLanguage = Annotated[
    Language | None,
    PlainValidator(_find),
    PlainSerializer(lambda language: language and str(language)),
    WithJsonSchema({"type": ["string", "null"], "description": "A code from /api/languages, or `other`"}),
]


class WordsLanguageField(forms.Field):
    """`kept` is a stored pack's, which stays on offer even if the site has since dropped it."""

    def __init__(self, kept: Language | None = None) -> None:
        self._kept = kept
        languages = offered_languages()
        languages += [kept] if kept and kept not in (*languages, OTHER) else []
        choices = [
            ("", pgettext("language", "Automatic")),
            *((one.code, one.name) for one in languages),
            (OTHER.code, pgettext("language", "Other")),
        ]
        is_choice = len(languages) > 1
        super().__init__(
            required=False,
            label=gettext("Language"),
            widget=forms.Select(choices=choices) if is_choice else forms.HiddenInput(),
            initial=kept.code if kept and is_choice else "",
        )

    def to_python(self, code: Any) -> Language | None:
        with refusals_as_errors():
            return self._kept if self._kept and code == self._kept.code else _find(code or None)
