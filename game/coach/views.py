from typing import Any
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy, pgettext_lazy

from accounts.decorators import page
from accounts.sessions import current_player
from core.features import Feature
from core.limits import client_address
from core.refusals import Refusal
from game.challenges.making import why_not_from
from game.coach import helper, reviews
from game.play.counting import counted
from game.play.models import Game, Result
from game.play.modes import mode_of
from game.rules.board import LENGTHS
from game.words.dictionary import current_lexicon
from game.words.offered import page_language

_HELPER_OPTIONS = {
    "lengths": [(length, length) for length in LENGTHS],
    "difficulties": [
        ("normal", pgettext_lazy("which words", "Everyday")),
        ("advanced", pgettext_lazy("which words", "Harder too")),
    ],
    "strategies": [("search", gettext_lazy("Fewest guesses")), ("coverage", gettext_lazy("Letter coverage"))],
}


@page
def helper_page(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    try:
        helper.check_open_to(player)
    except Refusal as refusal:
        assert player
        boards = player.games.filter(
            status=Game.Status.PLAYING, mode__in=(Result.Mode.DUEL, Result.Mode.SOLO)
        )
        # A duel comes first, since its clock is running.
        context = {"reason": refusal.message, "open_game": boards.order_by("mode").first()}
        return render(request, "coach/helper_closed.html", context)
    return render(request, "coach/helper.html", _HELPER_OPTIONS | {"language": page_language(request)})


@page
def review_page(request: HttpRequest, game_id: UUID) -> HttpResponse:
    player = current_player(request)
    result = player.results.filter(game_id=game_id).first() if player else None
    if player is None or result is None:
        raise Http404
    board = result.board
    if board is None:
        return render(request, "coach/still_racing.html")
    game = player.games.filter(pk=game_id).first()
    mode = mode_of(result)
    context: dict[str, Any] = {
        "result": result,
        "answer": reviews.in_capitals(result.spelled, result.answer, result.language),
        "share": mode.share(result, board),
        "counted": counted(result, player),
        "can_challenge": Feature.CHALLENGES.is_on and not why_not_from(result),
        **(mode.review_context(game) if game else {}),
    }
    if mode.coach_judges(result):
        helper.SOLVER_CALLS.spend(client_address(request))
        context |= reviews.guess_by_guess(result, board, game)
        context["definition"] = current_lexicon(result.language).definition(board.answer)
    if mode.race and (result.rival_game or not game):
        timelines = reviews.timelines_of(result, player)
        context |= {
            "timelines": timelines,
            "race_seconds": max((at for timeline in timelines for _, at in timeline.moments), default=0),
        }
    return render(request, "coach/review.html", context)
