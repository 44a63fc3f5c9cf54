"""Inviting a friend to a room. An invitation is a notice with a sender and a room."""

from django.urls import reverse

from accounts.friends.services import between, relation
from accounts.models import Notice, Player
from accounts.notices import services as notices
from accounts.notices.models import IS_INVITATION
from core.limits import Limit
from core.refusals import Code, Refusal
from core.sentences import Sentence
from game.words.offered import find_language, needs_naming
from rooms import store
from rooms.codes import tidy_code
from rooms.rules import seating
from rooms.rules.policy import is_in_charge
from rooms.rules.state import Room

INVITATIONS_PER_PLAYER = Limit("invitations", 120, 3600, "Too many invitations.")


def invite(host: Player, typed_code: str, friend_id: int) -> None:
    code = tidy_code(typed_code)
    with between(host, friend_id) as friend:
        # Locked, so that it can't close, or the friend sit down, before the invitation is stored.
        stored = store.lock(code).get(code)
        if stored is None or not stored.room.seat(host.pk):
            raise store.no_such_room()
        room = stored.room
        if not is_in_charge(room, host.pk):
            raise Refusal(Code.NOT_ALLOWED, "Only the host of a custom room or a party can invite friends.")
        if relation(host, friend) != "friend":
            raise Refusal(
                Code.NOT_ALLOWED, "{friend} isn't your friend. Send them the room's link.", friend=friend
            )
        if friend.pk in room.barred:
            raise Refusal(
                Code.NOT_ALLOWED, "{friend} was removed from this room, and can't come back.", friend=friend
            )
        if room.seat(friend.pk):
            return
        seating.check_vacancy(room, friend.pk)
        key = _key(room)
        if not Notice.objects.filter(key=key, player=friend, sender=host).exists():
            INVITATIONS_PER_PLAYER.spend(host.pk)
            # A party's former host may have invited them too.
            notices.withdraw(key=key, player=friend)
            _send(room, host, friend)


def reword(room: Room) -> None:
    """For the invitations that wait, when a party has changed its language."""
    for notice in Notice.objects.filter(key=_key(room)).select_related("player", "sender").order_by("player"):
        assert notice.sender
        _send(room, notice.sender, notice.player)


def decline(player: Player, typed_code: str) -> None:
    notices.withdraw(IS_INVITATION, player=player, room_code=tidy_code(typed_code))


def _key(room: Room) -> str:
    return f"invitation:{room.code}"


def _send(room: Room, host: Player, friend: Player) -> None:
    """It names any language but the one that the friend would expect."""
    language, sentence = room.options.language, Sentence("{sender} invites you to a race.")
    if needs_naming(language) and language.code != (friend.language or find_language().code):
        sentence = Sentence("{sender} invites you to a race in {language}.", language=language.label)
    path = reverse("room", args=[room.code])
    notices.send(
        [friend.pk],
        sentence,
        key=_key(room),
        path=path,
        sender=host,
        room_code=room.code,
        kind=Notice.Kind.INVITATIONS,
    )
