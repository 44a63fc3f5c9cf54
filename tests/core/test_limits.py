import itertools
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from uuid import UUID

import pytest
from django.test import RequestFactory
from websockets.exceptions import ConnectionClosed

from accounts.consumers import SOCKETS_PER_PLAYER
from accounts.sessions import GUESTS_PER_ADDRESS
from core.limits import client_address
from rooms.codes import WRONG_CODES
from rooms.seats import ROOMS_PER_ADDRESS
from tests.conftest import ApiClient
from tests.support.live import win_a_game
from tests.support.rooms import OPTIONS, StoredRoom
from tests.support.services import Redis, wait_for
from tests.support.tables import Table


@pytest.fixture(scope="module")
def pair(new_site):
    """Two processes with the limits on."""
    with (
        Redis() as redis,
        new_site(WIZORDLE_RATE_LIMITS="on", REDIS_URL=redis.url()) as one,
        one.sibling() as other,
    ):
        yield one, other
        assert "Traceback" not in one.log_path.read_text()


@pytest.fixture
def still_clock(time_machine):
    time_machine.move_to("2030-01-01T12:00Z", tick=False)


def answer_to_headers(site, path, headers):
    """What comes back before any of the body has been sent."""
    with socket.create_connection(("127.0.0.1", site.port), timeout=30) as connection:
        connection.sendall(f"POST {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n{headers}\r\n\r\n".encode())
        return connection.recv(1000).decode()


@pytest.mark.parametrize(("path", "limit"), [("/api/games", "64 KB"), ("/admin/game/word/add/", "20 MB")])
def test_a_large_body_is_refused_before_it_is_sent(site, path, limit):
    answer = answer_to_headers(site, path, f"Content-Length: {21 * 2**20}\r\nExpect: 100-continue")
    assert answer.startswith("HTTP/1.1 413")
    assert limit in answer


@pytest.mark.parametrize("chunked", [False, True])
def test_a_client_that_sends_it_anyway_still_hears_why(site, chunked):
    chunks = [b"x" * 2**20] * 5
    reply = site.guest().http.post("/api/games", content=iter(chunks) if chunked else b"".join(chunks))
    assert (reply.status_code, reply.json()["code"]) == (413, "too_large")


def test_a_client_that_does_not_read_is_dropped_and_the_room_plays_on(site):
    table = Table(site, 2)
    deaf = socket.socket()
    deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    deaf.settimeout(30)
    deaf.connect(("127.0.0.1", site.port))
    listener = site.guest()
    listener.join(table.code)
    handshake = (
        f"GET /ws/rooms/{table.code}/ HTTP/1.1\r\nHost: 127.0.0.1\r\nOrigin: http://127.0.0.1\r\n"
        f"Cookie: sessionid={listener.http.cookies['sessionid']}\r\nUpgrade: websocket\r\n"
        "Connection: Upgrade\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
        "Sec-WebSocket-Version: 13\r\n\r\n"
    )
    # An error echoes its id, so each of these leaves 3,000 bytes unread.
    message = b'{"id":"%s"}' % (b"x" * 3000)
    frame = b"\x81\xfe" + len(message).to_bytes(2) + bytes(4) + message
    with deaf:
        deaf.sendall(handshake.encode())
        table.sockets[0].until(
            lambda room: room["players"][-1]["id"] == listener.id and room["players"][-1]["connected"]
        )
        with pytest.raises(ConnectionError):  # noqa: PT012
            for _ in range(10_000):
                deaf.sendall(frame)
                table.sockets[1].send("ping")
                table.sockets[1].receive("pong")
    table.sockets[0].until(lambda room: not room["players"][-1]["connected"])
    assert table.begin()


def test_a_flood_of_messages_closes_the_socket(pair):
    flooder = Table(pair[0], 1).sockets[0]
    with suppress(ConnectionClosed):
        for _ in range(1000):
            flooder.send("sync")
    assert flooder.close_code() == 4429


def test_past_the_limit_a_players_oldest_socket_goes_whichever_process_holds_the_rest(pair):
    one, other = pair
    player = one.account()
    oldest = player.socket("/ws/friends/")
    for _ in range(SOCKETS_PER_PLAYER - 1):
        player.socket("/ws/friends/", site=other).receive()
    counted = "SELECT sum(sockets) FROM accounts_presence WHERE player_id = %s"
    wait_for(lambda: one.sql(counted, player.id) == [(SOCKETS_PER_PLAYER,)])
    assert player.socket("/ws/friends/").receive("notices")
    assert oldest.close_code() == 4429


@pytest.mark.drill
def test_processes_share_their_counts(pair):
    numbers = itertools.count()

    def guess_codes(site, count):
        visitor = site.visitor()
        return [visitor.get(f"/r/{next(numbers):05}/").status_code for _ in range(count)]

    def refused_by_the_sum():
        halves = [code for site in pair for code in guess_codes(site, WRONG_CODES.count // 2 + 1)]
        return halves[-1] == 429

    # The ten-minute window may turn over during one attempt.
    assert refused_by_the_sum() or refused_by_the_sum()


def test_past_an_addresss_limit_only_that_address_is_refused(words, still_clock, merlin):
    for limit in (GUESTS_PER_ADDRESS, ROOMS_PER_ADDRESS):
        for _ in range(limit.count - 1):
            limit.spend("127.0.0.1")
    assert [ApiClient().call("/api/guest").status_code for _ in range(2)] == [200, 429]
    assert ApiClient(REMOTE_ADDR="192.0.2.7").call("/api/guest").status_code == 200
    assert [merlin.call("/api/rooms", **OPTIONS, seats=2).status_code for _ in range(2)] == [200, 429]


@pytest.mark.drill
def test_a_school_behind_one_address_is_never_refused(words, still_clock, merlin):
    room = StoredRoom.hosted(merlin)
    for number in range(1000):
        pupil = ApiClient()
        assert pupil.call("/api/guest").status_code == 200
        # Everyone opens yesterday's link, and one in five mistypes the code.
        assert pupil.call(f"/api/rooms/{'AAAAA' if number % 5 else f'{number:05}'}/join").status_code == 404
    assert room.join(pupil).status_code == 200


def test_a_class_that_opens_its_reviews_at_once_all_get_the_page(site):
    pupil = site.guest()
    win_a_game(pupil)
    [(game_id,)] = site.sql("SELECT game_id FROM game_result WHERE player_id = %s", pupil.id)
    with ThreadPoolExecutor(80) as pool:
        replies = list(pool.map(pupil.get, [f"/review/{UUID(str(game_id))}/"] * 80))
    assert {(reply.status_code, reply.headers["Content-Type"][:9]) for reply in replies} == {
        (200, "text/html")
    }


def test_guessing_codes_by_socket_meets_the_same_limit(local_site, still_clock):
    table, guesser = Table(local_site, 1), local_site.guest()
    for _ in range(WRONG_CODES.count - 1):
        WRONG_CODES.spend("127.0.0.1")
    codes = ["AAAAA", "CCCCC", table.code]
    assert [guesser.room_socket(code).close_code() for code in codes] == [4404, 4429, 4429]
    assert guesser.post(f"/api/rooms/{table.code}/join").status_code == 429
    assert table.visitors[0].room_socket(table.code).until(phase="lobby")


def test_right_codes_cost_nothing(words, still_clock, merlin, morgana):
    room = StoredRoom.hosted(merlin)
    assert {room.join(morgana).status_code for _ in range(WRONG_CODES.count + 1)} == {200}


@pytest.mark.parametrize(
    ("proxies", "forwarded", "address"),
    [
        (0, "192.0.2.1", "127.0.0.1"),
        (1, "198.51.100.9, 192.0.2.1", "192.0.2.1"),
        (2, "198.51.100.9, 192.0.2.1", "198.51.100.9"),
        (2, "192.0.2.1", "127.0.0.1"),
        (1, "nonsense", "127.0.0.1"),
        (1, "2001:db8::1:2", "2001:db8::"),
    ],
)
def test_only_trusted_proxies_are_believed(settings, proxies, forwarded, address):
    settings.ALLAUTH_TRUSTED_PROXY_COUNT = proxies
    assert client_address(RequestFactory().get("/", HTTP_X_FORWARDED_FOR=forwarded)) == address
