"""What kind of game is this? Each mode answers for itself, and the setting GAME_MODES lists them."""

from functools import cache
from typing import TYPE_CHECKING, Any

from django.conf import settings
from django.utils.module_loading import import_string

from core.sentences import Sentence
from game.rules.board import Board
from game.rules.shapes import ShareJson
from game.rules.share import share_texts
from game.words.dictionary import current_lexicon
from game.words.lists import Difficulty
from game.words.sources import SiteWords, WordSource

if TYPE_CHECKING:
    from accounts.models import Player
    from game.play.models import Game, Result
    from game.play.shapes import GameJson


class GameMode:
    """A mode that is played in a room has results but no `Game`, so it is never asked about one."""

    name: str
    # Its wins can reach the leaderboards.
    ranked = False
    # It is rated, so no token or bot may play it.
    people_only = False
    # A win has its row points, if only to show.
    earns_points = True
    # It counts only under its own filter in Stats.
    practice = False
    # Several players raced on it, and see each other's boards afterwards.
    race = False
    # Its answers are from the site's lists, so the coach can judge it and curators can learn from it.
    site_words = True
    # There is only one go at it, so leaving pauses it.
    one_go = False
    # The fields that say which puzzle a board is. A player has one open board for each puzzle.
    puzzle: tuple[str, ...] = ()
    # Why a finished board can't be sent to a friend as a challenge, if it can't.
    no_challenge: Sentence | None = Sentence("Only a solo, VS, duel or Custom board can be made a challenge.")
    template = "game/board.html"

    def words(self, game: "Game") -> WordSource:
        return SiteWords(current_lexicon(game.language), game.length, Difficulty(game.difficulty))

    def coach_judges(self, result: "Result") -> bool:
        return self.site_words

    def shows_answer(self, game: "Game") -> bool:
        return not game.playing

    def apply_deadlines(self, game: "Game", *, locked: bool) -> None:
        """The game has just been read, or `locked` for a move. Bring it up to date."""

    def finishing(self, game: "Game", result: "Result") -> None:
        """The result is about to be stored, in this transaction."""

    def finished(self, game: "Game", result: "Result") -> None:
        """The result has been stored, in this transaction."""

    def why_secret(self, player: "Player", word: str) -> Sentence | None:
        """Why the player may not send this word to others just now, if they may not."""
        return None

    def add_to_json(self, game: "Game", view: "GameJson") -> None:
        """`view` holds what every game shows. A mode's own fields are declared in `GameJson` too."""

    def has_page(self) -> bool:
        """Without one, a board's address leads to its review."""
        return True

    def page_context(self, game: "Game") -> dict[str, Any]:
        return {}

    def review_context(self, game: "Game") -> dict[str, Any]:
        return {}

    def share(self, played: "Game | Result", board: Board) -> ShareJson:
        return share_texts(board, settings.SITE_NAME, "race" if self.race else self.name)

    def note_on_win(self, result: "Result") -> Sentence | None:
        """What a win counts for, if that isn't the leaderboards."""
        return None

    def note_on_loss(self, result: "Result") -> Sentence:
        return Sentence("Counts in your stats. Only wins reach the leaderboards.")

    def note_on_practice(self, result: "Result") -> Sentence:
        """What a board counts for, in a mode with `practice`."""
        return Sentence(
            "Practice: it counts only under {mode} in your stats.", mode=result.get_mode_display()
        )

    def are_one_board(self, one: "Game", other: "Game") -> bool:
        """Whether a player may have only one of these two boards, which are on the same puzzle."""
        return self.one_go or (one.playing and other.playing)

    def played_twice(self, game: "Game") -> Sentence:
        """Names the board, for a player who had it both as a guest and with their account."""
        return Sentence("You had the same board open as a guest and with your account.")


def mode_of(played: "Game | Result") -> GameMode:
    return _register()[played.mode]


def names(**traits: object) -> list[str]:
    """Of the modes with these traits, for a query: `mode__in=modes.names(race=True)`."""
    modes = _register().values()
    return [mode.name for mode in modes if all(getattr(mode, name) == traits[name] for name in traits)]


def why_secret(player: "Player", word: str) -> Sentence | None:
    return next(filter(None, (mode.why_secret(player, word) for mode in _register().values())), None)


@cache
def _register() -> dict[str, GameMode]:
    modes = [import_string(path)() for path in settings.GAME_MODES]
    return {mode.name: mode for mode in modes}
