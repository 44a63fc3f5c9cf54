"""The API's doors. Each checks the CSRF token of a POST, or else that the call takes a bearer token."""

from django.http import HttpRequest
from ninja.utils import check_csrf

from accounts.models import Player
from accounts.private import site_is_private
from accounts.sessions import check_not_suspended, current_player, player_or_new_guest
from accounts.tokens.bearer import WRONG_TOKEN, token_of_call
from accounts.tokens.scope import takes_token
from core.refusals import Code, Refusal


class PlayerRequest(HttpRequest):
    """A request that has come through `player_required`, the API's default."""

    auth: Player


def anyone(request: HttpRequest) -> bool:
    if token_of_call(request) is not None:
        if current_player(request) is None:
            raise Refusal(Code.SIGNED_OUT, WRONG_TOKEN)
        if not takes_token(str(request.method), request.path_info):
            raise Refusal(Code.NOT_ALLOWED, "A token is only for playing. Do this in a browser.")
    elif check_csrf(request):
        # The check draws a page that is never sent, whose footer would give a browser without cookies one.
        request.META["CSRF_COOKIE_NEEDS_UPDATE"] = False
        raise Refusal(Code.NOT_ALLOWED, "The CSRF token is missing or wrong. Reload the page.")
    return True


def player_or_newcomer(request: HttpRequest) -> bool:
    """For joining a room. On a private site the call makes its own guest, once a party has let them in."""
    return anyone(request) if site_is_private() else bool(player_required(request))


def player_required(request: HttpRequest) -> Player:
    anyone(request)
    # This spares a newcomer on a slow link the round trip of `POST /api/guest`.
    if request.method == "POST" and "X-Or-Guest" in request.headers and token_of_call(request) is None:
        return player_or_new_guest(request)
    if player := current_player(request):
        return player
    check_not_suspended(request, Code.SIGNED_OUT)
    raise Refusal(Code.SIGNED_OUT, "Sign in, or play as a guest.")
