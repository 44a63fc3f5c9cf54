"""Parties on a site."""

from datetime import UTC, datetime, timedelta

PARTY = {"format": "points", "minutes": 3, "length": 5, "difficulty": "normal"}


def event_in(seconds, **more):
    """The body of a call that schedules one."""
    starts_at = (datetime.now(UTC) + timedelta(seconds=seconds)).isoformat()
    return PARTY | {"title": "Quiz", "starts_at": starts_at, "rounds": 1} | more


def open_party(host, **options):
    return host.post("/api/parties", **PARTY | options).raise_for_status().json()["code"]


def enter(site, code, name):
    """A new guest comes through the door. Their socket has them as `visitor`."""
    visitor = site.guest()
    visitor.post(f"/api/rooms/{code}/join", name=name).raise_for_status()
    socket = visitor.room_socket(code)
    socket.visitor = visitor
    socket.until()
    return socket


def play_words(socket, *words):
    """From the next row on, each once the last has its marks."""
    for word in words:
        row = len(socket.until(phase="playing")["rows"]) + 1
        socket.send("guess", row=row, word=word)
        socket.until(lambda room, row=row: len(room["rows"]) == row)
