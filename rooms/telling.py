"""The notices that a change to a room sends to those who have no page open on it."""

from datetime import timedelta

from django.urls import reverse

from accounts.models import Notice
from accounts.notices import services as notices
from core.sentences import Sentence
from rooms.rules import queueing
from rooms.rules.party.claims import absent_host
from rooms.rules.policy import waiting_players
from rooms.rules.state import Reason, Room

# The key of the notice for a player who has lost their place while no page could say so.
DROPPED = "vs-queue"
DROPPED_BECAUSE = (Reason.AWAY, Reason.NO_ANSWER)

_NOTICE_WAITS = timedelta(hours=1)


def of_claims(before: Room, room: Room) -> None:
    """A host who is away gets one notice, however many are asking."""
    told, absent, key = absent_host(before), absent_host(room), f"party-claims:{room.code}"
    if told and told != absent:
        notices.withdraw(key=key)
    if absent and absent != told:
        sentence = Sentence("Someone has tapped “That's me” at your party's door.")
        path = reverse("room", args=[room.code])
        notices.send([absent], sentence, key=key, path=path, wait=_NOTICE_WAITS, kind=Notice.Kind.CLAIMS)


def of_lost_places(before: Room, room: Room) -> None:
    away = [seat.who.id for seat in (*waiting_players(before), *queueing.busy(before)) if not seat.connected]
    if gone := [who for who in away if not room.seat(who) and room.departures.get(who) in DROPPED_BECAUSE]:
        sentence = Sentence("You were away, so you are no longer in the VS queue.")
        notices.send(gone, sentence, key=DROPPED, path="/#vs-dialog", wait=_NOTICE_WAITS)


def of_closing(room: Room) -> None:
    sentence = Sentence("The site has closed your room. A board that you hadn't finished doesn't count.")
    told = [seat.who.id for seat in room.people]
    notices.send(told, sentence, key=f"closed:{room.code}", path=reverse("history"), wait=_NOTICE_WAITS)
