"""A player's duels. The page is here since it shows ratings too, which are a higher app's."""

from datetime import datetime
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.decorators import page
from accounts.models import Player
from accounts.sessions import current_player
from game.daily.dates import in_players_zone
from game.duels.rules import MOST_WAITING
from game.duels.serializers import PlayedDuelJson, serialize_duels
from game.languages import LANGUAGES
from game.rules.board import LENGTHS
from game.words.offered import page_language
from leaderboard.ratings.profiles import changes_in, rating_of


@page
@in_players_zone
def duels_page(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    context = _duels_of(player) if player and not (player.is_guest or player.is_bot) else {}
    return render(request, "duels/page.html", context | {"language": page_language(request)})


def _duels_of(player: Player) -> dict[str, Any]:
    duels = serialize_duels(player)
    changes = changes_in(player, [duel["id"] for duel in duels["latest"]])
    return {
        "may_duel": True,
        "lengths": [(length, length) for length in LENGTHS],
        "most_waiting": MOST_WAITING,
        "rating": rating_of(player),
        "playing": duels["playing"],
        "waiting": [_waiting(duel) for duel in duels["waiting"]],
        "latest": [_decided(duel, changes.get(duel["id"])) for duel in duels["latest"]],
    }


def _waiting(duel: PlayedDuelJson) -> dict[str, Any]:
    lapses = duel["lapses_at"] and datetime.fromisoformat(duel["lapses_at"])
    return {**duel, "in_language": LANGUAGES[duel["language"]], "lapses": lapses}


def _decided(duel: PlayedDuelJson, change: int | None) -> dict[str, Any]:
    return {**duel, "change": change, "signed_change": f"{change:+}".replace("-", "−") if change else "±0"}
