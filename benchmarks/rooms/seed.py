"""Fills a database with signed-in guests in rooms, each room at a different point of a round."""

import secrets
from dataclasses import replace
from datetime import timedelta

from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db import connection
from django.utils import timezone

from accounts.models import Player
from benchmarks.rooms.driver import Booking
from benchmarks.rooms.script import PLAYERS, next_move
from config.prepare import prepare_database, prepare_static_files
from game.words.lists import Difficulty
from rooms import service, store
from rooms.live import commands
from rooms.models import RoomRow, SeatRow
from rooms.rules import seating
from rooms.rules.state import Kind, Options, Room
from rooms.rules.view import RoomView

_MOVES_A_ROUND = 20


def seed(rooms: int) -> list[Booking]:
    prepare_database()
    prepare_static_files()
    players = Player.objects.bulk_create(
        Player(username=f"Guest{number:07}", is_guest=True) for number in range(rooms * PLAYERS)
    )
    sessions = Session.objects.bulk_create(
        Session(
            session_key=secrets.token_hex(16),
            session_data=SessionStore().encode({"guest_id": player.pk}),
            expire_date=timezone.now() + timedelta(days=1),
        )
        for player in players
    )
    bookings = []
    for number in range(rooms):
        seats = slice(number * PLAYERS, (number + 1) * PLAYERS)
        room = _part_played(f"{number:05}", players[seats], moves=2 + number % _MOVES_A_ROUND)
        RoomRow.objects.create(code=room.code, state=store.encode(store.Stored(room, 0, None)))
        SeatRow.objects.bulk_create(SeatRow(player=player, room_id=room.code) for player in players[seats])
        bookings.append(Booking(room.code, [session.session_key for session in sessions[seats]]))
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE")
    connection.close()
    connection.close_pool()  # type: ignore[attr-defined]
    return bookings


def _part_played(code: str, players: list[Player], moves: int) -> Room:
    world = service.world_now()
    room = Room(code, Kind.CUSTOM, Options(5, Difficulty.NORMAL, 60))
    for player in players:
        room = seating.join(room, service.person(player), world)
    # Connected from the start, because the baselines don't track who is.
    room = seating.attend(room, "seed", [player.pk for player in players], world)
    for _ in range(moves):
        seen = RoomView(room, version=0, now=world.now, site_name="").seen_by(players[0].pk)
        seat, message = next_move(seen, room.round.answer if room.round else "")
        room = commands.parse(message).apply(players[seat].pk, room, world)
    return replace(room, settlements=())
