"""Playing solo and daily boards through the API, with Django's test client."""

from game.models import Game
from tests.support.words import MISSES


def play(client, game, *words):
    for word in words:
        reply = client.call(f"/api/games/{game['id']}/guesses", row=len(game["rows"]) + 1, word=word)
        assert reply.status_code == 200, reply.content
        game = reply.json()
    return game


def answer_of(game):
    return Game.objects.get(pk=game["id"]).answer


def win(client, game, row=1):
    return play(client, game, *MISSES[game["length"]][len(game["rows"]) : row - 1], answer_of(game))


def lose(client, game):
    return play(client, game, *MISSES[game["length"]][len(game["rows"]) :])


def solo(client, length=5, difficulty="normal", **options):
    return client.call("/api/games", length=length, difficulty=difficulty, **options).json()


def daily(client, date, length=5, **options):
    reply = client.call("/api/daily", length=length, date=str(date), **options)
    assert reply.status_code == 200, reply.content
    return reply.json()
