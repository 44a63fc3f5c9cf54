"""Moves that wait in different rooms share one hop to a thread, their statements, and one commit."""

import asyncio
from dataclasses import dataclass
from functools import partial
from itertools import islice

from core.database.threads import in_database
from core.realtime import runtime
from core.refusals import Refusal
from rooms import services
from rooms.rules.policy import policy_of
from rooms.services import Step
from rooms.store import Stored

# Bounds how long the first of them waits for the rest.
_MOST_AT_ONCE = 100


@dataclass(slots=True)
class _Move:
    known: Stored
    step: Step
    # Its room's new state. It is `known` if the move has to be made alone, and None if it missed.
    outcome: asyncio.Future[Stored | None]


# By their rooms' codes, since a statement can write a row only once.
_waiting: dict[str, _Move] = {}
_writer: asyncio.Task[None] | None = None


async def change(code: str, step: Step, known: Stored | None) -> Stored:
    """As `services.change`."""
    global _writer
    # A crowd's moves already share a write, which would keep other rooms waiting.
    if known and not policy_of(known.room).crowd and code not in _waiting:
        move = _waiting[code] = _Move(known, step, asyncio.get_running_loop().create_future())
        if _writer is None or _writer.done():
            _writer = runtime.spawn(_write_waiting())
        known = await move.outcome
        if known and known is not move.known:
            return known
    return await in_database(partial(services.change, code, step, known=known))


async def _write_waiting() -> None:
    """Nobody waits for company: a group is whatever came while the last one was being written."""
    while _waiting:
        taken = [_waiting.pop(code) for code in list(islice(_waiting, _MOST_AT_ONCE))]
        group = [move for move in taken if not move.outcome.done()]
        try:
            tried = await _write([(move.known, move.step) for move in group])
        except Refusal as refusal:
            # The database is away. Otherwise each group would wait out the deadline in turn.
            for move in (*group, *_waiting.values()):
                if not move.outcome.done():
                    move.outcome.set_exception(refusal)
            _waiting.clear()
        else:
            for move in group:
                if not move.outcome.done():
                    move.outcome.set_result(tried.get(move.known.room.code, move.known))


async def _write(moves: list[tuple[Stored, Step]]) -> dict[str, Stored | None]:
    try:
        return await in_database(partial(services.change_together, moves))
    except Refusal:
        raise
    except Exception:
        # Each is now tried alone, so that a fault is raised in its own room and no other.
        return {}
