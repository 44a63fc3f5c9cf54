"""Two requests on PostgreSQL, of which one begins in the middle of the other."""

import re
from concurrent.futures import ThreadPoolExecutor, wait
from itertools import count

from django.db import connection

_LOCKING = "FOR (NO KEY )?UPDATE"


def overlaps(set_up, *, after=_LOCKING):
    """Yields what `set_up` made, and the replies to its two requests, for each way in which they can meet.

    `set_up(n)` returns (made, one request, another), afresh each time. Each in turn stops after each of its
    queries that match `after`, until the other has finished or waits for a lock.
    """
    rounds = count()
    for order in (1, -1):
        for number in count():
            made, *requests = set_up(next(rounds))
            if (replies := _overlap(*requests[::order], after, number)) is None:
                assert number, "It makes no such query"
                break
            yield made, *replies[::order]


def _overlap(first, second, pattern, number):
    matches, begun = count(), []

    def in_thread():
        try:
            return second()
        finally:
            connection.close()

    def watch(execute, sql, *rest):
        outcome = execute(sql, *rest)
        if re.search(pattern, sql) and next(matches) == number:
            begun.append(pool.submit(in_thread))
            while not (wait(begun, 0.01).done or _someone_waits()):
                pass
        return outcome

    with ThreadPoolExecutor(1) as pool, connection.execute_wrapper(watch):
        reply = first()
    return (reply, begun[0].result()) if begun else None


def _someone_waits():
    return connection.connection.execute("SELECT 1 FROM pg_locks WHERE NOT granted").fetchone()
