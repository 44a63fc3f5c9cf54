"""A daily's address, which opens in the daily's language whatever its reader's."""

from datetime import date

from django.http import HttpRequest
from django.urls import reverse

from game.languages import ENGLISH, LANGUAGES, Language


def daily_path(day: date, length: int, language: Language) -> str:
    query = None if language is ENGLISH else {"language": language.code}
    return reverse("daily", args=[day, length], query=query)


def linked_language(request: HttpRequest) -> Language | None:
    return LANGUAGES.get(request.GET.get("language", ENGLISH.code))
