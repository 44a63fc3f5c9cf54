from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from accounts.decorators import page
from accounts.sessions import current_player
from core.refusals import Refusal
from game.play.models import Game
from game.play.modes import mode_of
from game.play.serializers import serialize_game
from game.play.services import find_game
from game.words.offered import language_of_locale, offered_languages
from game.words.sources import takes_any_letters


def own_game(request: HttpRequest, game_id: str) -> Game | None:
    player = current_player(request)
    try:
        return find_game(player, game_id) if player else None
    except Refusal:
        return None


@page
def board(request: HttpRequest, game_id: str) -> HttpResponse:
    game = own_game(request, game_id)
    if game is None:
        return render(request, "game/missing.html", {"game_id": game_id}, status=404)
    mode = mode_of(game)
    if not mode.has_page():
        return redirect("review", game.pk)
    foreign = game.language.alphabet and not game.player.expects(game.language) and game.language
    # A newcomer's words are their browser's, which the page's own language would not lead them to expect.
    unlike_page = game.language is not language_of_locale()
    context = {
        "game": serialize_game(game),
        "length": game.length,
        "any_letters": takes_any_letters(game.length, game.any_letters, game.language),
        "foreign": foreign,
        "first_language": foreign or (unlike_page and game.language),
        "offered": game.language in offered_languages(),
        "over": not game.playing,
        "first_game": game.playing and not game.has_own_guess and not game.player.results.exists(),
    }
    context["own_words"] = not mode.site_words
    return render(request, mode.template, context | mode.page_context(game))
