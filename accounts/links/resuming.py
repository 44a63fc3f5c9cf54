"""Making a browser the guest whose link it has."""

import ipaddress

from django.db import transaction
from django.http import HttpRequest

from accounts import sessions, tickets
from accounts.links.codes import LENGTH, symbols_in
from accounts.links.models import PersonalLink
from accounts.models import Player
from accounts.player_data import features
from accounts.services import merge_guest
from core.limits import Limit, client_address
from core.refusals import Code, Refusal
from core.sentences import Plural, Sentence

# Six for each pupil of a school of 1,000. There are 23**12 codes, so with 100,000 links in use a guesser
# at this rate hits one in about 4,000 years, and one with 1,000 addresses in about four.
WRONG_CODES = Limit("wrong-personal-codes", 6000, 3600, "Too many wrong codes.")

_DEAD = Sentence("That code doesn't work. It may be mistyped, or it may have been replaced by a new one.")


def find_link(request: HttpRequest, typed: str) -> PersonalLink:
    """Only misses count, but past the limit a hit is refused too."""
    network = _network_of(request)
    WRONG_CODES.check(network)
    secret = symbols_in(typed)
    links = PersonalLink.objects.select_related("player")
    if len(secret) != LENGTH or (link := links.filter(secret=secret).first()) is None:
        WRONG_CODES.spend(network)
        raise Refusal(Code.NOT_FOUND, _what_is_wrong(secret))
    if not link.player.is_active:
        raise Refusal(
            Code.NOT_ALLOWED, "The site's staff have suspended this player, so the code can't be used."
        )
    return link


def resume(request: HttpRequest, link: PersonalLink, *, merge: bool) -> tuple[Player, list[Sentence]]:
    """The guest that the browser now is, and what they should be told. An account or a pupil never merges."""
    sessions.check_nobody_suspended(request)
    holder, news = sessions.current_player(request), []
    merging = merge and holder is not None and holder != link.player and sessions.can_be_merged(holder)
    with transaction.atomic():
        guest = _lock(link, holder if merging else None)
        if holder and merging:
            if not may_merge(holder, guest):
                raise Refusal(
                    Code.NOT_ALLOWED,
                    "Only games can come along to a card, and this guest has more, such as a club.",
                )
            news = merge_guest(guest=holder, account=guest)
    if holder != guest and not merging:
        sessions.leave(request)
    tickets.cancel(request)
    if holder != guest:
        sessions.play_as(request, guest)
    return guest, news


def may_merge(holder: Player, guest: Player) -> bool:
    """Whoever gave out a pupil's card would gain all that comes along."""
    return sessions.can_be_merged(holder) and not (guest.is_pupil and holds_more_than_boards(holder))


def holds_more_than_boards(guest: Player) -> bool:
    return any(feature.holds_more_than_boards(guest) for feature in features())


def has_played(guest: Player, *, boards: int = 1) -> bool:
    """Whether they have that many boards, or anything else that they would miss."""
    return sum(feature.count_boards(guest) for feature in features()) >= boards or holds_more_than_boards(
        guest
    )


def landing(guest: Player) -> str:
    return next(filter(None, (feature.landing(guest) for feature in features())), "/")


def _lock(link: PersonalLink, other: Player | None) -> Player:
    """The link's guest as they now stand, if it still does. In order of id, against deadlock."""
    both = Player.objects.filter(pk__in=[link.pk, *([other.pk] if other else [])]).order_by("pk")
    guest = {player.pk: player for player in both.select_for_update(no_key=True)}.get(link.pk)
    if guest is None or not guest.is_active or not PersonalLink.objects.filter(secret=link.secret).exists():
        raise Refusal(Code.NOT_FOUND, _DEAD)
    return guest


def _network_of(request: HttpRequest) -> str:
    """On IPv6 a /48, since anyone can get one of those, with its 65,536 networks of /64."""
    address = client_address(request)
    return str(ipaddress.ip_network((address, 48), strict=False)) if ":" in address else address


def _what_is_wrong(secret: str) -> Sentence:
    if len(secret) < LENGTH:
        return Plural(
            "That code is too short. Type all {count} letter or number.",
            "That code is too short. Type all {count} letters and numbers.",
            count=LENGTH,
        )
    if len(secret) > LENGTH:
        return Plural(
            "That code is too long. It should have {count} letter or number.",
            "That code is too long. It should have {count} letters and numbers.",
            count=LENGTH,
        )
    return _DEAD
