"""A room line by line, for a screen reader or a pipe. Each thing is said once, and again when it changes."""

import os
import re
import sys
import threading
import time
from collections.abc import Hashable
from contextlib import suppress
from queue import Empty, Queue

from rich.text import Text

from game.rules.board import ROWS
from game.terminal.online import pictures, wording
from game.terminal.online.room import MOST_RIVALS
from game.terminal.online.table import LEAVING, Table
from game.terminal.screen import BYTE_ORDER_MARK, Screen, clock, counted
from game.terminal.tiles import keyboard, legend, small_row, tally

_POLL_SECONDS = 0.04
_WARNINGS = (10, 60)
_UNLIMITED = 1000
_CHUNK = 4096
_LINE_END = re.compile(rb"\r\n?|\n")
# Below the site's limit of ten messages a second.
_SECONDS_BETWEEN_COMMANDS = 0.15
# Time for a program that has read the scorecard to close the pipe, before that counts as staying.
_AGAIN_SECONDS = 2
# Nobody else can start a round while the host is connected, so a pipe that is the host must.
START_SECONDS = 15


class Input:
    """Standard input, read ahead by a thread. None is its end."""

    def __init__(self) -> None:
        self._lines: Queue[str | None] = Queue(maxsize=100)
        self._next: list[str | None] = []
        threading.Thread(target=self._read, daemon=True).start()

    @property
    def has_run_out(self) -> bool:
        return self.peek() is None and bool(self._next)

    def peek(self) -> str | None:
        if not self._next:
            with suppress(Empty):
                self._next.append(self._lines.get_nowait())
        return self._next[0] if self._next else None

    def take(self) -> str:
        return self._next.pop() or ""

    def _read(self) -> None:
        # Not through `sys.stdin`, whose lock this thread would still hold when the program exits.
        rest = b""
        with suppress(OSError, ValueError, AttributeError):
            while chunk := os.read(sys.stdin.fileno(), _CHUNK):
                *lines, rest = _LINE_END.split(rest[:_CHUNK] + chunk)
                for line in lines:
                    self._put(line)
        if rest:
            self._put(rest)
        self._lines.put(None)

    def _put(self, line: bytes) -> None:
        self._lines.put(line.decode(sys.stdin.encoding, "replace").removeprefix(BYTE_ORDER_MARK))


class RoomByLines:
    def __init__(self, screen: Screen, table: Table) -> None:
        self._screen, self._table = screen, table
        self._input = Input()
        self._typing = sys.stdin is not None and sys.stdin.isatty()
        self._said: dict[Hashable, object] = {}
        self._acted_at = self._startable_since = self._unready_since = time.monotonic()

    def run(self) -> None:
        table, screen = self._table, self._screen
        screen.say(pictures.heading(table.room, screen))
        screen.say(Text("; ").join(legend(coloured=screen.coloured)))
        screen.say("? lists the commands, and /quit leaves.", "muted")
        self._tell()
        take_input = self._take_typed if self._typing else self._take_piped
        try:
            while not table.left:
                table.poll(_POLL_SECONDS)
                self._tell()
                take_input()
        except KeyboardInterrupt:
            # The terminal has shown it as ^C, with no end of line.
            screen.say()
            raise

    def _take_typed(self) -> None:
        if self._input.has_run_out:
            raise EOFError
        if self._input.peek() is not None:
            self._table.enter(self._input.take())

    def _take_piped(self) -> None:
        """A line waits until it can work: a guess for an open board, and /start for players."""
        table, room, now = self._table, self._table.room, time.monotonic()
        while (line := self._input.peek()) is not None and not line.strip():
            self._input.take()
        if self._input.has_run_out and table.met_a_round and not room.running:
            raise EOFError
        if not room.can_start or room.is_presenting or room.match.get("over"):
            self._startable_since = now
        if not room.can_get_ready:
            self._unready_since = now
        if table.unmarked or now - self._acted_at < _SECONDS_BETWEEN_COMMANDS:
            return
        if line is not None and self._can_take(line):
            self._enter(self._input.take())
        elif not table.connected:
            return
        elif room.can_get_ready and (line or now - self._unready_since > _AGAIN_SECONDS):
            self._enter("/again")
        elif now - self._startable_since > START_SECONDS:
            self._enter("/start")

    def _can_take(self, line: str) -> bool:
        table, room = self._table, self._table.room
        match table.command_in(line):
            case None:
                return room.board_is_open
            case "start":
                return table.connected and room.can_start
            case "again":
                return table.connected and not (room.running and room.has_board)
            case command:
                return table.connected or command in LEAVING

    def _enter(self, line: str) -> None:
        self._acted_at = time.monotonic()
        self._table.enter(line, typed=False)

    def _is_new(self, topic: Hashable, value: object) -> bool:
        before, self._said[topic] = self._said.get(topic), value
        return value != before

    def _say(self, topic: Hashable, text: str | Text, style: str | None = None) -> None:
        if self._is_new(topic, str(text)) and text:
            self._screen.say(text, style)

    def _say_all(self, lines: list[Text]) -> None:
        self._screen.say(Text("\n").join(lines))

    def _tell(self) -> None:
        table, room = self._table, self._table.room
        state = room, table.offline, table.connected, table.question, int(time.monotonic())
        if not (self._is_new("state", state) or table.notes or table.page):
            return
        if table.offline:
            self._say("link", "Connection lost. Reconnecting...", "warning")
        elif "link" in self._said and table.connected:
            self._say("link", "Connected again.", "muted")
        self._say("options", wording.options(room), "muted")
        if room.running:
            self._tell_of_round()
        else:
            self._tell_of_lounge()
        for claim in room.claims:
            self._say(("claim", claim["id"]), wording.claim(claim), "warning")
        self._say("question", table.question, "warning")
        while table.notes:
            text, style = table.notes.popleft()
            if style or self._screen.unicode:
                self._screen.say(text, style)
        page, table.page = table.page, ""
        if page:
            self._say_all(pictures.command_lines(table) if page == "help" else pictures.player_lines(room))

    def _tell_of_round(self) -> None:
        room, screen = self._table.room, self._screen
        number, seconds = room.round, room.seconds_to("deadline")
        left = "" if seconds is None else f"{clock(seconds)} left."
        if self._is_new("round", number):
            screen.say(f"\n{wording.round_title(room)}: {room.length} letters.", "accent")
        self._say(("clues", number), wording.clues(room), "bold")
        moved = self._is_new("rows", (number, room.rows, room.phase))
        if moved and room.rows:
            self._tell_of_board()
        if room.phase == "playing" and room.head_count <= MOST_RIVALS + 1:
            for rival in room.rivals:
                topic = "rival", number, rival["id"]
                unmoved = rival["status"] == "playing" and rival["rows_used"] <= (0 if room.party else 1)
                if topic in self._said or not (unmoved and rival["connected"]):
                    self._say(topic, pictures.rival_line(room, rival, screen))
        self._say(("status", number), wording.status(room))
        self._say(("stakes", number), wording.stakes(room))
        self._say(("away", number), wording.all_away(room, ticking=False))
        # In a crowd this changes too often to interrupt someone who is guessing.
        if moved or not room.board_is_open:
            self._say(("progress", number), wording.progress(room))
        warning = next((limit for limit in _WARNINGS if seconds is not None and seconds <= limit), None)
        hurry = self._is_new("warning", warning) and warning and room.phase == "playing"
        if moved and room.board_is_open and room.phase == "playing":
            attempts = counted("1 attempt left.", "{count} attempts left.", ROWS - len(room.rows))
            screen.say(wording.sentences("Type a guess.", attempts, left), "accent")
        elif left and (moved or hurry):
            screen.say(left, "warning" if hurry else "muted")

    def _tell_of_board(self) -> None:
        room, coloured = self._table.room, self._screen.coloured
        lines = [
            Text("  ").join([small_row(*row, room.language, coloured=coloured), tally(row)])
            for row in room.rows
        ]
        if not room.party:
            lines[0].append(" (the starter word)", "muted")
        if room.board_is_open and room.language.keyboard:
            lines += [Text(), *keyboard(room.rows, room.language, coloured=coloured)]
        self._say_all([Text(), *lines, Text()])

    def _tell_of_lounge(self) -> None:
        room, screen = self._table.room, self._screen
        if room.scorecard and self._is_new("scorecard", (room.scorecard["id"], room.match.get("over"))):
            for board in pictures.finished_boards(room, screen, narrow=False):
                board[0].rstrip()
                self._say_all([Text(), *board])
            scores = pictures.scores(room, screen.width if screen.is_terminal else _UNLIMITED)
            self._say_all([Text(), pictures.headline(room), pictures.answer(room), *scores])
            self._say(("teams", room.round), wording.teams(room))
        self._say("seats", wording.seats(room))
        if room.head_count <= MOST_RIVALS + 1:
            for player, line in zip(room.seated, pictures.player_lines(room), strict=False):
                # After a round nobody is ready, which is no news.
                if self._is_new(("player", player["id"]), str(line)) and (
                    player["ready"] or room.phase == "lobby"
                ):
                    screen.say(line)
        if room.party and room.me:
            self._say("name", f"You play as {room.me['nickname']}.")
        self._say("aim", wording.how_to_win(room))
        self._say(("step", room.round), wording.next_step(room, typing=self._typing), "accent")
