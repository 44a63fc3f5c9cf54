"""The help page. Its examples and tables are worked out by the rules themselves."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from game.play.results import RANKED_CUSTOM_ROUNDS_A_DAY, RANKED_GAMES_A_DAY
from game.play.services import GAMES_WITHOUT_REPEAT
from game.rules.board import ROW_POINTS, Board
from game.words.offered import offered_languages
from leaderboard.ratings.rules import MEETINGS_A_DAY, ROUNDS_TO_SETTLE, Skill
from rooms.rules import races
from rooms.rules.formats import Classic, Relaxed, place_points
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
        "languages": offered_languages(),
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
        "starter_seconds": Classic.starter_seconds,
        "relaxed_starter_seconds": Relaxed.starter_seconds,
        "host_away_seconds": races.HOST_AWAY_SECONDS,
        "ready_seconds": races.READY_SECONDS,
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
