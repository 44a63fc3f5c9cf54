"""Finding a guest again whose first reply, and with it their cookie, never reached the browser.

Without this, their second try would find its own name taken. So a form gives a visitor a ticket beforehand.
The guest that it makes is noted under the ticket, which the reply that brings their cookie takes back.
"""

import secrets
from datetime import timedelta

from django.conf import settings
from django.contrib.sessions.models import Session
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts.models import Player
from accounts.sessions import current_player, play_as, session_of

COOKIE = "ticket"
_KEPT = timedelta(days=7)


def redeem(request: HttpRequest) -> None:
    """For a request with no player."""
    if (key := _key(request)) and "ticket_of" in (noted := session_of(key)):
        guest = Player.objects.filter(pk=noted["ticket_of"], is_guest=True, is_active=True).first()
        if guest and not guest.awaits_email and guest.generation == noted.get("generation", 0):
            play_as(request, guest)


def settle(request: HttpRequest, response: HttpResponse, *, may_make_guest: bool) -> None:
    """For a request that came with no player."""
    key, player = _key(request), current_player(request)
    if key and player:
        # In the table of sessions, since that is cleared of what has expired.
        noted = {"ticket_of": player.pk, "generation": player.generation}
        Session.objects.save(key, noted, timezone.now() + _KEPT)
        take_back(request, response)
    elif may_make_guest and not key and not player:
        secure = settings.SESSION_COOKIE_SECURE
        response.set_cookie(COOKIE, secrets.token_hex(), _KEPT, secure=secure, httponly=True, samesite="Lax")


def take_back(request: HttpRequest, response: HttpResponse) -> None:
    """From a browser that has a player. Kept, it would bring another back when that one has gone."""
    if COOKIE in request.COOKIES:
        response.delete_cookie(COOKIE)


def cancel(request: HttpRequest) -> None:
    """At a sign-in, so that signing out leaves a shared computer to nobody."""
    if key := _key(request):
        Session.objects.filter(pk=key).delete()


def _key(request: HttpRequest) -> str | None:
    ticket = request.COOKIES.get(COOKIE)
    return salted_hmac("ticket", ticket, algorithm="sha256").hexdigest()[:40] if ticket else None
