"""The file that keeps the five quickest wins."""

import json
import math
import os
from itertools import count
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock

from core.paths import data_dir
from game.terminal.screen import warn

PLACES = 5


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
