"""allauth's passkey forms and its adapter, in the site's own words. Loaded at their first use."""

from typing import Any

from allauth.mfa.adapter import DefaultMFAAdapter, get_adapter
from allauth.mfa.webauthn.forms import AddWebAuthnForm, LoginWebAuthnForm, ReauthenticateWebAuthnForm
from django import forms
from django.conf import settings
from django.utils.translation import gettext, gettext_lazy, pgettext_lazy

from accounts.models import Player
from core.sentences import Plural

MOST_PASSKEYS = 20


class PasskeyAdapter(DefaultMFAAdapter):  # type: ignore[misc]
    error_messages = DefaultMFAAdapter.error_messages | {
        "incorrect_code": gettext_lazy("That passkey didn't work here. Try again, or use another way.")
    }

    def generate_authenticator_name(self, user: Player, type: str) -> str:  # noqa: A002
        return gettext("My passkey")

    def get_public_key_credential_rp_entity(self) -> dict[str, str]:
        return {**super().get_public_key_credential_rp_entity(), "name": settings.SITE_NAME}

    def get_public_key_credential_user_entity(self, user: Player) -> dict[str, Any]:
        return {**super().get_public_key_credential_user_entity(user), "name": user.nickname}


class _CredentialForm(forms.Form):
    def full_clean(self) -> None:
        try:
            super().full_clean()
        except KeyError:  # allauth lets this through from fido2 when a credential lacks a field.
            self.add_error("credential", get_adapter().validation_error("incorrect_code"))


class SignInByPasskeyForm(_CredentialForm, LoginWebAuthnForm):  # type: ignore[misc]
    pass


class ConfirmByPasskeyForm(_CredentialForm, ReauthenticateWebAuthnForm):  # type: ignore[misc]
    pass


class NewPasskeyForm(_CredentialForm, AddWebAuthnForm):  # type: ignore[misc]
    """Every key here signs in by itself. None is a second step after a password."""

    name = forms.CharField(
        label=pgettext_lazy("of a passkey", "Name"),
        required=False,
        max_length=40,
        help_text=gettext_lazy("To tell it from your others, such as “Kitchen tablet”."),
    )
    passwordless = forms.BooleanField(initial=True, disabled=True, widget=forms.HiddenInput)

    def clean(self) -> dict[str, Any]:
        if self.user.authenticator_set.count() >= MOST_PASSKEYS:
            raise forms.ValidationError(
                str(
                    Plural(
                        "You have {count} passkey. Remove one first.",
                        "You have {count} passkeys. Remove one first.",
                        count=MOST_PASSKEYS,
                    )
                )
            )
        return super().clean() or {}
