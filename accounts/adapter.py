from typing import Any
from urllib.parse import urlencode

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.internal.flows.login import record_authentication
from allauth.account.models import EmailAddress
from allauth.account.utils import get_next_redirect_url
from django.conf import settings
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext_lazy

from accounts import mail, reauthentication, signing_up, tickets, waiting
from accounts.admissions.services import open_admission_at
from accounts.locales import follow_player
from accounts.models import Player
from accounts.nicknames import vet_nickname
from accounts.services import (
    announce_change,
    end_browsers,
    end_link,
    lock_for_renaming,
    lock_guest,
    lock_player,
    recheck_sockets,
)
from accounts.sessions import (
    bring_guest_along,
    check_not_suspended,
    current_guest,
    keeping_guest,
    newcomers_language,
)
from accounts.spelling import nickname_key
from accounts.waiting import accounts_at
from core.limits import client_address
from core.locales import browsers_locale, current_locale, in_locale, offered_or
from core.refusals import Code, Refusal


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    """Fits allauth to guests: signing up fills in the guest's own row."""

    error_messages = DefaultAccountAdapter.error_messages | {
        "username_password_mismatch": gettext_lazy("That nickname and password don't match."),
        "email_password_mismatch": gettext_lazy("That email address and password don't match."),
        "incorrect_password": gettext_lazy("That isn't your password."),
    }

    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return signing_up.is_open() or open_admission_at(request.path) is not None

    def new_user(self, request: HttpRequest) -> Player:
        check_not_suspended(request)
        guest = current_guest(request)
        # On a shared tablet, another nickname is another person. The same one is correcting the address.
        nickname = request.POST.get("username", "").strip()
        if guest is None or (guest.awaits_email and nickname_key(guest.nickname) != nickname_key(nickname)):
            return Player(
                is_guest=True, language=newcomers_language(request), locale=browsers_locale(request)
            )
        return guest

    @transaction.atomic
    def save_user(self, request: HttpRequest, user: Player, form: Any, commit: bool = True) -> Player:
        was_guest = user.pk is not None
        if was_guest:
            if not lock_guest(user):
                raise Refusal(Code.STALE, "You have signed up or in meanwhile, in another tab.")
            lock_for_renaming(user)
            EmailAddress.objects.filter(user=user).delete()
            end_link(user)
            # This browser is signed in next.
            end_browsers(user)
        super().save_user(request, user, form, commit)
        if was_guest:
            announce_change(user)
        return user

    def confirm_email(self, request: HttpRequest, email_address: EmailAddress) -> bool:
        """A link works once, so a fault must not use it up and leave its sign-up waiting."""
        if reason := signing_up.why_not_confirm(email_address.user, email_address.email):
            messages.error(request, str(reason))
            return False
        if not email_address.user.is_guest:
            # In no transaction, since it mails the address that is replaced.
            return bool(super().confirm_email(request, email_address))
        with transaction.atomic():
            lock_player(email_address.user)
            if not EmailAddress.objects.filter(pk=email_address.pk).exists():
                # The sign-up was cancelled or begun again while this waited for the lock.
                return False
            return bool(super().confirm_email(request, email_address))

    def can_delete_email(self, email_address: EmailAddress) -> bool:
        """With no address, an account could take any."""
        is_held = email_address.primary and signing_up.why_not_this_address(email_address.user, "")
        return not is_held and bool(super().can_delete_email(email_address))

    def clean_username(self, username: str, shallow: bool = False) -> str:
        vet_nickname(username, owner=current_guest(self.request) if self.request else None)
        return username

    def set_password(self, user: Player, password: str) -> None:
        super().set_password(user, password)
        recheck_sockets(user)

    def get_login_stages(self) -> list[str]:
        return ["accounts.waiting.NewcomersVerifyStage"]

    def login(self, request: HttpRequest, user: Player) -> None:
        # What is said from here on is read on the account's next page.
        follow_player(request, user)
        tickets.cancel(request)
        bring_guest_along(request, user)
        super().login(request, user)

    def logout(self, request: HttpRequest) -> None:
        with keeping_guest(request):
            super().logout(request)

    def add_message(self, request: HttpRequest, level: int, *args: Any, **kwargs: Any) -> None:
        if "account/messages/logged_out.txt" in args:
            # It is read on a page that has no player.
            follow_player(request, None)
        super().add_message(request, level, *args, **kwargs)

    def post_login(self, request: HttpRequest, user: Player, **how: Any) -> HttpResponse:
        by_provider = (how["signal_kwargs"] or {}).get("sociallogin")
        if by_provider and (how["signup"] or reauthentication.provider_vouches(by_provider)):
            record_authentication(request, user, "socialaccount", vouched=True)
        elif how["signup"]:
            # allauth records only a password that it has checked.
            record_authentication(request, user, "password")
        response: HttpResponse = super().post_login(request, user, **how)
        return response

    def send_confirmation_mail(self, request: HttpRequest, emailconfirmation: Any, signup: bool) -> None:
        """Only the owner of an address learns that it has an account. The pages are the same either way."""
        address = emailconfirmation.email_address
        if accounts_at(address.email).exclude(pk=address.user_id).exists():
            self.send_account_already_exists_mail(address.email)
        else:
            super().send_confirmation_mail(request, emailconfirmation, signup)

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
        """The page that follows reads from the session whether to say "check your email" or "try again"."""
        is_reset = template_prefix.endswith(("password_reset_key", "unknown_account"))
        key = "reset_unsent" if is_reset else "confirmation_unsent"
        # allauth looks only among active players.
        if template_prefix.endswith("unknown_account") and (
            suspended := Player.objects.filter(email__iexact=email, is_active=False).first()
        ):
            template_prefix = "account/email/suspended"
            context = {"user": suspended, "support_email": settings.SUPPORT_EMAIL}
        elif template_prefix.endswith("unknown_account"):
            context = context | {"why_no_account": signing_up.why_not(email)}
        if self._send(template_prefix, email, context):
            self.request.session.pop(key, None)
        else:
            self.request.session[key] = True

    def send_notification_mail(
        self,
        template_prefix: str,
        user: Player,
        context: dict[str, Any] | None = None,
        email: str | None = None,
    ) -> None:
        """Of allauth's notices, only those to an address that is being replaced are sent."""
        if email and template_prefix.startswith("account/email/email_chang"):
            self._send(template_prefix, email, {"user": user, **(context or {})})

    def _send(self, template_prefix: str, email: str, context: dict[str, Any]) -> bool:
        origin = mail.site_origin(self.request)
        links = {name: mail.link_at(origin, link) for name, link in context.items() if name.endswith("_url")}
        context = {"email": email, "current_site": mail.site_at(origin)} | context | links
        # Whoever caused it may be someone else. The worker is handed finished text.
        recipient = context.get("user") or accounts_at(email).first()
        with in_locale(offered_or(recipient.locale if recipient else None, current_locale())):
            message = self.render_mail(template_prefix, email, context)
        return mail.send(message)

    def is_reauthentication_required(self, *, app: str, **kwargs: Any) -> bool:
        return not reauthentication.is_confirmed(self.request)

    def get_reauthentication_methods(self, user: Player) -> list[dict[str, str]]:
        return reauthentication.methods(self.request) if user.is_authenticated else []

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("profile")

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: Any) -> str:
        """allauth's key holds the `Host` header, so each made-up port would bring five more tries."""
        # Every spelling that signs a player in shares their tries.
        return nickname_key(str(credentials.get("email", credentials.get("username", ""))))

    def get_client_ip(self, request: HttpRequest) -> str:
        return client_address(request)


def _leading_to(link: str, destination: str) -> str:
    return link if destination == "/" else f"{link}?{urlencode({'next': destination})}"
