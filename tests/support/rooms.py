import json
from functools import partial

from rooms import service
from rooms.live import commands
from rooms.rules import seating
from tests.support.services import wait_for
from tests.support.words import MISSES


class Table:
    """Guests seated in a new custom room of a live site, each with an open socket. The first is the host."""

    def __init__(self, site, players, **options):
        self.site = site
        self.visitors = [site.guest() for _ in range(players)]
        self.ids = [visitor.id for visitor in self.visitors]
        self.code = self.visitors[0].host(**options)
        for visitor in self.visitors[1:]:
            visitor.join(self.code)
        self.sockets = [visitor.room_socket(self.code) for visitor in self.visitors]
        for socket in self.sockets:
            socket.until(lambda room: sum(player["connected"] for player in room["players"]) == players)

    def begin(self):
        """Start round 1 with a starter word that misses, and return the answer."""
        host = self.sockets[0]
        host.send("start")
        length = host.until(phase="starter")["options"]["length"]
        host.send("guess", row=1, word=MISSES[length][0])
        for socket in self.sockets:
            socket.until(phase="playing")
        return self.site.room_answer(self.code)


OPTIONS = {"length": 5, "difficulty": "normal", "minutes": 5}


class StoredRoom:
    """A room in the test's own database, driven through the service as its sockets would drive it."""

    def __init__(self, code):
        self.code = code

    @classmethod
    def hosted(cls, host, *others, **options):
        room = cls(host.call("/api/rooms", **OPTIONS | {"seats": 5} | options).json()["code"])
        for client in others:
            assert room.join(client).status_code == 200
        room.connect(host, *others)
        return room

    @property
    def room(self):
        return service.apply_deadlines(self.code).room

    @property
    def seated(self):
        return [seat.who.id for seat in self.room.seats]

    def join(self, client):
        return client.call(f"/api/rooms/{self.code}/join")

    def connect(self, *clients):
        """These have a socket open, and nobody else."""
        present = {client.player.pk for client in clients}
        service.change(self.code, lambda room, world: seating.attend(room, "web", present, world))

    def send(self, client, kind, **fields):
        command = commands.parse({"type": kind, **fields})
        return service.change(self.code, partial(command.apply, client.player.pk)).room

    def begin(self, host):
        self.send(host, "start")
        return self.send(host, "guess", row=1, word=MISSES[5][0]).round.answer


def age_room(site, code, seconds):
    """Move every moment in a stored room into the past, as if that long had gone by."""

    def earlier(text):
        return float(text) - seconds if float(text) > 1e9 else float(text)

    def rewrite():
        [(state, version)] = site.sql("SELECT state, version FROM rooms_roomrow WHERE code = %s", code)
        aged = json.loads(state, parse_float=earlier) | {"version": version + 1}
        change = "SET state = %s, version = %s, deadline = %s WHERE code = %s AND version = %s RETURNING code"
        return site.sql(
            f"UPDATE rooms_roomrow {change}", json.dumps(aged), version + 1, aged["deadline"], code, version
        )

    wait_for(rewrite, "a moment when the room isn't changing")
