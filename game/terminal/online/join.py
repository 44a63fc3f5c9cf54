"""`wizordle join`, from the link to the farewell."""

import os
import re
from contextlib import closing

from core.text import one_line
from game.terminal.online import wording
from game.terminal.online.connection import Connection
from game.terminal.online.door import Door
from game.terminal.online.lines import RoomByLines
from game.terminal.online.links import link_in
from game.terminal.online.site import Site, Trouble
from game.terminal.online.table import Over, Table, Unprintable
from game.terminal.screen import Screen, fail


def join(screen: Screen, pasted: str, *, name: str | None, claim: bool, watch: bool) -> None:
    try:
        link = link_in(pasted)
    except ValueError as fault:
        fail(one_line(str(fault)))
    if name is not None and not (name := one_line(name)):
        fail("--name needs a name.")
    token = "" if watch else os.environ.get("WIZORDLE_TOKEN", "").strip().removeprefix("Bearer ")
    if not re.fullmatch(r"[!-~]*", token):
        fail("WIZORDLE_TOKEN isn't a token. Copy it again, or unset it to play as a guest.")
    try:
        with closing(Door(Site(link.site), link.code)) as door:
            door.site.greet()
            door.site.token = token
            _visit(screen, door, name=name, claim=claim, watch=watch)
    except Over as ending:
        screen.say(str(ending))
    except Unprintable as fault:
        fail(str(fault))
    except Trouble as trouble:
        fail(str(trouble), status=1)


def _visit(screen: Screen, door: Door, *, name: str | None, claim: bool, watch: bool) -> None:
    """A terminal that is closed or killed keeps its seat, as a closed tab does."""
    table = None
    try:
        if not watch:
            door.enter(screen, name, claim=claim)
        path = f"/ws/rooms/{door.code}/{'screen/' * watch}"
        with closing(Connection(door.site, path)) as connection:
            connection.open()
            arriving = Table(door, connection)
            arriving.await_room()
            table = arriving
            _play(screen, table)
    except EOFError:
        pass
    except (KeyboardInterrupt, Unprintable):
        _go(screen, door, table)
        raise
    _go(screen, door, table)


def _play(screen: Screen, table: Table) -> None:
    if screen.takes_keys:
        from game.terminal.online.live import LiveRoom

        LiveRoom(screen, table).run()
    else:
        RoomByLines(screen, table).run()


def _go(screen: Screen, door: Door, table: Table | None) -> None:
    if not door.entered:
        return
    # Only /quit, which asks first, gives up what a key pressed in haste shouldn't.
    if table and not table.left and (cost := wording.cost_of_leaving(table.room)):
        screen.say(f"{cost} Your seat is kept instead: run the command again to come back.")
    elif door.leave():
        screen.say("You left the room.")
    else:
        screen.say("The site couldn't be told that you left. It will free your seat after a while.")
