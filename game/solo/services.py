from accounts.models import Player
from game.languages import Language
from game.play.models import Game, Result
from game.play.services import begin, fresh_answer, give_up
from game.words.dictionary import current_lexicon
from game.words.lists import Difficulty


def start_solo(
    player: Player,
    *,
    language: Language,
    length: int,
    difficulty: Difficulty,
    hard: bool = False,
    key: str | None = None,
    unless_loss: bool = False,
) -> Game:
    """It takes the place of the player's open solo game."""
    game = Game(player=player, mode=Result.Mode.SOLO, language=language, difficulty=difficulty, hard=hard)

    def deal() -> None:
        if previous := player.games.open_solo().select_for_update().first():
            give_up(previous, unless_loss=unless_loss)
        answers = current_lexicon(language).answers(length, difficulty)
        game.answer = fresh_answer(answers, player.games.filter(mode=game.mode, language=language))

    return begin(game, deal, key=key, resume=False)
