from accounts.meetings import Meeting, Venue
from accounts.models import Player
from accounts.private import is_outsider
from game.play.models import Result
from rooms import store
from rooms.codes import tidy_code
from rooms.parties.serializers import party_id
from rooms.rules.party import names
from rooms.rules.state import Room


class Rooms(Venue):
    field = "room"
    label = "Name in the party"

    def meet(self, viewer: Player, seen_id: int, place: str) -> Meeting | None:
        room = _room(place) if place else store.room_of(viewer.pk)
        if room and room.party and _has_been_in(room, viewer.pk):
            if meeting := _in_party(room, viewer, seen_id):
                return meeting
        elif room and _has_been_in(room, viewer.pk) and _has_been_in(room, seen_id):
            return None if is_outsider(viewer) else Meeting(seen_id)
        # Not a party's rounds, or trying ids would show who was there.
        rounds = viewer.results.filter(mode__in=(Result.Mode.VS, Result.Mode.CUSTOM)).values("game_id")
        raced = not is_outsider(viewer) and Result.objects.filter(player=seen_id, game_id__in=rounds).exists()
        return Meeting(seen_id) if raced else None

    def masked_id(self, player_id: int, place: str) -> int:
        return party_id(place, player_id)

    def name_now(self, player: Player, place: str) -> str | None:
        room = _room(place)
        return _names(room).get(player.pk) if room and room.party else None


def _room(code: str) -> Room | None:
    stored = store.read(tidy_code(code))
    return stored.room if stored else None


def _has_been_in(room: Room, player_id: int) -> bool:
    if room.party and player_id in _names(room):
        return True
    return bool(room.seat(player_id) or room.entry(player_id) or player_id in room.departures)


def _names(room: Room) -> dict[int, str]:
    """Of all whom a party still knows. A presenter's isn't shown to its players."""
    assert room.party
    boards = {entry.who.id: entry.who.nickname for entry in room.round.entries} if room.round else {}
    known = {room.party.host: ""} | room.party.removed | boards | names.held(room)
    return known | ({room.presenter: ""} if room.presenter else {})


def _in_party(room: Room, viewer: Player, seen_id: int) -> Meeting | None:
    """Only its host is shown players' own ids."""
    masked = viewer.pk != room.host_id
    for who, name in _names(room).items():
        if seen_id == (party_id(room.code, who) if masked else who):
            return Meeting(who, room.code, name, masked=masked)
    return None
