"""What follows from signing in and out, and from a new password."""

from typing import Any

from allauth.account.models import EmailAddress
from allauth.account.signals import email_confirmed, password_reset
from allauth.mfa.models import Authenticator
from allauth.socialaccount.models import SocialAccount
from django.contrib import messages
from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.db.models.signals import post_save
from django.dispatch import receiver
from django.http import HttpRequest
from django.utils.translation import gettext

from accounts.models import Player
from accounts.push.services import end_in_browser
from accounts.services import promote_guest, recheck_sockets
from accounts.sessions import announce_leaving
from accounts.signals import browser_changes_hands
from accounts.tokens.services import revoke_all


@receiver(post_save, sender=Player)
def _follow_new_password(instance: Player, created: bool, **_: Any) -> None:
    """Whoever made a token, or asked for another address, may be the reason for the new password."""
    # Django sets `_password` on every way to a new password, the admin and `changepassword` included.
    if not created and getattr(instance, "_password", None) is not None:
        revoke_all(instance)
        EmailAddress.objects.filter(user=instance, verified=False).exclude(
            email__iexact=instance.email
        ).delete()


@receiver(password_reset)
def _remove_other_ways_in(request: HttpRequest, user: Player, **_: Any) -> None:
    """An account whose address was never confirmed may have been set up by someone other than its owner."""
    if EmailAddress.objects.filter(user=user, verified=True).exists():
        return
    removed = [model.objects.filter(user=user).delete()[0] for model in (Authenticator, SocialAccount)]
    if any(removed):
        messages.info(
            request, gettext("Your passkeys and connected accounts were removed. You can add them again.")
        )


@receiver(user_logged_in)
def _promote_signed_in(user: Player, **_: Any) -> None:
    # A guest who signs up stays one until they first sign in, or confirm their email.
    if user.is_guest:
        promote_guest(user)


@receiver(email_confirmed)
def _promote_confirmed(email_address: Any, **_: Any) -> None:
    if email_address.user.is_guest:
        promote_guest(email_address.user)


@receiver(user_logged_out)
def _close_sockets(request: HttpRequest, user: Player | None, **_: Any) -> None:
    if user:
        announce_leaving(request, user)
        # Django ends the session only after this signal: too late for the sockets' check.
        request.session.delete()
        recheck_sockets(user)


@receiver(browser_changes_hands)
def _end_subscription(request: HttpRequest, **_: Any) -> None:
    end_in_browser(request)
