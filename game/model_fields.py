"""Columns that several models share."""

from typing import Any

from django.db import models

from game.languages import ENGLISH, Language, language_of
from game.rules.board import LONGEST_SPELLING


class LanguageField(models.Field[Language, Language]):
    """Holds a `Language`, and stores its code. A query takes either."""

    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=8, default=ENGLISH, editable=False, **options)

    def deconstruct(self) -> Any:
        name, path, args, options = super().deconstruct()
        return (
            name,
            path,
            args,
            {k: v for k, v in options.items() if k not in ("max_length", "default", "editable")},
        )

    def get_internal_type(self) -> str:
        return "CharField"

    def get_prep_value(self, value: Language | str | None) -> str | None:
        return None if value is None else str(value)

    def from_db_value(self, code: str | None, *_: Any) -> Language | None:
        return self.to_python(code)

    def to_python(self, value: Language | str | None) -> Language | None:
        return language_of(value) if isinstance(value, str) else value


def spelling_field() -> "models.CharField[str, str]":
    return models.CharField(
        max_length=LONGEST_SPELLING,
        blank=True,
        default="",
        help_text="How the answer is written. If it is blank, just as its tiles",
    )
