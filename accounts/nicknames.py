"""Choosing a nickname."""

import re
from typing import Any

from django import forms

from accounts.models.player import NICKNAME_TAKEN, Player, nickname_shape
from accounts.moderation import check_nickname
from core.forms import refusals_as_errors


def vet_nickname(nickname: str, *, owner: Player | None = None) -> None:
    """Raise ValidationError, with the reason, unless `owner` (or a newcomer) may take this nickname."""
    nickname_shape(nickname)
    with refusals_as_errors():
        check_nickname(nickname)
    holders = Player.objects.filter(username__iexact=nickname)
    if (holders.exclude(pk=owner.pk) if owner else holders).exists():
        raise forms.ValidationError(NICKNAME_TAKEN)


def needs_nickname(player: Player | None) -> bool:
    """Whether they would play under a name such as Guest1234."""
    return player is None or (player.is_guest and re.fullmatch("Guest[0-9]+", player.nickname) is not None)


class NicknameForm(forms.Form):
    """The nickname that a newcomer may choose on the way in to a game."""

    nickname = forms.CharField(required=False)

    def __init__(self, player: Player | None, data: Any) -> None:
        super().__init__(data)
        self._player = player

    def clean_nickname(self) -> str:
        nickname: str = self.cleaned_data["nickname"]
        if nickname:
            vet_nickname(nickname, owner=self._player)
        return nickname
