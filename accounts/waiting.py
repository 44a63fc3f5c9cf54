"""A sign-up that waits for its email. It is a guest with a password, and plays on meanwhile.

Its session is signed in from the start, but Django takes no notice while the player is a guest. So wherever
the link is opened, the browser that signed up has the account at once, and keeps its seat and sockets.
"""

from allauth.account.auth_backends import AuthenticationBackend
from allauth.account.models import EmailAddress
from allauth.account.stages import EmailVerificationStage
from django.conf import settings
from django.contrib import auth, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import rotate_token
from django.shortcuts import redirect

from accounts.links.resuming import may_merge
from accounts.models import Player
from accounts.services import known_as
from accounts.sessions import bring_guest_along, can_be_merged, current_guest, merge_and_tell, play_as
from accounts.signing_up import site_sends_mail, why_not_by_password
from core.limits import Limit
from core.refusals import Code, Refusal
from core.sentences import Sentence

EMAILS_PER_PLAYER = Limit("emails", 5, 3600, "Too many emails.")

_DESTINATION_KEY = "after_sign_up"
# Of the players who share an address. Each costs a password hash.
_MOST_TRIED = 10


class AccountsOnlyBackend(AuthenticationBackend):  # type: ignore[misc]
    def get_user(self, user_id: int) -> Player | None:
        player: Player | None = super().get_user(user_id)
        return None if player is None or player.is_guest else player

    def _authenticate_by_username(self, username: str, password: str) -> Player | None:
        """In any case, and from a keyboard that lacks its accents."""
        named = Player.objects.filter(nickname_key__iexact=username).first()
        player: Player | None = self._check_password(named, password)
        return player

    def _authenticate_by_email(self, email: str, password: str) -> Player | None:
        """allauth tries only whoever has confirmed the address, which tells the others that someone has."""
        holders = Player.objects.filter(email__iexact=email).order_by("is_guest", "pk")[:_MOST_TRIED]
        return next((each for each in holders if email and self._check_password(each, password)), None)


class NewcomersVerifyStage(EmailVerificationStage):  # type: ignore[misc]
    """An account from before the site had mail may have no address, and must not be locked out."""

    def handle(self) -> tuple[HttpResponse | None, bool]:
        player, guest = self.login.user, current_guest(self.request)
        if player and not player.is_guest:
            # They had forgotten this account and signed up again, so no link will ever come.
            if guest and guest.awaits_email and guest.email.lower() == player.email.lower():
                merge_and_tell(self.request, guest, player)
            return None, True
        if player and guest and can_be_merged(guest) and not may_merge(guest, player):
            # To sign in without that guest would lose them.
            messages.error(self.request, str(_guest_in_the_way(guest)))
            return redirect("account_login"), False
        if why_stuck(player):
            # They are still the guest, and can take their games to an account that is allowed.
            _wait_as(self.request, player, self.login.redirect_url)
            return redirect("check_your_email"), False
        if player and site_sends_mail():
            _wait_as(self.request, player, self.login.redirect_url)
        outcome: tuple[HttpResponse | None, bool] = super().handle()
        return outcome


def why_stuck(player: Player | None) -> Sentence | None:
    """Why a sign-up that waits can no longer become an account."""
    return why_not_by_password(player.email) if player and player.awaits_email else None


def accounts_at(email: str) -> QuerySet[Player]:
    """Asking for an address, without confirming it, keeps nobody else from it."""
    return Player.objects.filter(is_guest=False, email__iexact=email)


def destination(request: HttpRequest) -> str:
    """Where the player was going when they signed up, such as a room's link."""
    return str(request.session.get(_DESTINATION_KEY) or "/")


def send_again(request: HttpRequest, player: Player) -> None:
    if reason := why_stuck(player):
        raise Refusal(Code.NOT_ALLOWED, reason)
    EMAILS_PER_PLAYER.spend(player.pk)
    EmailAddress.objects.get(user=player).send_confirmation(request, signup=True)


def _guest_in_the_way(guest: Player) -> Sentence:
    return Sentence(
        "This browser has been playing as {name}. Confirm your email first, or use another browser.",
        name=known_as(guest),
    )


def _wait_as(request: HttpRequest, player: Player, going_to: str | None) -> None:
    """The caller has just chosen or typed this player's password."""
    bring_guest_along(request, player)
    play_as(request, player)
    rotate_token(request)
    request.session.update(
        {
            auth.SESSION_KEY: str(player.pk),
            auth.BACKEND_SESSION_KEY: settings.AUTHENTICATION_BACKENDS[0],
            auth.HASH_SESSION_KEY: player.get_session_auth_hash(),
            _DESTINATION_KEY: going_to,
        }
    )
