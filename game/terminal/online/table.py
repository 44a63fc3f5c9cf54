"""A place in a room, apart from how it is shown: the latest snapshot, and what the player has entered."""

import time
from collections import deque
from dataclasses import dataclass, replace
from typing import NamedTuple

from core.refusals import Close, Code, Refusal
from core.text import one_line
from game.terminal.online import commands, wording
from game.terminal.online.commands import Mistake, Order
from game.terminal.online.connection import Connection, Ended, Received
from game.terminal.online.door import Door
from game.terminal.online.room import Room
from game.terminal.online.site import Json, Trouble
from game.terminal.screen import check_decoded, command_in, encoding_fault

LONGEST_LINE = 100
# The commands that give up the seat, which need no connection.
LEAVING = ("quit", "exit", "leave")
# A reconnection quicker than this isn't worth alarming the player for.
_GRACE_SECONDS = 0.8
_RESEND_SECONDS = 1
# The site closes a socket that sends over ten messages a second, as a list of refused words would.
_SECONDS_BETWEEN_GUESSES = 0.12
# An Enter that was meant for the round mustn't begin the next.
_SETTLING_SECONDS = 1


class Note(NamedTuple):
    text: str
    style: str = "warning"


class Over(Exception):
    """The room has ended in the ordinary way. Its text is for the player."""


class Unprintable(Exception):
    """This terminal lacks some letters of the room's boards."""


@dataclass
class _Guess:
    round: int
    row: int
    word: str
    # When to send it. None while its answer is awaited.
    due: float | None


class Table:
    # Set by `await_room`.
    room: Room

    def __init__(self, door: Door, connection: Connection) -> None:
        self.door = door
        self._connection = connection
        self.notes = deque([Note(door.remark)] if door.remark else [])
        # "help" or "players", until it has been shown.
        self.page = ""
        self.question = ""
        self.left = False
        # Whether a round has been on, or the player had a part in the last.
        self.met_a_round = False
        self._asked: Json = {}
        self._guess: _Guess | None = None
        self._ahead: deque[str] = deque()
        self._sent_at = self._running_at = 0.0
        self._last_word: Json = {}

    @property
    def offline(self) -> bool:
        return self._connection.seconds_down > _GRACE_SECONDS

    @property
    def connected(self) -> bool:
        return not self._connection.seconds_down

    @property
    def unmarked(self) -> list[str]:
        """The guesses that are entered and not yet answered."""
        return [self._guess.word, *self._ahead] if self._guess else []

    @property
    def may_rename(self) -> bool:
        return bool(self.room.snapshot.get("may_name") if self.room.party else self.door.guest)

    def poll(self, seconds: float) -> bool:
        """Takes the site's next message, and says whether one came in time. Raises Over or Trouble."""
        match event := self._connection.receive(seconds):
            case Ended():
                raise self._farewell(event)
            case Received({"type": "room"} as snapshot, afresh):
                self._show(Room(snapshot, self.door.site.languages, self.door.site.get), afresh=afresh)
            case Received({"type": "error"} as refusal):
                self._refused(refusal)
            case Received({"type": "reactions", "reactions": reactions}):
                if not self.room.board_is_open:
                    self.notes.append(Note("  ".join(f"{r['nickname']} {r['emoji']}" for r in reactions), ""))
            case Received({"type": "unseated" | "suspended"} as last_word):
                self._last_word = last_word
        self._send_guess()
        return event is not None

    def await_room(self) -> None:
        while not hasattr(self, "room"):
            self.poll(0.2)

    def command_in(self, line: str) -> str | None:
        # A pack's next word may have any length, so there QUIT is always a guess.
        length = len(line.strip()) if self.room.party.get("pack") else self.room.length
        return command_in(line, word_length=length)

    def enter(self, line: str, *, typed: bool = True) -> None:
        """Acts on a guess or a command, or notes why not. Only what is `typed` is asked about again."""
        line = one_line(line[:LONGEST_LINE])
        asked, self._asked, self.question = self._asked, {}, ""
        try:
            check_decoded(line)
            if asked and line.lower() in ("y", "yes"):
                self._carry_out(asked)
            elif asked:
                self.notes.append(Note("Nothing was done.", "muted"))
            elif not line:
                self._take_next_step()
            elif (command := self.command_in(line)) is None:
                self._play(line)
            elif order := self._order(command.partition(" ")[0], line.partition(" ")[2]):
                if typed and order.question:
                    self._asked, self.question = order.message, f"{order.question} Type y to go on."
                else:
                    self._carry_out(order.message)
        except (Mistake, Refusal, Trouble) as mistake:
            self.notes.append(Note(str(mistake)))

    def _order(self, name: str, rest: str) -> Order | None:
        if name in LEAVING:
            return Order({"type": "leave"}, wording.cost_of_leaving(self.room))
        if name == "players" and rest.strip() and self.room.is_host and self.room.party:
            self.notes.append(Note(wording.found(self.room.find(rest.strip())), "muted"))
        elif name in ("help", "players"):
            self.page = name
        elif name != "name":
            return commands.order_for(self.room, name, rest)
        elif not self.may_rename:
            raise Mistake("You can't change your name here.")
        elif self.room.party:
            return Order({"type": "name", "name": rest})
        else:
            self.door.rename(rest)
        return None

    def _take_next_step(self) -> None:
        if time.monotonic() - self._running_at < _SETTLING_SECONDS or self.room.running:
            return
        if self.room.can_get_ready:
            self._carry_out({"type": "again"})
        elif self.room.can_start:
            self._carry_out({"type": "start"})

    def _carry_out(self, message: Json) -> None:
        if message["type"] == "leave":
            self.left = True
        elif not self._connection.send(message | {"round": self.room.round}):
            raise Mistake("You're not connected. Try again in a moment.")

    def _play(self, word: str) -> None:
        if not self.room.board_is_open:
            raise Mistake("You have no board to guess on just now. ? lists the commands.")
        self._ahead.append(word)
        self._send_guess()

    def _send_guess(self) -> None:
        if self._ahead and not self._guess:
            due = self._sent_at + _SECONDS_BETWEEN_GUESSES
            self._guess = _Guess(self.room.round, len(self.room.rows) + 1, self._ahead.popleft(), due)
        guess = self._guess
        if guess and guess.due is not None and guess.due <= time.monotonic():
            # If there is no link, the next one's first snapshot makes it due again.
            guess.due, self._sent_at = None, time.monotonic()
            fields = {"round": guess.round, "row": guess.row, "word": guess.word}
            self._connection.send({"type": "guess", "id": _id_of(guess), **fields})

    def _show(self, room: Room, *, afresh: bool) -> None:
        before: Room | None = getattr(self, "room", None)
        if fault := encoding_fault(replace(room.language, alphabet="".join(room.language.keyboard))):
            raise Unprintable(fault)
        if before and before.running:
            self._running_at = time.monotonic()
        self.room = room
        self.met_a_round |= room.running or bool(room.result(room.you))
        if self._asked and before and (before.round, before.running) != (room.round, room.running):
            # It was asked of a room that has moved on, and the next line may be a guess.
            self._asked, self.question = {}, ""
        if not (guess := self._guess):
            return
        if guess.round != room.round or not room.board_is_open:
            self._guess = None
            self._ahead.clear()
        elif guess.row <= len(room.rows):
            self._guess = None
            if room.rows[guess.row - 1].word != room.tiles_of(guess.word):
                # The site chose the starter word first, or the same player guessed on another device.
                late = f"{room.language.upper(room.tiles_of(guess.word))} came too late for row {guess.row}."
                self.notes.append(Note(late))
        elif afresh:
            # Its row makes it safe to send twice.
            guess.due = 0

    def _refused(self, refusal: Json) -> None:
        guess, code = self._guess, refusal["code"]
        if code == Code.STALE:
            self._connection.send({"type": "sync"})
        if "id" not in refusal:
            self.notes.append(Note(refusal["message"]))
        elif guess and refusal["id"] == _id_of(guess):
            if code in (Code.UNAVAILABLE, Code.RATE_LIMITED):
                guess.due = time.monotonic() + _RESEND_SECONDS
            else:
                self._guess = None
                tiles = self.room.language.upper(self.room.tiles_of(guess.word))
                self.notes.append(Note(f"{tiles}: {refusal['message']}"))

    def _farewell(self, ended: Ended) -> Over | Trouble:
        last, door = self._last_word, self.door
        if last.get("type") == "suspended":
            return Trouble("The site's staff have suspended this player, and the seat is gone.")
        match ended.code:
            case Close.SIGNED_OUT if door.site.token:
                return Trouble("The site no longer takes WIZORDLE_TOKEN. It may have been revoked.")
            case Close.SIGNED_OUT if not door.entered:
                return Trouble("This site is private. To watch, sign in with a browser.")
            case Close.SIGNED_OUT:
                return Trouble("The site no longer knows this guest. Run the command again for a new seat.")
            case Close.TOO_MANY_MESSAGES:
                return Trouble("The site has had too many connections or messages. Try again in a while.")
            case Close.ROOM_CLOSED if hasattr(self, "room"):
                return Over(last.get("message", "This room has closed."))
            case Close.ROOM_CLOSED:
                return Trouble("No room has that code. It may have closed.")
            case Close.NO_SEAT if not door.entered:
                return Trouble("The host has locked this party, so only its players can watch.")
            case Close.NO_SEAT if last.get("reason") == "left":
                return Over(last["message"])
            case Close.NO_SEAT:
                again = last.get("can_rejoin") and "Run the command again for a new seat."
                return Trouble(wording.sentences(last.get("message", "Your seat has been freed."), again))
        return Trouble(f"Can't reach the room at {door.site.address}: {ended.fault}")


def _id_of(guess: _Guess) -> str:
    """A refusal echoes it."""
    return f"{guess.round}:{guess.row}:{guess.word}"
