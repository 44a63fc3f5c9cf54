"""A large room is stored as a base and its changes, and many rooms' moves share a statement."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import Random

import pytest
from django.db import OperationalError, connection, transaction
from django.test.utils import CaptureQueriesContext
from psycopg.errors import LockNotAvailable

from accounts.models import Player
from accounts.services import delete_player
from core.refusals import Refusal
from game.models import PlayedRound, Result
from game.words.lists import Difficulty
from rooms import bases, commands, lost_seats, results, services, store, upkeep
from rooms.models import BaseRow, RoomRow
from rooms.rules import seating
from rooms.rules.state import PARTY_SEATS, Kind, Options, Party, PartyOptions, Room
from tests.support.rooms import StoredRoom
from tests.support.words import MISSES

pytestmark = pytest.mark.usefixtures("words")

CODE = "K7MQ4"


def people(count):
    guests = (Player(username=f"Guest{n:04}", is_guest=True) for n in range(count))
    return [services.person(player) for player in Player.objects.bulk_create(guests)]


def party(everyone):
    def seat_all(room, world):
        for who in everyone:
            room = seating.join(room, who, world)
        return seating.attend(room, "web", {who.id for who in everyone}, world)

    hosted = Party(PartyOptions(rounds=20), everyone[0].id)
    store.create(Room(CODE, Kind.PARTY, Options(5, Difficulty.NORMAL, 5, PARTY_SEATS), party=hosted))
    return services.change(CODE, seat_all)


def message(who, kind, **fields):
    return partial(commands.parse({"type": kind, **fields}).apply, who.id)


def read_by_another_process():
    own = dict(bases._kept)
    bases._kept.clear()
    stored = store.read(CODE)
    bases._kept.update(own)
    return stored


def any_step(rng, room, everyone):
    who, host = rng.choice(everyone), everyone[0]
    entry = room.entry(who.id)
    word = rng.choice([*MISSES[5], room.round.answer if room.round else ""])
    present = {one.id for one in everyone if one is host or rng.random() < 0.98}
    steps = {
        message(who, "guess", row=len(entry.guesses) + 1 if entry else 1, word=word): 30,
        lambda room, world: seating.join(room, who, world): 15,
        lambda room, world: seating.attend(room, "web", present, world): 3,
        message(rng.choice(everyone[1:]), "leave"): 4,
        message(host, "rename", player=who.id, name=f"Sam {rng.randrange(999)}"): 1,
        message(host, "help", player=who.id, helped=True): 2,
        message(host, "start"): 5,
        message(host, "end_round"): 1,
    }
    return rng.choices(list(steps), list(steps.values()))[0]


@pytest.mark.parametrize("seed", range(3))
def test_a_room_reads_back_whole_as_it_grows_and_shrinks(seed):
    rng, everyone = Random(seed), people(bases.MOST_PLAYERS_STORED_WHOLE + 16)
    stored, used = party(everyone[: bases.MOST_PLAYERS_STORED_WHOLE + 3]), []
    for _ in range(250):
        with suppress(Refusal):
            stored = services.change(CODE, any_step(rng, stored.room, everyone), known=stored)
        read = rng.choice([read_by_another_process, partial(store.read, CODE)])()
        assert (read, list(read.room.scores)) == (stored, list(stored.room.scores))
        assert BaseRow.objects.exists() == bases.is_large(stored.room)
        used.append(stored.base)
    assert 3 < len(set(used)) < 100


def test_a_room_that_is_small_again_has_no_base():
    everyone = people(bases.MOST_PLAYERS_STORED_WHOLE + 1)
    party(everyone)
    assert BaseRow.objects.exists()
    services.change(CODE, message(everyone[1], "leave"))
    assert not BaseRow.objects.exists()


def test_telling_a_crowd_that_its_party_has_ended_decodes_little(monkeypatch):
    everyone = people(100)
    party(everyone)
    services.change(CODE, message(everyone[0], "start"))
    whole = len(store.encode(services.change(CODE, message(everyone[0], "end_party"))))
    store.read(CODE)
    parse, sizes = store._parse, []
    monkeypatch.setattr(store, "_parse", lambda state: sizes.append(len(state)) or parse(state))
    assert lost_seats.notice(everyone[7].id, CODE)["reason"] == "party_ended"
    assert max(sizes) < whole / 10


def test_a_guess_among_hundreds_is_one_small_statement(django_assert_num_queries):
    everyone = people(400)
    party(everyone)
    services.change(CODE, message(everyone[0], "start"))
    stored, used = store.read(CODE), set()
    stored = services.change(CODE, message(everyone[0], "guess", row=1, word=MISSES[5][0]), known=stored)
    with django_assert_num_queries(1):
        stored = services.change(CODE, message(everyone[1], "guess", row=1, word=MISSES[5][0]), known=stored)
    assert len(RoomRow.objects.get().state) < 3000
    for who in everyone[2:]:
        services.change(CODE, message(who, "guess", row=1, word=MISSES[5][0]))
        used.add(store.read(CODE).base)
        assert len(RoomRow.objects.get().state) < len(BaseRow.objects.get().state) / 6
    assert len(used) <= 6


def test_a_state_whose_base_has_been_replaced_gives_the_latest():
    everyone = people(60)
    party(everyone)
    old = RoomRow.objects.get().state
    latest = services.change(CODE, message(everyone[0], "start"))
    bases._kept.clear()
    assert store.decode_at_once(old) is None
    assert store.decode(old) == latest


def test_a_new_base_that_is_rolled_back_leaves_no_trace():
    everyone = people(60)
    before = party(everyone)
    with transaction.atomic():
        services.change(CODE, message(everyone[0], "start"))
        store.read(CODE)
        transaction.set_rollback(True)
    assert store.read(CODE) == before


@pytest.mark.parametrize("kind", ["start", "kick"])
def test_a_deleted_players_name_is_in_neither_part(kind):
    everyone = people(60)
    party(everyone)
    services.change(CODE, message(everyone[0], kind, player=everyone[7].id))
    store.read(CODE)
    assert "Guest0007" in BaseRow.objects.get().state
    delete_player(Player.objects.get(username="Guest0007"))
    assert "Guest0007" not in RoomRow.objects.get().state + BaseRow.objects.get().state


def test_a_lost_process_is_found_in_a_base():
    party(people(60))
    assert '"web"' not in RoomRow.objects.get().state
    upkeep.drop_lost_sockets(["web"])
    assert not any(seat.connected for seat in store.read(CODE).room.seats)


def test_moves_in_many_rooms_share_a_statement(merlin, morgana, django_assert_num_queries):
    rooms = [StoredRoom.hosted(client) for client in (merlin, morgana)]
    current, outdated = (store.read(room.code) for room in rooms)
    rooms[1].connect()

    def hush(room, _):
        return replace(room, reactions=False)

    with django_assert_num_queries(1):
        tried = services.change_together([(current, hush), (outdated, hush)])
    assert tried == {rooms[0].code: store.read(rooms[0].code), rooms[1].code: None}
    assert [room.room.reactions for room in rooms] == [False, True]


@pytest.fixture
def endings(new_account):
    """Three rooms, each with the move that wins its round."""
    moves = []
    for name in ("Merlin", "Morgana", "Nimue"):
        host = new_account(name)
        room = StoredRoom.hosted(host, new_account(f"{name}Jr"))
        winning = message(services.person(host.player), "guess", row=2, word=room.begin(host))
        moves.append((store.read(room.code), winning))
    return moves


def test_rounds_that_end_together_share_statements_and_one_that_missed_stores_nothing(endings):
    codes = [known.room.code for known, _ in endings]
    StoredRoom(codes[1]).connect()
    with CaptureQueriesContext(connection) as queries:
        tried = services.change_together(endings)
    assert [tried[code] is not None for code in codes] == [True, False, True]
    assert sum("game_result" in query["sql"] for query in queries) == 2
    assert sorted(Result.objects.values_list("player__username", "room_code", "finish")) == [
        ("Merlin", codes[0], "solved"),
        ("MerlinJr", codes[0], "idle"),
        ("Nimue", codes[2], "solved"),
        ("NimueJr", codes[2], "idle"),
    ]
    assert sorted(PlayedRound.objects.values_list("match__room_code", flat=True)) == sorted(codes[::2])


def test_a_lock_that_one_ending_needs_leaves_each_room_to_try_alone(endings, monkeypatch):
    def locked(_):
        raise OperationalError from LockNotAvailable()

    monkeypatch.setattr(results, "record", locked)
    assert services.change_together(endings) == {}
    assert [store.read(known.room.code) for known, _ in endings] == [known for known, _ in endings]
