"""A private site, where play needs an account. `website/access` says what everyone else may open."""

from django.conf import settings

from accounts.models import Player
from core.sentences import Sentence

SIGN_IN_FIRST = Sentence("This site is private. Sign in to go on.")


def site_is_private() -> bool:
    return bool(settings.ACCESS != "open")


def is_outsider(player: Player | None) -> bool:
    """On a private site, whoever has no account: a stranger, a guest, a pupil, or a sign-up that waits."""
    return site_is_private() and (player is None or player.is_guest)
