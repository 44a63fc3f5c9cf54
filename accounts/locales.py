"""Which locale a request is answered in: the player's own, else their browser's."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from accounts.models import Player
from accounts.services import recheck_sockets
from accounts.sessions import current_player
from core.locales import browsers_locale, callers_locale, offered_locales, offered_or, switch_to
from core.refusals import Code, Refusal


def follow_player(request: HttpRequest, player: Player | None) -> None:
    """Word the rest of this request for this player, or with None for whoever is at the browser."""
    own = player.locale if player else None
    switch_to(callers_locale(request) or offered_or(own, browsers_locale(request)))


def follow_link(request: HttpRequest, language: object) -> None:
    """A chat app that fetches a link's preview names no locale, so it gets that of the thing linked."""
    is_silent = request.headers.get("Accept-Language", "*") in ("", "*")
    is_silent = is_silent and settings.LANGUAGE_COOKIE_NAME not in request.COOKIES
    if is_silent and request.method in ("GET", "HEAD") and not current_player(request):
        switch_to(offered_or(str(language), browsers_locale(request)))


def check_locale(code: str) -> None:
    if code not in offered_locales():
        raise Refusal(
            Code.INVALID,
            "This site has no pages in that language. It has these: {codes}.",
            codes=", ".join(offered_locales()),
        )


def choose_locale(request: HttpRequest, response: HttpResponse, code: str) -> None:
    """The browser keeps it too: for a visitor, and for pages that are drawn without looking for a player."""
    check_locale(code)
    if player := current_player(request):
        player.locale = code
        Player.objects.filter(pk=player.pk).update(locale=code)
        recheck_sockets(player)
    response.set_cookie(
        settings.LANGUAGE_COOKIE_NAME,
        code,
        settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
    switch_to(code)
