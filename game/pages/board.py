from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from accounts.sessions import current_player
from core.refusals import Refusal
from game.daily.games import friends_results
from game.play.games import find_game, open_solo_game
from game.play.view import game_view


@require_safe
@gzip_page
@never_cache
@ensure_csrf_cookie
def board(request: HttpRequest, game_id: str) -> HttpResponse:
    player = current_player(request)
    if player is None:
        raise Http404
    try:
        game = find_game(player, game_id)
    except Refusal as refusal:
        raise Http404 from refusal
    context = {
        "game": game_view(game),
        "date": game.daily_date,
        "length": game.length,
        "over": not game.playing,
        "friends": friends_results(player, game) if game.daily_date and not game.playing else None,
        "another_open": not game.playing and open_solo_game(player) is not None,
    }
    return render(request, "game/board.html", context)
