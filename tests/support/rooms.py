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
