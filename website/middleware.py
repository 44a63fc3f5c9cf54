"""Puts each request in its reader's locale, with no query that a view wouldn't make.

Django's own LocaleMiddleware knows nothing of players.
"""

from collections.abc import Callable

from django.conf import settings
from django.contrib.auth.middleware import AuthenticationMiddleware
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.cache import patch_vary_headers

from accounts.locales import follow_player
from accounts.sessions import current_player
from accounts.tokens.bearer import token_of_call
from core.locales import browsers_locale, starting_in
from core.middleware import database_refusal

_ADMIN = "/admin/"
# These look for no player, and so work while the database is away.
_FOR_NOBODY = (settings.STATIC_URL, "/metrics", "/offline/", "/manifest.webmanifest", "/service-worker.js")


class BrowsersLocaleMiddleware:
    """Comes early, so that an error before the player is known is in the browser's locale."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self._get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        with starting_in(_first_locale(request)):
            return _labelled(self._get_response(request))


class PlayerMiddleware(AuthenticationMiddleware):
    """Also finds the player, for their locale. The request keeps them for the view."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:  # type: ignore[override]
        super().process_request(request)
        names_player = settings.SESSION_COOKIE_NAME in request.COOKIES or token_of_call(request) is not None
        if names_player and not request.path.startswith((_ADMIN, *_FOR_NOBODY)):
            try:
                follow_player(request, current_player(request))
            except (OperationalError, InterfaceError) as fault:
                # At once, or the view would wait for the database all over again.
                return database_refusal(request, fault)
        return None


def _first_locale(request: HttpRequest) -> str:
    return settings.LANGUAGE_CODE if request.path.startswith(_ADMIN) else browsers_locale(request)


def _labelled(response: HttpResponse) -> HttpResponse:
    patch_vary_headers(response, ("Accept-Language", "Cookie", "X-Locale"))
    response.setdefault("Content-Language", translation.get_language())
    return response
