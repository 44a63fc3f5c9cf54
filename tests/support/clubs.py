"""Clubs through the API, with Django's test client."""

from tests.support.boards import daily, lose, win
from tests.support.rooms import StoredRoom
from tests.support.words import MISSES


def found(client, name="The Smiths", **options):
    reply = client.call("/api/clubs", name=name, **options)
    assert reply.status_code == 200, reply.content
    return reply.json()


def join(client, club, name=None):
    reply = client.call("/api/clubs/join", invite=club["invite"], name=name)
    assert reply.json() == {"id": club["id"]}
    return client


def claim(client, club, name):
    return client.call("/api/clubs/join", invite=club["invite"], name=name, claim=True)


def answer(owner, club, verb, claim_id=None):
    """To the latest claim, unless another is named."""
    claim_id = claim_id or read(owner, club)["claims"][-1]["id"]
    return owner.call(f"/api/clubs/{club['id']}/claims/{claim_id}/{verb}")


def let_in(client, club, name, owner):
    assert claim(client, club, name).json() == {"id": club["id"], "waiting": True}
    assert answer(owner, club, "approve").json() == {}
    return client


def read(client, club, date=None):
    return client.get(f"/api/clubs/{club['id']}", {"date": str(date)} if date else {}).json()


def table(client, club, date=None, which="table"):
    return [(line["place"], line["nickname"], line["points"]) for line in read(client, club, date)[which]]


def play_daily(client, date, row, length=5, tz="UTC"):
    """With no row, it is missed."""
    game = daily(client, date, length, tz=tz)
    return win(client, game, row) if row else lose(client, game)


def page_of(client, club, path="", **query):
    return client.get(f"/clubs/{club['id']}/{path}", query).text


def play_together(client, club):
    return StoredRoom(client.call(f"/api/clubs/{club['id']}/party").json()["code"])


def play_round(room, host, *solvers, row=1, missing=()):
    room.connect(host, *solvers, *missing)
    answer = room.send(host, "start").round.answer
    for client in missing:
        room.send(client, "guess", row=1, word=MISSES[len(answer)][0])
    for solver in solvers:
        for number, word in enumerate([*MISSES[len(answer)][: row - 1], answer], start=1):
            room.send(solver, "guess", row=number, word=word)
    if room.room.running:
        room.send(host, "end_round")
