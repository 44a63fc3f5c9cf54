from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext, pgettext
from django.views.decorators.http import require_safe

from accounts.decorators import page
from accounts.friends.services import relation
from accounts.profiles import find_profile, visible_ids
from accounts.sessions import current_player
from core.refusals import Refusal
from core.validation import read_query
from game.stats.figures import Filters, stats_of
from leaderboard.periods import Period
from leaderboard.ratings.board import DAYS_LISTED, RatingsQuery, read_board
from leaderboard.ratings.profiles import head_to_heads, history_of, rating_of
from leaderboard.ratings.rules import RIVALS_TO_BE_LISTED, ROUNDS_TO_SETTLE
from leaderboard.views import Tab

_NEEDED = {"rounds": ROUNDS_TO_SETTLE, "rivals": RIVALS_TO_BE_LISTED, "days": DAYS_LISTED}


@page
def profile(request: HttpRequest, player_id: int) -> HttpResponse:
    viewer = current_player(request)
    try:
        shown = find_profile(viewer, player_id)
    except Refusal:
        return render(request, "ratings/no_profile.html", status=404)
    rating = rating_of(shown)
    context = {
        "shown": shown,
        "own": shown == viewer,
        "relation": viewer and relation(viewer, shown),
        "rating": rating,
        "history": rating and history_of(rating),
        "record": head_to_heads(viewer, [shown.pk])[shown.pk],
        "stats": stats_of(shown, Filters(), public=shown != viewer),
        "needed": _NEEDED,
    }
    return render(request, "ratings/profile.html", context)


@require_safe
def rating_board(request: HttpRequest) -> HttpResponse:
    viewer = current_player(request)
    choice, complaint = read_query(RatingsQuery, request.GET.dict())
    context: dict[str, Any] = {
        "choice": choice,
        "complaint": complaint,
        "needed": _NEEDED,
    } | _controls(request.path, choice.friends)
    try:
        board = read_board(choice, viewer)
    except Refusal as refusal:
        context["needs_account"] = refusal.message
    else:
        own_below = [board.own] if board.own and board.own.rank > len(board.top) else []
        context |= {
            "board": board,
            "rest": [(entry, entry.value) for entry in [*board.top[3:], *own_below]],
            "profiles": visible_ids(viewer, [entry.player_id for entry in [*board.top, *own_below]]),
            "rating": rating_of(viewer),
        }
    return render(request, "ratings/board.html", context, status=400 if complaint else 200)


def _controls(path: str, friends: bool) -> dict[str, list[Tab]]:
    boards, among = reverse("leaderboard"), "&friends=true" * friends
    periods = [Tab(str(period.label), f"{boards}?period={period}{among}", False) for period in Period]
    return {
        "periods": [*periods, Tab(gettext("Ratings"), path + "?friends=true" * friends, True)],
        "circles": [
            Tab(pgettext("whose leaderboard", "Everyone"), path, not friends),
            Tab(gettext("Friends"), f"{path}?friends=true", friends),
        ],
    }
