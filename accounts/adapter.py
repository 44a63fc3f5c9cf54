from typing import Any
from urllib.parse import urlsplit

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.models import EmailAddress
from django.conf import settings
from django.db import transaction
from django.http import HttpRequest

from accounts import hooks, players
from accounts.models import Player
from accounts.nicknames import vet_nickname
from accounts.sessions import current_guest
from core.limits import client_address
from core.links import absolute_url


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    """Fits allauth to guests: signing up fills in the guest's own row."""

    error_messages = DefaultAccountAdapter.error_messages | {
        "username_password_mismatch": "That nickname and password don't match.",
        "email_password_mismatch": "That email address and password don't match.",
    }

    def new_user(self, request: HttpRequest) -> Player:
        return current_guest(request) or Player()

    @transaction.atomic
    def save_user(self, request: HttpRequest, user: Player, form: Any, commit: bool = True) -> Player:
        was_guest = user.pk is not None
        if was_guest:
            # They may be signing up again after mistyping their address.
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

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        site = {"name": settings.SITE_NAME, "domain": urlsplit(absolute_url(self.request, "/")).netloc}
        super().send_mail(template_prefix, email, context | {"current_site": site})

    def get_client_ip(self, request: HttpRequest) -> str:
        return client_address(request)
