from typing import Any

from django.conf import settings
from django.utils.translation import gettext

from core.locales import written_date
from core.sentences import Plural, Sentence
from game.daily import everyone, services
from game.daily.links import daily_path
from game.play.models import Game, Result
from game.play.modes import GameMode
from game.rules.board import Board
from game.rules.shapes import ShareJson
from game.rules.share import share_texts


class Daily(GameMode):
    name = Result.Mode.DAILY
    one_go = True
    puzzle = ("daily_date", "length", "language")
    no_challenge = Sentence("Everyone has the same daily, so share its link instead.")

    def finishing(self, game: Game, result: Result) -> None:
        assert game.streak_deadline
        result.daily_date = game.daily_date
        result.from_archive = game.from_archive or result.finished_at > game.streak_deadline

    def page_context(self, game: Game) -> dict[str, Any]:
        friends = None if game.playing else services.friends_results(game.player, game)
        return {"date": game.daily_date, "friends": friends, "everyone": everyone.how_everyone_did(game)}

    def review_context(self, game: Game) -> dict[str, Any]:
        return {"everyone": everyone.how_everyone_did(game), "fewest_players": everyone.FEWEST_PLAYERS}

    def share(self, played: Game | Result, board: Board) -> ShareJson:
        assert played.daily_date
        path = daily_path(played.daily_date, played.length, played.language)
        # Translators: A date in digits, for a shared result, in the letters of Django's date filter.
        day = written_date(played.daily_date, gettext("Y-m-d"))
        return share_texts(board, settings.SITE_NAME, day) | {"path": path}

    def note_on_win(self, result: Result) -> Sentence:
        if result.from_archive:
            return Sentence("An archive game: it counts in your stats, but not for your daily streak.")
        if result.by_token:
            return Sentence("Counts for your daily streak, but in no club: it was played with a token.")
        return Sentence("Counts for your daily streak. Dailies aren't on the leaderboards.")

    def played_twice(self, game: Game) -> Sentence:
        if game.player.expects(game.language):
            return Plural(
                "You had the {count}-letter daily of {date} both as a guest and with your account.",
                "You had the {count}-letter daily of {date} both as a guest and with your account.",
                count=game.length,
                date=game.daily_date,
            )
        return Plural(
            "You had the {count}-letter {language} daily of {date} both as a guest and with your account.",
            "You had the {count}-letter {language} daily of {date} both as a guest and with your account.",
            count=game.length,
            language=game.language.label,
            date=game.daily_date,
        )
