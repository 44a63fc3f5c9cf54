from game.models.games import Game
from game.models.results import Result
from game.models.words import Word, WordsVersion

__all__ = ["Game", "Result", "Word", "WordsVersion"]
