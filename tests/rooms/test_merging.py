"""People who wait for the same VS game end up together."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import count, permutations
from random import Random

import pytest

from accounts.models import Block, Notice
from core.refusals import Refusal
from rooms import seats, services, store
from rooms.matchmaking import USUAL_OPTIONS, rearrange_rooms
from rooms.models import RoomRow, SeatRow
from rooms.rules import bots, merging, queueing, rounds, seating
from rooms.rules.clock import advance
from rooms.rules.policy import count_waiting, practising, waiting_players
from rooms.rules.state import Kind, Person, Room, Seat
from tests.support.races import vs_room
from tests.support.rooms import OPTIONS, StoredRoom
from tests.support.rules import Play
from tests.support.words import MISSES

pytestmark = pytest.mark.usefixtures("words")

QUEUE_MOVES = [
    *[lambda play, who: (play.do(bots.add, who, "easy"), play.do(rounds.start, who))] * 3,
    lambda play, who: play.do(rounds.start, who),
    lambda play, who: play.again(who),
    lambda play, who: play.leave(who),
    lambda play, who: play.room.racing(who) and play.solve(who),
    lambda play, who: play.do(lambda room, _: queueing.step_aside(room, who)),
    lambda play, who: play.do(queueing.come, who),
    lambda play, who: play.do(queueing.decline, who),
]


def seek(client, **options):
    return client.post("/api/match", **OPTIONS | options).json()["code"]


def race(first, second=None):
    """A VS round under way against a person or a bot: the sockets and the answer."""
    code = seek(first)
    sockets = [first.room_socket(code)]
    if second:
        sockets.append(second.room_socket(seek(second)))
    else:
        sockets[0].send("add_bot", level="easy")
    sockets[0].until(lambda room: sum(player["connected"] for player in room["players"]) == 2)
    sockets[0].send("start")
    sockets[0].until(phase="starter")
    sockets[0].send("guess", row=1, word=MISSES[5][0])
    sockets[0].until(phase="playing")
    return sockets, first.site.room_answer(code)


def ids(room):
    return [player["id"] for player in room["players"] if player["seated"]]


@pytest.mark.drill
def test_a_socket_follows_its_player_across_processes_and_the_old_code_leads_there(new_site):
    with new_site() as site, site.sibling() as sibling:
        a, b, c = site.guest(), site.guest(), sibling.guest()
        (playing, leaving), answer = race(a, b)
        old = seek(c)
        waiting = c.room_socket(old)
        # The seeker's room gets the higher version, and the other must be raised past it.
        for _ in range(8):
            waiting.send("add_bot")
            waiting.send("kick", player=ids(waiting.until(lambda room: len(ids(room)) == 2))[1])
            before = waiting.until(lambda room: len(ids(room)) == 1)
        assert before["version"] > playing.room["version"] + 4
        leaving.send("leave")
        playing.send("guess", row=2, word=answer)
        new = playing.until(phase="scorecard")["code"]
        assert leaving.close_code() == 4403
        playing.send("again")
        after = waiting.receive("room")
        assert (after["code"], ids(after)) == (new, [a.id, c.id])
        assert after["version"] > before["version"]
        waiting.until(phase="starter")

        assert c.room_socket(old).until()["code"] == c.post(f"/api/rooms/{old}/join").json()["code"] == new
        assert c.get(f"/r/{old}/").headers["location"] == f"/r/{new}/"
        assert b.post(f"/api/rooms/{old}/join").status_code == 404
        c.post(f"/api/rooms/{old}/leave")
        assert waiting.close_code() == 4403

        # With nobody asking for a round, the timer does it.
        first, second = site.account(), sibling.account()
        first.post(f"/api/friends/{second.id}/block")
        sockets = [one.room_socket(seek(one, length=6)) for one in (first, second)]
        assert len({socket.until()["code"] for socket in sockets}) == 2
        first.post(f"/api/friends/{second.id}/unblock")
        assert len({socket.until(lambda room: len(ids(room)) == 2)["code"] for socket in sockets}) == 1


def test_a_bot_gives_way_however_quickly_its_rival_plays_again(local_site):
    a, c = local_site.guest(), local_site.guest()
    (playing,), answer = race(a)
    waiting = c.room_socket(seek(c))
    waiting.until()
    playing.send("guess", row=2, word=answer)
    playing.send("again")
    assert ids(playing.until(round=2)) == ids(waiting.until(round=2)) == [a.id, c.id]


def test_a_seeker_is_told_when_a_round_of_people_ends(local_site):
    (playing, _), _ = race(local_site.guest(), local_site.guest())
    seeker = local_site.guest()
    seek(seeker)
    assert seeker.get("/api/match").json() == {"round_ends_by": playing.room["deadline"]}


def test_a_rival_moves_on_from_one_who_keeps_to_their_bot_and_they_meet_afterwards(local_site):
    a, b = local_site.guest(), local_site.guest()
    (first,), answer = race(a)
    assert [queue["waiting"] for queue in b.get("/api/queues").json()] == [1]
    second = b.room_socket(seek(b))
    first.until(lambda room: room["queue"]["asked_until"])
    first.send("decline")
    first.until(lambda room: room["queue"]["passed"])
    rearrange_rooms()
    second.until(lambda room: ids(room) == [b.id])
    second.send("add_bot")
    second.send("start")
    second.until(phase="starter")
    first.send("guess", row=2, word=answer)
    first.send("again")
    second.until(lambda room: room["queue"]["asked_until"])
    second.send("come")
    assert ids(first.until(lambda room: room["round"] == 2)) == [b.id, a.id]


def test_another_page_keeps_the_place_and_one_who_is_dropped_is_told(local_site, clock):
    a, b = local_site.guest(), local_site.guest()
    code = seek(a)
    aside, rival = a.socket(f"/ws/rooms/{code}/aside/"), b.room_socket(seek(b))
    assert aside.until(lambda room: room["queue"]["asked_until"])["queue"]["busy"] == [a.id]
    rival.send("leave")
    aside.until(lambda room: ids(room) == [a.id])
    aside.close()
    clock.shift(31)
    services.apply_deadlines(code)
    assert Notice.objects.get().player_id == a.id
    seek(a)
    assert not Notice.objects.exists()


@pytest.mark.parametrize("page_is_open", [True, False])
def test_one_who_closes_the_page_on_the_question_is_told_later(local_site, clock, page_is_open):
    a, b = local_site.guest(), local_site.guest()
    code = seek(a)
    aside, rival = a.socket(f"/ws/rooms/{code}/aside/"), b.room_socket(seek(b))
    aside.until(lambda room: room["queue"]["asked_until"])
    clock.shift(10)
    if not page_is_open:
        aside.close()
        rival.until(lambda room: not room["players"][0]["connected"])
    clock.shift(21)
    services.apply_deadlines(code)
    rival.until(lambda room: ids(room) == [b.id])
    assert [notice.player_id for notice in Notice.objects.all()] == ([] if page_is_open else [a.id])


def test_every_page_keeps_a_place_and_only_a_board_names_a_cost(merlin, morgana):
    code = merlin.call("/api/match").json()["code"]
    game = merlin.call("/api/games", length=5, difficulty="normal").json()
    # An invitation has a room of its own to speak of.
    invitation = f"/r/{morgana.call('/api/rooms', length=5, minutes=5, seats=2).json()['code']}/"
    for path in ("/", "/stats/", "/help/", "/profile/", "/nowhere/", invitation, f"/games/{game['id']}/"):
        page = merlin.get(path).text
        assert page.count(f'id="queue-place" data-room="{code}"') == page.count('id="queue-leave"') == 1, path
        assert ('id="queue-cost"' in page) == path.startswith("/games/")
    assert "queue-place" not in morgana.get("/stats/").text


def test_one_who_is_not_ready_stays_and_a_block_keeps_two_apart(merlin, morgana, guest):
    room = StoredRoom(merlin.call("/api/match").json()["code"])
    morgana.call("/api/match")
    room.connect(merlin, morgana)
    answer = room.begin(merlin)
    Block.objects.create(blocker=morgana.player, blocked=guest.player)
    other = StoredRoom(guest.call("/api/match").json()["code"])
    assert guest.get("/api/match").json() == {"round_ends_by": None}
    room.send(merlin, "guess", row=2, word=answer)
    rearrange_rooms()
    assert other.seated == [guest.player.pk]
    room.send(merlin, "again")
    rearrange_rooms()
    assert (room.seated, other.seated) == ([morgana.player.pk], [guest.player.pk, merlin.player.pk])


@pytest.mark.parametrize("blocker_is_first", [True, False])
def test_a_block_at_the_scorecard_stops_the_next_round_and_parts_the_two(merlin, morgana, blocker_is_first):
    room = vs_room(merlin, morgana)
    room.send(merlin, "guess", row=2, word=room.begin(merlin))
    blocker, blocked = (merlin, morgana) if blocker_is_first else (morgana, merlin)
    blocker.call(f"/api/friends/{blocked.player.pk}/block")
    room.send(blocked, "again")
    rearrange_rooms()
    assert len(room.seated) == 2, "the blocker may finish reading the scorecard"
    assert room.send(blocker, "again").phase == "scorecard"
    with pytest.raises(Refusal, match="needs two players"):
        room.send(blocked, "start")
    for _ in range(2):
        rearrange_rooms()
        assert room.seated == [blocked.player.pk]
    assert seats.current_code(blocker.player.pk, room.code) == store.room_code_of(blocker.player.pk)


def test_a_blockers_socket_follows_them_to_their_new_room(local_site):
    a, b = local_site.guest(), local_site.guest()
    (blocker, blocked), answer = race(a, b)
    blocker.send("guess", row=2, word=answer)
    old = blocker.until(phase="scorecard")
    Block.objects.create(blocker_id=a.id, blocked_id=b.id)
    blocker.send("again")
    before = blocker.until(lambda room: room["players"][0]["ready"])
    rearrange_rooms()
    new = blocker.until(phase="lobby")
    assert (ids(new), new["code"] != old["code"], new["version"] > before["version"]) == ([a.id], True, True)
    blocked.until(lambda room: ids(room) == [b.id])


def test_a_round_that_begins_by_itself_leaves_a_blocker_out(merlin, morgana, new_account):
    gawain = new_account("Gawain")
    room = vs_room(merlin, morgana, gawain)
    answer = room.begin(merlin)
    for client in (merlin, morgana):
        room.send(client, "guess", row=2, word=answer)
    Block.objects.create(blocker=merlin.player, blocked=morgana.player)
    for client in (merlin, morgana, gawain):
        room.send(client, "again")
    rearrange_rooms()
    others = [morgana.player.pk, gawain.player.pk]
    assert ([entry.who.id for entry in room.room.running.entries], room.seated) == (others, others)


def test_accounts_are_seated_with_accounts_where_there_is_a_choice(merlin, morgana, new_account, new_guest):
    guests, gawain = [new_guest() for _ in range(3)], new_account("Gawain")
    of_guests = vs_room(*guests[:2])
    answer = of_guests.begin(guests[0])
    of_accounts = vs_room(merlin, morgana)
    of_guests.send(guests[0], "guess", row=2, word=answer)
    assert guests[2].call("/api/match", **OPTIONS).json()["code"] == of_guests.code
    of_guests.send(guests[0], "again")
    rearrange_rooms()
    of_guests.connect()
    of_guests.send(guests[1], "again")
    assert gawain.call("/api/match", **OPTIONS).json()["code"] == of_accounts.code
    for client in guests[1:]:
        of_guests.send(client, "leave")
    rearrange_rooms()
    assert len({store.room_code_of(one.player.pk) for one in (guests[0], merlin)}) == 1, "nobody waits alone"


@pytest.mark.parametrize(
    ("arrivals", "rooms"),
    [
        ("AAGG", ["AA", "GG"]),
        ("AGAG", ["AA", "GG"]),
        ("AAAAGG", ["AAAA", "GG"]),
        ("AGGGGA", ["AA", "GGGG"]),
        ("AAG", ["AAG"]),
        ("GGA", ["AGG"]),
    ],
)
def test_accounts_and_guests_part_once_there_are_two_of_each(arrivals, rooms, new_account, new_guest):
    for number, kind in enumerate(arrivals):
        (new_guest() if kind == "G" else new_account(f"Knight{number}")).call("/api/match", **OPTIONS)
    rearrange_rooms()
    kinds = ("".join(sorted("AG"[seat.who.guest] for seat in room.people)) for room in open_rooms())
    assert sorted(kinds) == rooms


def test_asking_for_a_round_parts_accounts_from_guests(site):
    people = [site.account(), site.guest(), site.account(), site.guest()]
    sockets = [one.room_socket(seek(one, difficulty="advanced", minutes=30)) for one in people]
    for socket in sockets:
        socket.until()
    for first in (1, 0):
        sockets[first].send("start")
        assert ids(sockets[first + 2].until(phase="starter")) == [one.id for one in people[first::2]]
    for socket in sockets:
        socket.send("leave")
        socket.close_code()


def test_any_queue_settles_with_nobody_alone_and_no_needless_mixing():
    world = services.world_now()
    for seed in range(600):
        rng, all_ready, rooms = Random(seed), seed % 2 == 0, {}
        for code in "abcd"[: rng.randint(1, 4)]:
            people = [Person(ord(code) * 10 + n, "", rng.random() < 0.5) for n in range(rng.randint(1, 5))]
            sitting = tuple(Seat(who, who.id, ready=all_ready or rng.random() < 0.6) for who in people)
            rooms[code] = Room(code, Kind.VS, USUAL_OPTIONS, sitting)
        for step in range(20):
            if not (move := merging.choose(list(rooms.values()), (), starting="a")):
                break
            movers, source, target = move
            target = target or replace(source, code=str(step), seats=())
            rooms[source.code], rooms[target.code] = merging.move(movers, source, target, world)
        assert move is None, seed
        groups = [Counter(seat.who.guest for seat in room.seats) for room in rooms.values() if room.seats]
        if all_ready:
            assert not any(min(group[True], group[False]) > 1 for group in groups), seed
            assert sum(group.total() == 1 for group in groups) <= 1, seed


def test_a_queue_of_bot_racers_and_busy_players_settles_and_takes_nobody_unasked():
    seen = Counter()
    for seed in range(150):
        rng, play, rooms, codes = Random(seed), Play(0, Kind.VS), [], count()
        empty, blocks = play.room, [tuple(rng.sample(range(1, 5), 2))] * (seed % 2)
        play.blocks = blocks
        for _ in range(60):
            who = rng.randint(1, 4)
            own = next((room for room in rooms if room.seat(who)), None)
            play.room = own or replace(empty, code=str(next(codes)))
            with suppress(Refusal):
                rng.choice(QUEUE_MOVES)(play, who) if own else play.join(who)
            after = {room.code: room for room in (*rooms, play.room)}
            play.world = replace(play.world, now=play.world.now + rng.choice([0, 1, 1, 31]))
            after = {code: advance(room, play.world) for code, room in after.items()}
            rounds_begun = sum(room.round_number for room in after.values())
            starting = rng.choice([None, play.room.code])
            for _ in range(20):
                listed = [room for room in after.values() if count_waiting(room) or room.code == starting]
                if not (move := merging.choose([room for room in listed if room.seats], blocks, starting)):
                    break
                movers, source, target = move
                assert not any(source.racing(seat.who.id) for seat in movers), seed
                target = target or replace(empty, code=str(next(codes)))
                after[source.code], after[target.code] = merging.move(movers, source, target, play.world)
            assert move is None, seed
            assert sum(room.round_number for room in after.values()) == rounds_begun, seed
            rooms = [room for room in after.values() if room.seats]
            for room in rooms:
                assert not any(room.seat(one) and room.seat(other) for one, other in blocks), seed
                # Whoever waits beside a round with a bot has its person's question open.
                if room.running and waiting_players(room):
                    assert practising(room).asked_at is not None, seed
                seen.update(asked=any(seat.asked_at for seat in room.people))
                seen.update(passed=any(seat.passed for seat in room.people))
    assert min(seen["asked"], seen["passed"]) > 20


def act(client, rng):
    code = store.room_code_of(client.player.pk)
    if code is None:
        client.call("/api/match", **OPTIONS | {"minutes": rng.choice([5, 5, 5, 15])})
        return
    table = StoredRoom(code)
    present = [seat.who.id for seat in table.room.people]
    room = services.change(code, lambda room, world: seating.attend(room, "web", present, world)).room
    if entry := room.racing(client.player.pk):
        word = room.round.answer if entry.guesses else MISSES[5][0]
        move, fields = "guess", {"row": len(entry.guesses) + 1, "word": word}
    else:
        move, fields = rng.choice(["start", "start", "again", "again", "add_bot", "leave"]), {}
    if rng.random() < 0.2:
        move, fields = rng.choice(["step_aside", "come", "decline"]), {}
    with suppress(Refusal):
        table.send(client, move, **fields)


def open_rooms():
    return store.readable(RoomRow.objects.filter(closed_at=None).values_list("state", flat=True))


@pytest.mark.parametrize("seed", range(4))
def test_no_two_compatible_seekers_stay_apart(seed, new_guest, clock):
    rng, clients, merges = Random(seed), [new_guest() for _ in range(9)], 0
    blocks = {frozenset(one.player.pk for one in rng.sample(clients, 2)) for _ in range(seed)}
    Block.objects.bulk_create(Block(blocker_id=one, blocked_id=other) for one, other in blocks)

    def may_share(seats):
        pairs = permutations([seat.who.id for seat in seats], 2)
        return len(seats) <= 5 and not blocks & set(map(frozenset, pairs))

    for _ in range(150):
        act(rng.choice(clients), rng)
        before = {seat.who.id: (room, seat) for room in open_rooms() for seat in room.people}
        rearrange_rooms()
        rooms = open_rooms()
        now = {seat.who.id: room for room in rooms for seat in room.people}
        assert {who: room.code for who, room in now.items()} == dict(SeatRow.objects.values_list())
        assert now.keys() == before.keys()
        for who, (room, seat) in before.items():
            if now[who].code != room.code:
                merges += 1
                assert (seat.ready, room.racing(who), room.options) == (True, None, now[who].options)
        assert all(may_share(room.people) for room in rooms)
        waiting = [room for room in rooms if not room.running and any(seat.ready for seat in room.people)]
        assert all(len(room.people) == 1 or room.people == list(room.seats) for room in waiting)
        for one, other in permutations(waiting, 2):
            ready = [seat for seat in one.people if seat.ready]
            assert one.options != other.options or not may_share(ready + other.people)
    assert merges
