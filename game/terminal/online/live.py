"""A room on a real terminal. Each view offers layouts, richest first, and the first to fit is drawn."""

import time
from collections.abc import Iterator

from rich.cells import cell_len
from rich.text import Text

from game.rules.board import ROWS
from game.terminal.online import pictures, wording
from game.terminal.online.pictures import Block, side_by_side, width_of
from game.terminal.online.table import LONGEST_LINE, Note, Table
from game.terminal.raw import BACKSPACE, CLEAR, END_OF_INPUT, ENTER, Canvas, single_keys
from game.terminal.screen import COMMAND_SIGNS, Screen, clock
from game.terminal.tiles import keyboard, large_row, legend, narrow_row, small_row

_KEY_SECONDS = 0.04
_PASSING_SECONDS = 4
_URGENT_SECONDS = 10


class LiveRoom:
    def __init__(self, screen: Screen, table: Table) -> None:
        self._screen, self._table = screen, table
        self._canvas = Canvas(screen)
        self._typed = ""
        self._note: Note | None = None
        self._noted_at = 0.0
        self._round, self._running = table.room.round, table.room.running
        self._drawn: object = None
        self._finished = False

    def run(self) -> None:
        table = self._table
        with single_keys(on_resume=self._start_afresh) as keys, self._canvas:
            try:
                while not table.left:
                    # One key at a time, since each may change what the next one means.
                    busy = table.poll(0)
                    self._follow()
                    if keys.wait(0):
                        self._press(keys.read())
                    elif not busy:
                        self._draw()
                        keys.wait(_KEY_SECONDS)
            finally:
                self._finished, table.page = True, ""
                self._draw()

    def _start_afresh(self) -> None:
        self._drawn = None
        self._canvas.start_afresh()

    def _follow(self) -> None:
        table = self._table
        if table.room.round != self._round:
            self._round, self._note, table.page = table.room.round, None, ""
            self._typed = self._typed if self._typed.startswith("/") else ""
        if table.room.running != self._running:
            self._running, self._note = table.room.running, None
        if (
            self._note
            and self._note.style != "warning"
            and time.monotonic() - self._noted_at > _PASSING_SECONDS
        ):
            self._note = None
        while table.notes:
            note = table.notes.popleft()
            # A reaction has no style, and doesn't push aside what the player must read.
            if note.style or (self._screen.unicode and not (self._note and self._note.style)):
                self._note, self._noted_at = note, time.monotonic()

    def _press(self, key: str) -> None:
        table = self._table
        if not key:
            return
        page, table.page, self._note = table.page, "", None
        if key in ENTER:
            line, self._typed = self._typed, ""
            if line or not page:
                table.enter(line)
        elif key == END_OF_INPUT:
            raise EOFError
        elif key == "?" and not self._typed.startswith("/"):
            table.page = "" if page else "help"
        elif key in BACKSPACE:
            self._typed = self._typed[:-1]
        elif key in CLEAR:
            self._typed = ""
        elif self._typed.startswith(COMMAND_SIGNS):
            self._typed = (self._typed + key * key.isprintable())[:LONGEST_LINE]
        elif key == "/":
            # Half a word may be left over from a round that ended under the player's hands.
            self._typed = key
        elif key.isprintable() and not key.isspace():
            # Folded whole, since an accent may follow its letter as a key of its own.
            typed = self._typed + key
            self._typed = (typed if table.question else table.room.tiles_of(typed))[:LONGEST_LINE]

    @property
    def _width(self) -> int:
        """Less the margin, and the last column, which the canvas leaves free."""
        return max(1, self._screen.width - 2)

    @property
    def _typing_tiles(self) -> bool:
        table = self._table
        free_row = len(table.room.rows) + len(table.unmarked) < ROWS
        return (
            table.room.board_is_open
            and free_row
            and not (table.question or self._typed.startswith(COMMAND_SIGNS))
        )

    def _draw(self) -> None:
        table, room = self._table, self._table.room
        clocks = room.seconds_to("deadline"), room.seconds_to("can_end_at")
        own = self._typed, self._note, self._finished, self._screen.size
        state = (room, table.unmarked, table.offline, table.page, table.question, clocks, own)
        if state == self._drawn:
            return
        self._drawn = state
        top, footer = [self._heading()], [] if self._finished else self._footer()
        height = self._screen.height - 1 - len(top) - len(footer)
        view = self._page if table.page else self._race if room.running else self._lounge
        body: Block = []
        for body in view():
            if len(body) <= height and width_of(body) <= self._width:
                break
        self._canvas.draw([Text(" ") + line for line in (*top, *body[: max(0, height)], *footer)])

    def _wrapped(self, text: str | Text, style: str = "", width: int = 0) -> Block:
        text = Text(text, style) if isinstance(text, str) else text
        lines = list(text.wrap(self._screen, width or self._width)) if text else []
        for line in lines:
            line.rstrip()
        return lines

    def _heading(self) -> Text:
        room = self._table.room
        heading = pictures.heading(room, self._screen)
        if heading.cell_len > self._width:
            return Text.assemble(("Wizordle", "accent"), "  ", (room.snapshot["code"], "muted"))
        longer = heading + Text(f", {wording.options(room)}", "muted")
        return longer if room.phase != "lobby" and longer.cell_len <= self._width else heading

    def _footer(self) -> Block:
        table, room = self._table, self._table.room
        lines = []
        if table.offline:
            lines += self._wrapped("Connection lost. Reconnecting...", "warning")
        if table.question:
            lines += self._wrapped(table.question, "warning")
        elif self._note:
            lines += self._wrapped(*self._note)
        elif room.claims:
            lines += self._wrapped(wording.claim(room.claims[0]), "warning")
        if self._typing_tiles and len(self._typed) <= room.length:
            hint = "Type a guess, then Enter. ? for help."
            hint = hint if len(hint) <= self._width else "? for help."
        elif self._typed or table.question:
            return [
                *lines,
                Text.assemble(("> ", "accent"), self._typed[-(self._width - 3) :], ("_", "muted")),
            ]
        else:
            hint = "? for help. /quit leaves."
        return lines or [Text("Any key goes back." if table.page else hint, "muted")]

    def _page(self) -> Iterator[Block]:
        table = self._table
        if table.page == "players":
            lines = pictures.player_lines(table.room)
            yield [Text(), *lines, Text()]
            yield self._wrapped(Text(", ").join(lines))
            return
        listed = pictures.command_lines(table)
        usages = self._wrapped(", ".join(usage for usage, _ in pictures.command_list(table)), "bold")
        rules = [Text(), *legend(coloured=self._screen.coloured), Text()]
        yield [*rules, *listed, Text()]
        yield listed
        flowing = [
            line
            for usage, does in pictures.command_list(table)
            for line in self._wrapped(Text.assemble((usage, "bold"), " ", does))
        ]
        yield [*rules, *flowing, Text()]
        yield flowing
        yield [*rules, *usages]
        yield usages

    def _race(self) -> Iterator[Block]:
        room, screen, width = self._table.room, self._screen, self._width
        status, clues = self._wrapped(self._status()), self._wrapped(wording.clues(room), "bold")
        rivals = [pictures.fitted(pictures.rival_line(room, one, screen), width) for one in room.rivals]
        minis = pictures.mini_boards(room, screen, width)
        if not room.has_board:
            yield [*status, *clues, Text(), *minis, Text()]
            yield [*status, *clues, *rivals]
            return
        keys = keyboard(room.rows, room.language, coloured=screen.coloured) if room.language.keyboard else []
        if screen.coloured and screen.unicode and (rest := width - 6 * room.length - 2) > 0:
            clue = self._wrapped(wording.clues(room), "bold", rest)
            aside = _spaced(clue, pictures.mini_boards(room, screen, rest), keys)
            yield [*status, *side_by_side([self._large_board(), [Text(), *aside]], gap=3)]
        board = self._small_board()
        if minis:
            aside = pictures.mini_boards(room, screen, width - width_of(board) - 3)
            beside = side_by_side([[Text(), *board], aside], gap=3)
            yield _spaced([*status, *clues], beside, keys, [Text()])[:-1]
            yield [*status, *clues, *beside, *keys]
            yield [*status, *clues, *minis, *_spaced(board, keys)]
            yield [*status, *clues, *minis, *board, *keys]
        yield _spaced([*status, *clues], rivals, board, keys)
        yield [*status, *clues, *rivals, *board, *keys]
        yield [*status, *clues, *rivals, *board]
        yield [*status[:1], *clues, *board]

    def _status(self) -> Text:
        room = self._table.room
        line = Text()
        if (seconds := room.seconds_to("deadline")) is not None:
            line.append(f"{clock(seconds)}  ", "warning" if seconds <= _URGENT_SECONDS else "accent")
        line.append(f"{wording.round_title(room)}. ", "muted")
        away = wording.all_away(room, ticking=True)
        return line.append(
            wording.sentences(wording.status(room), wording.stakes(room), wording.progress(room), away)
        )

    def _rows(self) -> Iterator[tuple[str, str, bool]]:
        """Each row's letters and marks, and whether it is being typed."""
        room = self._table.room
        rows = [(word, marks, False) for word, marks in room.rows]
        rows += [(room.tiles_of(word), "", False) for word in self._table.unmarked]
        if self._typing_tiles:
            rows.append((self._typed, "", True))
        for letters, marks, active in [*rows, *[("", "", False)] * ROWS][:ROWS]:
            # What is wider or narrower than a letter would push the tiles out of line.
            tiles = "".join(key if cell_len(key) == 1 else "?" for key in letters[: room.length])
            yield tiles.ljust(room.length), marks, active

    def _large_board(self) -> Block:
        language = self._table.room.language
        return [
            line
            for tiles, marks, active in self._rows()
            for line in large_row(tiles, marks, language, active=active)
        ]

    def _small_board(self) -> Block:
        room = self._table.room
        draw = small_row if 4 * room.length - 1 <= self._width else narrow_row
        return [
            draw(tiles, marks, room.language, coloured=self._screen.coloured)
            for tiles, marks, _ in self._rows()
        ]

    def _lounge(self) -> Iterator[Block]:
        room = self._table.room
        step = [] if self._finished else self._wrapped(wording.next_step(room, typing=True), "accent")
        players = pictures.player_lines(room)
        crowd = self._wrapped(Text(", ").join(players))
        if not room.scorecard:
            about = [
                *self._wrapped(wording.options(room), "muted"),
                *self._wrapped(str(self._table.door.link), "muted"),
            ]
            seats = self._wrapped(wording.sentences(wording.seats(room), wording.how_to_win(room)))
            yield _spaced(about, [*seats, *players], step)
            yield _spaced(about, [*seats, *crowd], step)
            yield _spaced(about, seats, step)
            yield [*seats, *step]
            return
        told = [*self._wrapped(pictures.headline(room)), *self._wrapped(pictures.answer(room))]
        scores = [*pictures.scores(room, self._width), *self._wrapped(wording.teams(room))]
        here = [] if room.party or self._finished else crowd
        for narrow in (False, True):
            boards = side_by_side(pictures.finished_boards(room, self._screen, narrow=narrow))
            yield [Text(), *_spaced(told, scores, boards, [*here, *step])]
            yield _spaced(told, scores, boards, step)
        yield _spaced(told, scores, [*here, *step])
        yield [*told, *scores, *step]
        yield [*told, *step, *scores]


def _spaced(*blocks: Block) -> Block:
    """One under another, with an empty line between each two."""
    return [line for block in blocks if block for line in (Text(), *block)][1:]
