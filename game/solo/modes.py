from core.sentences import Sentence
from game.play.models import Game, Result
from game.play.modes import GameMode


class Solo(GameMode):
    name = Result.Mode.SOLO
    ranked = True
    no_challenge = None

    def played_twice(self, game: Game) -> Sentence:
        return Sentence("You had a solo game open both as a guest and with your account.")
