"""Fills a database with signed-in guests in rooms, each room at a different point of a round."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import timedelta
from functools import partial

from django.contrib.auth.hashers import make_password
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db import connection
from django.utils import timezone

from accounts.models import Player
from benchmarks.rooms.driver import Booking
from benchmarks.rooms.script import PLAYERS, next_move
from core.server.prepare import prepare_database, prepare_static_files
from game.words.lists import Difficulty
from rooms import commands, services, store
from rooms.models import RoomRow, SeatRow
from rooms.rules import seating
from rooms.rules.state import MOST_ROUNDS, PARTY_SEATS, Kind, Options, Party, PartyOptions, Room
from rooms.serializers import RoomSerializer

_MOVES_A_ROUND = 20


def seed(rooms: int) -> list[Booking]:
    return _book([(PLAYERS, partial(_part_played, moves=2 + n % _MOVES_A_ROUND)) for n in range(rooms)])


def seed_lobbies(rooms: int, parties: int) -> list[Booking]:
    """Five-seat rooms, then full parties. A party's first session is its presenter's."""
    return _book([(PLAYERS, partial(_part_played, moves=0))] * rooms + [(1 + PARTY_SEATS, _party)] * parties)


def _book(wanted: Sequence[tuple[int, Callable[[str, list[Player]], Room]]]) -> list[Booking]:
    """Each room's number of guests, and what makes it from its code and those guests."""
    prepare_database()
    prepare_static_files()
    bookings = []
    for number, (size, make) in enumerate(wanted):
        players = Player.objects.bulk_create(
            Player(username=f"Pal{number:04}{seat:05}", is_guest=True, password=make_password(None))
            for seat in range(size)
        )
        sessions = Session.objects.bulk_create(
            Session(
                session_key=secrets.token_hex(16),
                session_data=SessionStore().encode({"guest_id": player.pk}),
                expire_date=timezone.now() + timedelta(days=1),
            )
            for player in players
        )
        room = make(f"{number:05}", players)
        RoomRow.objects.create(code=room.code, state=store.encode(store.Stored(room, 0, None)))
        SeatRow.objects.bulk_create(SeatRow(player=player, room_id=room.code) for player in players)
        bookings.append(Booking(room.code, [session.session_key for session in sessions]))
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE")
    connection.close()
    connection.close_pool()  # type: ignore[attr-defined]
    return bookings


def _party(code: str, players: list[Player]) -> Room:
    party = Party(PartyOptions(rounds=MOST_ROUNDS, presenting=True), host=players[0].pk)
    room = Room(code, Kind.PARTY, Options(5, Difficulty.NORMAL, 5, PARTY_SEATS), party=party)
    for player in players:
        room = seating.join(room, services.person(player), services.world_now())
    return room


def _part_played(code: str, players: list[Player], moves: int) -> Room:
    world = services.world_now()
    room = Room(code, Kind.CUSTOM, Options(5, Difficulty.NORMAL, 60))
    for player in players:
        room = seating.join(room, services.person(player), world)
    # Connected from the start, because the baselines don't track who is.
    room = seating.attend(room, "seed", [player.pk for player in players], world)
    for _ in range(moves):
        seen = RoomSerializer(room, version=0, now=world.now, site_name="").seen_by(players[0].pk)
        seat, message = next_move(seen, room.round.answer if room.round else "")
        room = commands.parse(message).apply(players[seat].pk, room, world)
    return replace(room, settlements=())
