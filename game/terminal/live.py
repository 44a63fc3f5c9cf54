"""The game on a real terminal: tiles fill as keys are pressed, and the clock ticks."""

from rich.cells import cell_len
from rich.text import Text

from core.refusals import Refusal
from game.rules.board import ROWS
from game.terminal.raw import BACKSPACE, CLEAR, END_OF_INPUT, ENTER, Canvas, Keys, single_keys
from game.terminal.screen import Screen
from game.terminal.session import Session
from game.terminal.tiles import keyboard, large_row, small_row, tally

_MAX_TYPED = 20
_TILE_PAUSE = 0.09
# The height is without the keyboard's rows.
_LARGE_WIDTH, _LARGE_HEIGHT = 62, 21


class LiveGame:
    def __init__(self, screen: Screen, session: Session) -> None:
        self._screen = screen
        self._session = session
        self._language = session.words.language
        self._typed = ""
        self._refusal = ""
        self._helping = False
        self._unturned = 0
        self._canvas = Canvas(screen)

    def run(self) -> None:
        with single_keys(on_resume=self._canvas.start_afresh) as keys, self._canvas:
            while self._session.running:
                if not (self._typed and keys.wait(0)):
                    self._draw()
                if keys.wait(1 - self._session.seconds % 1):
                    self._press(keys.read())
                    self._turn_tiles(keys)
            self._draw()

    @property
    def _finished(self) -> bool:
        """Then only the played rows stay, so that the result fits on the screen beneath them."""
        return not self._session.running and not self._unturned

    def _press(self, key: str) -> None:
        if key in ENTER:
            if self._typed:
                self._submit()
        elif key == END_OF_INPUT:
            self._session.left = True
        elif key == "?":
            self._helping, self._refusal = not self._helping, ""
        elif key:
            self._helping, self._refusal = False, ""
            if key in BACKSPACE:
                self._typed = self._typed[:-1]
            elif key in CLEAR:
                self._typed = ""
            elif key.isprintable() and not key.isspace():
                # Folded whole, since an accent may follow its letter as a key of its own.
                self._typed = self._language.fold(self._typed + key)[:_MAX_TYPED]

    def _submit(self) -> None:
        typed, self._typed = self._typed, ""
        before = self._session.board
        try:
            self._helping = self._session.enter(typed)
        except Refusal as refusal:
            self._refusal = f"{self._language.upper(typed)}: {refusal.message}"
        if self._session.board != before:
            self._unturned = len(typed)

    def _turn_tiles(self, keys: Keys) -> None:
        """Shows a new row's marks one by one, unless the player is already typing on."""
        while self._unturned and not keys.wait(_TILE_PAUSE):
            self._unturned -= 1
            self._draw()
        self._unturned = 0

    def _draw(self) -> None:
        screen, session = self._screen, self._session
        large = (
            screen.coloured
            and screen.unicode
            and screen.width >= _LARGE_WIDTH
            and screen.height >= _LARGE_HEIGHT + len(self._language.keyboard)
        )
        body = self._board(large=large)
        if self._helping and not self._finished:
            rules = session.help(coloured=screen.coloured)
            body = [Text(), *rules, *[Text()] * (len(body) - len(rules) - 1)]
        shown = session.board.rows[:-1] if self._unturned else session.board.rows
        width = 6 * session.words.length if large else 0
        keys = keyboard(shown, self._language, coloured=screen.coloured, width=width)
        lines = [session.heading(coloured=screen.coloured), *body]
        if not self._finished:
            lines += [*keys, self._footer()]
        self._canvas.draw([Text(" ") + line for line in lines])

    def _board(self, *, large: bool) -> list[Text]:
        rows, length = self._session.board.rows, self._session.words.length
        language = self._language
        # What is wider or narrower than a letter would push the tiles out of line.
        typed = "".join(key if cell_len(key) == 1 else "?" for key in self._typed)
        lines = []
        for index in range(len(rows) if self._finished else ROWS):
            letters, marks, aside = "", "", Text()
            active = index == len(rows) and self._session.running
            if index < len(rows):
                letters, marks, aside = *rows[index], tally(rows[index])
                if self._unturned and index == len(rows) - 1:
                    marks, aside = marks[: -self._unturned], Text()
            elif active:
                letters, aside = typed[:length], Text(language.upper(typed[length:]), "warning")
            if large:
                top, middle, bottom = large_row(letters.ljust(length), marks, language, active=active)
                lines += [top, Text("  ").join([middle, aside]), bottom]
            else:
                row = small_row(letters.ljust(length), marks, language, coloured=self._screen.coloured)
                lines.append(Text("  ").join([row, aside]))
        return lines if large else [Text(), *lines, Text()]

    def _footer(self) -> Text:
        hint = "Type to go on." if self._helping else "Type a guess, then Enter. ? for help."
        message = (self._refusal, "warning") if self._refusal else (hint, "muted")
        if self._refusal and self._screen.width < len(self._refusal) + 25:
            return Text(*message)
        return Text.assemble((self._session.status(), "accent"), "  ", message)
