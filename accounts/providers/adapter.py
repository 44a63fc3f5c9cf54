"""How allauth signs players up and in through a provider."""

from typing import Any

from allauth.account.adapter import get_adapter
from allauth.account.internal.flows.login import record_authentication
from allauth.core.exceptions import ImmediateHttpResponse
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.forms import SignupForm
from allauth.socialaccount.models import SocialAccount, SocialLogin
from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db import connection, transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.shortcuts import redirect, render
from django.utils.translation import gettext, gettext_lazy

from accounts import signing_up
from accounts.admissions.services import USED_UP, admit, is_link, open_admission_at
from accounts.forms import Reworded
from accounts.models import Player
from accounts.providers.services import site_providers
from accounts.reauthentication import provider_vouches
from accounts.services import promote_guest
from accounts.waiting import accounts_at
from core.faults import note_fault
from core.refusals import Code, Refusal
from core.sentences import Sentence


class NicknameForm(Reworded, SignupForm):  # type: ignore[misc]
    """The account gets the provider's address only if that is confirmed, and no other account has it."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        del self.fields["email"]
        confirmed = [address for address in self.sociallogin.email_addresses if address.verified]
        free = [address for address in confirmed if not accounts_at(address.email).exists()]
        self.address_is_taken = free != confirmed
        self.sociallogin.email_addresses = free

    def clean(self) -> dict[str, Any]:
        account, name = self.sociallogin.account, self.sociallogin.provider.name
        if SocialAccount.objects.filter(provider=account.provider, uid=account.uid).exists():
            raise forms.ValidationError(
                gettext("You have signed up meanwhile. Sign in, and continue with %(name)s."),
                params={"name": name},
            )
        return super().clean() or {}


class ProviderAdapter(DefaultSocialAccountAdapter):  # type: ignore[misc]
    """A player is known by the provider's id for them, and never by their address."""

    error_messages = DefaultSocialAccountAdapter.error_messages | {
        "no_password": gettext_lazy("Add a password first, so that you can still sign in."),
        "no_verified_email": gettext_lazy(
            "Add and confirm an email address first, in case you forget your password."
        ),
    }

    def is_open_for_signup(self, request: HttpRequest, sociallogin: SocialLogin) -> bool:
        """allauth asks on the return from the provider, and again at the form for a nickname."""
        if is_link(link := _came_from(sociallogin)):
            if open_admission_at(link):
                return True
            raise ImmediateHttpResponse(redirect(link))
        confirmed = [address.email for address in sociallogin.email_addresses if address.verified]
        if not signing_up.why_not(*confirmed):
            return True
        # Where the address is the reason, the page says what the provider made of it.
        told = {"provider_name": sociallogin.provider.name, "address": ", ".join(confirmed)}
        page = render(request, "account/signup_closed.html", told if signing_up.is_open() else {}, status=403)
        raise ImmediateHttpResponse(page)

    def new_user(self, request: HttpRequest, sociallogin: SocialLogin) -> Player:
        """A placeholder. Whether a guest's row is used is settled once they have chosen a nickname."""
        return Player()

    def populate_user(self, request: HttpRequest, sociallogin: SocialLogin, data: dict[str, Any]) -> Player:
        """Stores only the address of all that the provider says, to show which account is connected."""
        sociallogin.state["auth_time"] = sociallogin.account.extra_data.get("id_token", {}).get("auth_time")
        sociallogin.account.extra_data = {"email": data.get("email", "")}
        player: Player = sociallogin.user
        return player

    def pre_social_login(self, request: HttpRequest, sociallogin: SocialLogin) -> None:
        if sociallogin.state.get("process") != "reauthenticate":
            return
        name = sociallogin.provider.name
        if not sociallogin.is_existing or sociallogin.user != request.user:
            messages.error(
                request, str(Sentence("That {name} account isn't the one connected here.", name=name))
            )
        elif provider_vouches(sociallogin):
            record_authentication(request, request.user, "socialaccount", reauthenticated=True)
        else:
            advice = Sentence(
                "{name} didn't confirm a new sign-in. Sign out of {name}, and try again.", name=name
            )
            messages.error(request, str(advice))
        raise ImmediateHttpResponse(redirect(sociallogin.get_redirect_url(request) or "profile"))

    @transaction.atomic
    def save_user(self, request: HttpRequest, sociallogin: SocialLogin, form: Any = None) -> Player:
        sociallogin.user = get_adapter().new_user(request)
        player: Player = super().save_user(request, sociallogin, form)
        if not is_link(link := _came_from(sociallogin)):
            promote_guest(player)
        elif admission := open_admission_at(link):
            admit(admission, player)
        else:
            raise Refusal(Code.STALE, USED_UP)
        return player

    def validate_disconnect(self, account: SocialAccount, accounts: QuerySet[SocialAccount]) -> None:
        in_use = [provider.id for provider in site_providers()]
        if account.provider not in in_use:
            raise ValidationError(gettext("This site no longer uses that provider."))
        others = accounts.filter(provider__in=in_use).exclude(pk=account.pk)
        if not (account.user.has_usable_password() or others.exists()):
            raise self.validation_error("no_password")

    def get_requests_session(self) -> Any:
        """allauth calls this before each request, and a slow provider mustn't tie up the database's pool."""
        if not connection.in_atomic_block:
            connection.close()
        return super().get_requests_session()

    def on_authentication_error(
        self, request: HttpRequest, provider: Any, exception: Exception | None = None, **_: Any
    ) -> None:
        if exception:
            note_fault("provider", exception)


def _came_from(sociallogin: SocialLogin) -> str:
    """An admission's link comes as `next`, so that the next person at the browser doesn't inherit it."""
    return str(sociallogin.state.get("next") or "")
