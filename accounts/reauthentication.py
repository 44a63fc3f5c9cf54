"""Asking "is it you?" before a change that could cost a player their account."""

import time
from functools import wraps
from typing import Any

from allauth.account.authentication import get_authentication_records
from allauth.mfa.models import Authenticator
from allauth.socialaccount.models import SocialLogin
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext

from accounts.decorators import View
from accounts.models import Player
from accounts.passkeys.services import passkeys_work
from accounts.providers.services import GOOGLE, Provider, connected_providers


def is_confirmed(request: HttpRequest) -> bool:
    """Whether they answered in the last few minutes. Without a password, a fresh sign-in counts too."""
    if any(record.get("reauthenticated") for record in _recent_records(request)):
        return True
    return isinstance(request.user, Player) and not request.user.has_usable_password() and is_fresh(request)


def is_fresh(request: HttpRequest) -> bool:
    """Whether they answered, or signed in, in the last few minutes."""
    return any(
        record["method"] != "socialaccount" or record.get("vouched") or record.get("reauthenticated")
        for record in _recent_records(request)
    )


def _recent_records(request: HttpRequest) -> list[dict[str, Any]]:
    since = time.time() - settings.ACCOUNT_REAUTHENTICATION_TIMEOUT
    return [record for record in get_authentication_records(request, request.user) if record["at"] > since]


def provider_vouches(login: SocialLogin) -> bool:
    """Whether this return from a provider shows who is at the device now, as far as the provider can tell."""
    if login.account.provider == GOOGLE:
        return _relies_on_google(login.user)
    checked_at = login.state.get("auth_time")
    # The provider's clock may be a little ahead of ours.
    return (
        isinstance(checked_at, int | float)
        and abs(time.time() - checked_at) < settings.ACCOUNT_REAUTHENTICATION_TIMEOUT
    )


def providers_to_ask(player: Player) -> list[Provider]:
    return [each for each in connected_providers(player) if each.id != GOOGLE or _relies_on_google(player)]


def _relies_on_google(player: Player) -> bool:
    """Google can't be asked to check someone again, so it is the answer of last resort."""
    return not player.has_usable_password() and [each.id for each in connected_providers(player)] == [GOOGLE]


def methods(request: HttpRequest) -> list[dict[str, str]]:
    """The ways in which the signed-in player can answer, as allauth lists them."""
    player = request.user
    assert isinstance(player, Player)
    ways = {}
    if player.has_usable_password():
        ways["account_reauthenticate"] = gettext("Use your password")
    if passkeys_work(request) and Authenticator.objects.filter(user=player).exists():
        ways["mfa_reauthenticate_webauthn"] = gettext("Use a passkey")
    # That page also tells a player with no way left what to do.
    if providers_to_ask(player) or not ways:
        ways["reauthenticate_by_provider"] = gettext("Use a connected account")
    return [{"id": name, "url": reverse(name), "description": words} for name, words in ways.items()]


def never_replayed(view: View) -> View:
    """allauth keeps a form in the session while it asks. One with a new password or passkey starts over."""

    @wraps(view)
    def guarded(request: HttpRequest, **arguments: Any) -> HttpResponse:
        if request.method == "POST" and not is_confirmed(request):
            return redirect(request.get_full_path())
        return view(request, **arguments)

    return guarded
