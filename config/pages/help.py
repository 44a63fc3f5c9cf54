"""The help page. Its examples and tables are worked out by the rules themselves."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from game.play.games import GAMES_WITHOUT_REPEAT
from game.rules.board import ROW_POINTS, Board
from rooms.rules.rounds import RELAXED_STARTER_SECONDS, STARTER_SECONDS
from rooms.rules.scoring import place_points
from rooms.rules.state import FEWEST_SEATS, MINUTES, MOST_SEATS

_WORKED_GAME = Board("charm", ("spell", "witch", "march", "charm"))
_REPEATED_LETTER = Board("those", ("geese",))
_WORKED_RACE_ROWS = (4, 2)


@require_safe
@gzip_page
def help_page(request: HttpRequest) -> HttpResponse:
    places = range(1, MOST_SEATS + 1)
    racers = len(_WORKED_RACE_ROWS) + 1
    context = {
        "game": _WORKED_GAME,
        "repeated": _REPEATED_LETTER,
        "row_points": ROW_POINTS,
        "places": places,
        "place_points": {
            players: [place_points(place, players) if place <= players else None for place in places]
            for players in range(FEWEST_SEATS, MOST_SEATS + 1)
        },
        "racers": racers,
        "race": [
            {"row": row, "for_row": ROW_POINTS[row - 1], "for_place": place_points(place, racers)}
            for place, row in enumerate(_WORKED_RACE_ROWS, start=1)
        ],
        "minutes": MINUTES,
        "starter_seconds": STARTER_SECONDS,
        "relaxed_starter_seconds": RELAXED_STARTER_SECONDS,
        "games_without_repeat": GAMES_WITHOUT_REPEAT,
    }
    return render(request, "pages/help.html", context)
