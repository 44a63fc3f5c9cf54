from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.decorators import page
from accounts.sessions import current_player
from game.coach.first_visit import guided_board
from game.duels.deadlines import running_board
from game.rules.board import LENGTHS
from game.words.lists import Difficulty
from game.words.offered import page_language
from rooms.rules.state import FEWEST_SEATS, MINUTES, MOST_SEATS
from rooms.seats import is_presenting
from rooms.store import room_code_of

_OPTIONS = {
    "lengths": [(length, length) for length in LENGTHS],
    "difficulties": [(difficulty.value, difficulty.label) for difficulty in Difficulty],
    "timers": [(minutes, minutes) for minutes in MINUTES],
    "seats": [(seats, seats) for seats in range(FEWEST_SEATS, MOST_SEATS + 1)],
}


@page
def dashboard(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    seat = room_code_of(player.pk) if player else None
    unfinished = {
        "open_game": player and player.games.open_solo().first(),
        "open_duel": player and not player.is_guest and running_board(player),
        "seat": seat,
        "presenting": seat and is_presenting(player),
    }
    own = {"guide": guided_board(request), "language": page_language(request)}
    return render(request, "pages/dashboard.html", _OPTIONS | unfinished | own)
