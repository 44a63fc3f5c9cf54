from typing import Any

from core.sentences import Sentence
from game.packs.progress import number_of
from game.packs.services import pack_of
from game.play.models import Game, Result
from game.play.modes import GameMode
from game.play.shapes import GameJson
from game.words.clues import blanked
from game.words.packs.playing import own_words
from game.words.sources import WordSource


class PackMode(GameMode):
    name = Result.Mode.PACK
    practice = True
    site_words = False
    puzzle: tuple[str, ...] = ("pack_id",)
    template = "packs/board.html"

    def words(self, game: Game) -> WordSource:
        clues = dict.fromkeys(game.pack_words.split(), "") | {game.answer: game.clue}
        return own_words(game.language, clues, game.any_letters)

    def shows_answer(self, game: Game) -> bool:
        """Or else a pupil could read a whole pack by leaving each board."""
        return not game.playing and game.has_own_guess

    def add_to_json(self, game: Game, view: GameJson) -> None:
        view |= {"pack": game.pack_id, "clue": blanked(game.clue, game.answer, game.language) or None}

    def page_context(self, game: Game) -> dict[str, Any]:
        pack = pack_of(game)
        number = pack and number_of(game, pack)
        if not (pack and number):
            return {"pack": pack}
        # Translators: which of a pack's words this is, as in “3 of 8”.
        place = Sentence("{number} of {count}", number=number, count=pack.count)
        return {"pack": pack, "place": place, "last_word": number == pack.count}

    def review_context(self, game: Game) -> dict[str, Any]:
        return {"pack": pack_of(game), "definition": game.clue}

    def are_one_board(self, one: Game, other: Game) -> bool:
        """A pack's words come round again, so two finished boards both stay."""
        if one.answer == other.answer:
            return one.playing or other.playing
        return one.playing and other.playing

    def played_twice(self, game: Game) -> Sentence:
        return Sentence("You had a board in the same pack both as a guest and with your account.")
