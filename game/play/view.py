"""All that a player may see of a solo or daily game."""

from typing import Any

from django.conf import settings
from django.utils import timezone

from core.times import iso
from game.models import Game
from game.rules.share import share_view
from game.words.dictionary import current_lexicon


def game_view(game: Game) -> dict[str, Any]:
    board = game.board
    view: dict[str, Any] = {
        "id": str(game.pk),
        "mode": "daily" if game.daily_date else "solo",
        "date": game.daily_date.isoformat() if game.daily_date else None,
        "length": game.length,
        "difficulty": game.difficulty,
        "hard": game.hard,
        "status": game.status,
        "rows": [row._asdict() for row in board.rows],
        "started_at": iso(game.started_at),
        "now": iso(timezone.now()),
        **dict.fromkeys(("answer", "definition", "points", "seconds", "share")),
    }
    if not game.playing:
        view |= {
            "answer": game.answer,
            "definition": current_lexicon().definition(game.answer),
            "points": board.row_points,
            "seconds": game.seconds,
            "share": share_view(board, settings.SITE_NAME, game.daily_date or "solo"),
        }
    return view
