"""What a newcomer's way into a party costs the server, in counts."""

from unittest.mock import patch

import pytest
import segno
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.friends import consumers
from accounts.services import export_player
from rooms import store
from tests.support.parties import PARTY
from tests.support.rooms import StoredRoom

pytestmark = pytest.mark.usefixtures("words")


@pytest.fixture
def party(merlin):
    return StoredRoom(merlin.call("/api/parties", **PARTY, presenting=True, rounds=1).json()["code"])


def cost(work):
    """Its queries, and how many times it decodes a room."""
    with CaptureQueriesContext(connection) as made, patch.object(store, "decode", wraps=store.decode) as read:
        work()
    return sum("SAVEPOINT" not in query["sql"] for query in made), read.call_count


def test_each_step_from_a_link_to_the_lobby_is_cheap(party, merlin, stranger):
    link = f"/r/{party.code}/"
    merlin.get(link)
    assert cost(lambda: stranger.get(link)) == (1, 1)
    assert cost(lambda: stranger.post(link, {"name": "Mia"})) == (16, 2)
    with patch.object(segno, "make_qr") as draw:
        assert cost(lambda: stranger.get(link)) == (5, 1)
    draw.assert_not_called()
    assert cost(lambda: consumers._read(merlin.player.pk, watching=False)) == (3, 0)


def test_a_page_reads_a_party_once_at_most(party, guest):
    assert cost(lambda: guest.get(f"/r/{party.code}/"))[1] == 1
    guest.call(f"/api/rooms/{party.code}/join", name="Mia")
    assert [cost(lambda path=path: guest.get(path))[1] for path in ("/", "/help/")] == [1, 0]


def test_a_hosts_download_makes_no_more_queries_for_more_matches(party, merlin, guest):
    guest.call(f"/api/rooms/{party.code}/join", name="Mia")
    party.connect(merlin, guest)
    queries, answers = set(), []
    for _ in range(3):
        answers.append(party.send(merlin, "start").round.answer)
        party.send(guest, "guess", row=1, word=answers[-1])
        queries.add(cost(lambda: export_player(merlin.player))[0])
    hosted = export_player(merlin.player)["parties_hosted"]
    assert [(match["answers"], match["players"][0]["solved"]) for match in hosted] == [
        ([answer], 1) for answer in answers
    ]
    assert len(queries) == 1


def test_the_offline_page_is_drawn_once_for_each_locale(client):
    def page(locale):
        return client.get("/offline/", headers={"Accept-Language": locale})

    english, german = page("en").text, page("de").text
    assert '<html lang="de"' in german
    assert (page("en").text, page("en").templates) == (english, [])
