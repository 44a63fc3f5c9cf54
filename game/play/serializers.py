"""All that a player may see of a game played alone."""

from typing import Any

from django.utils import timezone

from core.times import iso
from game.play.counting import counted_for
from game.play.models import Game
from game.play.modes import mode_of


def serialize_game(game: Game) -> dict[str, Any]:
    board, mode = game.board, mode_of(game)
    view: dict[str, Any] = {
        "id": str(game.pk),
        "mode": game.mode,
        "date": game.daily_date.isoformat() if game.daily_date else None,
        "language": game.language.code,
        "keyboard": game.keyboard.split() or None,
        "length": game.length,
        "difficulty": game.difficulty,
        "hard": game.hard,
        "status": game.status,
        "pauses": mode.one_go,
        "rows": [row._asdict() for row in board.rows],
        "given_rows": game.given_rows,
        "started_at": iso(game.started_at),
        "now": iso(timezone.now()),
        **dict.fromkeys(("answer", "spelling", "definition", "points", "seconds", "share", "counted")),
    }
    if not game.playing:
        view["points"] = board.row_points
    if mode.shows_answer(game):
        view |= {
            "answer": game.answer,
            "spelling": game.spelled,
            "definition": mode.words(game).definition(game.answer),
            "seconds": game.seconds,
            "share": mode.share(game, board),
            "counted": counted_for(game.player, game.pk),
        }
    mode.add_to_json(game, view)
    return view
