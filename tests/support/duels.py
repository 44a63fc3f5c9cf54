"""Duels through the API, with Django's test client."""

from tests.support.challenges import win_in


def duel(client, **body):
    reply = client.call("/api/duels", **body)
    assert reply.status_code == 200, reply.content
    return reply.json()


def solve(client, seconds=30, **body):
    """Begins a duel, and solves it on row 3 after exactly that long."""
    return win_in(client, lambda: duel(client, **body), 3, seconds)


def leave(client, game):
    return client.call(f"/api/games/{game['id']}/leave").json()


def walk_out(client, **body):
    return leave(client, duel(client, **body))


def read(client, game):
    return client.get(f"/api/games/{game['id']}").json()


def verdict(client, game):
    """Its outcome and why, or None."""
    found = read(client, game)["duel"]["verdict"]
    return found and (found["outcome"], found["why"])


def is_chasing(game):
    return game["duel"]["recording"] is not None
