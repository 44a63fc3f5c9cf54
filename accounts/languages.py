"""Which language's words a visitor is offered first."""

from django.conf import settings
from django.http import HttpRequest

from accounts.sessions import current_player, newcomers_language
from core.refusals import Code, Refusal


def preferred_language(request: HttpRequest) -> str:
    """The code of the player's own, else of their browser's, else of the site's default."""
    player = current_player(request)
    if player and player.language in settings.WORD_LANGUAGES:
        return player.language
    return newcomers_language(request)


def check_offered(code: str) -> None:
    if code not in settings.WORD_LANGUAGES:
        raise Refusal(
            Code.INVALID,
            "This site has no words in that language. It has these: {codes}.",
            codes=", ".join(settings.WORD_LANGUAGES),
        )
