"""What a player is told on losing a seat: why, and where they can go."""

from contextlib import suppress

from accounts.models import Player
from core.refusals import Refusal
from core.sentences import Plural, Sentence
from rooms import seats, store
from rooms.rules.races import READY_SECONDS
from rooms.rules.state import Reason, Room
from rooms.shapes import UnseatedJson

_EXPLANATIONS = {
    Reason.LEFT: Sentence("You left this room."),
    Reason.OTHER_ROOM: Sentence("You took a seat in another room."),
    Reason.REMOVED: Sentence("The host removed you from this room."),
    Reason.AWAY: Sentence("You were disconnected for longer than your seat could be kept."),
    Reason.NOT_READY: Plural(
        "You didn't press Play again within {count} second, so your seat was freed.",
        "You didn't press Play again within {count} seconds, so your seat was freed.",
        count=READY_SECONDS,
    ),
    Reason.IDLE: Sentence("You didn't answer “Still there?” in time, so you left the round."),
    Reason.NO_ANSWER: Sentence("A rival came and you didn't answer in time, so you left the VS queue."),
    Reason.PARTY_ENDED: Sentence("The party has ended. Thanks for playing!"),
    Reason.TAKEN_OVER: Sentence("Your name, points and board in this party have moved to another browser."),
}


def notice(player_id: int, code: str) -> UnseatedJson | None:
    if (reason := _reason(player_id, code)) is None:
        return None
    return {
        "type": "unseated",
        "reason": reason.value,
        "message": str(_EXPLANATIONS[reason]),
        "can_rejoin": _can_rejoin(player_id, code),
        "seat": store.room_code_of(player_id),
    }


def explanation(player_id: int, code: str) -> Sentence | None:
    """None unless the player has lost a seat in this room."""
    with suppress(Refusal):
        if stored := store.read(code):
            return explanation_in(stored.room, player_id)
    return None


def explanation_in(room: Room, player_id: int) -> Sentence | None:
    reason = room.departures.get(player_id)
    return _EXPLANATIONS[reason] if reason else None


def _reason(player_id: int, code: str) -> Reason | None:
    stored = store.read(code)
    return stored.room.departures.get(player_id) if stored else None


def _can_rejoin(player_id: int, code: str) -> bool:
    with suppress(Refusal, Player.DoesNotExist):
        player = Player.objects.get(pk=player_id)
        seats.check_join(seats.find_room(code, player), player)
        return True
    return False
