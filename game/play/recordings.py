"""A rival's finished board, played back beside an open one."""

from collections.abc import Sequence
from typing import Any

from game.play.shapes import RecordingJson


def serialize_recording(answer: str, guesses: Sequence[Sequence[Any]]) -> RecordingJson:
    """Their pace, with no letter or mark. `guesses` are as a game or a result stores them."""
    solved = any(word == answer for word, _ in guesses)
    return {"moments": [seconds for _, seconds in guesses], "outcome": "won" if solved else "lost"}
