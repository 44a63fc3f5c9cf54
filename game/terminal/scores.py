"""The five quickest wins: the file that keeps them, and the table that shows them."""

import json
import math
import os
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock
from rich.table import Column, Table

from core.paths import data_dir
from game.rules.board import Board
from game.terminal.screen import Screen, clock, fail, printable, warn
from game.terminal.sources import today

PLACES = 5
_MAX_NAME = 20
_NO_NAME = "Wizard"


class Win(NamedTuple):
    name: str
    seconds: float
    row: int
    letters: int
    date: str


def score_path() -> Path:
    return data_dir() / "terminal-scores.json"


def top_five() -> list[Win]:
    if not score_path().exists():
        return []
    with _locked():
        return _load()


def add_win(win: Win) -> list[Win]:
    """The top five afterwards. A tie goes to the earlier win."""
    with _locked():
        wins = _quickest([*_load(), win])
        draft = score_path().with_suffix(".new")
        with draft.open("w", encoding="utf-8") as file:
            json.dump([kept._asdict() for kept in wins], file, indent=2)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(score_path())
    return wins


def _locked() -> FileLock:
    """Keeps two games that end together from each saving over the other's win."""
    data_dir().mkdir(parents=True, exist_ok=True)
    return FileLock(score_path().with_suffix(".lock"))


def _quickest(wins: list[Win]) -> list[Win]:
    return sorted(wins, key=lambda win: win.seconds)[:PLACES]


def _load() -> list[Win]:
    path = score_path()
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


def show_top_five(screen: Screen) -> None:
    try:
        wins = top_five()
    except OSError as error:
        fail(f"The scores in {score_path()} can't be read: {error.strerror}.")
    if wins:
        _show(screen, wins)
    else:
        screen.say("No wins yet. Run wizordle to play today's word.")


def record_win(screen: Screen, board: Board, seconds: float, name: str | None) -> None:
    win = Win(_NO_NAME, round(seconds, 3), len(board.words), len(board.answer), today().isoformat())
    try:
        wins = top_five()
        if len(wins) < PLACES or win.seconds < wins[-1].seconds:
            if name is None:
                # After Ctrl-C here, the win is still saved.
                with suppress(KeyboardInterrupt):
                    name = screen.ask(f"That is a top-five time! Your name [{_NO_NAME}]: ")
                screen.say()
            win = win._replace(name=printable(name or "").strip()[:_MAX_NAME] or _NO_NAME)
            wins = add_win(win)
    except OSError as error:
        warn(f"This win can't be saved in {score_path()}: {error.strerror}.")
        return
    _show(screen, wins, newest=win)
    screen.say()


def _show(screen: Screen, wins: list[Win], newest: Win | None = None) -> None:
    figures = (Column(title, justify="right") for title in ("Time", "Row", "Letters"))
    table = Table("", "Name", *figures, "Date", box=None, header_style="muted", pad_edge=False)
    for place, win in enumerate(wins, start=1):
        time = f"{clock(win.seconds)}.{int(win.seconds * 10) % 10}"
        cells = (place, win.name, time, win.row, win.letters, win.date)
        table.add_row(*(printable(str(cell)) for cell in cells), style="accent" if win is newest else None)
    screen.say("Quickest wins", "bold")
    screen.print(table)
