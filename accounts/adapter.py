from typing import Any
from urllib.parse import urlencode, urlsplit

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.models import EmailAddress
from allauth.account.utils import get_next_redirect_url
from django.conf import settings
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest
from django.urls import reverse

from accounts import hooks, players, waiting
from accounts.models import Player
from accounts.nicknames import vet_nickname
from accounts.sessions import current_guest
from core.faults import note_fault
from core.limits import client_address
from core.links import absolute_url


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    """Fits allauth to guests: signing up fills in the guest's own row."""

    error_messages = DefaultAccountAdapter.error_messages | {
        "username_password_mismatch": "That nickname and password don't match.",
        "email_password_mismatch": "That email address and password don't match.",
    }

    def new_user(self, request: HttpRequest) -> Player:
        guest = current_guest(request)
        # On a shared tablet, another nickname is another person. The same one is correcting the address.
        nickname = request.POST.get("username", "").strip()
        if guest is None or (guest.awaits_email and guest.nickname.lower() != nickname.lower()):
            return Player(is_guest=True)
        return guest

    @transaction.atomic
    def save_user(self, request: HttpRequest, user: Player, form: Any, commit: bool = True) -> Player:
        was_guest = user.pk is not None
        if was_guest:
            EmailAddress.objects.filter(user=user).delete()
        super().save_user(request, user, form, commit)
        if was_guest:
            hooks.profile_changed.send(None, player=user)
        return user

    def clean_username(self, username: str, shallow: bool = False) -> str:
        vet_nickname(username, owner=current_guest(self.request) if self.request else None)
        return username

    def set_password(self, user: Player, password: str) -> None:
        super().set_password(user, password)
        players.recheck_sockets(user)

    def get_login_stages(self) -> list[str]:
        return ["accounts.waiting.NewcomersVerifyStage"]

    # A mail app may open a link in a browser of its own, so each link says where the player was going.

    def get_email_confirmation_url(self, request: HttpRequest, emailconfirmation: Any) -> str:
        link = super().get_email_confirmation_url(request, emailconfirmation)
        destination = waiting.destination(request)
        if destination == "/" or not emailconfirmation.email_address.user.is_guest:
            return str(link)
        return _leading_to(link, _leading_to(reverse("account_login"), destination))

    def get_reset_password_from_key_url(self, key: str) -> str:
        link = super().get_reset_password_from_key_url(key)
        return _leading_to(link, get_next_redirect_url(self.request, "after_reset") or "/")

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        site = {"name": settings.SITE_NAME, "domain": urlsplit(absolute_url(self.request, "/")).netloc}
        try:
            super().send_mail(template_prefix, email, context | {"current_site": site})
        except OSError as fault:
            note_fault("mail", fault)
            messages.error(self.request, "The site couldn't send the email. Try again in a few minutes.")

    def get_client_ip(self, request: HttpRequest) -> str:
        return client_address(request)


def _leading_to(link: str, destination: str) -> str:
    return link if destination == "/" else f"{link}?{urlencode({'next': destination})}"
