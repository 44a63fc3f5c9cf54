"""The guided board that a newcomer finds on the dashboard. It is played in the page, and stores nothing."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest

from accounts.languages import preferred_language
from game.coach.clues import ignored_clues
from game.languages import Language, language_of
from game.rules.marks import GREY, VIOLET, YELLOW, Row
from game.words.examples import readers_examples


def guided_board(request: HttpRequest) -> dict[str, Any] | None:
    """For a browser that has been on no page of the site, or that left the board only to choose a locale."""
    cookies = {settings.SESSION_COOKIE_NAME}
    if "guide" not in request.GET:
        # Each page sets one of these.
        cookies |= {settings.CSRF_COOKIE_NAME, "zone"}
    if cookies & request.COOKIES.keys():
        return None
    examples = readers_examples()
    board = examples.guided
    steps = [
        {
            "row": row,
            "letters": _by_mark(row, board.language),
            "choices": {
                word: " ".join(map(str, ignored_clues(board.rows[:played], word, board.language).values()))
                for word in words
            },
        }
        for played, (row, words) in enumerate(zip(board.rows, examples.choices, strict=True))
    ]
    theirs = language_of(preferred_language(request))
    return {
        "steps": steps,
        "language": board.language,
        "theirs": None if theirs is board.language else theirs,
    }


def _by_mark(row: Row, language: Language) -> dict[str, list[str]]:
    tiles = list(zip(language.upper(row.word), row.marks, strict=True))
    names = {"violet": VIOLET, "yellow": YELLOW, "grey": GREY}
    return {name: [letter for letter, given in tiles if given == mark] for name, mark in names.items()}
