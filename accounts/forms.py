"""The nickname's forms: allauth's in the site's own words, and the profile's."""

from typing import Any

from allauth.account import forms as allauth_forms
from django import forms

from accounts.models.player import NICKNAME_RULE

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
        self.fields[
            "password1"
        ].help_text = "At least 8 characters: not a common password, and not only digits."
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
