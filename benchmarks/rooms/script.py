"""How the benchmark's players play: 15 guesses a round, four solves and one player cut off."""

from collections.abc import Mapping
from typing import Any

PLAYERS = 5
STARTER = "bikes"
_MISSES = ("tales", "added", "lamps", "frogs")
_SOLVES_ON_ROW = (3, 4, 4, 5, 6)


def next_move(room: Mapping[str, Any], answer: str) -> tuple[int, dict[str, Any]]:
    """Given any player's snapshot: which seat moves next, and its message."""
    players = room["players"]
    if room["phase"] == "lobby":
        return 0, {"type": "start"}
    if room["phase"] == "scorecard":
        return next(seat for seat, player in enumerate(players) if not player["ready"]), {"type": "again"}
    if room["phase"] == "starter":
        seat, word = [player["id"] for player in players].index(room["chooser"]), STARTER
    else:
        playing = [seat for seat, player in enumerate(players) if player["status"] == "playing"]
        seat = min(playing, key=lambda seat: players[seat]["rows_used"])
        row = players[seat]["rows_used"] + 1
        word = answer if row == _SOLVES_ON_ROW[seat] else _MISSES[row - 2]
    return seat, {
        "type": "guess",
        "round": room["round"],
        "row": players[seat]["rows_used"] + 1,
        "word": word,
    }
