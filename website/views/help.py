"""The help page. Its examples and tables are worked out by the rules themselves."""

import statistics
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from game.duels.rules import MOST_WAITING
from game.play.results import RANKED_CUSTOM_ROUNDS_A_DAY, RANKED_GAMES_A_DAY
from game.play.services import GAMES_WITHOUT_REPEAT
from game.rules.board import ROW_POINTS
from game.rules.marks import YELLOW
from game.words.examples import readers_examples
from game.words.offered import offered_languages
from leaderboard.ratings.rules import MEETINGS_A_DAY, ROUNDS_TO_SETTLE, Skill
from rooms.rules import queueing, races
from rooms.rules.formats import Classic, Relaxed, place_points
from rooms.rules.state import FEWEST_SEATS, MINUTES, MOST_SEATS

# The page's sentence has two solvers, and a third player who is cut off.
_WORKED_RACE_ROWS = (4, 2)


@require_safe
@gzip_page
def help_page(request: HttpRequest) -> HttpResponse:
    places = range(1, MOST_SEATS + 1)
    context = _examples() | {
        "languages": offered_languages(),
        "row_points": ROW_POINTS,
        "places": places,
        "place_points": {
            players: [place_points(place, players) if place <= players else None for place in places]
            for players in range(FEWEST_SEATS, MOST_SEATS + 1)
        },
        "race": [_earnings(row, place) for place, row in enumerate(_WORKED_RACE_ROWS, start=1)],
        "minutes": MINUTES,
        "starter_seconds": Classic.starter_seconds,
        "relaxed_starter_seconds": Relaxed.starter_seconds,
        "host_away_seconds": races.HOST_AWAY_SECONDS,
        "ready_seconds": races.READY_SECONDS,
        "answer_seconds": queueing.ANSWER_SECONDS,
        "most_waiting": MOST_WAITING,
        "all_away_minutes": races.ALL_AWAY_SECONDS // 60,
        "idle": {
            "minutes": races.IDLE_SECONDS // 60,
            "seconds_while_awaited": races.IDLE_SECONDS_WHILE_AWAITED,
            "grace_seconds": races.IDLE_GRACE_SECONDS,
        },
        "games_without_repeat": GAMES_WITHOUT_REPEAT,
        "games_a_day": RANKED_GAMES_A_DAY,
        "custom_rounds_a_day": RANKED_CUSTOM_ROUNDS_A_DAY,
        "ratings": {"start": Skill().value, "settled": ROUNDS_TO_SETTLE, "meetings": MEETINGS_A_DAY},
    }
    return render(request, "pages/help.html", context)


def _examples() -> dict[str, Any]:
    """The boards, and the letters that the sentences beside them name."""
    examples = readers_examples()
    upper = examples.language.upper
    first, second = examples.worked.rows[:2]
    return {
        "game": examples.worked,
        "greys": list(dict.fromkeys(upper(first.word))),
        "yellows": [upper(letter) for letter, mark in zip(*second, strict=True) if mark == YELLOW],
        "repeated": examples.repeated,
        "repeated_letter": upper(statistics.mode(examples.repeated.words[0])),
    }


def _earnings(row: int, place: int) -> dict[str, Any]:
    for_row, for_place = ROW_POINTS[row - 1], place_points(place, len(_WORKED_RACE_ROWS) + 1)
    return {"row": row, "sum": f"{for_row} + {for_place}", "total": for_row + for_place}
