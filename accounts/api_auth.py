"""The API's two doors. Each checks the CSRF token of a POST."""

from django.http import HttpRequest
from ninja.utils import check_csrf

from accounts.models import Player
from accounts.sessions import check_not_suspended, current_player
from core.refusals import Code, Refusal


class PlayerRequest(HttpRequest):
    """A request that has come through `player_required`, the API's default."""

    auth: Player


def anyone(request: HttpRequest) -> bool:
    if check_csrf(request):
        # The check draws a page that is never sent, whose footer would give a browser without cookies one.
        request.META["CSRF_COOKIE_NEEDS_UPDATE"] = False
        raise Refusal(Code.NOT_ALLOWED, "The CSRF token is missing or wrong. Reload the page.")
    return True


def player_required(request: HttpRequest) -> Player:
    anyone(request)
    if player := current_player(request):
        return player
    check_not_suspended(request, Code.SIGNED_OUT)
    raise Refusal(Code.SIGNED_OUT, "Sign in, or play as a guest.")
