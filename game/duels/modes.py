from typing import Any

from django.conf import settings
from django.urls import reverse

from accounts.models import Player
from core.features import Feature
from core.sentences import Sentence
from game.duels import deadlines, endings
from game.duels.models import UNDECIDED, Duel
from game.duels.serializers import serialize_duel
from game.play.models import Game, Result
from game.play.modes import GameMode
from game.play.shapes import GameJson
from game.rules.board import Board
from game.rules.shapes import ShareJson
from game.rules.share import share_texts

_COUNTED = Sentence("Counts in your stats. Duels earn no leaderboard points.")


class DuelMode(GameMode):
    name = Result.Mode.DUEL
    race = True
    people_only = True
    earns_points = False
    no_challenge = None
    template = "duels/board.html"

    def apply_deadlines(self, game: Game, *, locked: bool) -> None:
        if locked:
            deadlines.apply_to_locked(game)
            return
        deadlines.apply_to_duels(Duel.objects.of_game(game.pk))
        # Even if nothing was due: another request may have just applied it.
        game.refresh_from_db(fields=["status", "guesses"])

    def finished(self, game: Game, result: Result) -> None:
        endings.board_ended(game, result)

    def why_secret(self, player: Player, word: str) -> Sentence | None:
        """Only their own words, or a refusal would give away another's."""
        own = list(Duel.objects.filter(UNDECIDED, setter=player))
        if any(duel.answer == word and duel.state != Duel.State.SETTING for duel in own):
            return Sentence("That word is in a duel of yours. You can send it once the duel is decided.")
        # Whatever the word, or the refusal would tell them when they had found theirs.
        if any(duel.state == Duel.State.SETTING for duel in own):
            return Sentence("Finish your duel first.")
        return None

    def add_to_json(self, game: Game, view: GameJson) -> None:
        view["duel"] = serialize_duel(game)

    def has_page(self) -> bool:
        return Feature.DUELS.is_on

    def review_context(self, game: Game) -> dict[str, Any]:
        return {"duel": serialize_duel(game), "onward": Feature.DUELS.is_on and reverse("duels")}

    def share(self, played: Game | Result, board: Board) -> ShareJson:
        return share_texts(board, settings.SITE_NAME, self.name)

    def note_on_win(self, result: Result) -> Sentence:
        return _COUNTED

    def note_on_loss(self, result: Result) -> Sentence:
        return _COUNTED
