"""A POSIX terminal in raw use: single key presses in, and a block of lines redrawn in place."""

import codecs
import os
import select
import signal
import sys
import termios
import tty
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import zip_longest

from rich.console import Console
from rich.text import Text

ENTER = ("\r", "\n")
BACKSPACE = ("\x7f", "\b")
CLEAR = ("\x15", "\x17")
END_OF_INPUT = "\x04"
_ESCAPE = "\x1b"
_SEQUENCE_GAP = 0.03
_ERASE_LINE = "\x1b[2K"
_ERASE_BELOW = "\x1b[J"


class Keys:
    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor
        self._decoder = codecs.getincrementaldecoder(sys.stdin.encoding)("replace")
        # A byte that cuts a letter short gives two keys: the spoilt letter, and itself.
        self._decoded = ""

    def wait(self, seconds: float) -> bool:
        """Whether a key came within that time."""
        return bool(self._decoded or select.select([self._descriptor], [], [], seconds)[0])

    def read(self) -> str:
        """The next key; empty for one that types nothing, such as an arrow."""
        key = self._next()
        if key != _ESCAPE:
            return key
        if self.wait(_SEQUENCE_GAP) and self._next() in ("[", "O"):
            while self.wait(_SEQUENCE_GAP) and " " <= self._next() < "@":
                pass
        return ""

    def _next(self) -> str:
        if not self._decoded:
            # A byte at a time leaves whatever was typed ahead for the prompt that follows the game.
            byte = os.read(self._descriptor, 1)
            self._decoded = self._decoder.decode(byte) if byte else END_OF_INPUT
        key, self._decoded = self._decoded[:1], self._decoded[1:]
        return key


@contextmanager
def single_keys(*, on_resume: Callable[[], None]) -> Iterator[Keys]:
    """Has the terminal pass on keys as they are pressed, and puts it back however the game ends."""
    descriptor = sys.stdin.fileno()
    settings = termios.tcgetattr(descriptor)

    def resume(*_: object) -> None:
        tty.setcbreak(descriptor, termios.TCSANOW)
        on_resume()

    # A shell resets the terminal on Ctrl-Z, so it is taken again when the game continues.
    on_continue = signal.signal(signal.SIGCONT, resume)
    on_terminate = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        tty.setcbreak(descriptor, termios.TCSANOW)
        yield Keys(descriptor)
    finally:
        signal.signal(signal.SIGCONT, on_continue)
        signal.signal(signal.SIGTERM, on_terminate)
        with suppress(termios.error):
            termios.tcsetattr(descriptor, termios.TCSANOW, settings)


class Canvas:
    """Rich's `Live` erases and resends the whole block for each key, which flickers over a slow link."""

    def __init__(self, console: Console) -> None:
        self._console = console
        self._size = console.size
        self._lines: list[str] = []

    def __enter__(self) -> "Canvas":
        self._console.show_cursor(False)
        return self

    def __exit__(self, *_: object) -> None:
        self._console.show_cursor(True)

    def start_afresh(self) -> None:
        """Draw below whatever else has been printed since the last time."""
        self._console.show_cursor(False)
        self._lines = []

    def draw(self, texts: Sequence[Text]) -> None:
        """Sends only the lines that changed, and leaves the cursor under the last."""
        console = self._console
        if console.size != self._size:
            # The terminal may have rewrapped the old lines, so nobody knows where they are.
            self._size = console.size
            console.clear()
            self._lines = []
        with console.capture() as capture:
            for text in texts[-max(1, console.height - 1) :]:
                console.print(text, no_wrap=True, overflow="ellipsis", width=max(1, console.width - 1))
        old, new = self._lines, capture.get().splitlines()
        up = f"\x1b[{len(old)}A" if old else ""
        changes = (
            "\n" if line == before else f"{_ERASE_LINE}{line}\n"
            for line, before in zip_longest(new, old[: len(new)])
        )
        self._lines = new
        console.file.write(f"\r{up}{''.join(changes)}{_ERASE_BELOW}")
        console.file.flush()
