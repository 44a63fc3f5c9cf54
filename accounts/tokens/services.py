"""Making and revoking tokens, and declaring an account a bot."""

import secrets
from datetime import datetime

from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts.models import Player, Token
from accounts.player_data import features
from accounts.reauthentication import is_fresh
from accounts.services import announce_change, lock_for_renaming, lock_player, recheck_sockets
from accounts.tokens.bearer import digest_of
from accounts.tokens.models import LONGEST_NAME
from core.limits import Limit
from core.logs import TOKEN_PREFIX
from core.refusals import Code, Refusal
from core.sentences import Plural, Sentence
from core.text import one_line

MOST_TOKENS = 10
TOKENS_PER_PLAYER = Limit("new-tokens", 60, 3600, "Too many new tokens.")

NO_ROOM = Plural(
    "You can have {count} token. Revoke it first.",
    "You can have {count} tokens. Revoke one first.",
    count=MOST_TOKENS,
)
_NEEDS_ACCOUNT = Sentence("Tokens and bots need an account.")


@transaction.atomic
def create(request: HttpRequest, player: Player, name: str, key: str | None = None) -> tuple[Token, str]:
    """Returns the row, and the token itself. The same `key` in the same session gives both again."""
    if player.is_guest:
        raise Refusal(Code.NOT_ALLOWED, _NEEDS_ACCOUNT)
    if not is_fresh(request):
        raise Refusal(Code.NOT_ALLOWED, "To make a token, first sign in again or confirm that it's you.")
    name = _clean_name(name)
    seed = f"{request.session.session_key} {key}" if key else secrets.token_hex()
    lock_player(player)
    _check_session_stands(player)
    held = list(player.tokens.all())
    for row in held:
        if row.digest == digest_of(token := _token_from(seed, row.created_at)):
            return row, token
    if len(held) >= MOST_TOKENS:
        raise Refusal(Code.NOT_ALLOWED, NO_ROOM)
    TOKENS_PER_PLAYER.spend(player.pk)
    token = _token_from(seed, now := timezone.now())
    return player.tokens.create(name=name, digest=digest_of(token), created_at=now), token


def _clean_name(text: str) -> str:
    if not 0 < len(name := one_line(text)) <= LONGEST_NAME:
        raise Refusal(
            Code.INVALID,
            Plural(
                "Give the token a name of {count} character.",
                "Give the token a name of up to {count} characters.",
                count=LONGEST_NAME,
            ),
        )
    return name


def _check_session_stands(player: Player) -> None:
    """A new password or a suspension revokes all tokens, and must not miss one that was being made."""
    if Player.objects.get(pk=player.pk).get_session_auth_hash() != player.get_session_auth_hash():
        raise Refusal(Code.SIGNED_OUT, "Sign in, or play as a guest.")


def _token_from(seed: str, made_at: datetime) -> str:
    """Derived, so that a retry gets it again. The time keeps a revoked one from coming back."""
    return (
        TOKEN_PREFIX + salted_hmac("token", f"{seed} {made_at.timestamp()}", algorithm="sha256").hexdigest()
    )


def revoke(player: Player, token_id: int) -> None:
    """Safe to repeat. Another player's token is `not_found`, and stays."""
    if player.tokens.filter(pk=token_id).delete()[0]:
        recheck_sockets(player)
    elif Token.objects.filter(pk=token_id).exists():
        raise Refusal(Code.NOT_FOUND, "You have no such token.")


def revoke_all(player: Player) -> None:
    if player.tokens.all().delete()[0]:
        recheck_sockets(player)


def why_not_a_bot(player: Player) -> Sentence | None:
    if player.is_guest:
        return _NEEDS_ACCOUNT
    return next(filter(None, (feature.why_not_a_bot(player) for feature in features())), None)


@transaction.atomic
def declare_bot(player: Player) -> None:
    """For good. Safe to repeat."""
    if player.is_bot:
        return
    lock_for_renaming(player)
    if reason := why_not_a_bot(player):
        raise Refusal(Code.NOT_ALLOWED, reason)
    player.is_bot = True
    player.save(update_fields=["is_bot"])
    announce_change(player)
