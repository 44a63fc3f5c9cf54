"""allauth's forms in the site's own words, and the profile's."""

from typing import Any

from allauth.account import forms as allauth_forms
from django import forms

from accounts.models.player import NICKNAME_RULE, Player
from core.limits import Limit
from core.refusals import Refusal

PASSWORD_TRIES = Limit("tries", 10, 600)

_TYPED_EXACTLY = {"autocomplete": "username", "autocapitalize": "none", "spellcheck": "false"}


def _reword(form: forms.Form, name: str, label: str) -> None:
    for field in form.fields.values():
        field.widget.attrs.pop("placeholder", None)
    form.fields[name].label = label
    form.fields[name].widget.attrs |= _TYPED_EXACTLY


class SignUpForm(allauth_forms.SignupForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _reword(self, "username", "Nickname")
        self.fields["username"].help_text = NICKNAME_RULE
        self.fields["password1"].help_text = "At least 8 characters: not a common one, and not only digits."
        if not self.fields["email"].required:
            self.fields["email"].help_text = "Lets you reset a forgotten password."


class SignInForm(allauth_forms.LoginForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _reword(self, "login", "Nickname or email")


class RenameForm(forms.Form):
    username = forms.CharField(
        label="Nickname", help_text=NICKNAME_RULE, widget=forms.TextInput(_TYPED_EXACTLY)
    )


class DeleteForm(forms.Form):
    """An account proves itself by its password. A guest has none."""

    password = forms.CharField(strip=False, widget=forms.PasswordInput({"autocomplete": "current-password"}))
    sure = forms.BooleanField(label="I understand that this can't be undone")

    def __init__(self, player: Player, data: Any) -> None:
        super().__init__(data)
        self._player = player
        if player.is_guest:
            del self.fields["password"]

    def clean_password(self) -> None:
        try:
            PASSWORD_TRIES.spend(self._player.pk)
        except Refusal as refusal:
            raise forms.ValidationError(refusal.message) from None
        if not self._player.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError("That isn't your password.")
