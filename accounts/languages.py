"""Which language's words a visitor is offered first."""

from django.conf import settings
from django.http import HttpRequest
from django.utils.translation.trans_real import parse_accept_lang_header

from accounts.sessions import current_player


def preferred_language(request: HttpRequest) -> str:
    """The code of the player's own, else of their browser's, else of the site's default."""
    player = current_player(request)
    asked = [
        tag.partition("-")[0]
        for tag, _ in parse_accept_lang_header(request.headers.get("Accept-Language", ""))
    ]
    wanted = [player.language if player else "", *asked]
    return str(next((code for code in wanted if code in settings.WORD_LANGUAGES), settings.WORD_LANGUAGES[0]))
