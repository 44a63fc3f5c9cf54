"""allauth's forms in the site's own words, and the profile's."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from allauth.account import forms as allauth_forms
from allauth.account.adapter import get_adapter
from allauth.account.models import EmailAddress
from django import forms
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext, gettext_lazy

from accounts import signing_up
from accounts.models.player import NICKNAME_RULE, Player
from accounts.nicknames import NicknameInput
from accounts.signing_up import site_sends_mail
from accounts.waiting import EMAILS_PER_PLAYER
from core.forms import refusals_as_errors
from core.limits import Limit
from core.refusals import Code, Refusal

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

PASSWORD_TRIES = Limit("tries", 10, 600, "Too many tries.")

_PASSWORD_RULE = gettext_lazy("At least 8 characters: not a common one, and not only digits.")
_TYPED_EXACTLY = {"autocomplete": "username", "autocapitalize": "none", "spellcheck": "false"}


class Reworded(forms.Form):
    """`labels` and `hints` replace allauth's, by field."""

    labels: Mapping[str, "StrOrPromise"] = {
        "username": gettext_lazy("Nickname"),
        "login": gettext_lazy("Nickname or email"),
    }
    # The sign-in page has its own link to a reset, which remembers where the player was going.
    hints: Mapping[str, "StrOrPromise"] = {
        "username": NICKNAME_RULE,
        "password1": _PASSWORD_RULE,
        "password": "",
    }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, field in self.fields.items():
            field.widget.attrs.pop("placeholder", None)
            field.label = self.labels.get(name, field.label)
            field.help_text = self.hints.get(name, field.help_text)
            if name in ("username", "login"):
                field.widget.attrs |= _TYPED_EXACTLY
            if name == "username":
                field.widget = NicknameInput(field.widget.attrs)
                field.error_messages |= dict.fromkeys(("min_length", "max_length"), NICKNAME_RULE)


def _spend(limit: Limit, player: Player) -> None:
    with refusals_as_errors():
        limit.spend(player.pk)


class PasswordSignUpForm(Reworded, allauth_forms.SignupForm):  # type: ignore[misc]
    def save(self, request: HttpRequest) -> Player:
        try:
            with transaction.atomic():
                player: Player = super().save(request)
        except IntegrityError:
            raise Refusal(
                Code.STALE, "Someone has just taken that nickname. If it is you, sign in."
            ) from None
        return player


class SignUpForm(PasswordSignUpForm):
    """For someone uninvited."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not self.fields["email"].required:
            self.fields["email"].help_text = gettext("You can sign in with it, in place of your nickname.")

    def clean_email(self) -> str:
        email: str = super().clean_email()
        if reason := signing_up.why_not_by_password(email):
            raise forms.ValidationError(str(reason))
        return email

    def validate_unique_email(self, email: str) -> str:
        """Any address will do, since a refusal would say who has an account here."""
        return email


class SignInForm(Reworded, allauth_forms.LoginForm):  # type: ignore[misc]
    pass


class ForgottenPasswordForm(Reworded, allauth_forms.ResetPasswordForm):  # type: ignore[misc]
    def clean_email(self) -> str:
        email: str = super().clean_email()
        # Not by an address that is still to be confirmed: a typo would give the account away.
        self.users: list[Player] = [player for player in self.users if player.email.lower() == email.lower()]
        return email


class NewPasswordForm(Reworded, allauth_forms.ResetPasswordKeyForm):  # type: ignore[misc]
    labels = {"password1": gettext_lazy("New password"), "password2": gettext_lazy("New password (again)")}


class ChangePasswordForm(Reworded, allauth_forms.ChangePasswordForm):  # type: ignore[misc]
    pass


class FirstPasswordForm(Reworded, allauth_forms.SetPasswordForm):  # type: ignore[misc]
    pass


class ConfirmPasswordForm(Reworded, allauth_forms.ReauthenticateForm):  # type: ignore[misc]
    pass


class NewEmailForm(Reworded, allauth_forms.AddEmailForm):  # type: ignore[misc]
    """The old address stands until the new one is confirmed. Where no mail can do that, it goes at once."""

    labels = {"email": gettext_lazy("New address")}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["email"].help_text = str(signing_up.why_not_this_address(self.user, "") or "")

    def clean_email(self) -> str:
        email: str = super().clean_email()
        if reason := signing_up.why_not_this_address(self.user, email):
            raise forms.ValidationError(str(reason))
        if site_sends_mail():
            _spend(EMAILS_PER_PLAYER, self.user)
        return email

    def save(self, request: HttpRequest) -> Any:
        kept = self.user.email if site_sends_mail() else ""
        with transaction.atomic():
            EmailAddress.objects.filter(user=self.user).exclude(email__iexact=kept).delete()
            address = EmailAddress.objects.create(user=self.user, email=self.cleaned_data["email"])
        if site_sends_mail():
            notice = {"to_email": address.email, "password_reset_url": reverse("account_reset_password")}
            get_adapter().send_notification_mail(
                "account/email/email_changing", self.user, notice, email=kept
            )
            address.send_confirmation(request)
        else:
            address.set_as_primary()
        return address


class RenameForm(forms.Form):
    username = forms.CharField(
        label=gettext_lazy("Nickname"), help_text=NICKNAME_RULE, widget=forms.TextInput(_TYPED_EXACTLY)
    )


class DeleteForm(forms.Form):
    """An account with a password proves itself here. The view asks one without, and a guest has no proof."""

    password = forms.CharField(
        label=gettext_lazy("Password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )
    sure = forms.BooleanField(label=gettext_lazy("I understand that this can't be undone"))

    def __init__(self, player: Player, data: Any) -> None:
        super().__init__(data)
        self._player = player
        if player.is_guest or not player.has_usable_password():
            del self.fields["password"]

    def clean_password(self) -> None:
        _spend(PASSWORD_TRIES, self._player)
        if not self._player.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError(gettext("That isn't your password."))
