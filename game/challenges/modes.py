from typing import Any

from core.sentences import Sentence
from game.challenges import sending
from game.challenges.serializers import serialize_attempt
from game.challenges.services import challenge_of
from game.play.models import Game, Result
from game.play.modes import GameMode
from game.play.shapes import GameJson
from game.words.clues import blanked
from game.words.dictionary import current_lexicon
from game.words.packs.playing import own_words
from game.words.sources import WordSource


class ChallengeMode(GameMode):
    name = Result.Mode.CHALLENGE
    practice = True
    site_words = False
    one_go = True
    puzzle = ("challenge_id",)
    template = "challenges/board.html"

    def words(self, game: Game) -> WordSource:
        meaning = game.clue or current_lexicon(game.language).definition(game.answer) or ""
        return own_words(game.language, {game.answer: meaning}, game.any_letters)

    def finishing(self, game: Game, result: Result) -> None:
        if challenge := challenge_of(game):
            sending.tell_sender(challenge, game)

    def add_to_json(self, game: Game, view: GameJson) -> None:
        view |= {
            "challenge": serialize_attempt(game),
            "clue": blanked(game.clue, game.answer, game.language) or None,
        }
        if view["challenge"] and view["share"]:
            view["share"]["path"] = view["challenge"]["path"]

    def page_context(self, game: Game) -> dict[str, Any]:
        challenge = challenge_of(game)
        return {"may_answer": challenge and sending.can_reach(game.player, challenge.sender_id)}

    def review_context(self, game: Game) -> dict[str, Any]:
        return {"challenge": challenge_of(game), "definition": game.clue}

    def played_twice(self, game: Game) -> Sentence:
        return Sentence("You had taken up the same challenge both as a guest and with your account.")
