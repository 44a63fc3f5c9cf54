"""Which nicknames a player may choose."""

import re

from django.core.exceptions import ValidationError

from accounts import hooks
from accounts.models.player import NICKNAME_TAKEN, Player, nickname_shape


def vet_nickname(nickname: str, *, owner: Player | None = None) -> None:
    """Raise ValidationError, with the reason, unless `owner` (or a newcomer) may take this nickname."""
    nickname_shape(nickname)
    if re.fullmatch(r"guest[\d_-]*", nickname, re.IGNORECASE):
        raise ValidationError("Nicknames like that are kept for guests.")
    hooks.vetting_nickname.send(None, nickname=nickname)
    holders = Player.objects.filter(username__iexact=nickname)
    if (holders.exclude(pk=owner.pk) if owner else holders).exists():
        raise ValidationError(NICKNAME_TAKEN)
