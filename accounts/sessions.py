"""Who is calling: an account that Django has signed in, the session's guest, or a token's player.

A guest is not signed in as far as Django knows, so allauth's sign-up and sign-in pages stay open to them.
"""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from importlib import import_module

from django.conf import settings
from django.contrib import auth, messages
from django.contrib.sessions.backends.base import SessionBase
from django.contrib.sessions.models import Session
from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import constant_time_compare

from accounts.models import Player
from accounts.nicknames import may_choose_nickname
from accounts.private import SIGN_IN_FIRST, site_is_private
from accounts.services import create_guest, merge_guest, recheck_sockets, rename_player
from accounts.signals import browser_changes_hands
from accounts.tokens.bearer import player_of_token, token_of_call
from core.accept_language import first_accepted
from core.limits import Limit, client_address
from core.locales import browsers_locale
from core.refusals import Code, Refusal
from core.sentences import together

GUESTS_PER_ADDRESS = Limit("new-guests-by-address", 3000, 3600, "Too many new guests from this address.")

_GUEST_KEY = "guest_id"
_GENERATION_KEY = "guest_generation"
_CACHE_ATTRIBUTE = "_wizordle_player"


def current_player(request: HttpRequest) -> Player | None:
    # Error pages may be drawn before the middleware has run.
    if not hasattr(request, "user"):
        return None
    if isinstance(request.user, Player):
        return request.user
    if not hasattr(request, _CACHE_ATTRIBUTE):
        token = token_of_call(request)
        setattr(
            request, _CACHE_ATTRIBUTE, current_guest(request) if token is None else player_of_token(token)
        )
    player: Player | None = getattr(request, _CACHE_ATTRIBUTE)
    return player


def current_guest(request: HttpRequest) -> Player | None:
    guest = _guest_named_in(request.session)
    if guest is None or not guest.is_active:
        return None
    # A sign-up that waits for its email has a password, so its sessions end as an account's do.
    if guest.awaits_email:
        held = request.session.get(auth.HASH_SESSION_KEY, "")
        return guest if constant_time_compare(held, guest.get_session_auth_hash()) else None
    return guest


def _guest_named_in(session: SessionBase | dict[str, int]) -> Player | None:
    if not (guest_id := session.get(_GUEST_KEY)):
        return None
    # Each of a guest's requests comes here, and conditions cost more to put into SQL than to test.
    found, generation = Player.objects.filter(pk=guest_id), session.get(_GENERATION_KEY, 0)
    return next((one for one in found if one.is_guest and one.generation == generation), None)


def _suspended_guest_in(session: SessionBase) -> Player | None:
    guest = _guest_named_in(session)
    return guest if guest and not guest.is_active else None


def _name_guest_in(session: SessionBase, guest: Player) -> None:
    session.update({_GUEST_KEY: guest.pk, _GENERATION_KEY: guest.generation})


def newcomers_language(request: HttpRequest) -> str:
    """The code that a new player is stored with, so that it follows them to other browsers."""
    header = request.headers.get("Accept-Language", "")
    return first_accepted(header, settings.WORD_LANGUAGES) or str(settings.WORD_LANGUAGES[0])


def player_or_new_guest(request: HttpRequest) -> Player:
    if player := current_player(request):
        # Renews the cookie, so that it lasts a year from the latest game and not from the first.
        request.session.modified = True
        return player
    if site_is_private():
        raise Refusal(Code.SIGNED_OUT, SIGN_IN_FIRST)
    guest = _new_guest(request)
    play_as(request, guest)
    return guest


@contextmanager
def player_at_a_party(request: HttpRequest) -> Iterator[Player]:
    """Around joining one: a private site's only way to a new guest, and only if they get in."""
    if current_player(request) or not site_is_private():
        yield player_or_new_guest(request)
        return
    with transaction.atomic():
        guest = _new_guest(request)
        yield guest
        play_as(request, guest)


def _new_guest(request: HttpRequest) -> Player:
    check_not_suspended(request)
    GUESTS_PER_ADDRESS.spend(client_address(request))
    return create_guest(newcomers_language(request), browsers_locale(request))


def player_called(request: HttpRequest, nickname: str | None) -> Player:
    """For a newcomer who may have chosen a nickname on the way in."""
    player = player_or_new_guest(request)
    if nickname and may_choose_nickname(player):
        rename_player(player, nickname)
    return player


def play_as(request: HttpRequest, guest: Player) -> None:
    # Left by an account that is gone, this would make the next sign-in empty the session.
    request.session.pop(auth.SESSION_KEY, None)
    request.session.cycle_key()
    _name_guest_in(request.session, guest)
    setattr(request, _CACHE_ATTRIBUTE, guest)


def stay_as(request: HttpRequest, guest: Player) -> None:
    """Call this in the transaction of `end_browsers`, to keep this one and its sockets."""
    _name_guest_in(request.session, guest)
    request.session.save()


def leave(request: HttpRequest) -> None:
    """The browser stops being its player, who keeps all that they have."""
    if request.user.is_authenticated:
        with keeping_guest(request):
            auth.logout(request)
    elif guest := current_guest(request):
        announce_leaving(request, guest)
        request.session.flush()
        recheck_sockets(guest)
    elif not suspended_in(request.session):
        # It may still hold what was a player's, whose card has since been replaced.
        request.session.flush()
    setattr(request, _CACHE_ATTRIBUTE, None)


def announce_leaving(request: HttpRequest, player: Player) -> None:
    browser_changes_hands.send(Player, request=request, player=player)


def bring_guest_along(request: HttpRequest, account: Player) -> None:
    """Call this before the session changes hands, so that after a fault it still names the guest."""
    guest = current_guest(request)
    if isinstance(request.user, Player) and request.user != account:
        announce_leaving(request, request.user)
    if guest is None or guest == account:
        return
    if can_be_merged(guest):
        merge_and_tell(request, guest, account)
        return
    announce_leaving(request, guest)
    if guest.is_pupil:
        del request.session[_GUEST_KEY]
        request.session.save()
        recheck_sockets(guest)


def can_be_merged(player: Player) -> bool:
    """A sign-up that waits for its email is someone's account, and a pupil's games belong with their card."""
    return player.is_guest and not player.awaits_email and not player.is_pupil


def merge_and_tell(request: HttpRequest, guest: Player, account: Player) -> None:
    if news := merge_guest(guest=guest, account=account):
        messages.info(request, str(together(*news)))


@contextmanager
def keeping_guest(request: HttpRequest) -> Iterator[None]:
    """Around a sign-out. A suspended guest isn't merged at sign-in, and this browser is their way back."""
    held = {key: request.session[key] for key in (_GUEST_KEY, _GENERATION_KEY) if key in request.session}
    yield
    if (guest := _guest_named_in(held)) and guest.times_suspended:
        request.session.update(held)


def player_of_session(session_key: str) -> Player | None:
    """For sockets, which have a cookie but no request."""
    request = HttpRequest()
    request.session = session_of(session_key)
    request.user = auth.get_user(request)
    return current_player(request)


def still_held(claims: Mapping[str, Player]) -> set[str]:
    """The session keys for which `current_player` would give that player. One query, and no change to any."""
    sessions = Session.objects.filter(pk__in=claims, expire_date__gt=timezone.now())
    return {each.pk for each in sessions if _names(each.get_decoded(), claims[each.pk])}


def _names(session: Mapping[str, object], player: Player) -> bool:
    if player.is_guest:
        is_named = (session.get(_GUEST_KEY), session.get(_GENERATION_KEY, 0)) == (
            player.pk,
            player.generation,
        )
    else:
        is_named = session.get(auth.SESSION_KEY) == str(player.pk)
    if is_named and (player.awaits_email or not player.is_guest):
        hashes = (player.get_session_auth_hash(), *player.get_session_auth_fallback_hash())
        is_named = session.get(auth.HASH_SESSION_KEY) in hashes
    return is_named and player.is_active


def suspended_in(session: SessionBase) -> Player | None:
    if account_id := session.get(auth.SESSION_KEY):
        return Player.objects.filter(pk=account_id, is_active=False).first()
    return _suspended_guest_in(session)


def check_not_suspended(request: HttpRequest, code: Code = Code.NOT_ALLOWED) -> None:
    """A new player in this browser would undo the suspension, and lose a guest's only way back."""
    if suspended_in(request.session):
        raise Refusal(code, "The site's staff have suspended you, so you can't play for now.")


def check_nobody_suspended(request: HttpRequest) -> None:
    """Even behind an account that has signed in here since, as signing that out would lose them."""
    if suspended_in(request.session) or _suspended_guest_in(request.session):
        raise Refusal(Code.NOT_ALLOWED, "A player in this browser is suspended, so no code can be used here.")


def session_of(key: str) -> SessionBase:
    session: SessionBase = import_module(settings.SESSION_ENGINE).SessionStore(key)
    return session


def still_valid(
    session_keys: Collection[str], player_ids: Collection[int]
) -> tuple[set[str], dict[int, tuple[int, str]]]:
    """Those of the sessions that stand, and the generation and locale of each player who is active."""
    sessions = Session.objects.filter(pk__in=session_keys, expire_date__gt=timezone.now())
    active = Player.objects.filter(pk__in=player_ids, is_active=True)
    rows = active.values_list("pk", "generation", "locale")
    return set(sessions.values_list("pk", flat=True)), {pk: (number, locale) for pk, number, locale in rows}
