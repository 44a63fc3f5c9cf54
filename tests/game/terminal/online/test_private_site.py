"""`wizordle join` on a site where play needs an account."""

from tests.support.parties import open_party
from tests.support.terminals import link_to


def test_a_guest_joins_only_a_party_and_a_token_joins_any_room(new_site, join):
    with new_site(WIZORDLE_ACCESS="accounts") as site:
        host = site.account()
        code = open_party(host, presenting=True)
        socket = host.room_socket(code)
        join(link_to(site, code), "--name", "Granny")
        socket.until(
            lambda room: any(one["nickname"] == "Granny" and one["connected"] for one in room["players"])
        )
        join(link_to(site, code), "--watch").expect_exact("This site is private. To watch, sign in")

        other = site.account()
        room = other.host()
        join(link_to(site, room), "--name", "Uncle").expect_exact("no party that takes guests has that code")
        assert site.sql("SELECT count(*) FROM accounts_player WHERE is_guest") == [(1,)]
        join(link_to(site, room), WIZORDLE_TOKEN=site.account().new_token())
        other.room_socket(room).until(lambda room: sum(one["connected"] for one in room["players"]) == 2)
