"""Choosing a nickname."""

import re
import secrets
from typing import Any

from django import forms
from django.db.models import Value
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from accounts.models.nickname_key import roughly
from accounts.models.player import LONGEST_NICKNAME, NICKNAME_TAKEN, Player, nickname_shape
from accounts.moderation import check_letters, check_nickname, is_word_for_guest
from accounts.renaming import check_not_barred
from accounts.spelling import composed, nickname_key, unaccented
from core.forms import refusals_as_errors
from core.locales import default_locale, in_locale, offered_or
from core.lookalikes import TakenNames


def vet_nickname(nickname: str, *, owner: Player | None = None, by_staff: bool = False) -> None:
    """Raise ValidationError, with the reason, unless `owner` (or a newcomer) may take this nickname."""
    nickname_shape(nickname)
    # A guest who signs up keeps the nickname that they have, whoever gave it.
    kept = owner is not None and nickname == owner.nickname
    with refusals_as_errors():
        if not kept:
            check_letters(nickname)
        check_nickname(nickname, vouched=by_staff or kept)
        if owner and not (by_staff or kept):
            check_not_barred(owner, nickname)
    if not kept:
        _check_free(nickname, owner)


def _check_free(nickname: str, owner: Player | None) -> None:
    others = Player.objects.exclude(pk=owner.pk) if owner else Player.objects.all()
    key = nickname_key(nickname)
    similar = others.alias(rough=roughly("nickname_key")).filter(rough=roughly(Value(key)))
    taken = dict(similar.values_list("nickname_key", "username"))
    if key in taken and taken[key].casefold() == nickname.casefold():
        raise forms.ValidationError(NICKNAME_TAKEN)
    if key in taken or unaccented(nickname) in TakenNames(map(unaccented, taken.values())):
        raise forms.ValidationError(_("Someone already has a nickname that looks like that one."))


def needs_nickname(player: Player | None) -> bool:
    """Whether they would play under a name such as Guest1234."""
    if player is None:
        return True
    numbered = re.fullmatch(r"(\D+)[0-9]+", player.nickname)
    return player.is_guest and numbered is not None and is_word_for_guest(numbered[1])


def may_choose_nickname(player: Player | None) -> bool:
    """Whether a door asks for one. Outside their class, a pupil stays a number."""
    return needs_nickname(player) and not (player and player.is_pupil)


def guest_nickname(digits: int, locale: str) -> str:
    """With the locale's own word, if that leaves room for the number and no player could choose it."""
    with in_locale(offered_or(locale, default_locale())):
        # Translators: Begins a guest's nickname: Guest1234. At most 8 letters, and listed in reserved.toml.
        word = pgettext("before a number", "Guest")
    if len(word) + digits > LONGEST_NICKNAME or not is_word_for_guest(word):
        word = "Guest"
    return f"{word}{secrets.randbelow(10**digits):0{digits}}"


class NicknameInput(forms.TextInput):
    """Joins letters to their accents before a field counts them."""

    def value_from_datadict(self, data: Any, files: Any, name: str) -> Any:
        typed = super().value_from_datadict(data, files, name)
        return typed and composed(typed)


class NicknameForm(forms.Form):
    """The nickname that a newcomer may choose on the way in to a game."""

    nickname = forms.CharField(required=False, widget=NicknameInput)

    def __init__(self, player: Player | None, data: Any) -> None:
        super().__init__(data)
        self._player = player

    def clean_nickname(self) -> str:
        nickname: str = self.cleaned_data["nickname"]
        if nickname:
            vet_nickname(nickname, owner=self._player)
        return nickname
