"""The guided board that a newcomer finds on the dashboard. It is played in the page, and stores nothing."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest

from accounts.languages import preferred_language
from game.coach.clues import ignored_clues
from game.languages import language_of
from game.rules.board import Board

# In English, whatever the visitor will play in.
BOARD = Board("charm", ("crust", "chair", "charm"))
# The words offered for each row. All but the board's own ignore a clue.
CHOICES = (("crust",), ("clash", "chair", "trace"), ("chain", "cheer", "charm"))


def guided_board(request: HttpRequest) -> dict[str, Any] | None:
    """For a browser that has been on no page of the site. Each page sets one of these cookies."""
    cookies = {settings.CSRF_COOKIE_NAME, settings.SESSION_COOKIE_NAME, "zone"}
    if cookies & request.COOKIES.keys():
        return None
    steps = [
        {
            "row": row,
            "choices": {
                word: " ".join(map(str, ignored_clues(BOARD.rows[:played], word, BOARD.language).values()))
                for word in words
            },
        }
        for played, (row, words) in enumerate(zip(BOARD.rows, CHOICES, strict=True))
    ]
    theirs = language_of(preferred_language(request))
    return {
        "steps": steps,
        "language": BOARD.language,
        "theirs": None if theirs is BOARD.language else theirs,
    }
