from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import conditional_page
from ninja import Router
from ninja.decorators import decorate_view
from typing_extensions import TypedDict

from accounts.api_auth import anyone
from game.fields import QueryLength
from game.words.dictionary import current_lexicon
from game.words.lists import GUESSABLE
from game.words.offered import find_language, offered_languages

router = Router()

_WORDS_KEPT_SECONDS = 300


class Guesses(TypedDict):
    guesses: list[str]


@router.get("/words", auth=anyone)
@decorate_view(conditional_page, gzip_page)
def list_guesses(
    request: HttpRequest, response: HttpResponse, length: QueryLength, language: str | None = None
) -> Guesses:
    """Every word that may be guessed, as tiles, sorted. It doesn't say which are answers.

    It may be kept for five minutes, and has an `ETag`.
    """
    guesses = current_lexicon(find_language(language)).select(length, GUESSABLE)
    patch_cache_control(response, public=True, max_age=_WORDS_KEPT_SECONDS)
    return {"guesses": list(guesses)}


class LanguageJson(TypedDict):
    code: str
    name: str
    letters: str
    """Its tiles."""
    keyboard: list[str]
    """The rows of its keyboard."""


@router.get("/languages", auth=anyone)
def list_languages(request: HttpRequest) -> list[LanguageJson]:
    """Those that the site offers, the default first."""
    return [
        {"code": one.code, "name": one.name, "letters": one.alphabet, "keyboard": list(one.keyboard)}
        for one in offered_languages()
    ]
