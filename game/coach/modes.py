from game.play.models import Game, Result
from game.play.modes import GameMode
from game.play.shapes import GameJson


class Retry(GameMode):
    name = Result.Mode.RETRY
    practice = True
    puzzle = ("retry_of", "given_rows")

    def add_to_json(self, game: Game, view: GameJson) -> None:
        if game.retry_of:
            view["retry_of"] = str(game.retry_of)
