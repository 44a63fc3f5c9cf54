"""Rooms on a live site."""

import json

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
