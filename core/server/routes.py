"""What the server must know about a view before Django runs it: its lane, and the largest body it takes.

Each feature declares this for its own views, by their URL names, beside its routes.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from django.conf import settings
from django.urls import Resolver404, resolve

from core.database import deadlines
from core.database.deadlines import Deadlines

MOST_BODY_BYTES = 64 * 1024


@dataclass(frozen=True)
class Lane:
    """Requests of one kind. They take turns among themselves, and so can't crowd out other kinds."""

    name: str
    at_once: int
    most_waiting: int
    # Those who wait are refused once the lane has served nobody for this many seconds.
    stall_seconds: float = 10
    database: Deadlines = deadlines.REQUEST


# The queues are long enough for a school of 1,000 that does one thing at once.
PAGES = Lane("pages", at_once=8, most_waiting=4000)
FILES = Lane("files", at_once=8, most_waiting=8000)
PASSWORDS = Lane("passwords", at_once=1, most_waiting=1500)
MAIL = Lane("mail", at_once=1, most_waiting=1500, stall_seconds=30)
SOLVER = Lane("solver", at_once=1, most_waiting=1500, stall_seconds=20)
UPLOADS = Lane("uploads", at_once=1, most_waiting=1500, stall_seconds=30)
ADMIN = Lane("admin", at_once=2, most_waiting=20, stall_seconds=60, database=deadlines.ADMIN)
CHECKS = Lane("checks", at_once=2, most_waiting=50, stall_seconds=1)

_lanes: dict[tuple[str, str], Lane | Callable[[], Lane]] = {}
_body_limits: dict[str, int] = {}


def assign_lane(
    lane: Lane | Callable[[], Lane], *view_names: str, methods: tuple[str, ...] = ("GET", "HEAD", "POST")
) -> None:
    """Pass a function where the lane depends on the settings."""
    _lanes.update({(name, method): lane for name in view_names for method in methods})


def allow_body(most_bytes: int, *view_names: str) -> None:
    """Let these views take this much on top of the usual limit, which is left for the form's other fields."""
    _body_limits.update(dict.fromkeys(view_names, most_bytes))


def lane_for(method: str, path: str) -> Lane:
    if path.startswith(settings.STATIC_URL):
        return FILES
    name = _view_name(path)
    lane = _lanes.get((name, method), ADMIN if name.startswith("admin:") else PAGES)
    return lane() if callable(lane) else lane


def extra_body_bytes(path: str) -> int:
    return _body_limits.get(_view_name(path), 0)


@lru_cache(1024)
def _view_name(path: str) -> str:
    try:
        return resolve(path).view_name
    except Resolver404:
        return ""
