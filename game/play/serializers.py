"""All that a player may see of a game played alone."""

from django.utils import timezone

from core.times import iso
from game.play.counting import counted_for
from game.play.models import Game
from game.play.modes import mode_of
from game.play.shapes import GameJson
from game.rules.shapes import serialize_rows


def serialize_game(game: Game) -> GameJson:
    board, mode = game.board, mode_of(game)
    view: GameJson = {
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
        "rows": serialize_rows(board.rows),
        "given_rows": game.given_rows,
        "started_at": iso(game.started_at),
        "now": iso(timezone.now()),
        "answer": None,
        "spelling": None,
        "definition": None,
        "points": None if game.playing else game.points,
        "seconds": None,
        "share": None,
        "counted": None,
    }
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
