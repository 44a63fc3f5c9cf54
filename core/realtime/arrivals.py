"""Lets a crowd of new sockets in a few at a time, newest first.

A page gives up on its socket after four seconds and opens another. If a long queue were served in order,
every turn would go to a socket that had just been given up, and nobody would ever get in.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from core.faults import too_busy

AT_ONCE = 6
LONGEST_WAIT_SECONDS = 30

_free = AT_ONCE
_waiting: list[asyncio.Future[None]] = []


@asynccontextmanager
async def turn_to_enter() -> AsyncIterator[None]:
    global _free
    if _free:
        _free -= 1
    else:
        await _wait()
    try:
        yield
    finally:
        _pass_turn_on()


async def _wait() -> None:
    turn: asyncio.Future[None] = asyncio.get_running_loop().create_future()
    _waiting.append(turn)
    try:
        async with asyncio.timeout(LONGEST_WAIT_SECONDS):
            await turn
    except (asyncio.CancelledError, TimeoutError) as fault:
        # The turn may have come at that very moment.
        if not turn.cancelled():
            _pass_turn_on()
        elif turn in _waiting:
            _waiting.remove(turn)
        if isinstance(fault, TimeoutError):
            raise too_busy() from None
        raise


def _pass_turn_on() -> None:
    global _free
    while _waiting:
        if not (turn := _waiting.pop()).done():
            turn.set_result(None)
            return
    _free += 1
