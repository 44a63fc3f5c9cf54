"""Single key presses from a POSIX terminal."""

import codecs
import os
import select
import signal
import sys
import termios
import tty
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

END_OF_INPUT = "\x04"
_ESCAPE = "\x1b"
_SEQUENCE_GAP = 0.03


class Keys:
    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor
        self._decoder = codecs.getincrementaldecoder(sys.stdin.encoding)("ignore")

    def wait(self, seconds: float) -> bool:
        """Whether a key came within that time."""
        return bool(select.select([self._descriptor], [], [], seconds)[0])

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
        # A byte at a time leaves whatever was typed ahead for the prompt that follows the game.
        byte = os.read(self._descriptor, 1)
        return self._decoder.decode(byte) if byte else END_OF_INPUT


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
