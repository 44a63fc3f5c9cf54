"""The owner's grid as a page, JSON and CSV: at 200 members by 500 words, and at a tenth of those cells."""

import json
import tempfile
import time
from contextlib import ExitStack
from datetime import timedelta
from itertools import islice, product
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

from tests.support.services import Postgres, find_program
from tests.support.site import Site

# Members and words. The last is the full size.
SIZES = ((20, 500), (200, 50), (200, 500))
PATHS = {
    "page": "/clubs/{club}/homework/{id}/",
    "JSON": "/api/homework/{id}",
    "CSV": "/api/homework/{id}/results.csv",
}
RUNS, BROWSER_RUNS = 11, 5
OWNER = "Teacher"

_PAINTED = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
_SCROLL = f"""async () => {{
    const frame = document.querySelector(".marks-frame");
    frame.scrollIntoView();
    await {_PAINTED};
    const began = performance.now();
    frame.scrollTo(frame.scrollWidth, frame.scrollHeight);
    await {_PAINTED};
    return performance.now() - began;
}}"""


def seed() -> None:
    """In the site's own shell. Every word is played: a fifth are missed, and a tenth are late."""
    from django.db import connection, transaction

    from accounts.models import Player
    from clubs import services
    from clubs.homework.models import Attempt
    from clubs.homework.services import set_homework
    from game.models import Pack

    owner, chance, made = Player.objects.get(username=OWNER), Random(0), []
    players = Player.objects.bulk_create(Player(username=f"Pupil{n}") for n in range(200))
    for members, count in SIZES:
        with transaction.atomic():
            club = services.found(owner, name=f"{members} by {count}")
            # The owner has a line too, since a club has no room for 200 besides.
            for player in players[: members - 1]:
                services.join(player, club.invite)
            words = [["word" + "".join(end), ""] for end in islice(product("bcdfglmn", repeat=3), count)]
            pack = Pack.objects.create(owner=owner, name="Spellings", words=words, count=count)
            homework = set_homework(owner, club.pk, pack.pk, club.today())
            on_time, late = homework.set_at, homework.deadline + timedelta(hours=1)
            attempts = (
                Attempt(
                    homework=homework,
                    member=member,
                    position=position,
                    row=None if chance.random() < 0.2 else chance.randint(1, 6),
                    finished_at=late if chance.random() < 0.1 else on_time,
                )
                for member, position in product(club.members.all(), range(count))
            )
            Attempt.objects.bulk_create(attempts, batch_size=2000)
        made.append({"club": club.pk, "id": homework.pk})
    connection.cursor().execute("ANALYZE")
    print(json.dumps(made))


def _fetch(owner: Any, path: str) -> tuple[float, int]:
    began = time.perf_counter()
    reply = owner.get(path).raise_for_status()
    return (time.perf_counter() - began) * 1000, len(reply.content)


def _over_http(owner: Any, made: list[dict[str, str]]) -> None:
    for (members, count), each in zip(SIZES, made, strict=True):
        players = owner.get(PATHS["JSON"].format(**each)).json()["players"]
        assert sum(bool(board) for one in players for board in one["boards"]) == members * count
    for name, path in PATHS.items():
        # Interleaved, so that whatever else the machine does falls on all alike.
        runs = [[_fetch(owner, path.format(**each)) for each in made] for _ in range(RUNS)]
        times = [median(ms for ms, _ in size) for size in zip(*runs, strict=True)]
        sizes = [size / 1000 for _, size in runs[-1]]
        for unit, figures in (("ms", times), ("KB", sizes)):
            cells = " | ".join(f"{figure:,.0f}" for figure in figures)
            print(f"| {name}, {unit} | {cells} | {figures[-1] / min(figures[:-1]):.1f} |")


def _in_chromium(site: Any, owner: Any, path: str) -> None:
    from playwright.sync_api import sync_playwright

    program = find_program("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    loopback_only = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=[loopback_only])
        page = browser.new_page(base_url=site.url, viewport={"width": 390, "height": 750})
        cookies = owner.http.cookies.items()
        page.context.add_cookies([{"name": name, "value": value, "url": site.url} for name, value in cookies])
        runs = []
        for _ in range(BROWSER_RUNS):
            page.goto(path)
            runs.append((page.evaluate(f"{_PAINTED}.then(() => performance.now())"), page.evaluate(_SCROLL)))
        painted, scrolled = map(median, zip(*runs, strict=True))
        print(f"Chromium, full size: painted in {painted:,.0f} ms, scrolled to its end in {scrolled:,.0f} ms")
        browser.close()


def main() -> None:
    for database in ("SQLite", "PostgreSQL"):
        with ExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            env = (
                {"DATABASE_URL": stack.enter_context(Postgres()).new_database()}
                if database != "SQLite"
                else {}
            )
            site = stack.enter_context(Site(folder, **env))
            owner = site.account(OWNER)
            said = site.manage("shell", "-c", "from benchmarks.homework import seed; seed()")
            made = json.loads(said.splitlines()[-1])
            print(f"| {database} | {' | '.join(f'{m} × {w}' for m, w in SIZES)} | growth |")
            _over_http(owner, made)
            if env:
                _in_chromium(site, owner, PATHS["page"].format(**made[-1]))


if __name__ == "__main__":
    main()
