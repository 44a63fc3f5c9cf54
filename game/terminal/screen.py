"""Printing and asking, in a way that suits a terminal and a pipe alike."""

import io
import sys
from contextlib import suppress
from typing import NoReturn, TextIO

from rich.console import Console
from rich.text import Text
from rich.theme import Theme

from core.refusals import Code, Refusal
from core.sentences import Plural
from game.languages import Language

# Colours from the 256-colour palette, chosen to read on both dark and light backgrounds.
_THEME = Theme(
    {
        "accent": "bold color(135)",
        "muted": "color(244)",
        "warning": "bold color(166)",
        "bar.complete": "color(135)",
        "bar.finished": "color(135)",
        "bar.pulse": "color(135)",
    }
)

# Notepad and PowerShell may begin a file of guesses with it.
BYTE_ORDER_MARK = "\ufeff"
COMMAND_SIGNS = ("/", ":")


def warn(message: str) -> None:
    print(message, file=sys.stderr)


def fail(message: str, status: int = 2) -> NoReturn:
    warn(f"Error: {message}")
    raise SystemExit(status)


def can_print(text: str) -> bool:
    return _encodes(text, sys.stdout)


def _encodes(text: str, stream: TextIO | None) -> bool:
    try:
        text.encode(getattr(stream, "encoding", None) or "utf-8")
    except UnicodeEncodeError:
        return False
    return True


def check_encoding(language: Language) -> None:
    if fault := encoding_fault(language):
        fail(fault)


def encoding_fault(language: Language) -> str | None:
    """Its letters would otherwise all be shown, or read, as question marks."""
    for stream in (sys.stdout, sys.stdin):
        if not _encodes(language.alphabet + language.upper(language.alphabet), stream):
            return (
                f"This terminal's encoding, {stream.encoding}, lacks some letters of {language.english_name}."
                " Use a UTF-8 locale, or set PYTHONIOENCODING=utf-8."
            )
    return None


def check_decoded(line: str) -> None:
    if "\N{REPLACEMENT CHARACTER}" in line:
        raise Refusal(
            Code.INVALID,
            "That wasn't sent in {encoding}, which the locale expects.",
            encoding=sys.stdin.encoding,
        )


def clock(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"


def counted(one: str, many: str, count: int, **values: object) -> str:
    return str(Plural(one, many, count=count, **values))


def command_in(line: str, *, word_length: int | None) -> str | None:
    """The command that a line gives. It needs its slash only where it could be a guess, as QUIT can."""
    text = line.strip().lower()
    if text == "?":
        return "help"
    if text.startswith(COMMAND_SIGNS):
        return text[1:]
    return text if text in {"help", "quit", "exit", "undo", "list"} and len(text) != word_length else None


class Screen(Console):
    def __init__(self, *, plain: bool = False, stderr: bool = False) -> None:
        for stream in (sys.stdin, sys.stdout):
            if isinstance(stream, io.TextIOWrapper) and stream.errors != "replace":
                stream.reconfigure(errors="replace")
        # Names and words from files are text: none of it may be read as markup.
        super().__init__(
            theme=_THEME, markup=False, emoji=False, highlight=False, stderr=stderr, no_color=plain or None
        )
        self.coloured = self.color_system is not None and not self.no_color
        self.animated = self.file.isatty() and not self.is_dumb_terminal and not plain
        self.unicode = self.encoding.startswith("utf")

    @property
    def takes_keys(self) -> bool:
        """Whether a game can be drawn in place and played key by key."""
        return sys.platform != "win32" and self.animated and sys.stdin is not None and sys.stdin.isatty()

    def say(self, text: str | Text = "", style: str | None = None) -> None:
        """Print a line. Only a terminal has it wrapped, so that a script finds it whole."""
        self.print(text, style=style, soft_wrap=not self.is_terminal)

    def ask(self, prompt: str) -> str | None:
        """The next line of input, or None at its end."""
        typing = sys.stdin is not None and sys.stdin.isatty()
        line = None
        try:
            if typing and self.animated:
                with suppress(ImportError):
                    import readline  # noqa: F401 (gives `input` its arrow keys and history)
            if sys.stdin is not None:
                line = input(prompt).removeprefix(BYTE_ORDER_MARK)
        except EOFError:
            pass
        finally:
            # Only a typed Enter ends the prompt's line by itself.
            if line is None or not typing:
                self.say(printable(line or "")[:80])
        return line


def printable(text: str) -> str:
    return "".join(filter(str.isprintable, text))
