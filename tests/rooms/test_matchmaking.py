from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from accounts.models import Block
from tests.support.rooms import OPTIONS, StoredRoom

pytestmark = pytest.mark.usefixtures("words")


def seek(client, **options):
    return client.call("/api/match", **OPTIONS | options).json()["code"]


def test_only_the_same_three_options_meet(new_guest):
    changes = [{}, {}, {"length": 4}, {"difficulty": "advanced"}, {"minutes": 15}]
    codes = [seek(new_guest(), **change) for change in changes]
    assert codes[0] == codes[1]
    assert len(set(codes)) == 4


def test_asking_again_keeps_the_seat_even_in_a_round(merlin, morgana):
    room = StoredRoom(seek(merlin))
    assert seek(morgana) == seek(merlin) == room.code
    room.connect(merlin, morgana)
    room.begin(merlin)
    assert seek(morgana) == room.code
    assert room.seated == [merlin.player.pk, morgana.player.pk]


def test_a_vs_code_lets_nobody_else_in(merlin, morgana):
    assert StoredRoom(seek(merlin)).join(morgana).json()["code"] == "not_found"


def test_a_seeker_passes_a_running_round_for_the_room_with_most_ready(merlin, morgana, new_guest):
    racing = StoredRoom(seek(merlin))
    seek(morgana)
    racing.connect(merlin, morgana)
    answer = racing.begin(merlin)
    waiting = seek(new_guest())
    assert waiting != racing.code

    racing.send(merlin, "guess", row=2, word=answer)
    assert seek(new_guest()) == waiting


def test_a_room_whose_holds_have_lapsed_is_not_joined(merlin, morgana, clock):
    abandoned = seek(merlin)
    clock.shift(31)
    assert seek(morgana) != abandoned


@pytest.mark.parametrize("blocker_first", [True, False])
def test_a_blocker_and_the_blocked_are_never_matched(merlin, morgana, blocker_first):
    Block.objects.create(blocker=merlin.player, blocked=morgana.player)
    first, second = (merlin, morgana) if blocker_first else (morgana, merlin)
    assert seek(first) != seek(second)


def test_queues_show_who_waits_and_follow_a_switch(merlin, morgana, guest, stranger):
    seek(merlin)
    seek(morgana, length=6)
    seek(guest, length=6)
    assert stranger.get("/api/queues").json() == [
        OPTIONS | {"length": 6, "waiting": 2},
        OPTIONS | {"waiting": 1},
    ]
    seek(merlin, length=6)
    assert stranger.get("/api/queues").json() == [OPTIONS | {"length": 6, "waiting": 3}]


def quick(client):
    return client.call("/api/match").json()["code"]


def test_a_quick_match_joins_the_longest_queue_or_starts_the_usual_one(merlin, morgana, new_guest):
    alone = quick(merlin)
    assert quick(merlin) == seek(merlin) == alone
    longest = seek(morgana, length=6)
    seek(new_guest(), length=6)
    assert quick(new_guest()) == quick(morgana) == longest
    assert quick(merlin) == longest


def test_a_quick_match_passes_over_a_queue_that_a_block_closes(merlin, morgana, new_guest):
    Block.objects.create(blocker=morgana.player, blocked=merlin.player)
    seek(morgana, length=6)
    seek(new_guest(), length=6)
    shorter = seek(new_guest(), length=4)
    assert quick(merlin) == shorter


def test_some_of_the_options_are_not_a_quick_match(merlin):
    refusal = merlin.call("/api/match", length=5, minutes=5).json()
    assert (refusal["code"], refusal["message"]) == ("invalid", "difficulty: Field required.")


@pytest.mark.drill
def test_fifty_at_once_across_two_processes_fill_exactly_ten_rooms(new_site):
    with new_site() as site, site.sibling() as sibling:
        seekers = [(site, sibling)[number % 2].guest() for number in range(50)]
        with ThreadPoolExecutor(50) as threads:
            replies = list(threads.map(lambda seeker: seeker.post("/api/match", **OPTIONS), seekers))
    assert [reply.text for reply in replies if reply.status_code != 200] == []
    assert list(Counter(reply.json()["code"] for reply in replies).values()) == [5] * 10
