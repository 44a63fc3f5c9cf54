"""The reminder job on PostgreSQL, with every subscription due at once, at two sizes.

Each player is a guest who played yesterday's daily. Half are in clubs of ten, and half have played today.
The pushes are encrypted, signed and posted to a stand-in on loopback, which only counts them.
"""

import argparse
import os
import tempfile
import time
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from datetime import timedelta
from multiprocessing import get_context
from typing import Any
from uuid import uuid4

import httpx

from benchmarks.leaderboard.process import set_up
from tests.support.push import Device, zone_at_noon
from tests.support.services import Postgres, free_port, wait_for

CLUB_SIZE = 10


def stand_in(port: int) -> None:
    from aiohttp import web

    taken = 0

    async def answer(request: web.Request) -> web.Response:
        nonlocal taken
        taken += bool(await request.read())
        return web.Response(status=201, text=str(taken))

    app = web.Application()
    app.router.add_route("*", "/{any:.*}", answer)
    web.run_app(app, host="127.0.0.1", port=port, print=None, access_log=None)


def copy(template: Any, rows: Iterable[dict[str, object]]) -> None:
    """Stores rows that differ from the template only as given. `bulk_create` would take minutes."""
    from django.db import connection

    model = type(template)
    fields = [field for field in model._meta.concrete_fields if not field.generated]
    base = {
        field.column: field.get_db_prep_save(getattr(template, field.attname), connection) for field in fields
    }
    columns = ", ".join(map(connection.ops.quote_name, base))
    with connection.cursor().copy(f"COPY {model._meta.db_table} ({columns}) FROM STDIN") as table:
        for number, row in enumerate(rows, 1):
            table.write_row(
                list((base | ({"id": number} if base.get("id", 0) is None else {}) | row).values())
            )


def migrate() -> None:
    from django.core.management import call_command

    call_command("migrate", verbosity=0)


def seed(size: int, url: str) -> None:
    from django.contrib.sessions.models import Session
    from django.db import connection
    from django.utils import timezone

    from accounts.models import Player, Subscription
    from accounts.sessions import session_of
    from clubs.models import Club, Holder, Member
    from core.zones import zone_named, zone_text
    from game.models import Result

    zone, players = zone_named(zone_at_noon()), range(1, size + 1)
    now = timezone.now().astimezone(zone).replace(second=0, microsecond=0)
    today, day, encode = now.date(), timedelta(days=1), session_of("").encode
    copy(
        Player(is_guest=True, password="!", locale="en"),
        ({"username": f"p{n}", "nickname_key": f"p{n}"} for n in players),
    )
    copy(
        Session(expire_date=now + day),
        ({"session_key": f"{n:032}", "session_data": encode({"guest_id": n})} for n in players),
    )
    timing = {"zone_text": zone_text(zone), "reminder": now.time(), "remind_at": now}
    copy(
        Subscription(service="stand-in", site_host="localhost", **timing, **Device("", "").json["keys"]),
        ({"player_id": n, "session_key": f"{n:032}", "endpoint": f"{url}/{n}"} for n in players),
    )
    board = {"answer": "crane", "guesses": [["crane", 9]], "row": 1, "row_points": 20, "finish": "solved"}
    played = [(n, now - day) for n in players] + [(n, now) for n in players[::2]]
    copy(
        Result(mode="daily", length=5, ranked=False, **board),
        (
            {"player_id": n, "game_id": uuid4(), "daily_date": at.date(), "finished_at": at}
            for n, at in played
        ),
    )
    # A club's members are spread out, so that no batch holds a whole club.
    clubs, members = max(1, size // 2 // CLUB_SIZE) | 1, players[: size // 2]
    copy(
        Club(name="The Smiths", length=5, season="week", tz="UTC", next_to_settle=today),
        ({"id": f"c{n}", "invite": f"i{n}"} for n in range(clubs)),
    )
    copy(Member(), ({"club_id": f"c{n % clubs}", "name": f"m{n}", "name_key": f"m{n}"} for n in members))
    copy(
        Holder(counts_from=today, uses_nickname=False),
        ({"club_id": f"c{n % clubs}", "member_id": n, "player_id": n} for n in members),
    )
    connection.cursor().execute("VACUUM ANALYZE")


def remind(url: str) -> tuple[float, float]:
    """The seconds that it takes, and those of this process's CPU."""
    # Loaded beforehand, or the smaller run would seem dearer than it is.
    import pywebpush  # noqa: F401
    from django.conf import settings
    from django.urls import reverse

    from accounts.push import courier

    reverse("settings")
    settings.PUSH_SERVICES = {"stand-in": url}
    began, cpu = time.perf_counter(), time.process_time()
    courier.run()
    return time.perf_counter() - began, time.process_time() - cpu


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--subscriptions", type=int, default=100_000, help="it also runs at a tenth of this")
    largest, port = parser.parse_args().subscriptions, free_port()
    url = f"http://127.0.0.1:{port}"
    with ExitStack() as stack:
        postgres = stack.enter_context(Postgres())
        os.environ.pop("REDIS_URL", None)
        os.environ["SECRET_KEY"] = "for this benchmark"
        os.environ["WIZORDLE_DATA_DIR"] = stack.enter_context(tempfile.TemporaryDirectory())
        service = get_context("spawn").Process(target=stand_in, args=[port])
        service.start()
        stack.callback(service.kill)
        wait_for(lambda: _taken(url) is not None, "the stand-in")
        with _site(empty := postgres.new_database()) as site:
            site.submit(migrate).result()
        print("subscriptions: pushes; seconds; CPU seconds; ms for each subscription")
        for size in (largest // 10, largest):
            before = _taken(url) or 0
            with _site(postgres.new_database(like=empty)) as site:
                site.submit(seed, size, url).result()
                seconds, cpu = site.submit(remind, url).result()
            pushes = (_taken(url) or 0) - before
            assert pushes == size // 2, f"{pushes} were sent"
            print(f"{size:,}: {pushes:,}; {seconds:.1f}; {cpu:.1f}; {1000 * seconds / size:.2f}")


def _site(database_url: str) -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, get_context("spawn"), set_up, (database_url,))


def _taken(url: str) -> int | None:
    try:
        return int(httpx.get(url, trust_env=False).text)
    except httpx.TransportError:
        return None


if __name__ == "__main__":
    main()
