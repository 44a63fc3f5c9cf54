"""A block of lines redrawn in place.

Rich's `Live` erases and resends the whole block for each key, which flickers over a slow connection.
"""

from collections.abc import Sequence
from itertools import zip_longest

from rich.console import Console
from rich.text import Text

_ERASE_LINE = "\x1b[2K"
_ERASE_BELOW = "\x1b[J"


class Canvas:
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
