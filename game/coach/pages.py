from statistics import mean
from typing import Any
from uuid import UUID

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from accounts.sessions import current_player
from core.limits import client_address
from core.refusals import Refusal
from game.coach import helper, reviews
from game.coach.api import SOLVER_CALLS
from game.play.games import open_solo_game
from game.rules.board import LENGTHS
from game.rules.share import share_view
from game.words.dictionary import current_lexicon

_HELPER_OPTIONS = {
    "lengths": [(length, length) for length in LENGTHS],
    "difficulties": [("normal", "Everyday"), ("advanced", "Harder too")],
    "strategies": [("search", "Fewest guesses"), ("coverage", "Letter coverage")],
}


@require_safe
@never_cache
@ensure_csrf_cookie
def helper_page(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    try:
        helper.check_open_to(player)
    except Refusal as refusal:
        context = {"reason": refusal.message, "open_game": player and open_solo_game(player)}
        return render(request, "coach/helper_closed.html", context)
    return render(request, "coach/helper.html", _HELPER_OPTIONS)


@require_safe
@never_cache
def review_page(request: HttpRequest, game_id: UUID) -> HttpResponse:
    player = current_player(request)
    result = player.results.filter(game_id=game_id).first() if player else None
    if player is None or result is None:
        raise Http404
    board = result.board
    if board is None:
        return render(request, "coach/still_racing.html")
    try:
        SOLVER_CALLS.spend(client_address(request))
    except Refusal:
        return render(request, "429.html", status=429)
    steps = reviews.steps_of(result, board)
    own = [step.guess for step in steps if step.own]
    occasion = result.daily_date or ("race" if result.round_number else "solo")
    context: dict[str, Any] = {
        "result": result,
        "definition": current_lexicon().definition(board.answer),
        "steps": steps,
        "skill": own and round(mean(guess.skill for guess in own)),
        "luck": own and round(mean(guess.luck for guess in own)),
        "judged": bool(own),
        "share": share_view(board, settings.SITE_NAME, occasion),
    }
    if result.round_number:
        lanes = reviews.lanes_of(game_id, player)
        context |= {
            "lanes": lanes,
            "race_seconds": max((at for lane in lanes for _, at in lane.moments), default=0),
        }
    return render(request, "coach/review.html", context)
