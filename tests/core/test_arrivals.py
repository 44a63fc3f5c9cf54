import asyncio

import pytest

from core.realtime import arrivals
from core.refusals import Refusal


async def crowd(count):
    """Each stays inside until `leave` is set."""
    entered, leave = [], asyncio.Event()

    async def enter(number):
        async with arrivals.turn_to_enter():
            entered.append(number)
            await leave.wait()

    tasks = [asyncio.create_task(enter(number)) for number in range(count)]
    await asyncio.sleep(0)
    return tasks, entered, leave


def test_the_newest_socket_is_let_in_first_and_one_that_has_gone_loses_nobody_a_turn():
    async def scene():
        first = list(range(arrivals.AT_ONCE))
        tasks, entered, leave = await crowd(len(first) + 4)
        assert entered == first
        tasks[-2].cancel()
        leave.set()
        await asyncio.sleep(0)
        # Its turn has just come.
        tasks[-3].cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        assert entered[len(first) :] == [len(first) + 3, len(first)]
        assert (await crowd(len(first) + 1))[1] == first

    asyncio.run(scene())


def test_nobody_waits_for_ever(monkeypatch):
    monkeypatch.setattr(arrivals, "LONGEST_WAIT_SECONDS", 0.01)

    async def scene():
        tasks, _, _ = await crowd(arrivals.AT_ONCE + 1)
        with pytest.raises(Refusal, match="busy"):
            await tasks[-1]

    asyncio.run(scene())
