"""Filters that several of the admin's lists share."""

from collections.abc import Iterator
from typing import Any

from django.contrib import admin

from game.languages import LANGUAGES, OTHER


class ByLanguage(admin.AllValuesFieldListFilter):
    """Names each language, where Django would show its code."""

    def choices(self, changelist: Any) -> Iterator[Any]:
        names = {one.code: one.english_name for one in (*LANGUAGES.values(), OTHER)}
        for choice in super().choices(changelist):
            code, space, count = str(choice["display"]).partition(" ")
            yield {**choice, "display": names.get(code, code) + space + count}
