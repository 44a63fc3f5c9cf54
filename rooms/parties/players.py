"""Finding a party's players by name, for its host, whose snapshots hold only a few of a crowd."""

from typing import Literal

from typing_extensions import TypedDict

from accounts.tokens.labels import labelled
from core.lookalikes import search_names
from core.shapes import Named
from rooms.rules.party import hosting, roll
from rooms.rules.state import Room, Score

MOST_FOUND = 30
_MOST_REMOVED = 100


class PartyPlayerJson(TypedDict):
    id: int
    nickname: str
    presence: Literal["connected", "away", "left", "removed"]
    team: int | None
    helped: bool
    guest: bool
    """Whether they are seated as a guest."""
    points: int
    place: int | None
    """Null for one who left in mid match, or was removed."""


class PartyPlayersJson(TypedDict):
    players: list[PartyPlayerJson]
    """Up to 30: whole names first, then those that begin with the text."""
    count: int
    """Of all who fit."""
    removed: list[Named]
    """When nobody is sought, the latest 100 who were removed are here, and not among `players`."""


def find(room: Room, host_id: int, name: str, player_id: int | None) -> PartyPlayersJson:
    hosting.check_host(room, host_id)
    party = roll.party_of(room)
    sought = bool(name.strip()) or player_id is not None
    names = (party.removed if sought else {}) | {who: score.name for who, score in party.scores.items()}
    removed = [] if sought else list(party.removed.items())[-_MOST_REMOVED:]
    found = [who for who in search_names(name, names) if player_id in (None, who)]
    places = {who: place for place, who, score in roll.standings(party) if score.listed}

    def line(who: int) -> PartyPlayerJson:
        seat, score = room.seat(who), party.scores.get(who, Score(""))
        gone: Literal["left", "removed"] = "left" if who in party.scores else "removed"
        return {
            "id": who,
            "guest": seat is not None and seat.who.guest,
            "nickname": labelled(names[who], who in party.bots),
            "presence": gone if seat is None else "connected" if seat.connected else "away",
            "team": score.team,
            "helped": score.helped,
            "points": score.points,
            "place": places.get(who),
        }

    return {
        "players": [line(who) for who in found[:MOST_FOUND]],
        "count": len(found),
        "removed": [{"id": who, "nickname": labelled(held, who in party.bots)} for who, held in removed],
    }
