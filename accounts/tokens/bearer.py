"""Who is calling, when a call or a socket comes with `Authorization: Bearer TOKEN`."""

import hashlib
from collections.abc import Collection
from datetime import timedelta

from django.http import HttpRequest
from django.utils import timezone

from accounts.models import Player, Token
from core.sentences import Sentence

WRONG_TOKEN = Sentence("This token is wrong, or has been revoked.")

# So that a program which calls all the time doesn't make each read a write.
_USE_NOTED_EVERY = timedelta(minutes=1)


def token_in(header: str) -> str | None:
    """None for any other scheme, such as the password that a proxy asks for."""
    scheme, _, token = header.strip().partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def token_of_call(request: HttpRequest) -> str | None:
    """No page reads a token."""
    is_call = request.path_info.startswith("/api/")
    return token_in(request.META.get("HTTP_AUTHORIZATION", "")) if is_call else None


def digest_of(token: str) -> str:
    """A token is too long to guess, so it needs no salt and no slow hash."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def player_of_token(token: str) -> Player | None:
    """They come with `by_token` set."""
    if not (found := _use([digest_of(token)])):
        return None
    found[0].player.by_token = True
    return found[0].player


def still_valid(tokens: Collection[str]) -> set[str]:
    """Those of the open sockets' tokens that stand."""
    by_digest = {digest_of(token): token for token in tokens}
    return {by_digest[each.digest] for each in _use(by_digest)}


def _use(digests: Collection[str]) -> list[Token]:
    found = list(Token.objects.filter(digest__in=digests, player__is_active=True).select_related("player"))
    now = timezone.now()
    if due := [one.pk for one in found if not one.last_used_at or one.last_used_at <= now - _USE_NOTED_EVERY]:
        Token.objects.filter(pk__in=due).update(last_used_at=now)
    return found
