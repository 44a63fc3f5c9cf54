"""The five quickest wins in each language: the file that keeps them, and the table that shows them."""

import json
import math
import os
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock
from rich.table import Column, Table

from game.languages import ENGLISH, Language
from game.rules.board import Board
from game.terminal.screen import Screen, clock, fail, printable, warn
from game.terminal.sources import own_file, today

PLACES = 5
_MAX_NAME = 20
_NO_NAME = "Wizard"


class Win(NamedTuple):
    name: str
    seconds: float
    row: int
    letters: int
    date: str


def score_path(language: Language) -> Path:
    return own_file("terminal-scores.json", language)


def top_five(path: Path) -> list[Win]:
    if not path.exists():
        return []
    with _locked(path):
        return _load(path)


def add_win(path: Path, win: Win) -> list[Win]:
    """The top five afterwards. A tie goes to the earlier win."""
    with _locked(path):
        wins = _quickest([*_load(path), win])
        draft = path.with_suffix(".new")
        with draft.open("w", encoding="utf-8") as file:
            json.dump([kept._asdict() for kept in wins], file, indent=2)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    return wins


def _locked(path: Path) -> FileLock:
    """Keeps two games that end together from each saving over the other's win."""
    path.parent.mkdir(parents=True, exist_ok=True)
    return FileLock(path.with_suffix(".lock"))


def _quickest(wins: list[Win]) -> list[Win]:
    return sorted(wins, key=lambda win: win.seconds)[:PLACES]


def _load(path: Path) -> list[Win]:
    try:
        saved = json.loads(path.read_bytes())
        if not isinstance(saved, list):
            raise TypeError("The scores are not a list.")
        return _quickest([_checked(Win(**fields)) for fields in saved])
    except FileNotFoundError:
        return []
    except (ValueError, TypeError, OverflowError, RecursionError):
        names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
        aside = path.rename(next(name for name in names if not name.exists()))
        warn(f"The score file was damaged, and has been set aside as {aside}.")
        return []


def _checked(win: Win) -> Win:
    kinds = (str, float | int, int, int, str)
    if not all(map(isinstance, win, kinds)) or not (math.isfinite(win.seconds) and win.seconds >= 0):
        raise ValueError(f"Not a win: {win}")
    return win


def show_top_five(screen: Screen, language: Language) -> None:
    path = score_path(language)
    try:
        wins = top_five(path)
    except OSError as error:
        fail(f"The scores in {path} can't be read: {error.strerror}.")
    if wins:
        _show(screen, language, wins)
    else:
        command = "wizordle" if language is ENGLISH else f"wizordle --language {language}"
        screen.say(f"No wins yet in {language.english_name}. Run {command} to play today's word.")


def record_win(screen: Screen, board: Board, seconds: float, name: str | None) -> None:
    path = score_path(board.language)
    win = Win(_NO_NAME, round(seconds, 3), len(board.words), len(board.answer), today().isoformat())
    try:
        wins = top_five(path)
        if len(wins) < PLACES or win.seconds < wins[-1].seconds:
            if name is None:
                # After Ctrl-C here, the win is still saved.
                with suppress(KeyboardInterrupt):
                    name = screen.ask(f"That is a top-five time! Your name [{_NO_NAME}]: ")
                screen.say()
            win = win._replace(name=printable(name or "").strip()[:_MAX_NAME] or _NO_NAME)
            wins = add_win(path, win)
    except OSError as error:
        warn(f"This win can't be saved in {path}: {error.strerror}.")
        return
    _show(screen, board.language, wins, newest=win)
    screen.say()


def _show(screen: Screen, language: Language, wins: list[Win], newest: Win | None = None) -> None:
    figures = (Column(title, justify="right") for title in ("Time", "Row", "Letters"))
    table = Table("", "Name", *figures, "Date", box=None, header_style="muted", pad_edge=False)
    for place, win in enumerate(wins, start=1):
        time = f"{clock(win.seconds)}.{int(win.seconds * 10) % 10}"
        cells = (place, win.name, time, win.row, win.letters, win.date)
        table.add_row(*(printable(str(cell)) for cell in cells), style="accent" if win is newest else None)
    screen.say(f"Quickest wins in {language.english_name}", "bold")
    screen.print(table)
