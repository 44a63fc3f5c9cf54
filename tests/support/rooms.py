from functools import partial

from rooms import commands, services
from rooms.rules import seating
from tests.support.words import MISSES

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
        return services.apply_deadlines(self.code).room

    @property
    def seated(self):
        return [seat.who.id for seat in self.room.seats]

    def join(self, client):
        return client.call(f"/api/rooms/{self.code}/join")

    def connect(self, *clients):
        """These have a socket open, and nobody else."""
        present = {client.player.pk for client in clients}
        services.change(self.code, lambda room, world: seating.attend(room, "web", present, world))

    def send(self, client, kind, *, by_token=False, **fields):
        command = commands.parse({"type": kind, **fields})
        return services.change(self.code, partial(command.apply, client.player.pk, by_token=by_token)).room

    def begin(self, host):
        self.send(host, "start")
        return self.send(host, "guess", row=1, word=MISSES[5][0]).round.answer
