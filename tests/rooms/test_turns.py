"""Moves and snapshots that meet in one web process."""

import asyncio
from dataclasses import replace

from rooms import store, writer
from rooms.audience import Audience
from rooms.live import live_room
from tests.support.parties import open_party


def barring(player_id):
    return lambda room, _: replace(room, barred=(*room.barred, player_id))


def test_two_moves_from_one_known_state_are_both_stored(local_site):
    code = local_site.guest().host()
    known = store.read(code)

    async def move_twice():
        await asyncio.gather(*(writer.change(code, barring(who), known) for who in (101, 102)))

    local_site.run(move_twice())
    assert sorted(store.read(code).room.barred) == [101, 102]


def test_a_move_that_crashes_fails_no_other_in_its_batch(local_site):
    code = open_party(local_site.guest())

    async def move():
        live = live_room(code)
        await live.refresh()
        steps = barring(101), lambda *_: 1 / 0, barring(102)
        outcomes = await asyncio.gather(*map(live.change, steps), return_exceptions=True)
        live.discard()
        return [outcome and type(outcome) for outcome in outcomes]

    assert local_site.run(move()) == [None, ZeroDivisionError, None]
    assert store.read(code).room.barred == (101, 102)


def test_a_viewer_who_is_being_sent_a_snapshot_never_looks_absent(local_site):
    """A database thread may take attendance between any two steps. Each look-up stands in for that."""
    stored, audience, head_counts = store.read(open_party(local_site.guest())), Audience(), []

    class Screen:
        player_id, locale = 0, "en"

        def __hash__(self):
            head_counts.append(len(audience.viewers))
            return 0

        async def show(self, room, serializer):
            return True

    async def send():
        audience.announce(stored)
        audience.add(screen := Screen())
        head_counts.clear()
        await audience.send_snapshot(screen)

    local_site.run(send())
    assert set(head_counts) == {1}
